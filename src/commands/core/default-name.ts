// The ladder that every server starts with is stored under an English name, until it speaks another language.
import { DEFAULT_NAME, type Directory } from '../../storage/directory.js';
import { findListing, renameListing } from '../../storage/listings.js';
import { languageOf } from '../../text/catalogues.js';
import { render } from '../../text/render.js';
import { t } from '../../text/text.js';
import type { Context } from './context.js';

export const defaultNameIn = (language: string): string =>
  render(t('Ladder', {}, "the name of a server's first ladder"), languageOf(language));

/** Gives whether the name has changed. What a moderator has chosen, or a member has just typed, stays. */
export async function translateDefaultName(context: Context): Promise<boolean> {
  const { request, directory, listing, store, outside } = context;
  if (listing.name !== DEFAULT_NAME || directory.ladders.length > 1 || !context.isOpen) return false;
  const name = defaultNameIn(context.language);
  const isChosen = context.ladder.configuration.listingChangedAt !== undefined;
  const isTyped = request.input.type === 'command' && request.input.options.ladder !== undefined;
  if (name === DEFAULT_NAME || isChosen || isTyped) return false;
  const rename = (latest: Directory): Directory =>
    findListing(latest, listing.id).name === DEFAULT_NAME ? renameListing(latest, listing.id, name) : latest;
  try {
    await store.directories.edit(request.server, rename);
    return true;
  } catch (err) {
    outside.log.warn({ err }, "a ladder's name was not stored");
    return false;
  }
}
