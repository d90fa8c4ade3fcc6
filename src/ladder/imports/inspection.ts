// A journal that arrives as a file. Commands only ever write sound facts, but a file may have been edited.

import { IANAZone } from 'luxon';
import { DAY } from '../../engine/game.js';
import { isLogged, limitOf, playersNamedBy, sizeOf, timesIn } from '../fact-kinds.js';
import type { Detail, Entry, Fact } from '../facts.js';
import { MAX_GAMES, MAX_PLAYERS, Usage } from '../limits.js';
import { refuse } from '../refusal.js';

/** Moderators and merged players keep their numbers, so a roster outgrows the limit on players. */
const MOST_PEOPLE = 5 * MAX_PLAYERS;
const MOST_FACTS_IN_AN_ENTRY = 3 * MAX_PLAYERS;
const MOST_GAMES_MERGED = 2 * MAX_GAMES;
/** Different marks and troubles. */
const MOST_NOTES = 1000;
const EARLIEST = Date.UTC(-1, 0);

/** Roughly what things take in memory, in bytes. */
const BYTES = { item: 250, listedNumber: 20, character: 2 };

/** A line of such a file: an entry, or more facts or details of the entry before. */
export type Part = Entry | Pick<Entry, 'facts' | 'details'>;

/** Checks a journal part by part, before any of it is replayed, for what its schema cannot see. */
export class Inspection {
  /** About how much memory the ladder so far would take. */
  bytes = 0;
  readonly #usage = new Usage();
  readonly #mergedInto = new Map<number, number>();
  readonly #gamesByPlayer = new Map<number, number>();
  readonly #notes = new Set<string>();
  #entries = 0;
  #factsInEntry = 0;
  #isOpened = false;
  #people = 0;
  #games = 0;
  #gamesMerged = 0;
  /** An entry may add its own author to the roster, in a later part. */
  #highestAuthor = -1;

  constructor(private readonly now: number) {}

  check(part: Part): void {
    if ('at' in part) this.#startEntry(part);
    this.#factsInEntry += part.facts.length;
    this.#expect(this.#factsInEntry <= MOST_FACTS_IN_AN_ENTRY);
    for (const fact of part.facts) this.#checkFact(fact);
    for (const detail of part.details) this.#checkDetail(detail);
  }

  /** After the last part. */
  finish(): void {
    if (!this.#entries) refuse('This export is empty.');
    this.#expect(this.#highestAuthor < this.#people);
    this.#usage.checkTurns(this.#people);
  }

  #startEntry({ at, by = -1 }: Entry): void {
    this.#entries++;
    this.#factsInEntry = 0;
    this.#highestAuthor = Math.max(this.#highestAuthor, by);
    if (at > this.now + DAY) refuse("This export is dated in the future. Check the clock of the bot's host.");
    this.#expect(at > EARLIEST);
  }

  #checkFact(fact: Fact): void {
    this.#usage.add(limitOf(fact), sizeOf(fact));
    this.#usage.check(limitOf(fact), this.#people);
    this.#expect(this.#isOpened !== (fact.type === 'open'));
    this.#expect(playersNamedBy(fact).every((player) => player < this.#people));
    this.#expect(timesIn(fact).every((at) => at > EARLIEST && at < this.now + 3 * DAY));
    this.bytes += bytesOf(fact);
    this.#follow(fact);
  }

  /** Keeps what later facts are checked against. */
  #follow(fact: Fact): void {
    switch (fact.type) {
      case 'open':
        this.#isOpened = true;
        this.#expect(IANAZone.isValidZone(fact.settings.timeZone));
        return;
      case 'settings':
        this.#expect(IANAZone.create(fact.changes.timeZone ?? 'UTC').isValid);
        return;
      case 'people':
        this.#expect(fact.count >= this.#people && fact.count <= MOST_PEOPLE);
        this.#people = fact.count;
        return;
      case 'game':
      case 'batch':
        this.#games += sizeOf(fact);
        for (const player of playersNamedBy(fact)) this.#countGames(player, 1);
        return;
      case 'mark':
      case 'trouble':
        this.#notes.add(fact.type === 'mark' ? fact.name : fact.text);
        this.#expect(this.#notes.size <= MOST_NOTES);
        return;
      case 'merge':
        this.#expect(fact.from !== fact.into && !this.#mergedInto.has(fact.from) && !this.#mergedInto.has(fact.into));
        this.#mergedInto.set(fact.from, fact.into);
        this.#moveGames(fact.from, fact.into, 1);
        return;
      case 'merge-undo': {
        const into = this.#mergedInto.get(fact.from);
        this.#expect(into !== undefined);
        this.#mergedInto.delete(fact.from);
        this.#moveGames(fact.from, into ?? fact.from, -1);
        return;
      }
    }
  }

  /** Each merge remembers the games that it moved, so a chain of them could multiply a few games without end. */
  #moveGames(from: number, into: number, direction: 1 | -1): void {
    const games = this.#gamesByPlayer.get(from) ?? 0;
    this.#countGames(into, direction * games);
    this.#gamesMerged += games;
    this.bytes += games * 3 * BYTES.listedNumber;
    if (this.#gamesMerged <= MOST_GAMES_MERGED) return;
    refuse(`The merges in this export move more than ${MOST_GAMES_MERGED.toLocaleString('en')} games, the limit.`);
  }

  #countGames(player: number, games: number): void {
    this.#gamesByPlayer.set(player, (this.#gamesByPlayer.get(player) ?? 0) + games);
  }

  #checkDetail(detail: Detail): void {
    this.bytes += BYTES.item + BYTES.character * JSON.stringify(detail).length;
    if ('player' in detail) this.#expect(detail.player < this.#people);
    if (detail.type === 'link') this.#expect(detail.game <= this.#games && /^https?:\/\/[^\s<>]+$/.test(detail.link));
  }

  #expect(holds: boolean): void {
    if (!holds) refuse(`This export is damaged: its entry ${this.#entries} does not fit the ones before it.`);
  }
}

function bytesOf(fact: Fact): number {
  const limit = limitOf(fact);
  if (limit === 'games' || limit === 'boards') return sizeOf(fact) * BYTES.item;
  const isKept = isLogged(fact) || (limit !== 'answers' && limit !== 'bookkeeping');
  return (isKept ? 2 * BYTES.item : 0) + sizeOf(fact) * BYTES.listedNumber;
}
