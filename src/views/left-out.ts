// The message about games from a site that a ladder's rules refused.
import type { LeftOut } from '../ladder/collecting/collected.js';
import { OLDEST_DAYS } from '../ladder/games/waiting.js';
import type { Ladder } from '../ladder/ladder.js';
import { dayOn, nameOf } from '../ladder/naming.js';
import { showResult } from '../pages/game-line.js';
import { bold, fittingLines, inline, lines, slash, type Text, t } from '../text/text.js';
import type { Reply } from './reply.js';

const LIST_ROOM = 1500;

function reason(why: LeftOut['why']): Text {
  const record = slash('game record');
  switch (why) {
    case 'late':
      return t(
        'The result reached me after its season had ended, or over {days} days late. A moderator can still use {record}.',
        { days: OLDEST_DAYS, record },
      );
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
