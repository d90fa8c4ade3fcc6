// Random days at a club, with a database that fails and a bot that restarts, checked against the model at every step.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomFrom } from '../../src/engine/random.js';
import { Club } from '../conversation.js';
import { injectFaults } from './faults.js';
import { Model } from './model.js';

const NAMES = ['Anna', 'Ben', 'Cleo', 'Dev', 'Elif', 'Femi', 'Gus'];
const RESULTS = { 1: '1-0', 0.5: '1/2-1/2', 0: '0-1' };
const OWN_RESULTS = { 1: 'win', 0.5: 'draw', 0: 'loss' };
const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

export const newTally = () => ({
  operations: 0,
  changes: 0,
  repeatedDeliveries: 0,
  restarts: 0,
  failedReads: 0,
  failedWrites: 0,
  lostAcknowledgements: 0,
});

/** Throws, naming the seed and the step, if the bot and the model ever disagree. */
export async function simulate(seed, operations, tally) {
  const folder = mkdtempSync(join(tmpdir(), 'club-ladder-'));
  const simulation = new Simulation(new Club(folder, Date.parse('2026-01-05T10:00Z'), {}), randomFrom(seed), tally);
  await simulation.club.start();
  try {
    for (let step = 0; step < operations; step++) {
      await simulation.step(step % 100 === 0 || step === operations - 1).catch((cause) => {
        throw new Error(`seed ${seed}, step ${step}: ${cause.message}\nLast reply: ${simulation.lastReply}`, { cause });
      });
    }
  } finally {
    await simulation.club.store.close();
    rmSync(folder, { recursive: true });
  }
}

class Simulation {
  model = new Model();
  delivered = [];

  constructor(club, random, tally) {
    Object.assign(this, { club, random, tally });
    this.members = new Map(NAMES.map((name) => [name, club.member(name)]));
  }

  pick(items) {
    return items[Math.floor(this.random() * items.length)];
  }

  async step(restart) {
    const { club } = this;
    if (restart) {
      await club.restart();
      this.faults = injectFaults(club.store.database, this.random, this.tally);
      this.tally.restarts++;
    }
    club.now += this.pick([1000, MINUTE, 4 * MINUTE, HOUR, 9 * HOUR]) + 7;
    const operations = [
      ...Array(8).fill(this.report),
      ...Array(4).fill(this.answer),
      ...[this.record, this.undo, this.rule, this.rule, this.correct, this.season, this.deliverAgain, this.runJobs],
    ];
    await (this.model.games.length ? this.pick(operations) : this.record).call(this);
    this.tally.operations++;
    this.faults.on = false;
    await this.compare();
    this.faults.on = true;
    club.errors.length = 0;
  }

  /**
   * Sends a request, sometimes twice at once, and takes the bot at its word: told that nothing was recorded, the
   * model stays as it is; told that the bot cannot tell, the member tries again. Gives the reply if it was an answer.
   */
  async send(member, input, expected) {
    const id = this.club.nextId();
    const copies = this.random() < 0.1 ? 2 : 1;
    this.tally.repeatedDeliveries += copies - 1;
    let replies = await Promise.all(Array.from({ length: copies }, () => member.send(input, id)));
    const hasFailed = ({ text }) => /nothing was recorded|cannot tell/i.test(text);
    if (replies.some(({ text }) => text.includes('cannot tell'))) {
      this.faults.on = false;
      replies = [await member.send(input, id)];
    }
    const reply = replies.find((each) => !hasFailed(each));
    this.lastReply = (reply ?? replies[0]).text;
    if (reply && typeof expected === 'function') {
      expected();
      this.tally.changes++;
      this.delivered.push({ member, input, id });
    }
    return reply;
  }

  say(member, name, options, expected) {
    return this.send(member, { type: 'command', name, options }, expected);
  }

  press(member, reply, label, expected) {
    const button = reply.buttons.find((each) => each.label === label) ?? assert.fail(`no ${label} button`);
    return this.send(member, { type: 'press', id: button.id }, expected);
  }

  someGame() {
    const white = this.pick(NAMES);
    return { white, black: this.pick(NAMES.filter((name) => name !== white)), score: this.pick([0, 0.5, 1]) };
  }

  /** Noon on one of the last days, as it is typed and as it is meant. */
  someDay() {
    const played = new Date(this.club.now - this.pick([1, 2, 5, 12]) * DAY).toISOString().slice(0, 10);
    return { played, at: Date.parse(`${played}T12:00Z`) };
  }

  /** Mostly a recent one. */
  someNumber() {
    return this.model.games.length - Math.floor(this.random() ** 6 * this.model.games.length);
  }

  async report() {
    const { now } = this.club;
    const { played, at = now } = this.random() < 0.2 ? this.someDay() : {};
    const game = { ...this.someGame(), at };
    const colour = this.pick(['white', 'black']);
    const reporter = this.members.get(game[colour]);
    const opponent = this.members.get(colour === 'white' ? game.black : game.white).account;
    const result = OWN_RESULTS[colour === 'white' ? game.score : 1 - game.score];
    const expected = this.model.report(reporter.name, game, now, { dated: Boolean(played) });
    const reply = await this.say(reporter, 'report', { opponent, result, colour, played }, expected);
    if (!reply || expected !== 'asks' || this.random() < 0.3) return;
    await this.press(reporter, reply, 'Another game', this.model.report(reporter.name, game, now, { another: true }));
  }

  answer() {
    const number = this.someNumber();
    const game = this.model.games[number - 1];
    const name = this.pick([game.white, game.black, game.white, game.black, this.pick(NAMES)]);
    const verb = this.pick(['confirm', 'confirm', 'confirm', 'dispute']);
    return this.send(
      this.members.get(name),
      { type: 'press', id: `${verb}:1:${number}` },
      this.model[verb](name, game, this.club.now),
    );
  }

  undo() {
    const name = this.pick(NAMES);
    return this.say(this.members.get(name), 'undo', {}, this.model.undo(name, this.club.now));
  }

  record() {
    const { played, at = this.club.now } = this.random() < 0.5 ? this.someDay() : {};
    const game = { ...this.someGame(), at };
    const [white, black] = [game.white, game.black].map((name) => this.members.get(name).mention);
    const options = { white, black, result: RESULTS[game.score], played };
    return this.say(this.club.moderator, 'game record', options, this.model.record(game, this.club.now));
  }

  rule() {
    const [verb, game] = [this.pick(['void', 'restore']), this.someNumber()];
    return this.say(this.club.moderator, `game ${verb}`, { game }, this.model[verb](this.model.games[game - 1]));
  }

  correct() {
    const number = this.someNumber();
    const game = this.model.games[number - 1];
    const [{ score }, { played, at }] = [this.someGame(), this.someDay()];
    const other = this.pick(NAMES.filter((name) => name !== game.white && name !== game.black));
    const [options, changes] = this.pick([
      [{ result: RESULTS[score] }, { score }],
      [{ played }, { at }],
      [{ swap: true }, { white: game.black, black: game.white, score: 1 - game.score }],
      [{ black: this.members.get(other).mention }, { black: other }],
    ]);
    return this.say(
      this.club.moderator,
      'game correct',
      { game: number, ...options },
      this.model.correct(game, changes),
    );
  }

  async season() {
    if (this.random() < 0.6) return this.say(this.members.get('Anna'), 'standings', {});
    const carry = this.pick(['keep', 'soft', 'fresh', undefined, undefined]);
    const expected = carry ? this.model.reset(carry, this.club.now) : this.model.undoReset();
    const preview = await this.say(this.club.moderator, carry ? 'season reset' : 'season undo', { carry });
    return preview && expected && this.press(this.club.moderator, preview, 'Confirm', expected);
  }

  async deliverAgain() {
    const { member, input, id } = this.pick(this.delivered);
    this.tally.repeatedDeliveries++;
    this.lastReply = (await member.send(input, id)).text;
  }

  runJobs() {
    return this.club.scheduler.tick();
  }

  async compare() {
    const { games, roster, history } = await this.club.ladder();
    assert.equal(games.all.length, this.model.games.length, 'the number of games');
    for (const game of games.all) {
      const { white, black, score, at, status } = this.model.games[game.number - 1];
      const agrees =
        roster.givenName(game.white) === white &&
        roster.givenName(game.black) === black &&
        game.score === score &&
        game.at === at &&
        game.status === status;
      if (!agrees)
        assert.fail(
          `#${game.number} is ${JSON.stringify(game)}, not ${JSON.stringify(this.model.games[game.number - 1])}`,
        );
    }
    const [live, expected] = [history.at(this.club.now + 500), this.model.ratings()];
    for (const [name, member] of this.members) {
      const rating = live.rating(roster.withAccount(member.id) ?? roster.size);
      assert(Math.abs(rating - (expected.get(name)?.rating ?? 1500)) < 1e-9, `${name} is rated ${rating}`);
    }
    const weekly = this.club.posts.flatMap((post) => post.buttons.filter(({ label }) => label === 'My week'));
    assert.equal(new Set(weekly.map(({ id }) => id)).size, weekly.length, 'a weekly post went out twice');
  }
}
