// Each setting of /ladder settings, once: as an option, as a field of its topic's form, and as a line of the overview.
// change-settings.ts says what the options ask for.

import { SPEEDS, VARIANTS } from '../../ladder/games/site-games.js';
import type { GamePresetName } from '../../ladder/settings/set-up.js';
import { SETTING_RANGES, type Settings } from '../../ladder/settings/settings.js';
import { inMovingOrder } from '../../ladder/settings/sides.js';
import { LANGUAGES, languageName } from '../../text/catalogues.js';
import { channelMention, code, inline, roleMention, type Text, t, userText } from '../../text/text.js';
import { PRESET_WORDS } from '../../views/presets.js';
import type { ListingSettings } from '../../views/settings.js';
import { OFF, showChannels, showSides, showSpeeds, showTimeControl } from '../../views/settings.js';
import { suggestFrom, TIME_ZONE } from '../core/common-options.js';
import type { Context } from '../core/context.js';
import type { FormField } from '../core/form.js';
import type { Option, Options } from '../core/options.js';
import { listingSettingsOf } from './listing.js';
import { PRESET_FIELD, timeZoneField } from './settings-fields.js';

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

/** A ladder's settings as they stand, and who looks at them. */
export interface SettingsState extends Settings {
  listing: ListingSettings;
  managesServer: boolean;
}

interface Setting extends Option {
  type: FormField['type'];
  /** What its field has besides the option's own. False leaves it out of the form. */
  field(state: SettingsState): (Pick<FormField, 'label'> & Partial<FormField>) | false;
  /** Null for one that only sets others. */
  show: ((state: SettingsState) => Text) | null;
}

export type TopicSettings = Readonly<Record<string, Setting>>;

const channelOrOff = (id: string | null): Text => (id ? channelMention(id) : OFF);
const roleOrOff = (id: string | null): Text => (id ? roleMention(id) : OFF);

function typedSides(settings: Settings): string {
  const { sides } = settings;
  if (!sides) return 'none';
  return inMovingOrder(settings)
    .map((side) => sides[side])
    .join(', ');
}

const PLACE = {
  name: {
    ...NAME,
    field: ({ listing }) => ({ label: t('Name'), value: listing.name }),
    show: ({ listing }) => userText(listing.name),
  },
  channel: {
    type: 'channel',
    help: t('Make this the ladder of a channel'),
    field: () => ({ label: t('Add a channel') }),
    show: ({ listing }) => showChannels(listing.channels) || t('none of its own', {}, 'channels'),
  },
  default: {
    type: 'boolean',
    help: t('Use this ladder in channels without one'),
    field: ({ listing }) => !listing.isFirst && { label: t('Default ladder'), value: false },
    show: ({ listing }) => (listing.isFirst ? t('yes, for channels without a ladder') : t('no', {}, 'setting')),
  },
  timezone: { ...TIME_ZONE, field: timeZoneField, show: ({ timeZone }) => userText(timeZone) },
  'moderator-role': {
    type: 'role',
    help: t('Who else may moderate, on all ladders'),
    field: ({ listing, managesServer }) =>
      managesServer && { label: t('Moderator role'), value: listing.moderatorRole },
    show: ({ listing }) => roleOrOff(listing.moderatorRole),
  },
} as const satisfies TopicSettings;

const GAMES = {
  preset: {
    ...PRESET,
    help: t('What is played. It sets the sides, draws, edge and site games'),
    field: () => ({ ...PRESET_FIELD, help: t('Only for another game: it sets the sides, draws, edge and site games') }),
    show: null,
  },
  sides: {
    type: 'text',
    help: t('The two sides, with the one that starts first, or none'),
    max: 50,
    suggest: offering(['White, Black', 'Black, White', 'Home, Away', 'none']),
    field: (settings) => ({ label: t('Sides'), value: typedSides(settings) }),
    show: showSides,
  },
  draws: {
    type: 'boolean',
    help: t('Whether a game can be drawn'),
    field: ({ draws }) => ({ label: t('Draws', {}, 'a setting'), value: draws }),
    show: ({ draws }) => (draws ? t('possible', {}, 'draws') : t('none', {}, 'draws')),
  },
  'auto-confirm': {
    type: 'boolean',
    help: t('Count a report after two days of silence following its reminder'),
    field: ({ autoConfirm }) => ({ label: t('Count unanswered reports'), value: autoConfirm }),
    show: ({ autoConfirm }) => (autoConfirm ? t('two days after the reminder') : OFF),
  },
  'pair-cap': {
    type: 'integer',
    help: t('Most rated games a day for one pair. 0 is no cap'),
    ...SETTING_RANGES.pairCap,
    field: ({ pairCap }) => ({ label: t('Daily cap'), value: pairCap }),
    show: ({ pairCap }) =>
      pairCap ? t('{pairCap, plural, one {# rated game} other {# rated games}} a day', { pairCap }) : OFF,
  },
} as const satisfies TopicSettings;

const STANDINGS = {
  'min-games': {
    type: 'integer',
    help: t('Games in a season needed for a rank. 0 is none'),
    ...SETTING_RANGES.minGames,
    field: ({ minGames }) => ({ label: t('Games for a rank'), value: minGames }),
    show: ({ minGames }) =>
      minGames ? t('{minGames, plural, one {# game} other {# games}} for a rank', { minGames }) : OFF,
  },
  'idle-days': {
    type: 'integer',
    help: t('Days without a game before leaving the standings'),
    ...SETTING_RANGES.idleDays,
    field: ({ idleDays }) => ({ label: t('Idle days'), value: idleDays }),
    show: ({ idleDays }) => t('unlisted after {idleDays, plural, one {# day} other {# days}}', { idleDays }),
  },
  'champion-role': {
    type: 'role',
    help: t("A role for the last season's winner"),
    field: ({ championRole, managesServer }) => managesServer && { label: t("Champion's role"), value: championRole },
    show: ({ championRole }) => roleOrOff(championRole),
  },
} as const satisfies TopicSettings;

const SITES = {
  'site-games': {
    type: 'text',
    help: t('Which Lichess and Chess.com games belong here'),
    choices: { ...VARIANTS, off: OFF },
    field: ({ siteGames }) => ({ label: t('Games from the sites'), value: siteGames.variant ?? 'off' }),
    show: ({ siteGames }) => (siteGames.variant ? showTimeControl(siteGames.variant, []) : OFF),
  },
  speeds: {
    type: 'text',
    help: t('Their time controls, such as: blitz, rapid'),
    max: 80,
    suggest: offering(['any', ...SPEEDS, 'bullet, blitz', 'blitz, rapid', 'rapid, classical']),
    field: ({ siteGames }) => ({ label: t('Speeds'), value: siteGames.speeds.join(', ') || 'any' }),
    show: ({ siteGames }) => (siteGames.speeds.length ? showSpeeds(siteGames.speeds) : t('any', {}, 'speed')),
  },
  'count-all': {
    type: 'boolean',
    help: t('Count any game between proved accounts without confirmation'),
    field: ({ siteGames }) => ({ label: t('Count without confirmation'), value: siteGames.countAll }),
    show: ({ siteGames }) => (siteGames.countAll ? t('on, for proved accounts') : OFF),
  },
  'start-from-site': {
    type: 'boolean',
    help: t('Start newcomers from their Lichess or Chess.com rating'),
    field: ({ startFromSite }) => ({ label: t('Start from site ratings'), value: startFromSite }),
    show: ({ startFromSite }) => (startFromSite ? t('newcomers start from their site rating') : OFF),
  },
} as const satisfies TopicSettings;

const POSTS = {
  language: {
    type: 'text',
    help: t('The language of public messages and pages'),
    choices: Object.fromEntries([...LANGUAGES.keys()].map((code) => [code, userText(languageName(code))])),
    field: ({ language }) => ({ label: t('Language'), value: language }),
    show: ({ language }) => userText(languageName(language)),
  },
  'board-channel': {
    type: 'channel',
    help: t('Where to keep live standings'),
    field: ({ boardChannel }) => ({ label: t('Live board'), value: boardChannel }),
    show: ({ boardChannel }) => channelOrOff(boardChannel),
  },
  'log-channel': {
    type: 'channel',
    help: t('Where to log what moderators do'),
    field: ({ logChannel }) => ({ label: t('Log channel'), value: logChannel }),
    show: ({ logChannel }) => channelOrOff(logChannel),
  },
} as const satisfies TopicSettings;

/** A form holds five fields, and so a topic five settings. Its name is part of its button's id. */
export const TOPICS: { name: string; title: Text; settings: TopicSettings }[] = [
  { name: 'place', title: t('Place', {}, 'group of settings'), settings: PLACE },
  { name: 'games', title: t('Games', {}, 'group of settings'), settings: GAMES },
  { name: 'standings', title: t('Standings', {}, 'group of settings'), settings: STANDINGS },
  { name: 'sites', title: t('Lichess and Chess.com'), settings: SITES },
  { name: 'posts', title: t('Posts', {}, 'group of settings'), settings: POSTS },
];

/** Options' names, which are the same in every language. */
const SWITCHABLE = ['channels', 'moderator-role', 'champion-role', 'board-channel', 'log-channel'];

export const OPTIONS = {
  ...PLACE,
  ...GAMES,
  ...STANDINGS,
  ...SITES,
  ...POSTS,
  unbind: { type: 'channel', help: t('Take a channel from this ladder') },
  off: {
    type: 'text',
    help: t('Switch a role or a channel off'),
    choices: Object.fromEntries(SWITCHABLE.map((name) => [name, userText(name)])),
  },
} as const satisfies Options;

export const stateOf = (context: Context, directory = context.directory): SettingsState => ({
  ...context.settings,
  listing: listingSettingsOf(directory, context.ladderId),
  managesServer: context.request.managesServer,
});

/** Each line names the option that changes it. */
export const settingLines = (settings: TopicSettings, state: SettingsState): Text[] =>
  Object.entries(settings).flatMap(([name, { show }]) => (show ? [inline`${code(name)} ${show(state)}`] : []));
