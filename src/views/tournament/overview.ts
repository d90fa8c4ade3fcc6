// A tournament's own message, from its sign-up to its final post.

import type { Field } from '../../ladder/competitions/tournaments/field.js';
import { tournamentName } from '../../ladder/competitions/tournaments/hosting.js';
import {
  awaitedBoards,
  currentRound,
  dueNext,
  hasNextRound,
  isComplete,
} from '../../ladder/competitions/tournaments/progress.js';
import type { FormatName } from '../../ladder/competitions/tournaments/rules.js';
import type { Prize } from '../../pages/tournament.js';
import type { TournamentTable } from '../../pages/tournament-table.js';
import { aboutTournament, progressOf, tournamentStage } from '../../pages/wording/tournament.js';
import {
  andMore,
  firstOf,
  fittingLines,
  inline,
  joined,
  lines,
  sentences,
  small,
  type Text,
  t,
} from '../../text/text.js';
import type { Card } from '../reply.js';
import { boardStatusLine, deadlineLine, nameList, SHORT_NAME, tournamentTitle } from './boards.js';
import { columnKey, tableText } from './table.js';

const MOST_LISTED = 60;
const MOST_ROWS = 12;
const MOST_GROUPS = 4;
const MOST_CHALLENGES = 8;
const MOST_SHARING = 4;
const PRIZES_ROOM = 1500;

const HOW_IT_WORKS: Record<FormatName, Text> = {
  night: '',
  swiss: t('Each round you play someone on your score.'),
  'round-robin': t('Everyone plays everyone, in any order.'),
  knockout: t('Win to go on to the next round; lose and you are out.'),
  keizer: t('Whoever turns up is paired. A win against someone higher earns more.'),
  ladder: t('Beat someone above you, and take their place.'),
};

export function overviewCard(field: Field, table: TournamentTable, prizes: Prize[]): Card {
  const { tournament, now } = field;
  const stage = tournamentStage(tournament, now);
  const title = tournamentTitle(field, progressOf(tournament, now));
  const about = small(aboutTournament(tournament));
  if (stage === 'sign-up') {
    return { title, text: lines(HOW_IT_WORKS[field.rules.format], entrantsLine(field), attendanceLines(field), about) };
  }
  if (!tournament.rounds.length) return { title, text: about };
  const status = stage === 'running' && statusLines(field);
  return {
    title,
    text: lines(prizeLines(prizes), field.rules.format !== 'knockout' && topOfTable(table), status, about),
  };
}

export const calledOff = ({ ladder, tournament }: Field): Text =>
  t('{night} is called off.', { night: tournamentName(ladder, tournament) });

export function entrantsLine(field: Field, players = field.activePlayers, most = MOST_LISTED): Text {
  const count = players.length;
  if (!count) return t('Nobody is in yet.');
  return t('<b>{count} in:</b> {names}', { count, names: nameList(field.ladder, players, most) });
}

function prizeLines(won: Prize[]): Text {
  const prizes = won.map(({ title, winners }, index) => {
    const names = joined(', ', ...firstOf(winners, MOST_SHARING, ({ name }) => name));
    return inline`${index === 0 ? '🏆 ' : ''}${t('{prize}: <b>{names}</b>', { prize: title, names })}`;
  });
  return prizes.length ? fittingLines(prizes, PRIZES_ROOM) : '';
}

function topOfTable({ columns, groups }: TournamentTable): Text {
  const shown = groups.slice(0, MOST_GROUPS);
  const rowsEach = Math.ceil(MOST_ROWS / shown.length);
  const all = groups.flatMap(({ rows }) => rows).length;
  const leftOut = all - shown.flatMap(({ rows }) => rows.slice(0, rowsEach)).length;
  return lines(
    ...shown.map(({ name, rows }) => tableText(columns, name, rows.slice(0, rowsEach))),
    leftOut > 0 && andMore(leftOut),
    columnKey(columns),
  );
}

export function statusLines(field: Field): Text {
  const awaited = awaitedBoards(field);
  if (field.rules.format === 'ladder') {
    return lines(...firstOf(awaited, MOST_CHALLENGES, (board) => boardStatusLine(field, board, SHORT_NAME)));
  }
  if (isComplete(field)) return t('Every result is in.');
  const round = currentRound(field);
  const count = awaited.length;
  const open = count
    ? sentences(
        t('{count, plural, one {# board has} other {# boards have}} no result.', { count }),
        round && deadlineLine(round),
      )
    : hasNextRound(field) && t('The next round can be paired.');
  return lines(open, attendanceLines(field));
}

/** Who has said what about the next round. */
export function attendanceLines(field: Field): Text {
  if (!hasNextRound(field)) return '';
  const { ladder, nextRound: round } = field;
  const here = field.rules.format === 'keizer' ? dueNext(field).map(({ player }) => player) : [];
  const away = field.active.filter((entrant) => field.absence(round, entrant)).map(({ player }) => player);
  const most = MOST_LISTED / 4;
  return lines(
    here.length > 0 &&
      t('<b>{count} here</b> for round {round}: {names}', {
        count: here.length,
        round,
        names: nameList(ladder, here, most),
      }),
    away.length > 0 && t('Away in round {round}: {names}', { round, names: nameList(ladder, away, most) }),
  );
}
