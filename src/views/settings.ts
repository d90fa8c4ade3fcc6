// A ladder's settings in words.

import { speedName, VARIANTS } from '../ladder/games/site-games.js';
import type { Ladder } from '../ladder/ladder.js';
import { dayOn } from '../ladder/naming.js';
import { type Settings, WEEKDAYS } from '../ladder/settings/settings.js';
import { hasHomeSide, inMovingOrder, sideName } from '../ladder/settings/sides.js';
import { ruleName } from '../pages/wording/rule-name.js';
import { weekday } from '../text/figures.js';
import {
  allOf,
  anyOf,
  bold,
  channelMention,
  code,
  firstOf,
  inline,
  joined,
  lines,
  slash,
  type Text,
  t,
  userText,
} from '../text/text.js';

/** What the server's list of ladders says about one of them. */
export interface ListingSettings {
  name: string;
  channels: string[];
  isFirst: boolean;
  moderatorRole: string | null;
}

export const OFF = t('off', {}, 'setting');

export const showChannels = (channels: string[]): Text => joined(' ', ...firstOf(channels, 10, channelMention));

/** An imported journal may hold a speed or a variant that has no name here. */
const nameIn = (names: Readonly<Record<string, Text>>, key: string): Text =>
  (Object.hasOwn(names, key) && names[key]) || userText(key);

export const showSpeeds = (speeds: readonly string[]): Text => anyOf(speeds.map(speedName));

export function showSides(settings: Settings): Text {
  if (!settings.sides) return t('none', {}, 'sides');
  const [first = '', second = ''] = inMovingOrder(settings).map((side) => sideName(settings, side));
  return hasHomeSide({ settings }) ? allOf([first, second]) : t('{first} starts, then {second}', { first, second });
}

/** Such as `blitz or rapid chess`. */
export function showTimeControl(variant: string, speeds: readonly string[]): Text {
  const name = nameIn(VARIANTS, variant);
  return speeds.length ? t('{speeds} {variant}', { speeds: showSpeeds(speeds), variant: name }, 'time control') : name;
}

export const showWeekly = ({ weekly }: Settings): Text =>
  weekly.on ? t('{day} at {time}', { day: weekday(WEEKDAYS.indexOf(weekly.day)), time: weekly.time }) : OFF;

/** The settings that other commands change. */
export function showSetElsewhere({ settings, rule }: Pick<Ladder, 'settings' | 'rule'>): Text {
  const { seasonEnd, follow } = settings;
  const ends = seasonEnd ? t('ends {day}', { day: dayOn({ settings }, seasonEnd.at - 1) }) : t('no end date');
  return lines(
    bold(t('Set elsewhere')),
    inline`${slash('ladder rules')} ${ruleName(rule)}`,
    inline`${slash('ladder follow')} ${code(follow.games)}`,
    inline`${slash('weekly set')} ${showWeekly(settings)}`,
    inline`${slash('season end')} ${ends}`,
  );
}

/** Where members reach a ladder without naming it. */
export function showReach({ name, channels, isFirst }: ListingSettings): Text {
  if (channels.length && isFirst) {
    return t('Commands use it in {channels} and every channel without a ladder of its own.', {
      channels: showChannels(channels),
    });
  }
  if (channels.length) return t('Commands use it in {channels}.', { channels: showChannels(channels) });
  if (isFirst) return t('Commands use it in every channel without a ladder of its own.');
  return t('Members reach it by adding <b>{option}:{name}</b> to a command. {settings} can give it a channel.', {
    option: userText('ladder'),
    name: userText(name),
    settings: slash('ladder settings'),
  });
}
