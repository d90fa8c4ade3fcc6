// Links to whole events. Requests are built from the id, never from the pasted address.
import { type Site, siteOf } from '../../ladder/games/links.js';

export interface EventLink {
  site: Site;
  kind: 'arena' | 'swiss' | 'tournament' | 'daily-match' | 'live-match';
  id: string;
}

const LOCALE = '(?:/[a-z]{2}(?:[-_][a-z]{2})?)?';
// A match's address may name one of its clubs first.
const MATCH = String.raw`(?:/[\w-]+)??/(\d{1,12})`;

/** The first that fits counts. Any page of the event will do, such as its games or its pairings. */
const PATHS: [Site, EventLink['kind'], string][] = [
  ['lichess', 'arena', String.raw`(?:/api)?/tournament/(\w{8})`],
  ['lichess', 'swiss', String.raw`(?:/api)?/swiss/(\w{8})(?:\.trf)?`],
  ['chesscom', 'live-match', `${LOCALE}/club/matches/live${MATCH}`],
  ['chesscom', 'daily-match', `${LOCALE}/club/matches${MATCH}`],
  ['chesscom', 'tournament', String.raw`${LOCALE}/tournament(?:/live)?(?:/arena)?/([\w-]{1,200})`],
  ['chesscom', 'tournament', String.raw`${LOCALE}/play/(?:tournament|arena)/(\d{1,12})`],
];

export function parseEventLink(url: URL): EventLink | undefined {
  for (const [site, kind, path] of PATHS) {
    const id = site === siteOf(url) ? new RegExp(`^${path}(?:/|$)`, 'i').exec(url.pathname)?.[1] : undefined;
    if (id) return { site, kind, id };
  }
  return undefined;
}
