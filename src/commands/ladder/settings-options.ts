// The options of /ladder settings, and what they ask for.

import { parseTimeZone } from '../../ladder/calendar.js';
import { parseSpeeds, SPEEDS, VARIANTS } from '../../ladder/games/site-games.js';
import { refuse } from '../../ladder/refusal.js';
import type { GamePresetName } from '../../ladder/settings/set-up.js';
import { parseSides } from '../../ladder/settings/set-up.js';
import type { Settings } from '../../ladder/settings/settings.js';
import type { Directory } from '../../storage/directory.js';
import { bindChannel, findListing, putFirst, renameListing, unbindChannels } from '../../storage/listings.js';
import { LANGUAGES, languageName } from '../../text/catalogues.js';
import { channelMention, code, roleMention, sentences, type Text, t, userText } from '../../text/text.js';
import { PRESET_WORDS } from '../../views/presets.js';
import { postable, suggestFrom, TIME_ZONE } from '../core/common-options.js';
import type { Given, Option, Options } from '../core/options.js';

export const NAME = { type: 'text', help: t("The ladder's name"), max: 30 } as const satisfies Option;

const PRESET_LABELS = Object.fromEntries(
  Object.entries(PRESET_WORDS).map(([preset, { name, choice }]) => [preset, choice ?? name]),
);

export const PRESET = {
  type: 'text',
  help: t('What is played on it'),
  choices: PRESET_LABELS as Record<GamePresetName, Text>,
} as const satisfies Option;

const offering =
  (texts: string[]): Option['suggest'] =>
  (_, typed) =>
    suggestFrom(texts, typed);

export const OPTIONS = {
  name: NAME,
  channel: { type: 'channel', help: t('Make this the ladder of a channel') },
  unbind: { type: 'channel', help: t('Take a channel from this ladder') },
  default: { type: 'boolean', help: t('Use this ladder in channels without one') },
  language: {
    type: 'text',
    help: t('The language of public messages and pages'),
    choices: Object.fromEntries([...LANGUAGES.keys()].map((code) => [code, userText(languageName(code))])),
  },
  timezone: TIME_ZONE,
  'moderator-role': { type: 'role', help: t('Who else may moderate, on all ladders') },
  preset: { ...PRESET, help: t('What is played. It sets the sides, draws, edge and site games') },
  sides: {
    type: 'text',
    help: t('The two sides, with the one that starts first, or none'),
    max: 50,
    suggest: offering(['White, Black', 'Black, White', 'Home, Away', 'none']),
  },
  draws: { type: 'boolean', help: t('Whether a game can be drawn') },
  'auto-confirm': { type: 'boolean', help: t('Count a report after two days of silence following its reminder') },
  'pair-cap': { type: 'integer', help: t('Most rated games a day for one pair. 0 is no cap'), min: 0, max: 100 },
  'min-games': { type: 'integer', help: t('Games in a season needed for a rank. 0 is none'), min: 0, max: 1000 },
  'idle-days': { type: 'integer', help: t('Days without a game before leaving the standings'), min: 1, max: 3650 },
  'champion-role': { type: 'role', help: t("A role for the last season's winner") },
  'site-games': {
    type: 'text',
    help: t('Which Lichess and Chess.com games belong here'),
    choices: { ...VARIANTS, off: t('off', {}, 'setting') },
  },
  speeds: {
    type: 'text',
    help: t('Their time controls, such as: blitz, rapid'),
    max: 80,
    suggest: offering(['any', ...SPEEDS, 'bullet, blitz', 'blitz, rapid', 'rapid, classical']),
  },
  'count-all': { type: 'boolean', help: t('Count any game between proved accounts without confirmation') },
  'start-from-site': { type: 'boolean', help: t('Start newcomers from their Lichess or Chess.com rating') },
  'board-channel': { type: 'channel', help: t('Where to keep live standings') },
  'log-channel': { type: 'channel', help: t('Where to log what moderators do') },
  off: {
    type: 'text',
    help: t('Switch a role or a channel off'),
    // Options' names, which are the same in every language.
    choices: {
      channels: userText('channels'),
      'moderator-role': userText('moderator-role'),
      'champion-role': userText('champion-role'),
      'board-channel': userText('board-channel'),
      'log-channel': userText('log-channel'),
    },
  },
} as const satisfies Options;

/** A form can switch several things off at once. */
export type SettingsGiven = Partial<Omit<Given<typeof OPTIONS>, 'off'>> & { off: string[] };

export function checkGiven(given: SettingsGiven, managesServer: boolean): void {
  const { off } = given;
  const isGiven = (name: string): boolean => Boolean(given[name as keyof SettingsGiven]);
  const both = off.find((name) => isGiven(name === 'channels' ? 'channel' : name));
  if (both) refuse(t('You both set {option} and switched it off. Give one.', { option: code(both) }));
  const setByPreset = [given.sides, given.draws, given['site-games'], given.speeds, given['count-all']];
  if (given.preset && setByPreset.some((value) => value !== undefined)) {
    refuse(
      t('{preset} sets the sides, draws and site games. Give it first, and change any of them afterwards.', {
        preset: code('preset'),
      }),
    );
  }
  if (managesServer) return;
  if (given['moderator-role'] || off.includes('moderator-role')) {
    refuse(t('Only a member with Manage Server can change the moderator role.'));
  }
  // Whoever picks the role and can record games could otherwise win themselves any role below the bot's.
  if (given['champion-role']) refuse(t('Only a member with Manage Server can choose a role for me to hand out.'));
}

/** What is not asked for is undefined. */
export function wantedSettings(given: SettingsGiven, { siteGames }: Settings): Partial<Settings> {
  const { timezone, sides, speeds, off, 'champion-role': champion, 'site-games': variant } = given;
  if (champion?.obstacle) {
    refuse(sentences(t("I can't hand out {role}.", { role: roleMention(champion.id) }), champion.obstacle));
  }
  const channel = (option: 'board-channel' | 'log-channel'): string | null | undefined => {
    const chosen = given[option];
    return off.includes(option) ? null : chosen && postable(chosen);
  };
  return {
    language: given.language,
    timeZone: timezone === undefined ? undefined : parseTimeZone(timezone),
    ...(sides === undefined ? {} : parseSides(sides)),
    draws: given.draws,
    autoConfirm: given['auto-confirm'],
    pairCap: given['pair-cap'],
    minGames: given['min-games'],
    idleDays: given['idle-days'],
    siteGames: {
      variant: variant === 'off' ? null : (variant ?? siteGames.variant),
      speeds: speeds === undefined ? siteGames.speeds : parseSpeeds(speeds),
      countAll: given['count-all'] ?? siteGames.countAll,
    },
    startFromSite: given['start-from-site'],
    championRole: off.includes('champion-role') ? null : champion?.id,
    boardChannel: channel('board-channel'),
    logChannel: channel('log-channel'),
  };
}

export function wantedDirectory(given: SettingsGiven, directory: Directory, id: number): Directory {
  const { name, channel, unbind, off, 'moderator-role': role } = given;
  const { channels } = findListing(directory, id);
  if (unbind && !channels.includes(unbind.id)) {
    refuse(t("{channel} is not one of this ladder's channels.", { channel: channelMention(unbind.id) }));
  }
  if (given.default === false && directory.ladders[0].id === id) {
    refuse(t('One ladder is always the default. Give another one {option} instead.', { option: code('default:True') }));
  }
  const unbound = channels.filter((each) => off.includes('channels') || each === unbind?.id);
  let wanted = unbindChannels(directory, id, unbound);
  if (name !== undefined) wanted = renameListing(wanted, id, name);
  if (channel) wanted = bindChannel(wanted, id, postable(channel));
  if (given.default) wanted = putFirst(wanted, id);
  return { ...wanted, moderatorRole: off.includes('moderator-role') ? null : (role?.id ?? wanted.moderatorRole) };
}
