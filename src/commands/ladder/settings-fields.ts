// Fields that `Set up` and the forms of /ladder settings share.

import type { Ladder } from '../../ladder/ladder.js';
import type { GamePresetName } from '../../ladder/settings/set-up.js';
import { WEEKDAYS } from '../../ladder/settings/settings.js';
import { weekday } from '../../text/figures.js';
import { type Text, t, userText } from '../../text/text.js';
import { PRESET_WORDS } from '../../views/presets.js';
import { TIME_ZONE } from '../core/common-options.js';
import type { FormField } from '../core/form.js';

type TextField = Pick<FormField, 'label' | 'help' | 'max' | 'value'> & { type: 'text' };
type ChoiceField<Value extends string> = TextField & { choices: Record<Value, Text> };
type Day = (typeof WEEKDAYS)[number] | 'off';

const GAMES = Object.fromEntries(Object.entries(PRESET_WORDS).map(([preset, { title }]) => [preset, title]));
const DAYS = { ...Object.fromEntries(WEEKDAYS.map((day, index) => [day, weekday(index)])), off: t('No weekly post') };

export const presetField = (value: GamePresetName | undefined): ChoiceField<GamePresetName> => ({
  type: 'text',
  label: t('What is played'),
  choices: GAMES as Record<GamePresetName, Text>,
  value,
});

/** It starts empty, so that nobody has to delete `UTC` first. */
export const timeZoneField = ({ settings }: Ladder): TextField => ({
  type: 'text',
  label: t('Time zone'),
  help: t('A big city, such as Amsterdam or New York. Empty keeps {zone}.', { zone: userText(settings.timeZone, 30) }),
  max: TIME_ZONE.max,
});

export const weeklyDayField = ({ settings: { weekly } }: Ladder): ChoiceField<Day> & { required: true } => ({
  type: 'text',
  label: t('When to post the weekly standings'),
  required: true,
  choices: DAYS as Record<Day, Text>,
  value: weekly.on ? weekly.day : 'off',
});
