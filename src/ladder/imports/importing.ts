// Carrying out an import, or only seeing what it would do to the ratings.

import type { Game } from '../../engine/game.js';
import { History } from '../../engine/rating/history.js';
import type { Turn } from '../../engine/rating/turns.js';
import type { Work } from '../../engine/work.js';
import { Change } from '../change.js';
import type { Ladder } from '../ladder.js';
import { addScorelines } from '../scorelines/scorelines.js';
import { keepImportedRatings } from '../site-ratings/keeping.js';
import type { IncomingGame } from './known-games.js';
import { type ImportPlan, type Incoming, isEmptyPlan, planImport } from './plan.js';
import { addSeeds } from './seeds.js';

const BATCH = 10_000;

/** The ladder's turns, with the seeds that an import would give or replace. */
function* turnsAfter(ladder: Ladder, plan: ImportPlan, now: number): Work<Turn[]> {
  const trial = new Change(ladder, { now });
  yield* addSeeds(trial, plan);
  const seeds = trial.toEntry()?.facts.filter((fact) => fact.type === 'seed') ?? [];
  const replaced = new Set(seeds.map(({ player, at }) => `${ladder.roster.resolve(player)} ${at}`));
  const kept = ladder.turns().filter((turn) => turn.type !== 'seed' || !replaced.has(`${turn.player} ${turn.at}`));
  return [...kept, ...seeds.filter(({ rating }) => rating !== undefined)].sort((a, b) => a.at - b.at);
}

/** The history as it would be after an import. */
export function* historyAfter(ladder: Ladder, plan: ImportPlan, now: number): Work<History> {
  const { games, corrections } = plan;
  const turns = yield* turnsAfter(ladder, plan, now);
  const earlier: History<Game> = ladder.history;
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
  return yield* History.build(earlier.rule, all, turns, earlier);
}

/** Adds what is new in a file, as one entry. */
export function* addImport(change: Change, incoming: Incoming): Work<ImportPlan> {
  const plan = yield* planImport(change.ladder, incoming, change.now);
  if (isEmptyPlan(plan)) return plan;
  for (const { name, member } of plan.newcomers) {
    if (member) change.playerFor(member);
    else change.newPlayer(name);
  }
  change.add({ type: 'import' });
  for (const { game, changes } of plan.corrections) change.add({ type: 'correction', game: game.number, changes });
  addScorelines(change, [...plan.scores]);
  yield* addSeeds(change, plan);
  yield* addGames(change, plan.games);
  const event = incoming.games[0]?.event;
  if (event && plan.forEvent.length > 0)
    change.add({ type: 'event-games', event: change.eventNamed(event), games: [...plan.forEvent] });
  const points = plan.unplayed.map((point) => ({ ...point, event: change.eventNamed(point.event) }));
  if (points.length > 0) change.add({ type: 'unplayed', points });
  return plan;
}

function* addGames(change: Change, all: readonly IncomingGame[]): Work<void> {
  const firstGame = change.ladder.games.all.length + 1;
  const events = new Map<string | undefined, number>();
  for (const [index, { event, link }] of all.entries()) {
    if (link) change.addDetail({ type: 'link', game: firstGame + index, link });
    const isNewEvent = event !== undefined && !events.has(event);
    if (isNewEvent) events.set(event, change.eventNamed(event));
    if (isNewEvent || index % BATCH === 0) yield;
  }
  for (let from = 0; from < all.length; from += BATCH) {
    const games = all.slice(from, from + BATCH);
    const isOnline = games.some(({ site, link }) => site ?? link);
    change.add({
      type: 'batch',
      at: games.map((game) => game.at),
      white: games.map((game) => game.white),
      black: games.map((game) => game.black),
      score: games.map((game) => game.score),
      neutral: games.map((game) => (game.neutral ? 1 : 0)),
      event: games.map((game) => events.get(game.event) ?? null),
      ...(isOnline && { site: games.map((game) => game.site ?? null) }),
    });
    addScorelines(
      change,
      games.flatMap(({ scoreline }, row) => (scoreline ? [[firstGame + from + row, scoreline]] : [])),
    );
    yield;
  }
  yield* keepImportedRatings(change, firstGame, all);
}
