// A moderator's `Add a board` and `Adjourn`, for a round that is published.

import { seated } from '../../ladder/competitions/boards.js';
import {
  addBoard,
  adjournable,
  freeToPlay,
  toggleAdjourned,
} from '../../ladder/competitions/tournaments/extra-boards.js';
import { sentences, t } from '../../text/text.js';
import type { Button } from '../../views/reply.js';
import { boardLine, whoPlaysFirst } from '../../views/tournament/boards.js';
import type { Context } from '../core/context.js';
import { findField, writeAsHost } from './find.js';
import { messageAt, notifying } from './messages.js';
import { backToPanel, panelMessage } from './panel.js';
import { type PlayerPicker, pairPicker, playerPicker } from './player-picker.js';

const back = (context: Context, number: number): Button[] => [backToPanel(context, number)];

export const extraBoard: PlayerPicker = pairPicker({
  name: 'extra-board',
  first: ({ ladder, tournament }) =>
    sentences(
      t("One more game in round {round}. It takes the place of a player's bye or absence.", {
        round: tournament.rounds.length,
      }),
      whoPlaysFirst(ladder),
    ),
  second: (_, name) => t('Whom does {name} play?', { name }),
  players: freeToPlay,
  buttons: back,
  async picked(context, number, white, black) {
    const roundId = await writeAsHost(context, number, (change, field) => {
      addBoard(change, field, white, black);
      return field.tournament.rounds.at(-1)?.id ?? 0;
    });
    const followUps = notifying(context.ladder, await messageAt(context, [number, roundId]), [white, black]);
    return { ...panelMessage(context, number), followUps };
  },
});

export const adjourn: PlayerPicker = playerPicker({
  name: 'adjourn',
  many: false,
  prompt: () =>
    t('Whose game is adjourned? It scores a share until its result is in. Choosing it again takes that back.'),
  players: (field) => [...new Set(adjournable(field).flatMap((board) => Object.values(seated(field.ladder, board))))],
  buttons: back,
  async picked(context, number, _, [player]) {
    const board = await writeAsHost(context, number, (change, field) => toggleAdjourned(change, field, player));
    return panelMessage(context, number, boardLine(findField(context, number), board));
  },
});
