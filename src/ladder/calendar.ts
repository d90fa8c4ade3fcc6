// Dates as the club means them: in its own time zone, whatever the host's.

import { DateTime, IANAZone } from 'luxon';
import { code, t, userText } from '../text/text.js';
import { withoutAccents } from './people/names.js';
import { refuse } from './refusal.js';
import { type Settings, WEEKDAYS } from './settings/settings.js';

/** An earlier year is a typing mistake. */
const FIRST_YEAR = 1800;

export const local = (time: number, zone: string): DateTime => DateTime.fromMillis(time, { zone, locale: 'en-GB' });

const AREAS = ['Europe', 'America', 'Asia', 'Africa', 'Australia', 'Pacific', 'Atlantic', 'Indian'];

/** Takes any capitals, a space for the underscore, and a zone's city alone. */
export function parseTimeZone(text: string): string {
  const typed = withoutAccents(text.trim()).replaceAll(' ', '_');
  const isWhole = /^(utc|[a-z_]+\/.+)$/i.test(typed);
  const zone = (isWhole ? [typed] : AREAS.map((area) => `${area}/${typed}`)).find((each) => IANAZone.isValidZone(each));
  if (!zone) {
    refuse(
      t('That is not a time zone. Try a capital or another big city on your clock, such as {example}.', {
        example: code('Amsterdam'),
      }),
    );
  }
  const canonical = new Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions().timeZone;
  return canonical.toLowerCase() === zone.toLowerCase() ? canonical : zone;
}

/** Gives `18:30` for `18:30`, `18.30` or `6:30pm`. */
export function parseTimeOfDay(text: string): string {
  const [, hours, minutes = '00', half] = /^(\d{1,2})(?:[:.](\d\d))?(?::\d\d)?\s*([ap]m)?$/i.exec(text.trim()) ?? [];
  const lastHour = half ? 12 : 23;
  const isValid = Number(hours) <= lastHour && Number(minutes) <= 59;
  if (!isValid) refuse(t('Give the time like {example}.', { example: code('18:30') }));
  const afternoon = half?.toLowerCase() === 'pm' ? 12 : 0;
  const hour = half ? (Number(hours) % 12) + afternoon : Number(hours);
  return `${String(hour).padStart(2, '0')}:${minutes}`;
}

/** Such as `yesterday` or `vorgestern`. A language without a word for that day gives a phrase with a number. */
export function dayWord(locale: string, daysAgo: number): string {
  return new Intl.RelativeTimeFormat(locale, { numeric: 'auto' }).format(0 - daysAgo, 'day');
}

/** Discord's languages, so that a new translation needs no change here. English is last, and so prevails. */
const TYPED_IN = 'bg cs da de el es fi fr hi hr hu id it ja ko lt nl no pl pt ro ru sv th tr uk vi zh en'.split(' ');
let dayWords: Map<string, number> | undefined;

/** How many days ago a word for today, yesterday or the day before means. */
function daysAgo(word: string): number | undefined {
  dayWords ??= new Map(TYPED_IN.flatMap((locale) => [0, 1, 2].map((days) => [dayWord(locale, days), days] as const)));
  return dayWords.get(word.toLowerCase());
}

/** Reads `2026-03-14`, or a word such as `yesterday` or `gestern`, each perhaps with a time. A day alone means its noon. */
export function parseMoment(text: string, zone: string, now: number): { at: number; hasTime: boolean } {
  const [, day = '', time] = /^(\d{4}-\d\d?-\d\d?|\D+?)(?:[\sT]+(\d.*))?$/i.exec(text.trim()) ?? [];
  const days = /^\d/.test(day) ? undefined : daysAgo(day);
  const date = days === undefined ? DateTime.fromFormat(day, 'yyyy-M-d', { zone }) : local(now, zone).minus({ days });
  if (!date.isValid || date.year < FIRST_YEAR) {
    const today = local(now, zone).toISODate();
    refuse(
      t('Give a real date with the year first, like {day} or {dayAndTime}, or <code>yesterday</code>.', {
        day: code(`${today}`),
        dayAndTime: code(`${today} 18:30`),
      }),
    );
  }
  return { at: atTimeOfDay(date, time ? parseTimeOfDay(time) : '12:00'), hasTime: time !== undefined };
}

/** When a game was played. Today without a time is now until noon has come. */
export function parsePlayed(text: string, zone: string, now: number): number {
  const { at, hasTime } = parseMoment(text, zone, now);
  if (at <= now) return at;
  if (!hasTime && local(at, zone).hasSame(local(now, zone), 'day')) return now;
  // In the form in which a date is typed.
  const clock = local(now, zone).toFormat('yyyy-MM-dd HH:mm');
  return refuse(
    t('That is in the future: on this ladder it is now {clock} ({zone}).', { clock, zone: userText(zone) }),
  );
}

/** The latest time for the weekly post at or before `time`, or a number of weeks on from that one. */
export function weeklySlot({ weekly, timeZone }: Settings, time: number, weeksOn = 0): number {
  const day = local(time, timeZone)
    .startOf('week')
    .plus({ days: WEEKDAYS.indexOf(weekly.day) });
  const slot = (weeks: number): number => atTimeOfDay(day.plus({ weeks }), weekly.time);
  const latest = slot(0) > time ? -1 : 0;
  return slot(latest + weeksOn);
}

/** Built from the day's start, so that an hour that comes twice always means the same one. */
function atTimeOfDay(day: DateTime, time: string): number {
  const [hour, minute] = time.split(':').map(Number);
  return day.startOf('day').set({ hour, minute }).toMillis();
}
