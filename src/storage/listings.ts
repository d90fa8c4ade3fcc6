// The changes that a server's list of ladders allows. Each gives a new directory.

import { MAX_LADDERS } from '../ladder/limits.js';
import { nameKey } from '../ladder/people/names.js';
import { refuse } from '../ladder/refusal.js';
import { tidyName } from '../text/characters.js';
import { slash, t } from '../text/text.js';
import { DEFAULT_NAME, type Directory, type Listing } from './directory.js';

const MOST_ENDED_WEB_KEYS = 100;

export const findListing = ({ ladders }: Directory, id: number): Listing =>
  ladders.find((listing) => listing.id === id) ?? refuse(t('That ladder no longer exists.'));

export function addListing(directory: Directory, id: number, name: string): Directory {
  if (directory.ladders.length >= MAX_LADDERS) {
    refuse(
      t('A server holds {most} ladders at most. Make room with {command}.', {
        most: MAX_LADDERS,
        command: slash('ladder delete'),
      }),
    );
  }
  return withLadders(directory, [...directory.ladders, { id, name: freeName(directory, id, name), channels: [] }]);
}

export function removeListing(directory: Directory, id: number): Directory {
  const others = directory.ladders.filter((listing) => listing.id !== id);
  return withLadders(setWebKey(directory, id, undefined), others);
}

export function renameListing(directory: Directory, id: number, text: string): Directory {
  const name = freeName(directory, id, text);
  return editListings(directory, (listing) => (listing.id === id ? { name } : {}));
}

/** A channel has one ladder, so it leaves any other. */
export function bindChannel(directory: Directory, id: number, channel: string): Directory {
  return editListings(directory, (listing) => {
    const others = listing.channels.filter((each) => each !== channel);
    return { channels: listing.id === id ? [...others, channel] : others };
  });
}

export function unbindChannels(directory: Directory, id: number, channels: string[]): Directory {
  return editListings(directory, (listing) =>
    listing.id === id ? { channels: listing.channels.filter((each) => !channels.includes(each)) } : {},
  );
}

/** Without a key, the ladder is not published. */
export function setWebKey(directory: Directory, id: number, webKey: string | undefined): Directory {
  const former = directory.ladders.find((listing) => listing.id === id)?.webKey;
  const edited = editListings(directory, (listing) => (listing.id === id ? { webKey } : {}));
  return former && former !== webKey ? noteEndedWebKeys(edited, [former]) : edited;
}

export function noteEndedWebKeys(directory: Directory, keys: string[]): Directory {
  const ended = new Set([...(directory.endedWebKeys ?? []), ...keys]);
  return { ...directory, endedWebKeys: [...ended].slice(-MOST_ENDED_WEB_KEYS) };
}

export function setInitials(directory: Directory, account: string, on: boolean): Directory {
  const others = directory.initials?.filter((each) => each !== account) ?? [];
  return { ...directory, initials: on ? [...others, account] : others };
}

/** Makes it the ladder of every channel that has none of its own. */
export function putFirst(directory: Directory, id: number): Directory {
  return withLadders(directory, [findListing(directory, id), ...directory.ladders.filter((each) => each.id !== id)]);
}

function freeName({ ladders }: Directory, id: number, text: string): string {
  const name = tidyName(text) || refuse(t('Give the ladder a name, such as <code>Blitz</code>.'));
  if (ladders.some((other) => other.id !== id && nameKey(other.name) === nameKey(name))) {
    refuse(t('This server already has a ladder of that name. Choose another.'));
  }
  return name;
}

function editListings(directory: Directory, edit: (listing: Listing) => Partial<Listing>): Directory {
  const edited = directory.ladders.map((listing) => ({ ...listing, ...edit(listing) }));
  return withLadders(directory, edited);
}

/** A server that loses its last ladder starts over with an empty one. */
function withLadders(directory: Directory, [first, ...rest]: Listing[]): Directory {
  if (first) return { ...directory, ladders: [first, ...rest] };
  const { nextId } = directory;
  return { ...directory, ladders: [{ id: nextId, name: DEFAULT_NAME, channels: [] }], nextId: nextId + 1 };
}
