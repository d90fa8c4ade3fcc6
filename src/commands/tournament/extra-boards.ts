// A moderator's `Add a board` and `Adjourn`, for a round that is published.

import { playersAt } from '../../ladder/competitions/seating.js';
import {
  addBoard,
  adjournable,
  freeToPlay,
  toggleAdjourned,
} from '../../ladder/competitions/tournaments/extra-boards.js';
import { sentences, t } from '../../text/text.js';
import { boardLine, whoPlaysFirst } from '../../views/tournament/boards.js';
import { findField, writeAsHost } from './find.js';
import { messageAt, notifying } from './messages.js';
import { backToPanel, panelMessage } from './panel.js';
import { type PlayerPicker, pairPicker, playerPicker } from './player-picker.js';

export const extraBoard: PlayerPicker = pairPicker({
  name: 'extra-board',
  first: ({ ladder, tournament }) =>
    sentences(
      t("One more game in round {round}. It takes the place of a player's bye or absence.", {
        round: tournament.rounds.length,
      }),
      whoPlaysFirst(ladder),
    ),
  second: (name) => t('Whom does {name} play?', { name }),
  players: freeToPlay,
  back: backToPanel,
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
  prompt: () =>
    t('Whose game is adjourned? It scores a share until its result is in. Choosing it again takes that back.'),
  players: (field) => playersAt(field.ladder, adjournable(field)),
  back: backToPanel,
  async picked(context, number, _, [player]) {
    const board = await writeAsHost(context, number, (change, field) => toggleAdjourned(change, field, player));
    return panelMessage(context, number, boardLine(findField(context, number), board));
  },
});
