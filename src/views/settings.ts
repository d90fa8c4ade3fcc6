// A ladder's settings in words. Each line names the option that changes it.

import { speedName, VARIANTS } from '../ladder/games/site-games.js';
import type { Ladder } from '../ladder/ladder.js';
import { dayOn } from '../ladder/naming.js';
import { hasHomeSide, inMovingOrder } from '../ladder/settings/set-up.js';
import { type Settings, WEEKDAYS } from '../ladder/settings/settings.js';
import { sideName } from '../ladder/settings/sides.js';
import { ruleName } from '../pages/rule-name.js';
import { languageName } from '../text/catalogues.js';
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
  roleMention,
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

interface SettingGroup {
  title: Text;
  /** By the name of the option that changes each. */
  values: Record<string, Text>;
}

export const TOPIC_TITLES = {
  place: t('Place', {}, 'group of settings'),
  games: t('Games', {}, 'group of settings'),
  standings: t('Standings', {}, 'group of settings'),
  sites: t('Lichess and Chess.com'),
  posts: t('Posts', {}, 'group of settings'),
};

const OFF = t('off', {}, 'setting');

const channelOrOff = (id: string | null): Text => (id ? channelMention(id) : OFF);
const roleOrOff = (id: string | null): Text => (id ? roleMention(id) : OFF);
const showChannels = (channels: string[]): Text => joined(' ', ...firstOf(channels, 10, channelMention));

/** An imported journal may hold a speed or a variant that has no name here. */
const nameIn = (names: Readonly<Record<string, Text>>, key: string): Text =>
  (Object.hasOwn(names, key) && names[key]) || userText(key);

const showSpeeds = (speeds: readonly string[]): Text => anyOf(speeds.map(speedName));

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

function settingGroups({ settings }: Ladder, listing: ListingSettings): SettingGroup[] {
  const { siteGames, minGames, pairCap, idleDays } = settings;
  return [
    {
      title: TOPIC_TITLES.place,
      values: {
        name: userText(listing.name),
        channel: listing.channels.length ? showChannels(listing.channels) : t('none of its own', {}, 'channels'),
        default: listing.isFirst ? t('yes, for channels without a ladder') : t('no', {}, 'setting'),
        timezone: userText(settings.timeZone),
        'moderator-role': roleOrOff(listing.moderatorRole),
      },
    },
    {
      title: TOPIC_TITLES.games,
      values: {
        sides: showSides(settings),
        draws: settings.draws ? t('possible', {}, 'draws') : t('none', {}, 'draws'),
        'auto-confirm': settings.autoConfirm ? t('two days after the reminder') : OFF,
        'pair-cap': pairCap ? t('{pairCap, plural, one {# rated game} other {# rated games}} a day', { pairCap }) : OFF,
      },
    },
    {
      title: TOPIC_TITLES.standings,
      values: {
        'min-games': minGames ? t('{minGames, plural, one {# game} other {# games}} for a rank', { minGames }) : OFF,
        'idle-days': t('unlisted after {idleDays, plural, one {# day} other {# days}}', { idleDays }),
        'champion-role': roleOrOff(settings.championRole),
      },
    },
    {
      title: TOPIC_TITLES.sites,
      values: {
        'site-games': siteGames.variant ? showTimeControl(siteGames.variant, []) : OFF,
        speeds: siteGames.speeds.length ? showSpeeds(siteGames.speeds) : t('any', {}, 'speed'),
        'count-all': siteGames.countAll ? t('on, for proved accounts') : OFF,
        'start-from-site': settings.startFromSite ? t('newcomers start from their site rating') : OFF,
      },
    },
    {
      title: TOPIC_TITLES.posts,
      values: {
        language: userText(languageName(settings.language)),
        'board-channel': channelOrOff(settings.boardChannel),
        'log-channel': channelOrOff(settings.logChannel),
      },
    },
  ];
}

const linesOf = ({ values }: SettingGroup): Text[] =>
  Object.entries(values).map(([option, value]) => inline`${code(option)} ${value}`);

export const settingLines = (ladder: Ladder, listing: ListingSettings): Text[] =>
  settingGroups(ladder, listing).flatMap(linesOf);

export const showWeekly = ({ weekly }: Settings): Text =>
  weekly.on ? t('{day} at {time}', { day: weekday(WEEKDAYS.indexOf(weekly.day)), time: weekly.time }) : OFF;

export function showSettings(ladder: Ladder, listing: ListingSettings): Text {
  const { seasonEnd } = ladder.settings;
  const groups = settingGroups(ladder, listing).map((group) => lines(bold(group.title), ...linesOf(group)));
  const ends = seasonEnd ? t('ends {day}', { day: dayOn(ladder, seasonEnd.at - 1) }) : t('no end date');
  const elsewhere = lines(
    bold(t('Set elsewhere')),
    inline`${slash('ladder rules')} ${ruleName(ladder.rule)}`,
    inline`${slash('ladder follow')} ${code(ladder.settings.follow.games)}`,
    inline`${slash('weekly set')} ${showWeekly(ladder.settings)}`,
    inline`${slash('season end')} ${ends}`,
  );
  return joined('\n\n', ...groups, elsewhere);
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
