// The private message in which a host enters results: a row of buttons for each board.

import { z } from 'zod';
import type { Score } from '../../engine/game.js';
import type { Board } from '../../ladder/competitions/boards.js';
import { enterAsHost } from '../../ladder/competitions/results.js';
import { isPlayable, seated } from '../../ladder/competitions/seating.js';
import type { Field } from '../../ladder/competitions/tournaments/field.js';
import { markUnplayed } from '../../ladder/competitions/tournaments/hosting.js';
import { isNight, type Round } from '../../ladder/competitions/tournaments/tournament.js';
import { refuse } from '../../ladder/refusal.js';
import { scoreSchema } from '../../ladder/schemas.js';
import { shorten } from '../../text/characters.js';
import { inline, type Text, t } from '../../text/text.js';
import type { Button, Reply } from '../../views/reply.js';
import { sheetCard, shortName } from '../../views/tournament/boards.js';
import { type Action, type Audience, action, button, buttonRows, OUTDATED, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import { pageButtons, pageOf } from '../core/paging.js';
import { outcomeMessage } from '../result-buttons.js';
import { findHosted, findRound, type MessagePlace, placeAction, writeAsHost } from './find.js';

/** A message holds five rows, and one turns the page. */
const PAGE_SIZE = 4;
/** Three such buttons fit a phone's width. */
const SHORT_NAME = 10;
const NO_GAME = 0;
/** On the sheet of forfeits, the button in a draw's place means that neither came. */
const NEITHER = 0.5;

interface Sheet {
  isForfeit: boolean;
  turnPage: Action<[...MessagePlace, page: number]>;
  enter: Action<[...MessagePlace, board: number, score: Score, seen: number]>;
}

function sheetOf(name: string, audience: Audience, isForfeit: boolean): Sheet {
  const sheet: Sheet = {
    isForfeit,
    turnPage: action({
      name: `${name}-page`,
      audience,
      args: z.tuple([whole, whole, whole]),
      run: async (context, number, round, page) => ({
        ...sheetMessage(context, sheet, [number, round], page),
        replace: true,
      }),
    }),
    enter: action({
      name: `${name}-result`,
      audience,
      args: z.tuple([whole, whole, whole, z.coerce.number().pipe(scoreSchema), whole]),
      async run(context, number, round, index, score, seen) {
        const { member, channel } = context.request;
        const { isModerator } = context;
        const outcome = await writeAsHost(context, number, (change, field) => {
          const board = findRound(field, round).boards[index] ?? refuse(OUTDATED);
          if (isForfeit && score === NEITHER) return markUnplayed(change, field, board, seen);
          return enterAsHost(change, board, { member, isModerator, score, isForfeit, seen, channel });
        });
        return {
          ...sheetMessage(context, sheet, [number, round], Math.floor(index / PAGE_SIZE)),
          replace: true,
          followUps: outcome ? [outcomeMessage(context, outcome)] : [],
        };
      },
    }),
  };
  return sheet;
}

const RESULTS = sheetOf('boards', 'members', false);
const FORFEITS = sheetOf('forfeits', 'moderators', true);

const openSheet = placeAction('boards', async (context, number, roundId) => {
  const field = findHosted(context, number);
  return sheetMessage(context, RESULTS, [number, roundId], openPages(field, findRound(field, roundId))[0] ?? 0);
});

export const sheetButton = (context: { ladderId: number }, place: MessagePlace): Button =>
  button(context, t('Enter results'), openSheet, place);

const openPages = (field: Field, { boards }: Round): number[] =>
  boards.flatMap((board, index) => (field.isAwaited(board) ? [Math.floor(index / PAGE_SIZE)] : []));

function sheetMessage(context: Context, sheet: Sheet, place: MessagePlace, wanted: number): Reply {
  const { ladder, isModerator } = context;
  const field = findHosted(context, place[0]);
  const round = findRound(field, place[1]);
  const page = pageOf(round.boards, wanted, PAGE_SIZE);
  const rows = page.items
    .filter((board) => isPlayable(ladder, board))
    .map((board) => resultButtons(context, sheet, field, round, board));
  const navigation = pageButtons(page, (label, to) => button(context, label, sheet.turnPage, [...place, to]));
  const nextOpen = openPages(field, round).find((each) => each > page.page);
  if (nextOpen !== undefined && nextOpen > page.page + 1) {
    navigation.push(button(context, t('Next open'), sheet.turnPage, [...place, nextOpen]));
  }
  if (!isNight(field.tournament)) {
    const other = sheet.isForfeit ? RESULTS : FORFEITS;
    const label = sheet.isForfeit ? t('Results') : t('Forfeits');
    navigation.push(button(context, label, other.turnPage, [...place, page.page]));
  }
  return {
    card: sheetCard(field, round, page.items, noteFor(sheet, isModerator)),
    buttons: buttonRows(...rows, navigation),
    private: true,
  };
}

function noteFor({ isForfeit }: Sheet, isModerator: boolean): Text {
  if (isForfeit) return t('Tap who wins by forfeit. It scores in the table, and moves no rating.');
  return isModerator
    ? t("Tap each board's winner. It counts at once, and another tap corrects it.")
    : t("Tap each board's winner. A player then confirms.");
}

function resultButtons(context: Context, sheet: Sheet, field: Field, round: Round, board: Board): Button[] {
  const { ladder } = context;
  const { white, black } = seated(ladder, board);
  const index = round.boards.indexOf(board);
  const seen = ladder.boards.gameOf(board)?.number ?? NO_GAME;
  const chosen = scoreOn(field, board, sheet);
  const resultButton = (label: Text, score: Score): Button =>
    button(
      context,
      inline`${index + 1}. ${label}`,
      sheet.enter,
      [field.tournament.number, round.id, index, score, seen],
      score === chosen ? 'success' : undefined,
    );
  const lookAlike =
    shorten(ladder.roster.nameOf(white), SHORT_NAME) === shorten(ladder.roster.nameOf(black), SHORT_NAME);
  const whiteWins = resultButton(lookAlike ? '1-0' : shortName(ladder, white, SHORT_NAME), 1);
  const blackWins = resultButton(lookAlike ? '0-1' : shortName(ladder, black, SHORT_NAME), 0);
  if (sheet.isForfeit) return [whiteWins, resultButton(t('Neither'), NEITHER), blackWins];
  const draw = resultButton(t('Draw', {}, 'result'), 0.5);
  return ladder.settings.draws ? [whiteWins, draw, blackWins] : [whiteWins, blackWins];
}

/** The score of the button on this sheet that says what the board has. */
function scoreOn(field: Field, board: Board, { isForfeit }: Sheet): number | undefined {
  const encounter = field.encounter(board);
  const result = encounter.result ?? encounter.reported;
  if (!result || result.played === isForfeit) return undefined;
  if (result.white === result.black) return NEITHER;
  return encounter.white === field.get(board.white).index ? result.white : result.black;
}
