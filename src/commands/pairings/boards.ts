// The private message in which whoever runs a night enters results: a row of buttons for each board.

import { z } from 'zod';
import { type Score, scoreOf } from '../../engine/game.js';
import type { Board } from '../../ladder/competitions/board-list.js';
import { isPlayable, seated } from '../../ladder/competitions/boards.js';
import type { Night, Round } from '../../ladder/competitions/night-list.js';
import { checkRunsNight } from '../../ladder/competitions/nights.js';
import { enterAsHost } from '../../ladder/competitions/results.js';
import { refuse } from '../../ladder/refusal.js';
import { scoreSchema } from '../../ladder/schemas.js';
import { shorten } from '../../text/characters.js';
import { inline, type Text, t } from '../../text/text.js';
import { boardsCard, shortName } from '../../views/night.js';
import type { Button, Reply } from '../../views/reply.js';
import { type Action, action, button, OUTDATED, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import { pageButtons, pageOf } from '../core/paging.js';
import { outcomeMessage } from '../result-buttons.js';
import { findNight, type NightAndRound } from './find-night.js';

/** A message holds five rows, and one turns the page. */
const PAGE_SIZE = 4;
/** Three such buttons fit a phone's width. */
const SHORT_NAME = 10;
const NO_GAME = 0;

function find(context: Context, nightNumber: number, roundNumber: number): { night: Night; round: Round } {
  const night = findNight(context, nightNumber);
  checkRunsNight(context.ladder, night, context.me, context.isModerator);
  return { night, round: night.rounds[roundNumber - 1] ?? refuse(OUTDATED) };
}

export const openBoards: Action<NightAndRound> = action({
  name: 'boards',
  audience: 'members',
  args: z.tuple([whole, whole]),
  run: async (context, night, round) => boardsMessage(context, night, round, 0),
});

const turnPage: Action<[...NightAndRound, page: number]> = action({
  name: 'boards-page',
  audience: 'members',
  args: z.tuple([whole, whole, whole]),
  run: async (context, night, round, page) => ({ ...boardsMessage(context, night, round, page), replace: true }),
});

const enter: Action<[...NightAndRound, board: number, score: Score, seen: number]> = action({
  name: 'boards-result',
  audience: 'members',
  args: z.tuple([whole, whole, whole, z.coerce.number().pipe(scoreSchema), whole]),
  async run(context, night, round, index, score, seen) {
    const { member, channel } = context.request;
    const outcome = await context.write((change) => {
      const board = find(context, night, round).round.boards[index] ?? refuse(OUTDATED);
      return enterAsHost(change, board, { member, isModerator: context.isModerator, score, seen, channel });
    });
    const page = Math.floor(index / PAGE_SIZE);
    return {
      ...boardsMessage(context, night, round, page),
      replace: true,
      followUps: [outcomeMessage(context, outcome)],
    };
  },
});

function boardsMessage(context: Context, nightNumber: number, roundNumber: number, wanted: number): Reply {
  const { ladder, isModerator } = context;
  const { night, round } = find(context, nightNumber, roundNumber);
  const page = pageOf(round.boards, wanted, PAGE_SIZE);
  const rows = page.items
    .filter((board) => isPlayable(ladder, board))
    .map((board) => resultButtons(context, night, round, board));
  const navigation = pageButtons(page, (label, to) => button(context, label, turnPage, [nightNumber, roundNumber, to]));
  return {
    card: boardsCard(ladder, night, round, page.items, isModerator),
    buttons: [...rows, navigation].filter((row) => row.length),
    private: true,
  };
}

function resultButtons(context: Context, night: Night, round: Round, board: Board): Button[] {
  const { ladder } = context;
  const { white, black } = seated(ladder, board);
  const index = round.boards.indexOf(board);
  const game = ladder.boards.gameOf(board);
  const resultButton = (label: Text, score: Score): Button => {
    const style = game && scoreOf(game, white) === score ? 'success' : undefined;
    const seen = game?.number ?? NO_GAME;
    return button(
      context,
      inline`${index + 1}. ${label}`,
      enter,
      [night.number, round.number, index, score, seen],
      style,
    );
  };
  const lookAlike =
    shorten(ladder.roster.nameOf(white), SHORT_NAME) === shorten(ladder.roster.nameOf(black), SHORT_NAME);
  const whiteWins = resultButton(lookAlike ? '1-0' : shortName(ladder, white, SHORT_NAME), 1);
  const blackWins = resultButton(lookAlike ? '0-1' : shortName(ladder, black, SHORT_NAME), 0);
  const draw = resultButton(t('Draw', {}, 'result'), 0.5);
  return ladder.settings.draws ? [whiteWins, draw, blackWins] : [whiteWins, blackWins];
}
