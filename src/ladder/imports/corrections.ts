// The corrections that an import makes, and taking an import back.

import type { Game } from '../../engine/game.js';
import type { Change } from '../change.js';
import { stands } from '../games/games.js';
import { writeScoreline } from '../scorelines/scoreline.js';
import { addScorelines } from '../scorelines/scorelines.js';
import { type Import, type ImportedScore, seedFinder } from './import-list.js';

/** What of `wanted` differs from a game. */
export function differences(game: Game, wanted: Partial<Game>): Partial<Game> {
  const keys = ['at', 'white', 'black', 'score'] as const;
  const changed = keys.filter((key) => wanted[key] !== undefined && wanted[key] !== game[key]);
  return Object.fromEntries(changed.map((key) => [key, wanted[key]]));
}

/** A seed that a moderator has changed since stays. */
function undoSeeds(change: Change, { seeds }: Import): void {
  const inPlaceOf = seedFinder(change.ladder.seeds);
  for (const { seed, replaced } of seeds) {
    const { player, at } = seed;
    const present = inPlaceOf(seed);
    const isAsImported = seed.rating === undefined ? present === undefined : present === seed;
    // The bot's own starts leave no line in the log, and neither does their removal.
    const removal = { type: 'seed', at, player, fromSite: seed.fromSite } as const;
    if (isAsImported) change.add(replaced ?? removal);
  }
}

function undoScores(change: Change, { scores }: Import): void {
  const isAsImported = ({ game, scoreline }: ImportedScore): boolean =>
    writeScoreline(change.ladder.scorelines.of(game) ?? []) === writeScoreline(scoreline);
  addScorelines(
    change,
    scores.filter(isAsImported).map(({ game, replaced = [] }) => [game, replaced]),
  );
}

/** Takes back an import's games, and those of its seeds, scores and corrections that nobody has changed since. Gives how many corrections. */
export function undoImport(change: Change, undone: Import): number {
  const { ladder } = change;
  const merged = (game: Game): Game => {
    return { ...game, white: ladder.roster.resolve(game.white), black: ladder.roster.resolve(game.black) };
  };
  change.add({ type: 'import-undo', import: undone.number });
  undoSeeds(change, undone);
  let takenBack = 0;
  for (const { game: before, changes } of undone.corrections) {
    const game = ladder.games.get(before.number);
    const old = merged(before);
    const isAsCorrected = Object.keys(differences(game, merged({ ...before, ...changes }))).length === 0;
    if (!stands(game) || !isAsCorrected || old.white === old.black) continue;
    change.add({ type: 'correction', game: game.number, changes: differences(game, old) });
    takenBack++;
  }
  undoScores(change, undone);
  return takenBack;
}
