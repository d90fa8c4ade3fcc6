// A ladder's settings in words. Each line names the option that changes it.

import { VARIANTS } from '../ladder/games/site-games.js';
import type { Ladder } from '../ladder/ladder.js';
import { hasHomeSide, inMovingOrder } from '../ladder/settings/set-up.js';
import type { Settings } from '../ladder/settings/settings.js';
import { capitalised } from '../text/characters.js';
import { count, day, firstOf, listed, plain } from './text.js';

/** What the server's list of ladders says about one of them. */
export interface ListingSettings {
  name: string;
  channels: string[];
  isFirst: boolean;
  moderatorRole: string | null;
}

export interface SettingLine {
  group: string;
  text: string;
}

const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const channel = (id: string | null): string => (id ? `<#${id}>` : 'off');
const role = (id: string | null): string => (id ? `<@&${id}>` : 'off');

const showChannels = (channels: string[]): string => firstOf(channels, 10, channel).join(' ');

export function showSides(settings: Settings): string {
  const { sides } = settings;
  if (!sides) return 'none';
  const [first, second] = inMovingOrder(settings).map((side) => plain(sides[side]));
  return hasHomeSide({ settings }) ? `${first} and ${second}` : `${first} starts, then ${second}`;
}

/** Such as `blitz or rapid chess`. */
export function showTimeControl(variant: string, speeds: readonly string[]): string {
  const name = Object.hasOwn(VARIANTS, variant) ? VARIANTS[variant as keyof typeof VARIANTS] : plain(variant);
  return speeds.length ? `${either.format(speeds)} ${name}` : name;
}

export function settingLines(ladder: Ladder, placing: ListingSettings): SettingLine[] {
  const { settings } = ladder;
  const { siteGames, minGames, pairCap } = settings;
  const groups: Record<string, Record<string, string>> = {
    Place: {
      name: plain(placing.name),
      channel: showChannels(placing.channels) || 'none of its own',
      default: placing.isFirst ? 'yes, for channels without a ladder' : 'no',
      timezone: plain(settings.timeZone),
      'moderator-role': role(placing.moderatorRole),
    },
    Games: {
      sides: showSides(settings),
      draws: settings.draws ? 'possible' : 'none',
      'auto-confirm': settings.autoConfirm ? 'two days after the reminder' : 'off',
      'pair-cap': pairCap ? `${count(pairCap, 'rated game')} a day` : 'off',
    },
    Standings: {
      'min-games': minGames ? `${count(minGames, 'game')} for a rank` : 'off',
      'idle-days': `unlisted after ${count(settings.idleDays, 'day')}`,
      'champion-role': role(settings.championRole),
    },
    'Lichess and Chess.com': {
      'site-games': siteGames.variant ? showTimeControl(siteGames.variant, []) : 'off',
      speeds: either.format(siteGames.speeds) || 'any',
      'count-all': siteGames.countAll ? 'on, for proved accounts' : 'off',
    },
    Posts: { 'board-channel': channel(settings.boardChannel), 'log-channel': channel(settings.logChannel) },
  };
  return Object.entries(groups).flatMap(([group, values]) =>
    Object.entries(values).map(([option, value]) => ({ group, text: `\`${option}\` ${value}` })),
  );
}

export function showSettings(ladder: Ladder, placing: ListingSettings): string {
  const { weekly, seasonEnd } = ladder.settings;
  const own = settingLines(ladder, placing).map(({ group, text }, index, all) =>
    group === all[index - 1]?.group ? text : `${index ? '\n' : ''}**${group}**\n${text}`,
  );
  return [
    ...own,
    '\n**Set elsewhere**',
    `\`/ladder rules\` ${plain(ladder.rule.name)}`,
    `\`/weekly\` ${weekly.on ? `${capitalised(weekly.day)} at ${weekly.time}` : 'off'}`,
    `\`/season\` ${seasonEnd ? `ends ${day(ladder, seasonEnd.at - 1)}` : 'no end date'}`,
  ].join('\n');
}

/** Where members reach a ladder without naming it. */
export function showReach({ name, channels, isFirst }: ListingSettings): string {
  const places = [
    channels.length > 0 && showChannels(channels),
    isFirst && 'every channel without a ladder of its own',
  ];
  const where = listed(places.filter((place) => place !== false));
  if (where) return `Commands use it in ${where}.`;
  return `Members reach it by adding **ladder:${plain(name)}** to a command. \`/ladder settings\` can give it a channel.`;
}
