// The options of /ladder settings, and what they ask for.

import { parseTimeZone } from '../../ladder/calendar.js';
import { parseSpeeds, SPEEDS, VARIANTS } from '../../ladder/games/site-games.js';
import { refuse } from '../../ladder/refusal.js';
import type { GamePresetName } from '../../ladder/settings/set-up.js';
import { GAME_PRESETS, parseSides } from '../../ladder/settings/set-up.js';
import type { Settings } from '../../ladder/settings/settings.js';
import type { Directory } from '../../storage/directory.js';
import { bindChannel, findListing, putFirst, renameListing, unbindChannels } from '../../storage/listings.js';
import { postable, suggestFrom, TIME_ZONE } from '../core/common-options.js';
import type { Given, Option, Options } from '../core/options.js';

export const NAME = { type: 'text', help: "The ladder's name", max: 30 } as const satisfies Option;

const PRESET_LABELS = Object.fromEntries(Object.entries(GAME_PRESETS).map(([name, { label }]) => [name, label]));

export const PRESET = {
  type: 'text',
  help: 'What is played on it',
  choices: PRESET_LABELS as Record<GamePresetName, string>,
} as const satisfies Option;

const offering =
  (texts: string[]): Option['suggest'] =>
  (_, typed) =>
    suggestFrom(texts, typed);

export const OPTIONS = {
  name: NAME,
  channel: { type: 'channel', help: 'Make this the ladder of a channel' },
  unbind: { type: 'channel', help: 'Take a channel from this ladder' },
  default: { type: 'boolean', help: 'Use this ladder in channels without one' },
  timezone: TIME_ZONE,
  'moderator-role': { type: 'role', help: 'Who else may moderate, on all ladders' },
  preset: { ...PRESET, help: 'What is played. It sets the sides, draws, edge and site games' },
  sides: {
    type: 'text',
    help: 'The two sides, with the one that starts first, or none',
    max: 50,
    suggest: offering(['White, Black', 'Black, White', 'Home, Away', 'none']),
  },
  draws: { type: 'boolean', help: 'Whether a game can be drawn' },
  'auto-confirm': { type: 'boolean', help: 'Count a report after two days of silence following its reminder' },
  'pair-cap': { type: 'integer', help: 'Most rated games a day for one pair. 0 is no cap', min: 0, max: 100 },
  'min-games': { type: 'integer', help: 'Games in a season needed for a rank. 0 is none', min: 0, max: 1000 },
  'idle-days': { type: 'integer', help: 'Days without a game before leaving the standings', min: 1, max: 3650 },
  'champion-role': { type: 'role', help: "A role for the last season's winner" },
  'site-games': {
    type: 'text',
    help: 'Which Lichess and Chess.com games belong here',
    choices: { ...VARIANTS, off: 'off' },
  },
  speeds: {
    type: 'text',
    help: 'Their time controls, such as: blitz, rapid',
    max: 80,
    suggest: offering(['any', ...SPEEDS, 'bullet, blitz', 'blitz, rapid', 'rapid, classical']),
  },
  'count-all': { type: 'boolean', help: 'Count any game between proved accounts without confirmation' },
  'board-channel': { type: 'channel', help: 'Where to keep live standings' },
  'log-channel': { type: 'channel', help: 'Where to log what moderators do' },
  off: {
    type: 'text',
    help: 'Switch a role or a channel off',
    choices: {
      channels: 'channels',
      'moderator-role': 'moderator-role',
      'champion-role': 'champion-role',
      'board-channel': 'board-channel',
      'log-channel': 'log-channel',
    },
  },
} as const satisfies Options;

export type Asked = Given<typeof OPTIONS>;

export function checkAsked(asked: Asked, managesServer: boolean): void {
  const { off } = asked;
  if (off && asked[off === 'channels' ? 'channel' : off])
    refuse(`You both set \`${off}\` and switched it off. Give one.`);
  const presetSets = [asked.sides, asked.draws, asked['site-games'], asked.speeds, asked['count-all']];
  if (asked.preset && presetSets.some((value) => value !== undefined)) {
    refuse('`preset` sets the sides, draws and site games. Give it first, and change any of them afterwards.');
  }
  if (managesServer) return;
  if (asked['moderator-role'] || off === 'moderator-role') {
    refuse('Only a member with Manage Server can change the moderator role.');
  }
  // Whoever picks the role and can record games could otherwise win themselves any role below the bot's.
  if (asked['champion-role']) refuse('Only a member with Manage Server can choose a role for me to hand out.');
}

/** What is not asked for is undefined. */
export function wantedSettings(asked: Asked, { siteGames }: Settings): Partial<Settings> {
  const { timezone, sides, speeds, off, 'champion-role': champion, 'site-games': variant } = asked;
  if (champion?.obstacle) refuse(`I can't hand out <@&${champion.id}>. ${champion.obstacle}`);
  const channel = (option: 'board-channel' | 'log-channel'): string | null | undefined => {
    const chosen = asked[option];
    return off === option ? null : chosen && postable(chosen);
  };
  return {
    timeZone: timezone === undefined ? undefined : parseTimeZone(timezone),
    ...(sides === undefined ? {} : parseSides(sides)),
    draws: asked.draws,
    autoConfirm: asked['auto-confirm'],
    pairCap: asked['pair-cap'],
    minGames: asked['min-games'],
    idleDays: asked['idle-days'],
    siteGames: {
      variant: variant === 'off' ? null : (variant ?? siteGames.variant),
      speeds: speeds === undefined ? siteGames.speeds : parseSpeeds(speeds),
      countAll: asked['count-all'] ?? siteGames.countAll,
    },
    championRole: off === 'champion-role' ? null : champion?.id,
    boardChannel: channel('board-channel'),
    logChannel: channel('log-channel'),
  };
}

export function wantedDirectory(asked: Asked, directory: Directory, id: number): Directory {
  const { name, channel, unbind, off, 'moderator-role': role } = asked;
  const { channels } = findListing(directory, id);
  if (unbind && !channels.includes(unbind.id)) refuse(`<#${unbind.id}> is not one of this ladder's channels.`);
  if (asked.default === false && directory.ladders[0].id === id) {
    refuse('One ladder is always the default. Give another one `default:True` instead.');
  }
  let wanted = unbindChannels(directory, id, off === 'channels' ? channels : unbind ? [unbind.id] : []);
  if (name !== undefined) wanted = renameListing(wanted, id, name);
  if (channel) wanted = bindChannel(wanted, id, postable(channel));
  if (asked.default) wanted = putFirst(wanted, id);
  return { ...wanted, moderatorRole: off === 'moderator-role' ? null : (role?.id ?? wanted.moderatorRole) };
}
