// A member's own boards, and their taps on a result.

import { z } from 'zod';
import type { Board } from '../../ladder/competitions/boards.js';
import { type OwnResult, ownResultSchema } from '../../ladder/competitions/results.js';
import { sitsAt } from '../../ladder/competitions/seating.js';
import type { Field } from '../../ladder/competitions/tournaments/field.js';
import { awaitedBoards, standingsOf } from '../../ladder/competitions/tournaments/progress.js';
import { isNight, type Round } from '../../ladder/competitions/tournaments/tournament.js';
import { refuse } from '../../ladder/refusal.js';
import { ordinal } from '../../text/figures.js';
import { dotted, inline, lines, sentences, small, type Text, t } from '../../text/text.js';
import type { Button, Reply } from '../../views/reply.js';
import { boardStatusLine, deadlineLine, sidesNote, tournamentTitle } from '../../views/tournament/boards.js';
import { type Action, action, button, buttonRows, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import { pageButtons, pageLabel, pageOf } from '../core/paging.js';
import { playButtons } from '../play.js';
import { enterResult, resultRow } from '../result-buttons.js';
import { placeChallengeMessage } from './challenges.js';
import { findBoard, findField, findRound, type MessagePlace, memberAction } from './find.js';
import { messageAt } from './messages.js';

interface OwnBoard {
  round: Round;
  board: Board;
}

/** A message holds five rows, and one turns the page. */
const PAGE_SIZE = 4;
const MOST_PLAYED = 5;

/** Under a round, the buttons find the member's board. With several games in it, they cannot tell which is meant. */
export const roundResult: Action<[...MessagePlace, OwnResult]> = action({
  name: 'board',
  audience: 'members',
  args: z.tuple([whole, whole, ownResultSchema]),
  async run(context, number, roundId, result) {
    const ownBoards = (): [Board, ...Board[]] => {
      const round = findRound(findField(context, number), roundId);
      const [first, ...more] = round.boards.filter((board) => sitsAt(context.ladder, board, context.me));
      return first ? [first, ...more] : refuse(t('You have no board in round {round}.', { round: round.number }));
    };
    const { tournament } = findField(context, number);
    if (!isNight(tournament) && ownBoards().length > 1) {
      return { ...(await ownGames(context, number, 0)), text: t('Which game was it? Tap its result here.') };
    }
    const findOwn = (): Board => checkedOpen(findField(context, number), ownBoards()[0]);
    return enterResult(context, findOwn, result, () => messageAt(context, [number, roundId]));
  },
});

export const boardResult: Action<[tournament: number, board: number, OwnResult]> = action({
  name: 'own-board',
  audience: 'members',
  args: z.tuple([whole, whole, ownResultSchema]),
  run(context, number, board, result) {
    const findOwn = (): Board => {
      const field = findField(context, number);
      return checkedOpen(field, findBoard(field, board));
    };
    const isChallenge = findField(context, number).tournament.challenges.has(board);
    const redraw = (): Promise<Reply> =>
      isChallenge ? placeChallengeMessage(context, number, board) : ownGames(context, number, 0);
    return enterResult(context, findOwn, result, redraw);
  },
});

/** A night's board says itself when it has expired, and how its game can still be reported. */
function checkedOpen(field: Field, board: Board): Board {
  const isClosed = board.terms && !field.ladder.boards.gameOf(board) && !field.isAwaited(board);
  return isClosed ? refuse(t('That board is closed. If you played, ask a moderator to enter the result.')) : board;
}

const openOwnGames = memberAction('own-games', (context, number) => ownGames(context, number, 0));

export const ownGamesButton = (context: { ladderId: number }, number: number, style?: Button['style']): Button =>
  button(context, t('My games'), openOwnGames, [number], style);

const turnPage: Action<[number, number]> = action({
  name: 'own-games-page',
  audience: 'members',
  args: z.tuple([whole, whole]),
  run: async (context, number, page) => ({ ...(await ownGames(context, number, page)), replace: true }),
});

async function ownGames(context: Context, number: number, wanted: number): Promise<Reply> {
  const place = await placeLine(context, findField(context, number), context.me);
  const field = findField(context, number);
  const { ladder, tournament } = field;
  if (!field.find(context.me)) refuse(t('You have not joined this one.'));
  const isOwn = (board: Board): boolean => sitsAt(ladder, board, context.me);
  const open = awaitedBoards(field).filter(isOwn);
  if (open[0] && tournament.challenges.has(open[0].number)) {
    return { ...(await placeChallengeMessage(context, number, open[0].number)), private: true };
  }
  const own = tournament.rounds.flatMap((round) => round.boards.filter(isOwn).map((board) => ({ round, board })));
  const openBoards = new Set(open);
  const page = pageOf(
    own.filter(({ board }) => openBoards.has(board)),
    wanted,
    PAGE_SIZE,
  );
  const played = own.filter(({ board }) => field.encounter(board).result).slice(-MOST_PLAYED);
  // Numbered among all of theirs, so that a game keeps its number when another is played.
  const numbered = (item: OwnBoard, text: Text): Text =>
    open.length > 1 ? inline`${own.indexOf(item) + 1}. ${text}` : text;
  const line = ({ round, board }: OwnBoard): Text =>
    dotted(
      boardStatusLine(field, board),
      t('round {round}, board {board}', { round: round.number, board: round.boards.indexOf(board) + 1 }),
    );
  const rows = await Promise.all(
    page.items.map(async (item) => [
      ...resultRow(context, boardResult, [number, item.board.number]).map((each) => ({
        ...each,
        label: numbered(item, each.label),
      })),
      ...(await playButtons(context, [item.board])),
    ]),
  );
  const navigation = pageButtons(page, (label, to) => button(context, label, turnPage, [number, to]));
  const notes = sentences(place, sidesNote(ladder));
  const text = lines(
    ...page.items.map((item) => lines(numbered(item, line(item)), deadlineLine(item.round))),
    !open.length && t('You have no game to play now.'),
    ...played.map((item) => small(line(item))),
    notes && small(notes),
  );
  return {
    card: { title: inline`${tournamentTitle(field, t('My games'))}${pageLabel(page)}`, text },
    buttons: buttonRows(...rows, navigation),
    private: true,
  };
}

async function placeLine({ pacer }: Context, field: Field, player: number | undefined): Promise<Text | undefined> {
  if (field.rules.format === 'knockout') return undefined;
  const { groups } = await pacer.run(standingsOf(field));
  const line = groups.flat().find(({ entrant }) => entrant === field.find(player));
  return line?.place === undefined ? undefined : t('You are {place}.', { place: ordinal(line.place) });
}
