// The time control of the games that a `Play` button opens.
import { code, type Text, t } from '../../text/text.js';
import type { Board } from '../competitions/boards.js';
import { fit, SPEEDS, type Speed, speedsOfClock } from '../games/site-games.js';
import { refuse } from '../refusal.js';
import type { Settings } from '../settings/settings.js';

export type PlayClock = NonNullable<Settings['playClock']>;

const DEFAULT_CLOCKS: Record<Speed, PlayClock> = {
  bullet: { initial: 120, increment: 1 },
  blitz: { initial: 300, increment: 3 },
  rapid: { initial: 600, increment: 5 },
  classical: { initial: 1800, increment: 20 },
  correspondence: { days: 3 },
};

// What Lichess offers.
const DAYS = [1, 2, 3, 5, 7, 10, 14];
const PART_MINUTES = [0.25, 0.5, 0.75, 1.5];
const MOST_MINUTES = 180;
const MOST_INCREMENT = 60;

/** By Lichess's names, or Chess.com's. */
export function speedsOf(clock: PlayClock, site: 'lichess' | 'chesscom' = 'lichess'): Speed[] {
  return 'days' in clock ? ['correspondence'] : speedsOfClock(site, clock.initial, clock.increment);
}

export const takesClock = (settings: Settings, clock: PlayClock): boolean =>
  fit(settings, { variant: settings.siteGames.variant ?? '', speeds: speedsOf(clock) }) > 0;

/** The clock that somebody has chosen, unless the ladder would no longer take such a game. */
export function agreedClock(settings: Settings, board?: Board): PlayClock | undefined {
  const chosen = [board?.terms?.clock, settings.playClock];
  return chosen.find((clock) => clock && takesClock(settings, clock)) ?? undefined;
}

/** Without a choice it is rapid, or else the ladder's quickest speed. */
export function playClock(settings: Settings, board?: Board): PlayClock {
  const speed = (['rapid', ...SPEEDS] as const).find((each) => settings.siteGames.speeds.includes(each));
  return agreedClock(settings, board) ?? DEFAULT_CLOCKS[speed ?? 'rapid'];
}

/** Reads `10+5`, `10`, `3 days` or `default`, which is null. */
export function parseClock(text: string): PlayClock | null {
  const typed = text.trim().toLowerCase().replace(',', '.');
  if (typed === 'default') return null;
  const days = Number(/^(\d+) ?d(ays?)?$/.exec(typed)?.[1]);
  if (DAYS.includes(days)) return { days };
  const [, before, after = '0'] = /^(\d+(?:\.\d+)?)(?: ?[+|] ?(\d+))?$/.exec(typed) ?? [];
  const minutes = Number(before);
  const increment = Number(after);
  const isOffered = PART_MINUTES.includes(minutes) || (Number.isInteger(minutes) && minutes <= MOST_MINUTES);
  if (isOffered && increment <= MOST_INCREMENT && minutes + increment > 0) return { initial: 60 * minutes, increment };
  return refuse(
    t(
      'Give the clock as minutes and increment, such as {example}, up to {longest}. Or give days a move, such as {days}: 1, 2, 3, 5, 7, 10 or 14.',
      { example: code('10+5'), longest: code(`${MOST_MINUTES}+${MOST_INCREMENT}`), days: code('3 days') },
    ),
  );
}

export function clockName(clock: PlayClock): Text {
  if ('days' in clock) return t('{days, plural, one {# day} other {# days}} a move', { days: clock.days });
  return `${clock.initial / 60}+${clock.increment}`;
}
