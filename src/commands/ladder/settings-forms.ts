// /ladder settings by topic. Each form gives the command only those options that were changed in it.

import { z } from 'zod';
import { inMovingOrder } from '../../ladder/settings/set-up.js';
import type { Settings } from '../../ladder/settings/settings.js';
import { weeklyChannel } from '../../ladder/week.js';
import { type Text, t } from '../../text/text.js';
import type { Button, Reply } from '../../views/reply.js';
import { TOPIC_TITLES } from '../../views/settings.js';
import { button } from '../core/command.js';
import type { Context } from '../core/context.js';
import { type FormField, form } from '../core/form.js';
import type { OptionValue } from '../core/request.js';
import { changeGivenSettings } from './change-settings.js';
import { presetField, timeZoneField, weeklyDayField } from './settings-fields.js';
import { OPTIONS, type SettingsGiven } from './settings-options.js';

type OptionName = Exclude<keyof typeof OPTIONS, 'off'>;
type TopicFields = Partial<Record<OptionName, FormField>>;

const fieldFor = (name: OptionName, label: Text, value?: FormField['value']): FormField => ({
  ...OPTIONS[name],
  label,
  value,
});

const typedSides = (settings: Settings): string =>
  settings.sides
    ? inMovingOrder(settings)
        .map((side) => settings.sides?.[side])
        .join(', ')
    : 'none';

const TOPICS: Record<keyof typeof TOPIC_TITLES, (context: Context) => TopicFields> = {
  place: ({ ladder, listing, directory, request }) => ({
    name: fieldFor('name', t('Name'), listing.name),
    timezone: timeZoneField(ladder),
    channel: fieldFor('channel', t('Add a channel')),
    default: directory.ladders[0].id === listing.id ? undefined : fieldFor('default', t('Default ladder'), false),
    'moderator-role': request.managesServer
      ? fieldFor('moderator-role', t('Moderator role'), directory.moderatorRole)
      : undefined,
  }),
  games: ({ ladder: { settings } }) => ({
    preset: {
      ...presetField(undefined),
      help: t('Only for another game: it sets the sides, draws, edge and site games'),
    },
    sides: fieldFor('sides', t('Sides'), typedSides(settings)),
    draws: fieldFor('draws', t('Draws', {}, 'a setting'), settings.draws),
    'auto-confirm': fieldFor('auto-confirm', t('Count unanswered reports'), settings.autoConfirm),
    'pair-cap': fieldFor('pair-cap', t('Daily cap'), settings.pairCap),
  }),
  standings: ({ ladder: { settings }, request }) => ({
    'min-games': fieldFor('min-games', t('Games for a rank'), settings.minGames),
    'idle-days': fieldFor('idle-days', t('Idle days'), settings.idleDays),
    'champion-role': request.managesServer
      ? fieldFor('champion-role', t("Champion's role"), settings.championRole)
      : undefined,
  }),
  sites: ({ ladder: { settings } }) => ({
    'site-games': fieldFor('site-games', t('Games from the sites'), settings.siteGames.variant ?? 'off'),
    speeds: fieldFor('speeds', t('Speeds'), settings.siteGames.speeds.join(', ') || 'any'),
    'count-all': fieldFor('count-all', t('Count without confirmation'), settings.siteGames.countAll),
    'start-from-site': fieldFor('start-from-site', t('Start from site ratings'), settings.startFromSite),
  }),
  posts: ({ ladder: { settings }, language }) => ({
    language: fieldFor('language', t('Language'), language),
    'board-channel': fieldFor('board-channel', t('Live board'), settings.boardChannel),
    'log-channel': fieldFor('log-channel', t('Log channel'), settings.logChannel),
  }),
};

/** Emptying a role or a channel switches it off. Any other empty field stays as it is. */
function changesIn(fields: TopicFields, filled: Record<string, OptionValue | undefined>): SettingsGiven {
  const changed: Record<string, OptionValue> = {};
  const off: string[] = [];
  for (const [name, field] of Object.entries(fields)) {
    const given = filled[name];
    const isPicker = field?.type === 'role' || field?.type === 'channel';
    const value = typeof given === 'object' && 'id' in given ? given.id : given;
    if (given === undefined && isPicker && field.value) off.push(name);
    if (given !== undefined && value !== field?.value) changed[name] = given;
  }
  return { ...changed, off };
}

const topicForms = Object.entries(TOPIC_TITLES).map(([topic, title]) => {
  const fields = TOPICS[topic as keyof typeof TOPICS];
  const submit = async (context: Context, filled: Record<string, OptionValue | undefined>): Promise<Reply> => ({
    ...(await changeGivenSettings(context, changesIn(fields(context), filled))),
    private: true,
  });
  return {
    title,
    ...form({ name: `settings-${topic}`, audience: 'moderators', args: z.tuple([]), title, fields, submit }),
  };
});

const WEEKLY_POST = t('Weekly post');

const weeklyForm = form({
  name: 'settings-weekly',
  audience: 'moderators',
  args: z.tuple([]),
  title: WEEKLY_POST,
  fields: ({ ladder, request }: Context) =>
    ({
      day: weeklyDayField(ladder),
      time: { type: 'text', label: t('At what time'), required: true, max: 10, value: ladder.settings.weekly.time },
      channel: {
        type: 'channel',
        label: t('Where to post them'),
        required: true,
        value: weeklyChannel(ladder) ?? request.channel,
      },
    }) as const,
  submit: (context, filled) =>
    filled.day === 'off' ? context.runCommand('weekly off') : context.runCommand('weekly set', filled),
});

/** Rows of three, which fit a phone. */
export function topicButtons(context: Context): Button[][] {
  const buttons = [...topicForms, { title: WEEKLY_POST, ...weeklyForm }].map(({ title, opener }) =>
    button(context, title, opener, []),
  );
  return [buttons.slice(0, 3), buttons.slice(3)];
}
