import { slash, t } from '../../text/text.js';
import type { Ladder } from '../ladder.js';
import { MAX_GAMES, MAX_PLAYERS } from '../limits.js';
import { refuse } from '../refusal.js';
import type { ImportPlan } from './plan.js';

const MOST_CORRECTIONS = 1000;

/** Refuses an import that the ladder cannot take. */
export function checkFits(ladder: Ladder, { games, corrections, newcomers }: ImportPlan): void {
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
