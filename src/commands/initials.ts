import { nameOf } from '../ladder/naming.js';
import { chooseInitials, initialsOf } from '../ladder/publishing/initials.js';
import { showsInitials } from '../ladder/publishing/public-view.js';
import { setInitials } from '../storage/listings.js';
import { code, lines, small, t, userText } from '../text/text.js';
import { command } from './core/command.js';
import { onLadder, readSummaries } from './core/ladders.js';
import { findPlayer } from './core/players.js';

const FILES_NOTE = small(t('Files that were exported earlier stay as they are.'));

export const ownInitials = command({
  name: 'account initials',
  help: t("Appear on the club's web pages under your initials only"),
  options: { off: { type: 'boolean', help: t('Show your name again') } },
  private: true,
  async run(context, { off = false }) {
    const { store, request } = context;
    await store.directories.edit(request.server, (latest) => setInitials(latest, request.member.id, !off));
    // Each ladder records it too, so that it goes along when a ladder moves to another server or bot.
    for (const { listing } of await readSummaries(context, context.directory)) {
      await onLadder(context, listing, (there) =>
        there.write((change) => chooseInitials(change, change.actor, 'member', !off)),
      );
    }
    await context.open();
    const { ladder, me } = context;
    if (off) {
      const isKept = me !== undefined && ladder.publishing.hasInitials(me);
      const text = isKept
        ? t('A moderator has chosen initials for you too, so they stay on this ladder.')
        : t('The web pages show your name.');
      return { text };
    }
    const text = lines(
      t('<b>The web pages show you as {initials}</b> and do not link to your games on the sites.', {
        initials: userText(initialsOf(request.member.name)),
      }),
      t("This holds for all of this server's ladders. {option} undoes it.", { option: code('off:true') }),
      FILES_NOTE,
    );
    return { text };
  },
});

export const playerInitials = command({
  name: 'player initials',
  help: t("Show a player on this ladder's web pages under their initials only"),
  options: {
    player: { type: 'player', help: t('Whom to show so'), required: true },
    off: { type: 'boolean', help: t('Show their name again') },
  },
  private: true,
  async run(context, { off = false, ...options }) {
    const player = await findPlayer(context, options.player);
    await context.write((change) => chooseInitials(change, player, 'moderator', !off));
    const { ladder } = context;
    const name = nameOf(ladder, player);
    if (off) {
      const text = showsInitials(ladder, player, new Set(context.directory.initials))
        ? t('{name} has chosen initials too, so they stay.', { name })
        : t('The web pages show {name} by name.', { name });
      return { text };
    }
    const text = lines(
      t('<b>The web pages show {name} as {initials}</b> and do not link to their games on the sites.', {
        name,
        initials: userText(initialsOf(ladder.roster.givenName(player))),
      }),
      FILES_NOTE,
    );
    return { text };
  },
});
