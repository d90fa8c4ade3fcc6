// A journal that arrives as a file. Commands only ever write sound facts, but a file may have been edited.

import { DAY } from '../../engine/game.js';
import type { Work } from '../../engine/work.js';
import { t } from '../../text/text.js';
import { isDetailInBounds, isFactInBounds, limitOf, playersNamedBy, sizeOf, timesIn } from '../fact-kinds.js';
import type { Detail, Entry, Fact } from '../facts.js';
import { bytesOfDetail, bytesOfFact, bytesOfMerge, GAME_BYTES } from '../footprint.js';
import type { Ladder } from '../ladder.js';
import { MAX_GAMES, MAX_MERGED, MAX_OPEN_GAMES, MAX_PLAYERS, Usage } from '../limits.js';
import { nameKey } from '../people/names.js';
import { refuse } from '../refusal.js';

/** Moderators and merged players keep their numbers, so a roster outgrows the limit on players. */
const MOST_PEOPLE = 5 * MAX_PLAYERS;
const MOST_FACTS_IN_AN_ENTRY = 3 * MAX_PLAYERS;
const MOST_GAMES_MERGED = 2 * MAX_GAMES;
/** Different marks and troubles. */
const MOST_NOTES = 1000;
const MOST_NAMESAKES = 1000;
const MOST_NAME_CHANGES = 2000;
const MOST_BATCHES = 200;
const MOST_PLAY_LINKS = 2000;
const EARLIEST = Date.UTC(-1, 0);

/** A line of such a file: an entry, or more facts or details of the entry before. */
export type JournalPart = Entry | Pick<Entry, 'facts' | 'details'>;

/** Checks a journal part by part, before any of it is replayed, for what its schema cannot see. */
export class Inspection {
  /** About how much memory the ladder so far would take. */
  bytes = 0;
  readonly #usage = new Usage();
  readonly #mergedInto = new Map<number, number>();
  readonly #gamesByPlayer = new Map<number, number>();
  readonly #notes = new Set<string>();
  /** How often things have come up that can do so only so often. */
  readonly #tallies = new Map<string, number>();
  readonly #namesByPlayer = new Map<number, number>();
  readonly #seasonStarts: number[] = [];
  #entries = 0;
  #factsInEntry = 0;
  #isOpened = false;
  #people = 0;
  #games = 0;
  #imports = 0;
  #gamesMerged = 0;
  /** An entry may add its own author to the roster, in a later part. */
  #highestAuthor = -1;

  constructor(private readonly now: number) {}

  *check(part: JournalPart): Work<void> {
    if ('at' in part) this.#startEntry(part);
    this.#factsInEntry += part.facts.length;
    this.#expect(this.#factsInEntry <= MOST_FACTS_IN_AN_ENTRY);
    for (const fact of part.facts) {
      this.#checkFact(fact);
      yield;
    }
    for (const detail of part.details) this.#checkDetail(detail);
  }

  /** After the last part. */
  finish(): void {
    if (!this.#entries) refuse(t('This export is empty.'));
    this.#expect(this.#highestAuthor < this.#people);
    this.#usage.checkTurns(this.#people);
  }

  #startEntry({ at, by = -1 }: Entry): void {
    this.#entries++;
    this.#factsInEntry = 0;
    this.#highestAuthor = Math.max(this.#highestAuthor, by);
    if (at > this.now + DAY) refuse(t("This export is dated in the future. Check the clock of the bot's host."));
    this.#expect(at > EARLIEST);
  }

  #checkFact(fact: Fact): void {
    this.#usage.add(limitOf(fact), sizeOf(fact));
    this.#usage.check(limitOf(fact), this.#people);
    // A journal opens once, with its first fact.
    this.#expect(fact.type === 'open' ? !this.#isOpened : this.#isOpened);
    this.#expect(playersNamedBy(fact).every((player) => player < this.#people));
    this.#expect(timesIn(fact).every((at) => at > EARLIEST && at < this.now + 3 * DAY));
    this.#expectInBounds(isFactInBounds(fact));
    this.bytes += bytesOfFact(fact);
    this.#follow(fact);
  }

  /** Keeps what later facts are checked against. */
  #follow(fact: Fact): void {
    switch (fact.type) {
      case 'open':
        this.#isOpened = true;
        return;
      case 'people':
        this.#expect(fact.count >= this.#people && fact.count <= MOST_PEOPLE);
        this.#people = fact.count;
        return;
      case 'game':
      case 'batch':
        if (fact.type === 'batch') this.#tally(`batch of ${this.#imports}`, MOST_BATCHES);
        this.#games += sizeOf(fact);
        for (const player of playersNamedBy(fact)) this.#countGames(player, 1);
        return;
      case 'import':
        this.#imports++;
        this.#tally(`import in ${this.#entries}`, 1);
        return;
      case 'status':
      case 'notice':
      case 'announcement':
        this.#expect(fact.games.length <= this.#games);
        return;
      case 'reset':
        this.#expect(fact.at >= (this.#seasonStarts.at(-1) ?? EARLIEST));
        this.#seasonStarts.push(fact.at);
        return;
      case 'reset-undo':
        this.#expect(this.#seasonStarts.length > 0);
        this.#seasonStarts.pop();
        return;
      case 'boards-channel':
        // Unlike the bot's other notes, each of these is kept.
        this.bytes += GAME_BYTES;
        return;
      case 'challenge':
        this.#expect((fact.rematchOf ?? 0) <= this.#games);
        return;
      case 'challenge-answer':
        // It can be accepted, and then called off.
        this.#tally(`challenge ${fact.challenge}`, 2);
        return;
      case 'mark':
      case 'trouble':
        this.#notes.add(fact.type === 'mark' ? fact.name : JSON.stringify(fact.trouble));
        this.#expect(this.#notes.size <= MOST_NOTES);
        return;
      case 'merge':
        this.#expect(fact.from !== fact.into && !this.#mergedInto.has(fact.from) && !this.#mergedInto.has(fact.into));
        this.#mergedInto.set(fact.from, fact.into);
        this.#move(fact.from, fact.into, 1);
        return;
      case 'merge-undo': {
        const into = this.#mergedInto.get(fact.from);
        this.#expect(into !== undefined);
        this.#expect(!this.#mergedInto.has(into ?? fact.from));
        this.#mergedInto.delete(fact.from);
        this.#move(fact.from, into ?? fact.from, -1);
        return;
      }
    }
  }

  /** Each merge remembers the games that it moved, so a chain of them could multiply a few games without end. */
  #move(from: number, into: number, direction: 1 | -1): void {
    const games = this.#gamesByPlayer.get(from) ?? 0;
    const names = (this.#namesByPlayer.get(into) ?? 1) + direction * (this.#namesByPlayer.get(from) ?? 1);
    this.#namesByPlayer.set(into, names);
    this.#expectInBounds(names <= MAX_MERGED);
    this.#countGames(into, direction * games);
    this.#gamesMerged += games;
    this.bytes += bytesOfMerge(games);
    if (this.#gamesMerged <= MOST_GAMES_MERGED) return;
    refuse(t('The merges in this export move more than {most, number} games, the limit.', { most: MOST_GAMES_MERGED }));
  }

  #countGames(player: number, games: number): void {
    this.#gamesByPlayer.set(player, (this.#gamesByPlayer.get(player) ?? 0) + games);
  }

  #checkDetail(detail: Detail): void {
    this.bytes += bytesOfDetail(detail);
    this.#expectInBounds(isDetailInBounds(detail));
    if ('player' in detail) this.#expect(detail.player < this.#people);
    if ('players' in detail) this.#expect(detail.players.every((player) => player < this.#people));
    if (detail.type === 'game-ratings') this.#expect(detail.games.every((game) => game <= this.#games));
    if (detail.type === 'play-link') this.#tally(`board ${detail.board}`, MOST_PLAY_LINKS);
    if (detail.type === 'link') this.#expect(detail.game <= this.#games);
    if (detail.type === 'barred') this.#tally(`fingerprint ${detail.fingerprint}`, MOST_NAMESAKES);
    if (detail.type === 'person' || detail.type === 'barred') this.#tally(`player ${detail.player}`, MOST_NAME_CHANGES);
    if (detail.type === 'person') this.#tally(`name ${nameKey(detail.name)}`, MOST_NAMESAKES);
  }

  #tally(what: string, most: number): void {
    const times = (this.#tallies.get(what) ?? 0) + 1;
    if (times === 1) this.bytes += GAME_BYTES;
    this.#tallies.set(what, times);
    this.#expectInBounds(times <= most);
  }

  #expectInBounds(holds: boolean): void {
    if (!holds) refuse(t('This export holds more than a ladder can, in its entry {entry}.', { entry: this.#entries }));
  }

  #expect(holds: boolean): void {
    if (!holds)
      refuse(t('This export is damaged: its entry {entry} does not fit the ones before it.', { entry: this.#entries }));
  }
}

/** What shows only once a journal has been replayed. */
export function checkReplayed(ladder: Ladder): void {
  // Reinstating a player can reopen games.
  if (ladder.games.openCount > 2 * MAX_OPEN_GAMES) refuse(t('This export holds more open games than a ladder can.'));
  if (ladder.tournaments.isOversized)
    refuse(t('This export holds a tournament or club night that is larger than one can be.'));
}
