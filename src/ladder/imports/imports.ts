// What a file's games add to a ladder.

import type { Game } from '../../engine/game.js';
import { History } from '../../engine/rating/history.js';
import type { Ratings } from '../../engine/rating/ratings.js';
import type { Work } from '../../engine/work.js';
import { slash, t } from '../../text/text.js';
import type { Change } from '../change.js';
import { gameWithLink } from '../games/duplicates.js';
import { isOpen, type LadderGame, stands } from '../games/games.js';
import type { Ladder } from '../ladder.js';
import { MAX_GAMES, MAX_PLAYERS } from '../limits.js';
import { refuse } from '../refusal.js';
import { addScorelines } from '../scorelines/scorelines.js';
import { keepImportedRatings } from '../site-ratings/keeping.js';
import { differences } from './corrections.js';
import type { Correction, Import } from './import-list.js';
import { type IncomingGame, KnownGames } from './known-games.js';
import { findMended } from './mended.js';
import { matchPlayers, membersAmong } from './players.js';

export const WHOSE_GAMES = ['all', 'members'] as const;
export const CHANGED_ROWS = ['correct', 'add'] as const;

/** A file's games in playing order. Their players are positions in `names`. */
export interface Incoming {
  readonly names: readonly string[];
  readonly games: readonly IncomingGame[];
  /** The server's other ladders, since a game from a site counts on one ladder only. */
  readonly others: readonly Ladder[];
  /** `members` leaves out the games of anyone whom the server does not know yet. */
  readonly players?: (typeof WHOSE_GAMES)[number] | undefined;
  /** What becomes of a row that was mended since an earlier import. Unless told, it corrects its game. */
  readonly changed?: (typeof CHANGED_ROWS)[number] | undefined;
}

export interface ImportPlan {
  /** The new games in playing order, with the ladder's numbers for their players. */
  readonly games: readonly IncomingGame[];
  readonly corrections: readonly Correction[];
  /** Games that came with an earlier version of the file and are no longer in it, though it covers their day. They stay. */
  readonly gone: readonly LadderGame[];
  /** The players to add, who are numbered from `firstNewcomer`. */
  readonly newcomers: readonly string[];
  readonly firstNewcomer: number;
  /** Rows that the ladder has already, and how many of those games are void, corrected or waiting. */
  readonly known: { all: number; void: number; corrected: number; waiting: number };
  /** Rows between two names that the ladder knows as one player. */
  readonly selfGames: number;
  /** Rows whose site link another ladder has. */
  readonly elsewhere: number;
  /** New games of someone who is no member. */
  readonly outsiders: { taken: number; leftOut: number };
}

const BATCH = 10_000;
const STEP = 256;
const MOST_CORRECTIONS = 1000;

function tally(known: ImportPlan['known'], game: LadderGame): void {
  known.all++;
  if (game.status === 'void' || game.status === 'rejected') known.void++;
  else if (isOpen(game)) known.waiting++;
  else if (game.original && Object.keys(differences(game, game.original)).length > 0) known.corrected++;
}

function standsOn(ladder: Ladder, { link }: IncomingGame): boolean {
  const game = gameWithLink(ladder, link);
  return game !== undefined && stands(game);
}

/** Gives the numbers past the roster to those names only that have a new game. */
class Newcomers {
  readonly #numbers = new Map<number, number>();

  constructor(readonly first: number) {}

  numberOf(player: number): number {
    if (player >= this.first && !this.#numbers.has(player)) this.#numbers.set(player, this.first + this.#numbers.size);
    return this.#numbers.get(player) ?? player;
  }

  renumbered<T extends Partial<Game>>(game: T): T {
    const white = game.white === undefined ? {} : { white: this.numberOf(game.white) };
    const black = game.black === undefined ? {} : { black: this.numberOf(game.black) };
    return { ...game, ...white, ...black };
  }

  namedBy(names: readonly string[]): string[] {
    return [...this.#numbers.keys()].map((player) => names[player - this.first] ?? '');
  }
}

/** Works out what an import would add and correct, and refuses one that the ladder cannot take. */
export function* planImport(ladder: Ladder, incoming: Incoming, now: number): Work<ImportPlan> {
  const joining = new Newcomers(ladder.roster.size);
  const existing = yield* KnownGames.between(ladder, incoming.games[0]?.at ?? 0, incoming.games.at(-1)?.at ?? 0);
  const players = yield* matchPlayers(ladder, incoming, existing);
  const isMember = yield* membersAmong(ladder, incoming, players);
  const members = new Set(players.filter((_, name) => isMember[name]));
  const rows: IncomingGame[] = [];
  for (const game of incoming.games) {
    const neutral = game.neutral || !ladder.settings.sides;
    rows.push({ ...game, neutral, white: players[game.white] ?? 0, black: players[game.black] ?? 0 });
    if (rows.length % STEP === 0) yield;
  }
  const matches = yield* existing.match(rows);
  const known = { all: 0, void: 0, corrected: 0, waiting: 0 };
  const unmatched: IncomingGame[] = [];
  for (const [index, row] of rows.entries()) {
    const match = matches[index];
    const isLaterToday = row.at > now && existing.dayOf(row.at) === existing.dayOf(now);
    if (match) tally(known, match);
    else unmatched.push(isLaterToday ? { ...row, at: now } : row);
    if (index % STEP === 0) yield;
  }
  const mended = yield* findMended(existing, incoming.changed === 'add' ? [] : unmatched);
  const games: IncomingGame[] = [];
  const corrections: Correction[] = [];
  const outsiders = { taken: 0, leftOut: 0 };
  let selfGames = 0;
  let elsewhere = 0;
  for (const [index, row] of unmatched.entries()) {
    const { game, changes = {} } = mended.corrections.get(row) ?? {};
    const hasOutsider = !members.has(row.white) || !members.has(row.black);
    if (game && Object.keys(changes).length === 0) tally(known, game);
    else if (game) corrections.push({ game, changes: joining.renumbered(changes) });
    else if (row.white === row.black) selfGames++;
    else if (incoming.others.some((other) => standsOn(other, row))) elsewhere++;
    else if (hasOutsider && incoming.players === 'members') outsiders.leftOut++;
    else {
      games.push(joining.renumbered(row));
      outsiders.taken += Number(hasOutsider);
    }
    if (index % STEP === 0) yield;
  }
  const newcomers = joining.namedBy(incoming.names);
  const firstDay = existing.dayOf(rows[0]?.at ?? now);
  const lastDay = existing.dayOf(rows.at(-1)?.at ?? now);
  const gone = mended.gone.filter(({ at }) => existing.dayOf(at) >= firstDay && existing.dayOf(at) <= lastDay);
  const plan = {
    games,
    corrections,
    gone,
    newcomers,
    firstNewcomer: joining.first,
    known,
    selfGames,
    elsewhere,
    outsiders,
  };
  checkFits(ladder, plan);
  return plan;
}

function checkFits(ladder: Ladder, { games, corrections, newcomers }: ImportPlan): void {
  if (corrections.length > MOST_CORRECTIONS) {
    refuse(
      t(
        'This file would correct {count, number} games, and an import corrects {most, number} at most. Take the earlier import back with {unimport} first.',
        { count: corrections.length, most: MOST_CORRECTIONS, unimport: slash('ladder unimport') },
      ),
    );
  }
  const total = ladder.history.games.length + games.length;
  if (total > MAX_GAMES) {
    refuse(
      t('That would make {total, number} games, and a ladder holds {most, number} at most.', {
        total,
        most: MAX_GAMES,
      }),
    );
  }
  if (ladder.roster.size + newcomers.length > MAX_PLAYERS) {
    const players = ladder.roster.numbers.filter((player) => ladder.isPlayer(player)).length + newcomers.length;
    if (players > MAX_PLAYERS) {
      refuse(
        t('That would make {players, number} players, and a ladder holds {most, number} at most.', {
          players,
          most: MAX_PLAYERS,
        }),
      );
    }
  }
  if (ladder.settings.draws) return;
  const hasDraws = games.some(({ score }) => score === 0.5) || corrections.some(({ changes }) => changes.score === 0.5);
  if (hasDraws) {
    refuse(
      t('The file has draws, and this ladder has none. Allow them in {settings}, or take those rows out.', {
        settings: slash('ladder settings'),
      }),
    );
  }
}

/** The ratings as they would stand after an import. */
export function* ratingsAfter(ladder: Ladder, { games, corrections }: ImportPlan, now: number): Work<Ratings> {
  const earlier: History<Game> = ladder.history;
  const turns = ladder.turns();
  const had = earlier.games.slice();
  for (const { game, changes } of corrections) {
    const index = ladder.indexOf(game);
    if (index >= 0) had[index] = { ...game, ...changes };
  }
  if (corrections.some(({ changes }) => changes.at !== undefined)) had.sort((a, b) => a.at - b.at);
  const all: Game[] = [];
  let old = 0;
  let next = 0;
  while (old < had.length || next < games.length) {
    const isNew = (games[next]?.at ?? Number.POSITIVE_INFINITY) < (had[old]?.at ?? Number.POSITIVE_INFINITY);
    const game = isNew ? games[next++] : had[old++];
    if (game) all.push(game);
    if (all.length % BATCH === 0) yield;
  }
  return (yield* History.build(earlier.rule, all, turns, earlier)).at(now);
}

/** Adds what is new in a file, as one entry. */
export function* addImport(change: Change, incoming: Incoming): Work<ImportPlan> {
  const { ladder } = change;
  const plan = yield* planImport(ladder, incoming, change.now);
  if (!plan.games.length && !plan.corrections.length) return plan;
  for (const name of plan.newcomers) change.newPlayer(name);
  change.add({ type: 'import' });
  for (const { game, changes } of plan.corrections) change.add({ type: 'correction', game: game.number, changes });
  const events = new Map<string | undefined, number>();
  for (const [index, { event, link }] of plan.games.entries()) {
    if (link) change.addDetail({ type: 'link', game: ladder.games.all.length + index + 1, link });
    const isNewEvent = event !== undefined && !events.has(event);
    if (isNewEvent) events.set(event, change.eventNamed(event));
    if (isNewEvent || index % BATCH === 0) yield;
  }
  for (let from = 0; from < plan.games.length; from += BATCH) {
    const games = plan.games.slice(from, from + BATCH);
    change.add({
      type: 'batch',
      at: games.map((game) => game.at),
      white: games.map((game) => game.white),
      black: games.map((game) => game.black),
      score: games.map((game) => game.score),
      neutral: games.map((game) => (game.neutral ? 1 : 0)),
      event: games.map((game) => events.get(game.event) ?? null),
    });
    yield;
  }
  const firstGame = ladder.games.all.length + 1;
  yield* keepImportedRatings(change, firstGame, plan.games);
  addScorelines(
    change,
    plan.games.flatMap(({ scoreline }, index) => (scoreline ? [[firstGame + index, scoreline]] : [])),
  );
  return plan;
}

/** An import that still stands: the one with this number, else the latest. */
export function standingImport({ imports }: Ladder, number: number | undefined): Import {
  if (number === undefined) {
    return imports.all.findLast((each) => !each.undone) ?? refuse(t('There is no import to undo.'));
  }
  const found = imports.all[number - 1];
  if (!found) refuse(t('This ladder has no import {number}. Pick one from the list.', { number }));
  if (found.undone) refuse(t('That import is already undone.'));
  return found;
}
