import type { Outcomes } from '../../engine/analysis/career.js';
import { points } from '../../text/figures.js';
import { joined, type Text, t } from '../../text/text.js';
import type { CrosstablePage } from '../crosstable.js';

/** Such as `3½/4`. */
export const outOfGames = ({ score, games }: { score: number; games: number }): string => `${points(score)}/${games}`;

/** Each side's points, such as `3½–2½`. */
export const bothPoints = ({ wins, draws, losses }: Outcomes): string =>
  `${points(wins + draws / 2)}–${points(losses + draws / 2)}`;

/** Such as `3 wins`, `0 draws` and `1 loss`. */
export const showOutcomes = ({ wins, draws, losses }: Outcomes): Record<keyof Outcomes, Text> => ({
  wins: t('{wins, plural, one {# win} other {# wins}}', { wins }),
  draws: t('{draws, plural, one {# draw} other {# draws}}', { draws }),
  losses: t('{losses, plural, one {# loss} other {# losses}}', { losses }),
});

/** Many games have no draws, so those are named only if there are some. */
export function winsAndLosses(record: Outcomes): Text {
  const { wins, draws, losses } = showOutcomes(record);
  return joined(', ', wins, record.draws > 0 && draws, losses);
}

export const CROSSTABLE_KEY = t("Each row shows that player's points against each column.");

export const crosstableLimit = ({ rows, players }: CrosstablePage): Text =>
  t('The {shown} of {players, number} players with the most points; totals count all their games.', {
    shown: rows.length,
    players,
  });
