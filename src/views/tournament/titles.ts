import type { TournamentTitle } from '../../pages/titles.js';
import { day } from '../../text/figures.js';
import { firstOf, inline, joined, lines, type Text, t } from '../../text/text.js';

const MOST_WINNERS = 3;

/** For the list of champions. */
export const titleLines = ({ name, endedAt, winners }: TournamentTitle, timeZone: string): Text =>
  lines(
    t('<b>{tournament}</b>, {day}', { tournament: name, day: day(endedAt, timeZone) }),
    inline`🏆 ${joined(', ', ...firstOf(winners, MOST_WINNERS, (winner) => winner.name))}`,
  );
