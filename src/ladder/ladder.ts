import { BEGINNING, DAY } from '../engine/game.js';
import { History, type Turn } from '../engine/history.js';
import { PRESETS } from '../engine/presets.js';
import type { Rule } from '../engine/rule.js';
import { finish, type Work } from '../engine/work.js';
import { Events } from './events.js';
import type { Entry, Fact } from './facts.js';
import type { Challenge } from './fixtures/challenges.js';
import { Fixtures } from './fixtures/fixtures.js';
import type { Night } from './fixtures/nights.js';
import { foldDetail, foldFact } from './fold.js';
import { byPlayingOrder, Games, type LadderGame } from './games/games.js';
import { Usage } from './limits.js';
import { Roster } from './people/roster.js';
import { Suspensions } from './people/suspensions.js';
import { Seeds } from './rules/seed-list.js';
import { Seasons } from './seasons/seasons.js';
import { DEFAULT_SETTINGS, type Settings } from './settings.js';

export type Side = 'white' | 'black';

export interface Import {
  /** From 1. */
  number: number;
  at: number;
  firstGame: number;
  count: number;
  undone: boolean;
}

/** Something that moderators may want to look back on. */
export interface LogLine {
  at: number;
  by: number | undefined;
  fact: Fact;
  /** The game that it is about, as it was just before; or as entered, if this entered it. */
  game: LadderGame | undefined;
  reason: string | undefined;
}

/** So few that appending them needs no pause. */
const FEW_GAMES = 1000;

/** What a journal's entries add up to. Only `apply` changes it; everything else reads. */
export class Ladder {
  /** How many entries it has taken in. */
  length = 0;
  lastEntryAt = BEGINNING;
  readonly requestsDone = new Set<string>();
  readonly usage = new Usage();
  /** About how much memory it takes. */
  bytes = 0;

  settings: Settings = DEFAULT_SETTINGS;
  /** When each setting was last set. */
  readonly setAt: Partial<Record<keyof Settings, number>> = {};
  firstRule: Rule = PRESETS.club;
  ruleChanges: Extract<Turn, { type: 'rule' }>[] = [];
  readonly seeds = new Seeds();
  readonly seasons = new Seasons();

  readonly games = new Games();
  readonly imports: Import[] = [];
  /** When the opponent was reminded, by game. */
  readonly reminders = new Map<number, number>();
  firstReport: { at: number; channel: string } | undefined;
  readonly links = new Map<number, string>();
  readonly gamesByLink = new Map<string, number[]>();
  readonly events = new Events();
  /** The games about which word is still owed. */
  readonly notices = { dispute: new Set<number>(), outcome: new Set<number>() };

  readonly roster = new Roster();
  /** The imported player that each claimant asks for. */
  readonly claims = new Map<number, number>();
  /** By the player who was merged away, with the side that they had in each game. */
  readonly merges = new Map<number, { into: number; sides: Map<number, Side | 'both'> }>();
  readonly suspensions = new Suspensions();
  /** The forgotten players behind each fingerprint, oldest first. */
  readonly fingerprints = new Map<string, number[]>();
  /** When each forgotten player was erased. */
  readonly erasures = new Map<number, number>();

  readonly challenges: Challenge[] = [];
  readonly nights: Night[] = [];
  readonly fixtures = new Fixtures(this.roster);

  readonly log: LogLine[] = [];
  readonly marks = new Map<string, number | string>();
  readonly troubles: string[] = [];

  /** The rated games in playing order, and the ratings at any moment. It is replaced whenever the past changes. */
  history: History<LadderGame> = finish(History.build<LadderGame>(this.firstRule, [], []));
  /** Set by a fact that a plain append cannot follow. */
  needsReplay = false;

  /** The rule in force now. */
  get rule(): Rule {
    return this.ruleChanges.at(-1)?.rule ?? this.firstRule;
  }

  get idleMs(): number {
    return this.settings.idleDays * DAY;
  }

  /** A suspension does not reach back: given a time, it counts only if it had begun by then. */
  isSuspended(player: number, time = Infinity): boolean {
    if (!this.suspensions.size || this.roster.resolve(player) !== player) return false;
    return this.roster.numbersOf(player).some((each) => {
      const suspension = this.suspensions.of(each);
      return suspension !== undefined && suspension.since <= time;
    });
  }

  /** Tables from before an erasure keep the player's place. An erasure that was cut short does not count. */
  wasForgotten(player: number, time: number): boolean {
    const erasedAt = this.erasures.get(player);
    return erasedAt !== undefined && erasedAt <= time && this.roster.isForgotten(player);
  }

  /** Whether a number on the roster is worth offering: not only a moderator, nor a name from an undone import. */
  isPlayer(player: number): boolean {
    return (
      this.games.hasAny(player, (game) => game.status !== 'withdrawn') ||
      this.roster.numbersOf(player).some((each) => this.seeds.of(each).length > 0)
    );
  }

  /** Where a rated game stands in `history.games`, or -1. */
  indexOf(game: LadderGame): number {
    return this.history.games.indexOf(game, this.history.indexAt(game.at));
  }

  /** Takes in entries, then brings the ratings up to date. */
  *apply(entries: Iterable<Entry>): Work<void> {
    for (const entry of entries) yield* this.fold(entry);
    yield* this.settle();
  }

  /** Takes in an entry and leaves the ratings behind until `settle`. */
  *fold(entry: Entry): Work<void> {
    for (const [index, detail] of entry.details.entries()) {
      foldDetail(this, detail, entry.at);
      if (index % 1024 === 1023) yield;
    }
    const reason = entry.details.find((detail) => detail.type === 'reason')?.text;
    for (const [index, fact] of entry.facts.entries()) {
      if (index > 0) yield;
      yield* foldFact(this, fact, entry, reason);
    }
    if (entry.once) this.requestsDone.add(entry.once);
    this.lastEntryAt = entry.at;
    this.length++;
    yield;
  }

  *settle(): Work<void> {
    const fresh = yield* this.games.takeTouched();
    const [game] = fresh;
    if (!this.needsReplay && fresh.length <= FEW_GAMES && (!game || this.#comesLast(game))) {
      for (const each of fresh) this.history.append(each);
      return;
    }
    const games = yield* this.games.weave(this.history.games, fresh);
    this.history = yield* History.build(this.firstRule, games, this.turns(), this.history);
    this.needsReplay = false;
  }

  /** What besides games moves ratings, in order. A preview can replay these with one more. */
  turns(): Turn[] {
    // A merged player's seed passes on, and comes first so that the other's own seed prevails.
    const seeds = this.seeds.all.map((seed) => {
      const player = this.roster.resolve(seed.player);
      return { passedOn: player !== seed.player, seed: player === seed.player ? seed : { ...seed, player } };
    });
    seeds.sort((a, b) => Number(b.passedOn) - Number(a.passedOn));
    return [...this.ruleChanges, ...this.seasons.resets, ...seeds.map(({ seed }) => seed)].sort((a, b) => a.at - b.at);
  }

  #comesLast(game: LadderGame): boolean {
    const last = this.history.games.at(-1);
    return (!last || byPlayingOrder(last, game) < 0) && game.at >= (this.history.turns.at(-1)?.at ?? BEGINNING);
  }
}
