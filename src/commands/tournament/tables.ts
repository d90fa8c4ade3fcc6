// Everyone's views of a tournament: its table, chances, crosstable or bracket, and rounds.

import { z } from 'zod';
import type { Field } from '../../ladder/competitions/tournaments/field.js';
import { currentRound, formatOf } from '../../ladder/competitions/tournaments/progress.js';
import type { Round } from '../../ladder/competitions/tournaments/tournament.js';
import { refuse } from '../../ladder/refusal.js';
import { bracketPage } from '../../pages/tournament-bracket.js';
import { chancesOf } from '../../pages/tournament-chances.js';
import { tournamentTable } from '../../pages/tournament-table.js';
import { CROSSTABLE_KEY } from '../../pages/wording/results.js';
import { progressOf } from '../../pages/wording/tournament.js';
import { bold, code, inline, lines, small, type Text, t } from '../../text/text.js';
import type { Reply } from '../../views/reply.js';
import { BOARDS_A_CARD, roundCard, tournamentTitle } from '../../views/tournament/boards.js';
import {
  bracketPicture,
  bracketSections,
  chancesText,
  columnKey,
  crosstablePicture,
  partsOf,
  tableText,
} from '../../views/tournament/table.js';
import { whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import { OWN_PAGE, type Page, type Pager, pageLabel, pageOf, pager } from '../core/paging.js';
import { findField, findRound, placeAction } from './find.js';
import { sheetButton } from './result-sheet.js';

const tableQuery = z.tuple([whole, z.enum(['table', 'chances', 'picture'])]);

const NOT_STARTED = t('No round is published yet.');

export const tablePager: Pager<z.infer<typeof tableQuery>> = pager({
  name: 'tournament-table',
  audience: 'members',
  query: tableQuery,
  findsReader: true,
  async render(context, [number, view], wanted) {
    const { ladder, store, now } = context;
    const chances =
      view === 'chances'
        ? await chancesOf({ ladder, forecasters: store.forecasters, pacer: context.pacer }, number, now)
        : undefined;
    const field = findField(context, number);
    if (!field.tournament.rounds.length) refuse(NOT_STARTED);
    if (view === 'chances' && formatOf(field).length(field) === undefined) {
      refuse(
        t(
          'This tournament has no last round yet, so nobody can say who will win it. A moderator can set one under <code>Rules</code>.',
        ),
      );
    }
    if (view === 'picture' && field.rules.format === 'knockout') return bracket(field, wanted, context.me);
    const { columns, groups } = await context.pacer.run(
      tournamentTable(field, { chances, withResults: view === 'picture' }),
    );
    const parts = partsOf(groups);
    const own = parts.findIndex(({ rows }) => rows.some(({ player }) => player === context.me));
    const page = pageOf(parts, wanted === OWN_PAGE ? own : wanted, 1);
    const part = page.items[0] ?? refuse(NOT_STARTED);
    const heading = (what: Text): Text => inline`${tournamentTitle(field, what)}${pageLabel(page)}`;
    if (chances) return { ...page, reply: { card: { title: heading(t('Chances')), text: chancesText(part) } } };
    if (view !== 'picture') {
      const text = lines(tableText(columns, part.group.name, part.rows), columnKey(columns));
      return { ...page, reply: { card: { title: heading(progressOf(field.tournament, now)), text } } };
    }
    const isGrid = field.rules.format === 'round-robin';
    const title = tournamentTitle(field, part.group.name ?? t('Crosstable'));
    const text = lines(bold(heading(t('Crosstable'))), crosstableKey(isGrid), columnKey(columns));
    return { ...page, reply: { text, picture: crosstablePicture(title, columns, part, isGrid) } };
  },
});

function crosstableKey(isGrid: boolean): Text {
  if (isGrid) return small(CROSSTABLE_KEY);
  return small(
    t(
      'A column is a round. {example} is a win with the white side against row 4. {plus} is a bye or a win by forfeit.',
      {
        example: code('4w1'),
        plus: code('+'),
      },
    ),
  );
}

function bracket(field: Field, wanted: number, reader: number | undefined): Page {
  const sections = bracketSections(bracketPage(field) ?? []);
  const own = sections.findLastIndex(([first]) => first?.ties.flat().some((side) => side && side.player === reader));
  const page = pageOf(sections, wanted === OWN_PAGE ? own : wanted, 1);
  const text = bold(inline`${tournamentTitle(field, t('Bracket', {}, 'of a knockout'))}${pageLabel(page)}`);
  return { ...page, reply: { text, picture: bracketPicture(tournamentTitle(field), page.items[0] ?? []) } };
}

/** Every round, each in as many pages as it takes. */
function roundPages({ tournament }: Field): { round: Round; from: number }[] {
  return tournament.rounds.flatMap((round) =>
    Array.from({ length: Math.max(1, Math.ceil(round.boards.length / BOARDS_A_CARD)) }, (_, part) => ({
      round,
      from: part * BOARDS_A_CARD,
    })),
  );
}

const roundsPager: Pager<[number]> = pager({
  name: 'tournament-rounds',
  audience: 'members',
  query: z.tuple([whole]),
  render(context: Context, [number], wanted) {
    const field = findField(context, number);
    const page = pageOf(roundPages(field), wanted, 1);
    const { round, from } = page.items[0] ?? refuse(NOT_STARTED);
    const reply: Reply = { card: roundCard(field, round, round.boards.slice(from, from + BOARDS_A_CARD)) };
    if (context.isModerator && round.boards.length) {
      reply.buttons = [[sheetButton(context, [number, round.id])]];
    }
    return { ...page, reply };
  },
});

/** At that round, or for 0 at the one in play. A position ladder opens at its latest challenges. */
export const openRounds = placeAction('rounds', async (context, number, roundId) => {
  const field = findField(context, number);
  const wanted = roundId ? findRound(field, roundId) : currentRound(field);
  const pages = roundPages(field);
  const page = field.rules.format === 'ladder' ? pages.length - 1 : pages.findIndex(({ round }) => round === wanted);
  return { ...(await roundsPager.show(context, [number], page)), private: true };
});
