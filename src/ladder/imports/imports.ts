// What a file's games add to a ladder.
import type { Game } from '../../engine/game.js';
import { History } from '../../engine/history.js';
import type { Ratings } from '../../engine/ratings.js';
import type { Work } from '../../engine/work.js';
import type { Change } from '../change.js';
import { gameWithLink } from '../games/duplicates.js';
import { isOpen, type LadderGame } from '../games/games.js';
import type { Import, Ladder } from '../ladder.js';
import { MAX_GAMES, MAX_PLAYERS } from '../limits.js';
import { nameKey } from '../people/names.js';
import { refuse } from '../refusal.js';
import { dayNumber, WallClock } from '../wall-clock.js';
import { type IncomingGame, KnownGames } from './known-games.js';

/** A file's games in playing order. Their players are positions in `names`. */
export interface Incoming {
  readonly names: readonly string[];
  readonly games: readonly IncomingGame[];
  /** The server's other ladders, since a game from a site counts on one ladder only. */
  readonly others: readonly Ladder[];
}

export interface Plan {
  /** The new games in playing order, with the ladder's numbers for their players. */
  readonly games: readonly IncomingGame[];
  /** The players to add, who are numbered from `firstNewcomer`. */
  readonly newcomers: readonly string[];
  readonly firstNewcomer: number;
  /** Rows that the ladder has already, and how many of those games are void, corrected or waiting. */
  readonly known: { all: number; void: number; corrected: number; waiting: number };
  /** Rows between two names that the ladder knows as one player. */
  readonly solitary: number;
  /** Rows whose site link another ladder has. */
  readonly elsewhere: number;
}

const BATCH = 10_000;
const STEP = 256;

const figure = (count: number): string => count.toLocaleString('en');
const inQuotes = (name: string): string => `"${name.slice(0, 40).replaceAll('"', "'")}"`;

/** For each name in the file, everyone whom it may mean: by a name of today, an earlier one, or a site's username. */
function* candidatesFor({ roster }: Ladder, names: readonly string[]): Work<number[][]> {
  const byHandle = new Map([...roster.handles.values()].map(({ handle, player }) => [nameKey(handle), player]));
  const candidates: number[][] = [];
  for (const name of names) {
    const named = roster.everNamed(name);
    const owner = byHandle.get(nameKey(name));
    candidates.push(named.length || owner === undefined ? named : [roster.resolve(owner)]);
    if (candidates.length % STEP === 0) yield;
  }
  return candidates;
}

/** Each name's number on the ladder, or one past its roster. Of namesakes, it means the one whose games the file has. */
function* identify(ladder: Ladder, { names, games }: Incoming, known: KnownGames): Work<number[]> {
  const candidates = yield* candidatesFor(ladder, names);
  const evidence = candidates.map((players) => players.map(() => 0));
  for (const [index, game] of games.entries()) {
    const [whites = [], blacks = []] = [candidates[game.white], candidates[game.black]];
    if (index % STEP === 0) yield;
    if (whites.length < 2 && blacks.length < 2) continue;
    for (const [w, white] of whites.entries()) {
      for (const [b, black] of blacks.entries()) {
        if (!known.resembles({ ...game, white, black })) continue;
        for (const [counts = [], at] of [[evidence[game.white], w] as const, [evidence[game.black], b] as const]) {
          counts[at] = (counts[at] ?? 0) + 1;
        }
      }
    }
  }
  return candidates.map((players, name) => {
    if (players.length < 2) return players[0] ?? ladder.roster.size + name;
    const counts = evidence[name] ?? [];
    const most = Math.max(...counts);
    const likeliest = players.filter((_, at) => counts[at] === most);
    return (most > 0 ? likeliest[0] : undefined) ?? onlyHolder(ladder, names[name] ?? '');
  });
}

function onlyHolder(ladder: Ladder, name: string): number {
  const holders = ladder.roster.named(name);
  const playing = holders.filter((player) => ladder.isPlayer(player));
  const [first = 0, second] = playing.length ? playing : holders;
  if (second === undefined) return first;
  const [one, other] = [first, second].map((player) => inQuotes(ladder.roster.exactName(player)));
  return refuse(
    `Several players are called ${inQuotes(name)}. Write ${one} or ${other} in the file, or \`/player merge\` them if they are one.`,
  );
}

function tally(known: Plan['known'], game: LadderGame): void {
  known.all++;
  if (game.status === 'void' || game.status === 'rejected') known.void++;
  else if (isOpen(game)) known.waiting++;
  else if (game.original) known.corrected++;
}

function standsOn(ladder: Ladder, { link }: IncomingGame): boolean {
  const game = gameWithLink(ladder, link);
  return game !== undefined && (game.status === 'counted' || isOpen(game));
}

/** Works out what an import would add, and refuses one that the ladder cannot take. */
export function* planImport(ladder: Ladder, incoming: Incoming, now: number): Work<Plan> {
  const firstNewcomer = ladder.roster.size;
  const existing = yield* KnownGames.between(ladder, incoming.games[0]?.at ?? 0, incoming.games.at(-1)?.at ?? 0);
  const players = yield* identify(ladder, incoming, existing);
  const rows: IncomingGame[] = [];
  for (const game of incoming.games) {
    const neutral = game.neutral || !ladder.settings.sides;
    rows.push({ ...game, neutral, white: players[game.white] ?? 0, black: players[game.black] ?? 0 });
    if (rows.length % STEP === 0) yield;
  }
  const matches = yield* existing.match(rows);
  // Only a name with a new game joins the roster.
  const joining = new Map<number, number>();
  const numberOf = (player: number): number => {
    if (player >= firstNewcomer && !joining.has(player)) joining.set(player, firstNewcomer + joining.size);
    return joining.get(player) ?? player;
  };
  const clock = new WallClock(ladder.settings.timeZone);
  const today = dayNumber(clock.shows(now));
  const games: IncomingGame[] = [];
  const known = { all: 0, void: 0, corrected: 0, waiting: 0 };
  let [solitary, elsewhere] = [0, 0];
  for (const [index, row] of rows.entries()) {
    const match = matches[index];
    const at = row.at > now && dayNumber(clock.shows(row.at)) === today ? now : row.at;
    if (match) tally(known, match);
    else if (row.white === row.black) solitary++;
    else if (incoming.others.some((other) => standsOn(other, row))) elsewhere++;
    else games.push({ ...row, at, white: numberOf(row.white), black: numberOf(row.black) });
    if (index % STEP === 0) yield;
  }
  const newcomers = [...joining.keys()].map((player) => incoming.names[player - firstNewcomer] ?? '');
  const plan = { games, newcomers, firstNewcomer, known, solitary, elsewhere };
  checkFits(ladder, plan);
  return plan;
}

function checkFits(ladder: Ladder, { games, newcomers }: Plan): void {
  const total = ladder.history.games.length + games.length;
  if (total > MAX_GAMES)
    refuse(`That would make ${figure(total)} games, and a ladder holds ${figure(MAX_GAMES)} at most.`);
  if (ladder.roster.size + newcomers.length > MAX_PLAYERS) {
    const players = ladder.roster.numbers.filter((player) => ladder.isPlayer(player)).length + newcomers.length;
    if (players > MAX_PLAYERS) {
      refuse(`That would make ${figure(players)} players, and a ladder holds ${figure(MAX_PLAYERS)} at most.`);
    }
  }
  if (!ladder.settings.draws && games.some((game) => game.score === 0.5)) {
    refuse('The file has draws, and this ladder has none. Allow them in `/ladder settings`, or take those rows out.');
  }
}

/** The ratings as they would stand after an import. */
export function* ratingsAfter(ladder: Ladder, { games }: Plan, now: number): Work<Ratings> {
  const earlier: History<Game> = ladder.history;
  const [had, turns] = [earlier.games.slice(), ladder.turns()];
  const all: Game[] = [];
  for (let [old, next] = [0, 0]; old < had.length || next < games.length; ) {
    const isNew = (games[next]?.at ?? Number.POSITIVE_INFINITY) < (had[old]?.at ?? Number.POSITIVE_INFINITY);
    const game = isNew ? games[next++] : had[old++];
    if (game) all.push(game);
    if (all.length % BATCH === 0) yield;
  }
  return (yield* History.build(earlier.rule, all, turns, earlier)).at(now);
}

/** Adds what is new in a file, as one entry. */
export function* addImport(change: Change, incoming: Incoming): Work<Plan> {
  const { ladder } = change;
  const plan = yield* planImport(ladder, incoming, change.now);
  if (!plan.games.length) return plan;
  for (const name of plan.newcomers) change.newPlayer(name);
  change.add({ type: 'import' });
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
  return plan;
}

/** An import that still stands: the one with this number, else the latest. */
export function standingImport({ imports }: Ladder, number: number | undefined): Import {
  if (number === undefined) return imports.findLast((each) => !each.undone) ?? refuse('There is no import to undo.');
  const found = imports[number - 1] ?? refuse(`This ladder has no import ${number}. Pick one from the list.`);
  return found.undone ? refuse('That import is already undone.') : found;
}
