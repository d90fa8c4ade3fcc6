// /ladder settings by topic. Each form gives the command only those options that were changed in it.

import { z } from 'zod';
import { t } from '../../text/text.js';
import type { Button } from '../../views/reply.js';
import { button } from '../core/command.js';
import type { Context } from '../core/context.js';
import { type FormField, form } from '../core/form.js';
import type { OptionValue } from '../core/request.js';
import { changeGivenSettings, type SettingsGiven } from './change-settings.js';
import { weeklyChannelField, weeklyDayField } from './settings-fields.js';
import { stateOf, TOPICS, type TopicSettings } from './settings-options.js';

type TopicFields = Record<string, FormField | undefined>;

function fieldsOf(settings: TopicSettings, context: Context): TopicFields {
  const state = stateOf(context);
  const fields = Object.entries(settings).map(([name, setting]) => {
    const field = setting.field(state);
    return [name, field ? { ...setting, ...field } : undefined];
  });
  return Object.fromEntries(fields);
}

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

const topicForms = TOPICS.map(({ name, title, settings }) => {
  const { opener } = form({
    name: `settings-${name}`,
    audience: 'moderators',
    args: z.tuple([]),
    title,
    fields: (context) => fieldsOf(settings, context),
    async submit(context, filled) {
      const given = changesIn(fieldsOf(settings, context), filled);
      return { ...(await changeGivenSettings(context, given)), private: true };
    },
  });
  return { title, opener };
});

const WEEKLY_POST = t('Weekly post');

const weeklyForm = form({
  name: 'settings-weekly',
  audience: 'moderators',
  args: z.tuple([]),
  title: WEEKLY_POST,
  fields: (context: Context) =>
    ({
      day: weeklyDayField(context.ladder.settings),
      time: {
        type: 'text',
        label: t('At what time'),
        required: true,
        max: 10,
        value: context.ladder.settings.weekly.time,
      },
      channel: { ...weeklyChannelField(context), required: true },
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
