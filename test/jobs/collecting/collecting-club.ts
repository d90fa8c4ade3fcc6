// A club with a collector, whose clock is moved by hand.
import { expect, onTestFinished } from 'vitest';
import { Collector } from '../../../src/jobs/collecting/collector.js';
import { Scheduler } from '../../../src/jobs/scheduler.js';
import { MINUTE } from '../../club.js';
import { openOnlineClub } from '../../sites/stand-in.js';

/** Anna, Ben and Cleo have proved accounts, named as they are. */
export async function openCollectingClub({ site = 'lichess', games = undefined, shards = undefined } = {}) {
  const online = await openOnlineClub();
  const { club, sites, anna, ben, cleo, mod } = online;
  const newCollector = () => {
    const collector = new Collector(club.store, club.outside, club.outside.sites, shards);
    club.scheduler = new Scheduler(club.store, club.outside, collector);
    return collector;
  };
  const helpers = {
    collector: newCollector(),

    /** Lets time pass, and gives the collector and the jobs their turn. */
    async collect(ms = 5000) {
      club.now += ms;
      // Whatever the streams were sent has arrived once a later request has been answered.
      await (await fetch(`${sites.url}/ping`)).text();
      await helpers.collector.tick();
      await club.wait(0);
    },

    /** A game of a minute, which begins now. */
    play(white, black, result, fields = {}) {
      club.now += 1000;
      const createdAt = club.now;
      club.now += MINUTE;
      const [date, time] = new Date(createdAt).toISOString().split(/[T.]/);
      const pgn = `[UTCDate "${date.replaceAll('-', '.')}"]\n[UTCTime "${time}"]`;
      return sites[site](white.name, black.name, result, { createdAt, pgn, ...fields });
    },

    async whileDown(task, { crash = false } = {}) {
      if (crash) await club.store.close();
      await helpers.collector.stop();
      await task();
      await (crash ? club.start() : club.restart());
      helpers.collector = newCollector();
    },

    /** An accepted challenge between Anna and Ben. */
    async arrange() {
      const accepted = await ben.press(await anna.say('challenge', { opponent: ben }), 'Accept');
      const { boards, roster } = await club.ladder();
      const isAnnaWhite = roster.accountOf(boards.all.at(-1).white) === anna.id;
      await helpers.collect();
      return { accepted, white: isAnnaWhite ? anna : ben, black: isAnnaWhite ? ben : anna };
    },

    /** Such as `Anna 1 Ben counted`, by number. */
    async entered(id = 1) {
      const { games, roster } = await club.ladder(id);
      return games.all.map(
        ({ white, black, score, status }) => `${roster.nameOf(white)} ${score} ${roster.nameOf(black)} ${status}`,
      );
    },
  };
  onTestFinished(async () => {
    await helpers.collector.stop();
    expect(sites.violations).toEqual([]);
  });
  for (const member of [anna, ben, cleo]) await sites.prove(member, site, member.name);
  if (games) await mod.say('ladder follow', { games });
  await helpers.collect();
  return Object.assign(helpers, online);
}
