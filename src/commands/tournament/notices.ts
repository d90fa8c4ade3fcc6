// What the bot posts about a tournament by itself.

import type { Board } from '../../ladder/competitions/boards.js';
import { playersAt } from '../../ladder/competitions/seating.js';
import type { Notice } from '../../ladder/competitions/tournaments/agenda.js';
import type { Field } from '../../ladder/competitions/tournaments/field.js';
import { answererOf } from '../../ladder/games/waiting.js';
import { lines, type Text, t } from '../../text/text.js';
import {
  BOARDS_A_CARD,
  boardLine,
  deadlineLine,
  roundTitle,
  tournamentTitle,
  unfinishedList,
} from '../../views/tournament/boards.js';
import { placeChallengeMessage } from './challenges.js';
import { closingPost } from './conduct.js';
import { announcement, notifying, type Post, type TournamentContext } from './messages.js';
import { ownGamesButton } from './own-games.js';
import { hostButton } from './panel.js';
import { sheetButton } from './result-sheet.js';

const hostOf = ({ ladder, tournament }: Field): number[] => [ladder.roster.resolve(tournament.host)];

/** Who has to act: both players, or the one who has not confirmed. */
function toActAt({ ladder }: Field, board: Board): number[] {
  const game = ladder.boards.gameOf(board);
  if (!game) return playersAt(ladder, [board]);
  const answerer = game.status === 'waiting' ? answererOf(ladder, game) : undefined;
  return answerer === undefined ? [] : [answerer];
}

export async function noticePost(context: TournamentContext, field: Field, notice: Notice): Promise<Post> {
  const { ladder, tournament } = field;
  const { number } = tournament;
  const ownGames = [[ownGamesButton(context, number, 'primary')]];
  switch (notice.type) {
    case 'round':
      return announcement(context, number, notice.round.id);
    case 'end':
      return closingPost(context, number);
    case 'reminder': {
      const { round, boards } = notice;
      const text = lines(deadlineLine(round), unfinishedList(field, boards, BOARDS_A_CARD));
      const players = boards.flatMap((board) => toActAt(field, board));
      return notifying(ladder, { card: { title: roundTitle(field, round), text }, buttons: ownGames }, players);
    }
    case 'overdue': {
      const { round, boards } = notice;
      const text = lines(
        t('The deadline has passed. Enter results or forfeits, or move the deadline.'),
        unfinishedList(field, boards, BOARDS_A_CARD),
      );
      const row = [sheetButton(context, [number, round.id]), hostButton(context, number)];
      return notifying(ladder, { card: { title: roundTitle(field, round), text }, buttons: [row] }, hostOf(field));
    }
    case 'decider': {
      const text = lines(t('You two are level, so one more game decides.'), boardLine(field, notice.board));
      return notifying(
        ladder,
        { card: { title: tournamentTitle(field), text }, buttons: ownGames },
        toActAt(field, notice.board),
      );
    }
    default:
      return notifying(
        ladder,
        await placeChallengeMessage(context, number, notice.board.number),
        toActAt(field, notice.board),
      );
  }
}

export function stuckPost(context: TournamentContext, field: Field, reason: Text): Post {
  const text = lines(t('I could not pair the next round.'), reason);
  const message = {
    card: { title: tournamentTitle(field), text },
    buttons: [[hostButton(context, field.tournament.number)]],
  };
  return notifying(field.ladder, message, hostOf(field));
}
