import { isChessByDefault } from '../../ladder/settings/set-up.js';
import { allOf, bold, joined, lines, paragraph, t, userText } from '../../text/text.js';
import type { Reply } from '../../views/reply.js';
import { showSetElsewhere } from '../../views/settings.js';
import { command } from '../core/command.js';
import type { Context } from '../core/context.js';
import { isBare } from '../core/options.js';
import { changeGivenSettings } from './change-settings.js';
import { setUpButton } from './set-up.js';
import { topicButtons } from './settings-forms.js';
import { OPTIONS, settingLines, stateOf, TOPICS } from './settings-options.js';

export const settings = command({
  name: 'ladder settings',
  help: t("See a ladder's settings, or change any of them"),
  options: OPTIONS,
  private: true,
  async run(context, given) {
    if (isBare(given)) return overview(context);
    return changeGivenSettings(context, { ...given, off: given.off ? [given.off] : [] });
  },
});

function overview(context: Context): Reply {
  const { ladder, ladderId, listing, directory } = context;
  const others = directory.ladders.filter(({ id }) => id !== ladderId).map(({ name }) => userText(name));
  const state = stateOf(context);
  const topics = TOPICS.map((topic) => lines(bold(topic.title), ...settingLines(topic.settings, state)));
  const text = lines(
    joined('\n\n', ...topics, showSetElsewhere(ladder)),
    isChessByDefault(ladder) &&
      paragraph(t('This ladder is set up for chess. For another game, tap <code>Set up</code>.')),
    others.length > 0 && paragraph(bold(t('Other ladders')), allOf(others)),
  );
  const title = t('Settings of {name}', { name: userText(listing.name) });
  const buttons = topicButtons(context);
  if (isChessByDefault(ladder)) buttons.push([setUpButton(context)]);
  return { card: { title, text, footer: t('Tap a topic to change it.') }, buttons };
}
