// A moderator's private panel for a tournament. It offers what can be done next.

import { adjournable, freeToPlay } from '../../ladder/competitions/tournaments/extra-boards.js';
import type { Field } from '../../ladder/competitions/tournaments/field.js';
import { obstacleToTakingBack } from '../../ladder/competitions/tournaments/hosting.js';
import {
  awaitedBoards,
  currentRound,
  hasNextRound,
  isComplete,
} from '../../ladder/competitions/tournaments/progress.js';
import { hasDraw } from '../../ladder/competitions/tournaments/rules.js';
import { hasEnded } from '../../ladder/competitions/tournaments/tournament.js';
import { aboutTournament, progressOf } from '../../pages/wording/tournament.js';
import { allOf, lines, small, type Text, t } from '../../text/text.js';
import type { Button, Reply } from '../../views/reply.js';
import { tournamentTitle, unfinishedList } from '../../views/tournament/boards.js';
import { attendanceLines, statusLines } from '../../views/tournament/overview.js';
import { type ButtonRow, button, buttonRows } from '../core/command.js';
import type { Context } from '../core/context.js';
import { challengeOnBehalf } from './challenges.js';
import { askToEnd, askToTakeBack } from './conduct.js';
import { showDraft } from './draft.js';
import { adjourn, extraBoard } from './extra-boards.js';
import { findHosted, hostAction } from './find.js';
import { sheetButton } from './result-sheet.js';
import { showRoster } from './roster.js';
import { rulesForm, sharesForm } from './rules-forms.js';
import { deadlineForm, postHere, prizesForm, termsForm } from './settings.js';
import { exportTrf } from './trf.js';

const openPanel = hostAction('host', async (context, number) => panelMessage(context, number));

export const hostButton = (context: { ladderId: number }, number: number): Button =>
  button(context, t('Host', {}, 'button'), openPanel, [number]);

const showPanel = hostAction('host-again', async (context, number) => ({
  ...panelMessage(context, number),
  replace: true,
}));

export function backToPanel(context: Context, number: number): Button {
  return button(context, t('Back', {}, 'button'), showPanel, [number]);
}

export function panelMessage(context: Context, number: number, news?: Text): Reply {
  const field = findHosted(context, number);
  const { tournament, now } = field;
  const { automatic, classes } = tournament.terms;
  const text = lines(
    news,
    !hasEnded(tournament, now) && stateOf(field),
    small(aboutTournament(tournament)),
    automatic && small(t('It goes on by itself when the last result is in.')),
    classes.length > 0 && small(t('Prizes under {ratings}.', { ratings: allOf(classes.map(String)) })),
  );

  return {
    card: { title: tournamentTitle(field, progressOf(tournament, now), t('Host', {}, 'button')), text },
    buttons: buttonRows(...panelButtons(context, field)),
    private: true,
  };
}

function stateOf(field: Field): Text {
  const count = field.active.length;
  const players = t('{count, plural, one {# player is} other {# players are}} in.', { count });
  if (!field.tournament.rounds.length) return lines(players, attendanceLines(field));
  const awaited = awaitedBoards(field);
  return lines(
    players,
    awaited.length ? lines(unfinishedList(field, awaited), attendanceLines(field)) : statusLines(field),
  );
}

function panelButtons(context: Context, field: Field): ButtonRow[] {
  const { tournament, rules, now } = field;
  const { number } = tournament;
  const round = currentRound(field);
  const isLadder = rules.format === 'ladder';
  const sheet = round !== undefined && round.boards.length > 0 && sheetButton(context, [number, round.id]);
  const trf = round !== undefined && !isLadder && button(context, t('TRF file'), exportTrf, [number]);
  if (hasEnded(tournament, now)) return [[sheet, trf]];
  const awaited = awaitedBoards(field).length;
  const pairLabel = !round && hasDraw(rules) ? t('Make the draw') : t('Pair round {round}', { round: field.nextRound });
  return [
    [
      hasNextRound(field) && button(context, pairLabel, showDraft, [number, 0], awaited ? undefined : 'primary'),
      isLadder && round !== undefined && challengeOnBehalf.opener(context, t('Enter a challenge'), number),
      sheet,
      button(context, t('Players'), showRoster, [number]),
    ],
    [
      freeToPlay(field).length >= 2 && extraBoard.opener(context, t('Add a board'), number),
      adjournable(field).length > 0 && adjourn.opener(context, t('Adjourn'), number),
      context.request.channel !== tournament.channel && button(context, t('Post here'), postHere, [number]),
    ],
    [
      button(context, t('Settings'), termsForm.opener, [number]),
      button(context, t('Rules'), rulesForm.opener, [number]),
      rules.format === 'keizer' && button(context, t('Shares'), sharesForm.opener, [number]),
      button(context, t('Prizes'), prizesForm.opener, [number]),
    ],
    [
      awaited > 0 && !isLadder && button(context, t('Deadline'), deadlineForm.opener, [number]),
      round !== undefined && !obstacleToTakingBack(field) && button(context, t('Take back'), askToTakeBack, [number]),
      trf,
      button(
        context,
        round ? t('Finish') : t('Call off'),
        askToEnd,
        [number],
        isComplete(field) ? 'primary' : undefined,
      ),
    ],
  ];
}
