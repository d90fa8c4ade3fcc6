// A ladder's players, seasons and days, as every message and page names them.
import type { Score } from '../engine/game.js';
import { day } from '../text/figures.js';
import { dotted, type Text, t, userText } from '../text/text.js';
import type { Ladder } from './ladder.js';
import type { Season } from './seasons/seasons.js';

/** The web pages also withhold a suspended player's name, so there nobody is said to have left. */
export function nameOf({ roster, isPublic }: Pick<Ladder, 'roster'> & { isPublic?: boolean }, player: number): Text {
  if (!roster.isForgotten(player)) return userText(roster.nameOf(player));
  const number = player + 1;
  return isPublic ? t('Anonymous {number}', { number }) : t('Former player {number}', { number });
}

export function seasonName({ number, name, isNamed }: Season): Text {
  return isNamed ? userText(name) : t('Season {number}', { number });
}

/** Such as `Rapid · Spring`. A first season goes unmentioned while it is the only one. */
export function heading(ladderName: string, { seasons }: Pick<Ladder, 'seasons'>, time: number): Text {
  return dotted(userText(ladderName), seasons.resets.length > 0 && seasonName(seasons.at(time)));
}

/** A day on the club's calendar. */
export const dayOn = ({ settings }: Pick<Ladder, 'settings'>, time: number): Text => day(time, settings.timeZone);

/** Such as `Nuria beat Óscar`, which leaves no doubt about who won. */
export function describeGame(first: Text, second: Text, score: Score): Text {
  if (score === 0.5) return t('{first} drew with {second}', { first, second });
  const winner = score === 1 ? first : second;
  const loser = score === 1 ? second : first;
  return t('{winner} beat {loser}', { winner, loser });
}
