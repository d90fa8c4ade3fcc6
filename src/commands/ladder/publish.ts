import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { PATHS } from '../../html/paths.js';
import { refuse } from '../../ladder/refusal.js';
import { findListing, setWebKey } from '../../storage/listings.js';
import { bullet, code, lines, paragraph, slash, small, type Text, t, userText, webLink } from '../../text/text.js';
import type { Reply } from '../../views/reply.js';
import { command } from '../core/command.js';
import type { Context } from '../core/context.js';
import { question } from '../core/question.js';
import { type PublishedContext, pageLinks, pageUrl } from '../page-links.js';

/** 128 random bits. */
export const newWebKey = (): string => randomBytes(16).toString('hex');

/** Who is named on the pages, for the preview and for the files. */
export const initialsNote = (): Text =>
  t('A member can appear under their initials with {own}, and {any} does that for anyone.', {
    own: slash('account initials'),
    any: slash('player initials'),
  });

function checkIsServed({ outside }: Context): void {
  if (outside.webUrl) return;
  refuse(
    t('This bot serves no web pages: its host would have to set {setting}. {command} gives the same pages as files.', {
      setting: code('WEB_PORT'),
      command: slash('ladder export', { what: 'site' }),
    }),
  );
}

function addressReply(context: PublishedContext): Reply {
  const text = lines(
    t('<b>{name} is published.</b> Anyone with this address can read it:', { name: userText(context.listing.name) }),
    webLink(pageUrl(context) ?? ''),
    small(
      t('Replies now carry a button to it. {command} ends it.', { command: slash('ladder publish', { off: 'true' }) }),
    ),
  );
  return { text, links: pageLinks(context, PATHS.standings), private: true };
}

const confirmPublish = question({
  name: 'publish',
  audience: 'moderators',
  draft: z.null(),
  async answer(context) {
    const { store, request, ladderId, outside } = context;
    checkIsServed(context);
    // Logged first, so that no ladder is ever public without a trace.
    if (!context.listing.webKey) await context.write((change) => change.add({ type: 'publication', on: true }));
    const directory = await store.directories.edit(request.server, (latest) => {
      // Another moderator may have confirmed meanwhile, and handed out that address.
      const { webKey = newWebKey() } = findListing(latest, ladderId);
      return setWebKey(latest, ladderId, webKey);
    });
    return addressReply({ listing: findListing(directory, ladderId), outside });
  },
});

const preview = ({ listing }: Context): Text =>
  lines(
    t('<b>Publish {name} on the web?</b> Anyone with the address will see:', { name: userText(listing.name) }),
    bullet(t("every player's name, rating and results, in all seasons")),
    bullet(t('every rated game, with its date, its event and its link to Lichess or Chess.com')),
    bullet(t('tournaments, odds and the analyses')),
    paragraph(
      t('Discord accounts, disputes, suspensions and reasons stay private. Search engines are asked to stay out.'),
      initialsNote(),
    ),
  );

async function unpublish(context: Context): Promise<Reply> {
  const { store, request, ladderId, listing } = context;
  const name = userText(listing.name);
  // First and always, so that neither a damaged ladder nor an earlier attempt that failed keeps it on the web.
  await store.directories.edit(request.server, (latest) => setWebKey(latest, ladderId, undefined));
  if (!listing.webKey) return { text: t('{name} is not published.', { name }) };
  await context
    .write((change) => change.add({ type: 'publication', on: false }))
    .catch((err) => context.outside.log.warn({ err }, 'a change did not reach the log'));
  return { text: t('<b>{name} is off the web.</b> Publishing it again gives a new address.', { name }) };
}

export const publish = command({
  name: 'ladder publish',
  help: t('Give the ladder web pages, at an address that cannot be guessed. Asks first'),
  options: { off: { type: 'boolean', help: t('Take the pages down') } },
  private: true,
  async run(context, { off }) {
    if (off) return unpublish(context);
    checkIsServed(context);
    if (context.listing.webKey) return addressReply(context);
    return confirmPublish.ask(context, null, { text: preview(context) });
  },
});
