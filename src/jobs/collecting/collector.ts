import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Outside } from '../../commands/core/outside.js';
import { MINUTE } from '../../engine/game.js';
import { SITE_KEYS, type Site } from '../../ladder/games/links.js';
import { ALL_SERVERS, type Shards } from '../../shards.js';
import type { Sites } from '../../sites/site.js';
import { TeamEvents } from '../../sites/teams.js';
import type { Store } from '../../storage/store.js';
import { closedAccounts } from './closed-accounts.js';
import { Intake } from './intake.js';
import { onlineMembers } from './online-members.js';
import { Planner } from './planner.js';
import { Poller, type WatchKind } from './poller.js';
import { Rounds } from './rounds.js';
import { Streams, streamsAllowed } from './streams.js';
import type { WatchList } from './watch-list.js';

/** The pause after each look. Lichess names no rate, and Chess.com allows any as long as requests take turns. */
const PAUSE_MS: Record<Site, number> = { lichess: 500, chesscom: 0 };
const IDLE_MS = 500;
const SERVERS_A_STEP = 20;
/** For each site, so that one which hangs leaves room for the other. */
const SERVERS_AT_ONCE = 4;

/**
 * Collects games from the sites for this process's servers. The planner says what to watch, a poller for each site looks,
 * Lichess's streams say when to look at once, and an intake enters what was found. The jobs announce it.
 */
export class Collector {
  readonly #pollers: Record<Site, Poller>;
  readonly #planner: Planner;
  readonly #streams: Streams;
  readonly #teams: TeamEvents;
  readonly #rounds: Rounds<unknown>[];
  readonly #limits = { lichess: pLimit(SERVERS_AT_ONCE), chesscom: pLimit(SERVERS_AT_ONCE) };
  readonly #entering = new Set<Promise<void>>();
  readonly #stopping = new AbortController();
  #loops: Promise<void>[] = [];
  #hasServers = false;
  #isPlanned = false;
  #savedAt = 0;

  constructor(
    private readonly store: Store,
    private readonly outside: Outside,
    sites: Sites,
    shards: Shards = ALL_SERVERS,
  ) {
    const lichess = new Poller(sites.client('lichess').background, outside);
    const chesscom = new Poller(sites.client('chesscom').background, outside);
    this.#pollers = { lichess, chesscom };
    this.#planner = new Planner(store, outside, [lichess, chesscom]);
    this.#streams = new Streams(lichess, outside, streamsAllowed(shards));
    this.#teams = new TeamEvents(lichess.client);
    this.#rounds = [
      new Rounds(outside, closedAccounts(store, outside, lichess)),
      new Rounds(outside, closedAccounts(store, outside, chesscom)),
      new Rounds(outside, onlineMembers(lichess, this.#streams)),
    ];
    store.onSeen = (address, ladder) => this.#planner.notice(address, ladder);
  }

  get streamCount(): number {
    return this.#streams.count;
  }

  /** In milliseconds. */
  lag(site: Site, kind: WatchKind): number {
    return this.#pollers[site].lag(kind);
  }

  /** Whether all of a server's games from before this time have been entered. If not, it hurries. */
  async catchUpTo(server: string, time: number): Promise<boolean> {
    if (await this.#planner.isUnplanned(server)) return false;
    const answers = SITE_KEYS.map((site) => this.#pollers[site].catchUpTo(server, time));
    return answers.every(Boolean);
  }

  /** Each part has a loop of its own, so that a site which hangs holds up nothing else. */
  start(): void {
    this.#loops = [
      this.#repeat(() => this.#plan(), 0),
      this.#repeat(() => this.#streams.step()),
      ...SITE_KEYS.map((site) => this.#repeat(() => this.#look(site), PAUSE_MS[site])),
      ...this.#rounds.map((rounds) => this.#repeat(async () => this.#isPlanned && rounds.step())),
    ];
  }

  /** All that is due now, without the pauses. For a clock that is moved by hand. */
  async tick(): Promise<void> {
    while (await this.#plan());
    await this.#streams.step();
    for (const site of SITE_KEYS) while (await this.#look(site));
    await Promise.all(this.#entering);
    for (const rounds of this.#rounds) await rounds.step();
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    this.#streams.close();
    await Promise.all([...this.#loops, ...this.#entering]);
    await this.#saveCursors();
  }

  /** A step gives true if it may have more to do. */
  async #repeat(step: () => Promise<unknown>, pauseMs = IDLE_MS): Promise<void> {
    const { signal } = this.#stopping;
    while (!signal.aborted) {
      let waitMs = MINUTE;
      try {
        waitMs = (await step()) ? pauseMs : IDLE_MS;
      } catch (err) {
        if (!signal.aborted) this.outside.log.error({ err }, 'collecting failed, and will be tried again');
      }
      await sleep(waitMs, undefined, { signal }).catch(() => {});
    }
  }

  async #plan(): Promise<boolean> {
    if (!this.#hasServers) await this.#planner.findServers();
    this.#hasServers = true;
    const hasMore = await this.#planner.step(SERVERS_A_STEP);
    this.#isPlanned ||= !hasMore;
    if (Math.abs(this.outside.now() - this.#savedAt) >= MINUTE) {
      this.#savedAt = this.outside.now();
      await this.#saveCursors();
    }
    return hasMore;
  }

  #saveCursors(): Promise<void> {
    return this.#planner.save().catch((err) => this.outside.log.warn({ err }, 'the cursors were not stored'));
  }

  async #look(site: Site): Promise<boolean> {
    const hasLooked = await this.#pollers[site].step();
    // One site's look may be what the other's games have waited for.
    const { lichess, chesscom } = this.#pollers;
    this.#enterReady(lichess, chesscom);
    this.#enterReady(chesscom, lichess);
    return hasLooked;
  }

  /** A server's games from both sites go in together, so that they keep their order after a break. */
  #enterReady(poller: Poller, otherPoller: Poller): void {
    const now = this.outside.now();
    for (const list of poller.withGames) {
      if (!list.found.size) poller.withGames.delete(list);
      if (!list.isReady(now)) continue;
      const other = otherPoller.lists.get(list.server);
      const isOtherCatchingUp = other?.isCatchingUp && !otherPoller.isResting(now);
      if (isOtherCatchingUp && now < list.waitForOtherSite(now)) {
        other.hurry();
        continue;
      }
      const lists = other?.hasGamesDue(now) ? [list, other] : [list];
      for (const each of lists) each.isEntering = true;
      const entering = this.#limits[poller.client.site](() => this.#enter(list.server, lists));
      this.#entering.add(entering);
      void entering.finally(() => this.#entering.delete(entering));
    }
  }

  /** Never fails. A game stays on its list, and so holds the cursor back, until it is dealt with. */
  async #enter(server: string, lists: WatchList[]): Promise<void> {
    const { store, outside } = this;
    const games = lists.flatMap((list) => [...list.found.values()]);
    const intake = new Intake(server, { store, outside, chesscom: this.#pollers.chesscom.client, teams: this.#teams });
    const later = await intake.enter(games).catch((err) => {
      outside.log.warn({ err, server }, 'games could not be entered, and will be tried again');
      return games;
    });
    for (const list of lists) list.entered(games, later, outside.now());
  }
}
