// Taking an import back.

import type { Game } from '../../engine/game.js';
import { t } from '../../text/text.js';
import type { Change } from '../change.js';
import { stands } from '../games/games.js';
import type { Ladder } from '../ladder.js';
import { refuse } from '../refusal.js';
import { writeScoreline } from '../scorelines/scoreline.js';
import { addScorelines } from '../scorelines/scorelines.js';
import { differences, type Import, type ImportedScore, seedFinder } from './imports.js';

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
