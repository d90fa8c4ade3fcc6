// The sheet on which whoever runs a night enters results: a row of buttons for each board.

import { z } from 'zod';
import { type Score, scoreOf } from '../../engine/game.js';
import type { Board } from '../../ladder/competitions/board-list.js';
import { isPlayable, seated } from '../../ladder/competitions/boards.js';
import type { Night, Round } from '../../ladder/competitions/night-list.js';
import { checkRunsNight } from '../../ladder/competitions/nights.js';
import { enterBoard } from '../../ladder/competitions/results.js';
import { refuse } from '../../ladder/refusal.js';
import { scoreSchema } from '../../ladder/schemas.js';
import { shorten } from '../../text/characters.js';
import { boardsCard } from '../../views/night.js';
import type { Button, Reply } from '../../views/reply.js';
import { type Action, action, button, OUTDATED, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import { pageOf } from '../core/paging.js';
import { newsOf } from '../result-buttons.js';

/** A message holds five rows, and one turns the page. */
const PAGE_SIZE = 4;
/** Three such buttons fit a phone's width. */
const SHORT_NAME = 10;
const NO_GAME = 0;

type Place = [night: number, round: number];

function find(context: Context, place: Place): { night: Night; round: Round } {
  const night = context.ladder.nights.all[place[0] - 1] ?? refuse(OUTDATED);
  checkRunsNight(context.ladder, night, context.me, context.isModerator);
  return { night, round: night.rounds[place[1] - 1] ?? refuse(OUTDATED) };
}

export const openBoards: Action<Place> = action({
  name: 'boards',
  audience: 'members',
  args: z.tuple([whole, whole]),
  run: async (context, ...place) => sheet(context, place, 0),
});

const turnPage: Action<[...Place, page: number]> = action({
  name: 'boards-page',
  audience: 'members',
  args: z.tuple([whole, whole, whole]),
  run: async (context, night, round, page) => ({ ...sheet(context, [night, round], page), replace: true }),
});

const enter: Action<[...Place, board: number, score: Score, seen: number]> = action({
  name: 'boards-result',
  audience: 'members',
  args: z.tuple([whole, whole, whole, z.coerce.number().pipe(scoreSchema), whole]),
  async run(context, night, round, index, score, seen) {
    const { member, channel } = context.request;
    const tap = await context.write((change) => {
      const board = find(context, [night, round]).round.boards[index] ?? refuse(OUTDATED);
      return enterBoard(change, board, { member, isModerator: context.isModerator, score, seen, channel });
    });
    const page = Math.floor(index / PAGE_SIZE);
    return { ...sheet(context, [night, round], page), replace: true, followUps: [newsOf(context, tap)] };
  },
});

function sheet(context: Context, place: Place, wanted: number): Reply {
  const { ladder, isModerator } = context;
  const { night, round } = find(context, place);
  const { items, page, pages } = pageOf(round.boards, wanted, PAGE_SIZE);
  const rows = items
    .filter((board) => isPlayable(ladder, board))
    .map((board) => resultButtons(context, place, board, round.boards.indexOf(board)));
  const turns = [
    { ...button(context, 'Previous', turnPage, [...place, page - 1]), disabled: page === 0 },
    { ...button(context, 'Next', turnPage, [...place, page + 1]), disabled: page === pages - 1 },
  ];
  return {
    card: boardsCard(ladder, night, round, items, isModerator),
    buttons: pages > 1 ? [...rows, turns] : rows,
    private: true,
  };
}

function resultButtons(context: Context, place: Place, board: Board, index: number): Button[] {
  const { ladder } = context;
  const { white, black } = seated(ladder, board);
  const game = ladder.boards.gameOf(board);
  const make = (label: string, score: Score): Button =>
    button(
      context,
      `${index + 1}. ${label}`,
      enter,
      [...place, index, score, game?.number ?? NO_GAME],
      game && scoreOf(game, white) === score ? 'success' : undefined,
    );
  const draw = ladder.settings.draws ? [make('Draw', 0.5)] : [];
  const [one = '', other = ''] = [white, black].map((player) => shorten(ladder.roster.nameOf(player), SHORT_NAME));
  return one === other ? [make('1-0', 1), ...draw, make('0-1', 0)] : [make(one, 1), ...draw, make(other, 0)];
}

export const BOARD_ACTIONS = [openBoards, turnPage, enter];
