// Random days at a club, with a database that fails and a bot that restarts, checked against the model at every step.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomFrom } from '../../src/engine/random.js';
import { Club } from '../conversation.js';
import { compare } from './compare.js';
import { injectFaults } from './faults.js';
import { Model } from './model.js';
import { MEMBERS, OPERATIONS, record } from './operations.js';
import { DAY } from './people.js';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

export const newTally = () => ({
  operations: 0,
  changes: 0,
  repeatedDeliveries: 0,
  restarts: 0,
  failedReads: 0,
  failedWrites: 0,
  lostAcknowledgements: 0,
  /** How often each operation changed something. */
  byOperation: {},
});

/** Throws, naming the seed and the step, if the bot and the model ever disagree. */
export async function simulate(seed, operations, tally) {
  const folder = mkdtempSync(join(tmpdir(), 'club-ladder-'));
  const simulation = new Simulation(new Club(folder, Date.parse('2026-01-05T10:00Z'), {}), randomFrom(seed), tally);
  simulation.club.checksLanguages = seed === 1;
  await simulation.club.start();
  try {
    for (let step = 0; step < operations; step++) {
      await simulation.step(step % 100 === 0 || step === operations - 1).catch((cause) => {
        throw new Error(
          `seed ${seed}, step ${step}: ${simulation.operation?.name}: ${cause.message}\nLast reply: ${simulation.lastReply}`,
          { cause },
        );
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
  usedDays = new Set();

  constructor(club, random, tally) {
    Object.assign(this, { club, random, tally });
    this.members = new Map(MEMBERS.map((name) => [name, club.member(name)]));
  }

  get now() {
    return this.club.now;
  }

  member({ name }) {
    return this.members.get(name);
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
    this.operation = this.model.games.length ? this.pick(OPERATIONS) : record;
    const struck = this.faults.struck;
    await this.operation(this);
    if (this.faults.struck === struck) assert.deepEqual(club.errors, [], 'an error without a fault');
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
      this.changed(expected);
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

  moderate(name, options, expected) {
    return this.say(this.club.moderator, name, options, expected);
  }

  /** For a moderator's command that shows a preview. */
  async confirm(name, options, expected) {
    const preview = await this.moderate(name, options);
    if (!preview) return;
    if (expected) await this.press(this.club.moderator, preview, 'Confirm', expected);
    else assert(!preview.labels.includes('Confirm'), 'it should have been refused');
  }

  changed(expected) {
    const { byOperation } = this.tally;
    expected();
    this.tally.changes++;
    byOperation[this.operation.name] = (byOperation[this.operation.name] ?? 0) + 1;
  }

  /** Noon on a day before the club began, and not next to one that was given before. */
  unusedDay() {
    const day = Date.parse('2025-11-01T12:00Z') - 3 * DAY * Math.floor(this.random() * 3000);
    if (this.usedDays.has(day)) return this.unusedDay();
    this.usedDays.add(day);
    return day;
  }

  /** Lets the jobs run undisturbed, after which no hash of a forgotten account may be overdue. */
  async dropHashes() {
    this.faults.on = false;
    const surplus = async () => {
      await this.club.scheduler.tick();
      this.model.people.dropHashes(this.now);
      const kept = [...(await this.club.ladder()).erasures.fingerprints.values()].flat();
      return kept.length - this.model.people.all.filter(({ isHashed }) => isHashed).length;
    };
    // After the database has failed them again and again, the jobs pause for up to an hour.
    let extra = await surplus();
    if (extra > 0) {
      this.club.now += HOUR;
      extra = await surplus();
    }
    assert.equal(extra, 0, 'the hashes kept');
    this.faults.on = true;
  }

  async deliverAgain() {
    const { member, input, id } = this.pick(this.delivered);
    this.tally.repeatedDeliveries++;
    this.lastReply = (await member.send(input, id)).text;
  }

  async compare() {
    compare(await this.club.ladder(), this.model, this.now + 500);
    const weekly = this.club.posts.flatMap((post) => post.buttons.filter(({ label }) => label === 'My week'));
    assert.equal(new Set(weekly.map(({ id }) => id)).size, weekly.length, 'a weekly post went out twice');
  }
}
