import { z } from 'zod';
import { PATHS } from '../../html/paths.js';
import { bold, lines, slash, small, t, userText } from '../../text/text.js';
import type { Button, Reply } from '../../views/reply.js';
import { findOpponent } from '../challenge.js';
import { action, button, command } from '../core/command.js';
import type { Context } from '../core/context.js';
import { pageLinks } from '../page-links.js';
import { ownProfile } from '../profile.js';
import { reportForm } from '../report.js';
import { RUNNING, standingsPager } from '../standings.js';

export const panel = command({
  name: 'ladder panel',
  help: t('Post a message to pin, with the buttons that members need most'),
  options: {},
  run: async (context) => panelMessage(context),
});

export const postPanel = action({
  name: 'panel',
  audience: 'moderators',
  args: z.tuple([]),
  run: async (context) => panelMessage(context),
});

export const memberButtons = (context: Context): Button[] => [
  button(context, t('Report', {}, 'a game'), reportForm.opener, [''], 'primary'),
  button(context, t('Find a game'), findOpponent, []),
];

/** It holds no figures, so it never goes stale. */
function panelMessage(context: Context): Reply {
  const text = lines(
    bold(userText(context.listing.name)),
    t('Played a game? Tap <code>Report</code>.'),
    small(t('{help} explains the rest.', { help: slash('help') })),
  );
  const toRead = [
    standingsPager.opener(context, t('Standings'), ['active', RUNNING]),
    button(context, t('My profile'), ownProfile, []),
  ];
  const hint = { text: t('Pin that message, so that members find it. Its buttons work for good.'), private: true };
  return {
    text,
    buttons: [memberButtons(context), toRead],
    links: pageLinks(context, PATHS.standings),
    followUps: [hint],
  };
}
