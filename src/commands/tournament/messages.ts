// The public messages of a tournament or a club night: its own, and one for each round.

import { chunks } from '../../engine/lists.js';
import { PATHS } from '../../html/paths.js';
import { comingRounds } from '../../ladder/competitions/tournaments/entries.js';
import type { Field } from '../../ladder/competitions/tournaments/field.js';
import { hasNextRound } from '../../ladder/competitions/tournaments/progress.js';
import { hasSchedule, isDrawnOnce } from '../../ladder/competitions/tournaments/rules.js';
import { hasEnded, isNight, type Round } from '../../ladder/competitions/tournaments/tournament.js';
import type { Ladder } from '../../ladder/ladder.js';
import { prizesOf } from '../../pages/tournament.js';
import { bracketPage } from '../../pages/tournament-bracket.js';
import { tournamentTable } from '../../pages/tournament-table.js';
import { joined, lines, memberMention, t } from '../../text/text.js';
import type { Button, Card, Reply } from '../../views/reply.js';
import { BOARDS_A_CARD, roundCard, tournamentTitle } from '../../views/tournament/boards.js';
import { signUpCard } from '../../views/tournament/night.js';
import { overviewCard } from '../../views/tournament/overview.js';
import { bracketPicture, bracketSections } from '../../views/tournament/table.js';
import { type ButtonRow, button, buttonRows } from '../core/command.js';
import type { Context } from '../core/context.js';
import { type MessageContext, whichLadder } from '../game-buttons.js';
import { pageLinks } from '../page-links.js';
import { endAction, pairAction } from '../pairings/buttons.js';
import { scoresButton } from '../pairings/scores.js';
import { playButtons } from '../play.js';
import { resultRow } from '../result-buttons.js';
import { chooseTarget } from './challenges.js';
import { checkInAction, joinAction, leaveAction, openSkipMenu } from './entry-buttons.js';
import { findField, type MessagePlace, TAKEN_BACK } from './find.js';
import { ownGamesButton, roundResult } from './own-games.js';
import { hostButton } from './panel.js';
import { sheetButton } from './result-sheet.js';
import { openRoster } from './roster.js';
import { openRounds, tablePager } from './tables.js';

/** A command's context, or a job's. */
export type TournamentContext = MessageContext & Pick<Context, 'address' | 'store' | 'outside' | 'listing' | 'pacer'>;

/** A message, and any that follow it. */
export type Post = [Reply, ...Reply[]];

/** As many mentions as a message's 2,000 characters hold. */
const MENTIONS_A_MESSAGE = 80;

export async function messageAt(context: TournamentContext, [number, roundId]: MessagePlace): Promise<Reply> {
  const field = findField(context, number);
  if (roundId === 0) return ownMessage(context, field);
  const round = field.tournament.rounds.find(({ id }) => id === roundId);
  return round ? roundMessage(context, field, round) : { text: TAKEN_BACK };
}

/** The pressed message, brought up to date. */
export async function redrawn(context: TournamentContext, place: MessagePlace, ...followUps: Reply[]): Promise<Reply> {
  return { ...(await messageAt(context, place)), replace: true, followUps };
}

const withLadder = (context: MessageContext, card: Card): Card => ({
  ...card,
  text: lines(card.text, whichLadder(context)),
});

async function ownMessage(context: TournamentContext, before: Field): Promise<Reply> {
  const { tournament } = before;
  if (isNight(tournament)) {
    return { card: withLadder(context, signUpCard(before)), buttons: signUpButtons(context, before) };
  }
  const table = await context.pacer.run(tournamentTable(before));
  const prizes = await context.pacer.run(prizesOf(findField(context, tournament.number)));
  // More may have been published during those pauses.
  const field = findField(context, tournament.number);
  const bracket = bracketPage(field);
  // A large bracket's last stages are empty at first.
  const section = bracket && bracketSections(bracket).findLast(([first]) => first?.ties.flat().some(Boolean));
  const rows = [entryButtons(context, field, 0), viewButtons(context, field), lastButtons(context, field)];
  return {
    card: withLadder(context, overviewCard(field, table, prizes)),
    picture: section && bracketPicture(tournamentTitle(field), section),
    buttons: buttonRows(...rows),
    links: pageLinks(context, PATHS.tournament(tournament.number)),
  };
}

function signUpButtons(context: TournamentContext, field: Field): Button[][] {
  const { tournament, now } = field;
  if (hasEnded(tournament, now)) return [];
  const place: MessagePlace = [tournament.number, 0];
  const hostButtons = [
    button(context, t('Pair', {}, 'button'), pairAction, place, 'primary'),
    button(context, t('Players'), openRoster, [tournament.number]),
    button(context, t('Call off'), endAction, place),
  ];
  return buttonRows(entryButtons(context, field, 0), tournament.rounds.length ? [] : hostButtons);
}

function entryButtons(context: TournamentContext, field: Field, roundId: number): ButtonRow {
  const { tournament, rules, now } = field;
  if (hasEnded(tournament, now)) return [];
  const place: MessagePlace = [tournament.number, roundId];
  const hasStarted = tournament.rounds.length > 0;
  const isLadder = rules.format === 'ladder';
  const takesEntries = hasStarted ? !hasSchedule(rules) && (isLadder || hasNextRound(field)) : true;
  const canSkip = comingRounds(field).length > 0;
  return [
    isLadder &&
      hasStarted &&
      button(context, t('Challenge', {}, 'button'), chooseTarget, [tournament.number], 'primary'),
    rules.format === 'keizer' && canSkip && button(context, t('I am here'), checkInAction, place, 'primary'),
    takesEntries && button(context, t('Join'), joinAction, place, roundId ? undefined : 'success'),
    (takesEntries || hasSchedule(rules)) && button(context, t('Leave'), leaveAction, place),
    canSkip && button(context, t('Skip a round'), openSkipMenu, [tournament.number]),
  ];
}

const tableButton = (context: TournamentContext, number: number): Button =>
  tablePager.opener(context, t('Table', {}, 'of a tournament'), [number, 'table']);

function viewButtons(context: TournamentContext, field: Field): ButtonRow {
  const { tournament, rules, now } = field;
  const { number } = tournament;
  if (!tournament.rounds.length) return [];
  const isLadder = rules.format === 'ladder';
  return [
    tableButton(context, number),
    button(context, isLadder ? t('Challenges') : t('Rounds'), openRounds, [number, 0]),
    !isLadder &&
      tablePager.opener(context, rules.format === 'knockout' ? t('Bracket', {}, 'of a knockout') : t('Crosstable'), [
        number,
        'picture',
      ]),
    !isLadder && !hasEnded(tournament, now) && tablePager.opener(context, t('Chances'), [number, 'chances']),
  ];
}

function lastButtons(context: TournamentContext, { tournament, now }: Field): ButtonRow {
  const isRunning = tournament.rounds.length > 0 && !hasEnded(tournament, now);
  return [isRunning && ownGamesButton(context, tournament.number, 'primary'), hostButton(context, tournament.number)];
}

/** Only the latest round's message leads on. An earlier one keeps its result buttons while they are needed. */
async function roundMessage(context: TournamentContext, field: Field, round: Round): Promise<Reply> {
  const { tournament, now } = field;
  const { number } = tournament;
  const place: MessagePlace = [number, round.id];
  const isCurrent = !hasEnded(tournament, now) && round === tournament.rounds.at(-1);
  const unsettled = round.boards.filter((board) => !field.encounter(board).result);
  const results = resultRow(context, roundResult, place, 'success');
  const rows: ButtonRow[] = [
    unsettled.some(({ until }) => now < until) ? [...results, ...(await playButtons(context, round.boards))] : [],
  ];
  const sheet = (isCurrent || unsettled.length > 0) && sheetButton(context, place);
  if (!isNight(tournament)) {
    const isCut = round.boards.length > BOARDS_A_CARD;
    rows.push(isCurrent ? entryButtons(context, field, round.id) : [], [
      ownGamesButton(context, number),
      tableButton(context, number),
      isCut && button(context, t('All boards'), openRounds, place),
    ]);
    rows.push([sheet, hostButton(context, number)]);
  } else if (isCurrent) {
    rows.push(
      [...entryButtons(context, field, round.id), scoresButton(context, number)],
      [sheet],
      [
        button(context, t('Pair next round'), pairAction, place, 'primary'),
        button(context, t('End night'), endAction, place),
      ],
    );
  } else {
    rows.push([sheet]);
  }
  return { card: withLadder(context, roundCard(field, round)), buttons: buttonRows(...rows) };
}

/** The message with a mention of each of these players. Those that do not fit follow it. */
export function notifying(ladder: Ladder, message: Reply, players: readonly number[]): Post {
  const accounts = [...new Set(players.flatMap((player) => ladder.roster.accountOf(player) ?? []))];
  const calls = Array.from(
    chunks(accounts, MENTIONS_A_MESSAGE),
    (notify): Reply => ({
      text: joined(' ', ...notify.map(memberMention)),
      notify,
    }),
  );
  return [{ ...message, ...calls[0] }, ...calls.slice(1)];
}

/** What is posted when a round is published. A round robin and a position ladder start with their own message. */
export async function announcement(context: TournamentContext, number: number, roundId: number): Promise<Post> {
  const field = findField(context, number);
  const round = field.tournament.rounds.find(({ id }) => id === roundId);
  if (!round || isDrawnOnce(field.rules)) {
    return notifying(field.ladder, await ownMessage(context, field), field.activePlayers);
  }
  return notifying(field.ladder, await roundMessage(context, field, round), field.pairedIn(round.number));
}
