// The message about games from a site that a ladder's rules refused.
import type { LeftOut } from '../ladder/collecting/collected.js';
import type { Ladder } from '../ladder/ladder.js';
import { dayOn, nameOf } from '../ladder/naming.js';
import { showResult } from '../pages/wording/game-line.js';
import { bold, fittingLines, inline, lines, slash, type Text, t } from '../text/text.js';
import type { Reply } from './reply.js';

const LIST_ROOM = 1500;
/** So few that all are listed, since a moderator has nothing else to record them from. */
export const LEFT_OUT_A_MESSAGE = 12;

function reason(why: LeftOut['why']): Text {
  const record = slash('game record');
  switch (why) {
    case 'late':
      return t('The result reached me after its season had ended. A moderator can still use {record}.', { record });
    case 'draw':
      return t('This ladder has no draws. Play again.');
    case 'limit':
      return t(
        'These two have reached the daily cap, or one may not play rated games just now. A moderator can still use {record}.',
        { record },
      );
  }
}

export function leftOutMessage(ladder: Ladder, games: LeftOut[], why: LeftOut['why']): Reply {
  const line = ({ at, white, score, black }: LeftOut): Text =>
    inline`${dayOn(ladder, at)}: ${nameOf(ladder, white)} ${showResult(score)} ${nameOf(ladder, black)}`;
  const title = t('{count, plural, one {# game was} other {# games were}} not entered', { count: games.length });
  return { text: lines(bold(title), fittingLines(games.map(line), LIST_ROOM), reason(why)) };
}
