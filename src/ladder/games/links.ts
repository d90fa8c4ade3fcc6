// Links to games on the game sites. A ladder stores one spelling of each, so that a game counts once.

import { type Text, userText } from '../../text/text.js';

export const SITE_KEYS = ['lichess', 'chesscom'] as const;
export type Site = (typeof SITE_KEYS)[number];
export const SITES: Record<Site, string> = { lichess: 'Lichess', chesscom: 'Chess.com' };

export const siteName = (site: Site): Text => userText(SITES[site]);

export interface GameLink {
  site: Site;
  id: string;
  /** Chess.com numbers its live and its daily games apart. Some of its links do not say which they mean. */
  series?: 'live' | 'daily' | undefined;
  /** A player's username, which some of Chess.com's links carry. */
  player?: string | undefined;
}

/** Pages whose address has the shape of a game's. */
const LICHESS_PAGES = new Set(
  'analysis training practice streamer features password timeline insights checkout settings tutorial'.split(' '),
);
// A player's own link adds four characters to the game's eight.
const LICHESS_PATH =
  /^(?:\/embed)?(?:\/game(?:\/export)?)?\/([a-z\d]{8})(?:[\w-]{4})?(?:\/(?:white|black)\b.*|\.pgn)?\/?$/i;
const CHESSCOM_PATH =
  /^(?:\/[a-z]{2}(?:[-_][a-z]{2})?)?(?:\/analysis)?(?:\/(live|daily))?\/game(?:\/(live|daily))?\/0*(\d{1,18})(?:\/.*)?$/i;

export const isUsername = (text: string): boolean => /^[\w-]{2,30}$/.test(text);

/** Counted after URL encoding. A longer one would crowd a game's message. */
export const LONGEST_LINK = 400;

const ADDRESS_START = String.raw`https?://|(?<![\w./@-])(?:www\.|m\.)?(?:lichess\.org|chess\.com)/`;
const ADDRESSES = new RegExp(
  String.raw`(?:${ADDRESS_START})(?:(?![,;]?https?://(?:www\.)?(?:lichess|chess)\.)[^\s<>])+`,
  'gi',
);

/** The web addresses in a text, as people paste them: in brackets, in a sentence, or without `https://`. */
export function findAddresses(text: string): URL[] {
  return (text.match(ADDRESSES) ?? []).flatMap((found) => {
    const address = found.replace(/[.,;!?)\]|]+$/, '');
    return URL.parse(/^http/i.test(address) ? address : `https://${address}`) ?? [];
  });
}

export const findAddress = (text: string): URL | undefined => findAddresses(text)[0];

export function siteOf({ hostname }: URL): Site | undefined {
  if (/(^|\.)lichess\.org$/.test(hostname)) return 'lichess';
  return /(^|\.)chess\.com$/.test(hostname) ? 'chesscom' : undefined;
}

export function parseGameLink(text: string): GameLink | undefined {
  const url = findAddress(text);
  const site = url && siteOf(url);
  if (!url || !site) return undefined;
  if (site === 'lichess') {
    const id = LICHESS_PATH.exec(url.pathname)?.[1];
    return id && !LICHESS_PAGES.has(id) ? { site, id } : undefined;
  }
  const [, before, after, id] = CHESSCOM_PATH.exec(url.pathname.toLowerCase()) ?? [];
  const series = (before ?? after) as GameLink['series'];
  const player = url.searchParams.get('username') ?? '';
  return id ? { site, id, series, player: isUsername(player) ? player : undefined } : undefined;
}

export function spellLink({ site, id, series }: GameLink): string {
  return site === 'lichess'
    ? `https://lichess.org/${id}`
    : `https://www.chess.com/game/${series ? `${series}/` : ''}${id}`;
}

/** The spelling to store, or undefined if the text is no link to a game on one of the sites. */
export function canonicalLink(text: string): string | undefined {
  const link = parseGameLink(text);
  return link && spellLink(link);
}

/** The stored links that may mean the same game as this one, itself included. */
export function sameGameLinks(stored: string): string[] {
  const link = parseGameLink(stored);
  if (link?.site !== 'chesscom') return [stored];
  const series = link.series ? ([link.series, undefined] as const) : ([undefined, 'live', 'daily'] as const);
  return series.map((each) => spellLink({ ...link, series: each }));
}
