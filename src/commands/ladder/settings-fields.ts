// Fields that `Set up` and the forms of /ladder settings share.

import type { GamePresetName } from '../../ladder/settings/set-up.js';
import { type Settings, WEEKDAYS } from '../../ladder/settings/settings.js';
import { weeklyChannel } from '../../ladder/week.js';
import { weekday } from '../../text/figures.js';
import { type Text, t, userText } from '../../text/text.js';
import { PRESET_WORDS } from '../../views/presets.js';
import { TIME_ZONE } from '../core/common-options.js';
import type { Context } from '../core/context.js';
import type { FormField } from '../core/form.js';

type TextField = Pick<FormField, 'label' | 'help' | 'max' | 'value'> & { type: 'text' };
type ChoiceField<Value extends string> = TextField & { choices: Record<Value, Text> };
type Day = (typeof WEEKDAYS)[number] | 'off';

const GAMES = Object.fromEntries(Object.entries(PRESET_WORDS).map(([preset, { title }]) => [preset, title]));
const DAYS = { ...Object.fromEntries(WEEKDAYS.map((day, index) => [day, weekday(index)])), off: t('No weekly post') };

export const PRESET_FIELD: ChoiceField<GamePresetName> = {
  type: 'text',
  label: t('What is played'),
  choices: GAMES as Record<GamePresetName, Text>,
};

/** It starts empty, so that nobody has to delete `UTC` first. */
export const timeZoneField = ({ timeZone }: Settings): TextField => ({
  type: 'text',
  label: t('Time zone'),
  help: t('A big city, such as Amsterdam or New York. Empty keeps {zone}.', { zone: userText(timeZone, 30) }),
  max: TIME_ZONE.max,
});

export const weeklyDayField = ({ weekly }: Settings): ChoiceField<Day> & { required: true } => ({
  type: 'text',
  label: t('When to post the weekly standings'),
  required: true,
  choices: DAYS as Record<Day, Text>,
  value: weekly.on ? weekly.day : 'off',
});

export const weeklyChannelField = ({ ladder, request }: Context): FormField & { type: 'channel' } => ({
  type: 'channel',
  label: t('Where to post them'),
  value: weeklyChannel(ladder) ?? request.channel,
});
