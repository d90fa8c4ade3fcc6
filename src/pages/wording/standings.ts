// The lines around a table of standings, as a chat and a web page both write them.

import { day, moment } from '../../text/figures.js';
import { dotted, inline, lines, small, type Text, t } from '../../text/text.js';
import type { SeasonEnd, StandingsPage, StandingsRow } from '../standings.js';

export const showAsOf = (asOf: number, timeZone: string): Text =>
  t('As of {day}, when the last game was played', { day: day(asOf, timeZone) });

export function showSeasonEnd(end: SeasonEnd | undefined): Text | undefined {
  if (!end) return undefined;
  const { season, at } = end;
  return t('{season} ends {fromNow}, on {time}.', { season, fromNow: moment(at, 'relative'), time: moment(at) });
}

export const rankNeeds = (games: number): Text =>
  t(
    'A final rank takes {games, plural, one {# game} other {# games}} in the season, and being in the table at its end.',
    { games },
  );

export const isUnranked = ({ rank }: StandingsRow): boolean => rank === undefined;

/** Nothing for today's table. */
export function standingsDate({ state, timeZone }: StandingsPage): Text {
  if (state.type === 'closed') return t('Final table, {day}', { day: day(state.lastMoment, timeZone) });
  return state.asOf === undefined ? '' : showAsOf(state.asOf, timeZone);
}

export function standingsLegend({ state }: StandingsPage, rows: StandingsRow[]): Text {
  const minGames = state.type === 'running' ? state.minGames : 0;
  const periodEndsAt = state.type === 'running' ? state.periodEndsAt : undefined;
  const notes = dotted(
    rows.some((row) => row.provisional) && t('? provisional'),
    minGames > 0 &&
      rows.some(isUnranked) &&
      t('– unranked until {minGames, plural, one {# game} other {# games}}', { minGames }),
    periodEndsAt !== undefined &&
      rows.some((row) => row.pending !== 0) &&
      t('Pend. becomes official {fromNow}', { fromNow: moment(periodEndsAt, 'relative') }),
  );
  const finalRank = state.type === 'closed' && rows.some(isUnranked) && inline`– ${rankNeeds(state.gamesNeeded)}`;
  return lines(notes && small(notes), finalRank && small(finalRank));
}
