// The greeting's `Set up`: one short form, and then the import and the panel.

import { z } from 'zod';
import { parseTimeZone } from '../../ladder/calendar.js';
import { applyPreset, changeSettings, isChessByDefault, presetOf } from '../../ladder/settings/set-up.js';
import { dateText } from '../../text/figures.js';
import { bold, lines, paragraph, slash, small, type Text, t, userText } from '../../text/text.js';
import { PRESET_WORDS } from '../../views/presets.js';
import type { Button, Reply } from '../../views/reply.js';
import { showWeekly } from '../../views/settings.js';
import { button } from '../core/command.js';
import { postable } from '../core/common-options.js';
import type { Context } from '../core/context.js';
import { form } from '../core/form.js';
import { postPanel } from './panel.js';
import { PRESET_FIELD, timeZoneField, weeklyChannelField, weeklyDayField } from './settings-fields.js';

export const setUpButton = (place: { ladderId: number }): Button =>
  button(place, t('Set up'), setUpForm.opener, [], 'primary');

export const greeting = (ladderId: number): Reply => ({
  text: lines(
    bold(t("Hello! I keep your club's ratings.")),
    t('Play a game and {report} it.', { report: slash('report') }),
    t('Moderators: <code>Set up</code> says what is played here, and brings in old results.'),
  ),
  buttons: [[setUpButton({ ladderId })]],
});

const setUpForm = form({
  name: 'set-up',
  audience: 'moderators',
  args: z.tuple([]),
  title: t('Set up the ladder'),
  fields(context: Context) {
    const { settings } = context.ladder;
    return {
      game: { ...PRESET_FIELD, value: presetOf(settings) },
      timezone: timeZoneField(settings),
      day: weeklyDayField(settings),
      channel: weeklyChannelField(context),
    };
  },
  async submit(context, { game, timezone, day, channel }): Promise<Reply> {
    await context.write((change) => {
      const { settings } = change.ladder;
      const timeZone = timezone === undefined ? undefined : parseTimeZone(timezone);
      const weekly =
        day === 'off'
          ? { ...settings.weekly, on: false }
          : { ...settings.weekly, on: true, day, channel: channel ? postable(channel) : settings.weekly.channel };
      if (game && game !== presetOf(settings)) applyPreset(change, game);
      // Stating the sides again tells the ladder that chess was chosen, and keeps an edge that the club has tuned.
      else if (game && isChessByDefault(change.ladder))
        change.add({ type: 'settings', changes: { sides: settings.sides } });
      changeSettings(change, { timeZone, weekly });
    });
    const next = [
      button(context, t('Import results'), importForm.opener, []),
      button(context, t('Post the panel'), postPanel, []),
    ];
    return { text: summary(context), buttons: [next], private: true };
  },
});

function summary({ ladder, listing, now }: Context): Text {
  const { timeZone } = ladder.settings;
  const name = userText(listing.name);
  const preset = presetOf(ladder.settings);
  return lines(
    preset
      ? t('<b>{name} is ready</b>, for {game}.', { name, game: PRESET_WORDS[preset].name })
      : t('<b>{name} is ready.</b>', { name }),
    t('It is now {time} in {zone}.', {
      time: dateText(now, timeZone, { timeStyle: 'short' }),
      zone: userText(timeZone),
    }),
    t('Weekly post: {when}', { when: showWeekly(ladder.settings) }),
    paragraph(t('Import any old results, and post a panel of buttons for your members.')),
    small(t('{settings} has the rest.', { settings: slash('ladder settings') })),
  );
}

const importForm = form({
  name: 'import-file',
  audience: 'moderators',
  args: z.tuple([]),
  title: t('Import results'),
  fields: () => ({
    file: {
      type: 'file',
      label: t('Your file'),
      help: t('A spreadsheet, crosstable, PGN or TRF file. You see a preview first.'),
      required: true,
    },
  }),
  submit: (context, { file }) => context.runCommand('ladder import', { file }),
});
