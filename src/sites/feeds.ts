// What a player has played lately, on either site.
import { z } from 'zod';
import { DAY, HOUR } from '../engine/game.js';
import { type Site, spellLink } from '../ladder/games/links.js';
import type { SiteGame } from '../ladder/games/site-games.js';
import { chesscomGameSchema, monthOf, monthPath, readChesscomGame } from './chesscom.js';
import type { SiteClient } from './client.js';
import { endingOf, type LichessGame, lichessGameSchema, readLichessGame } from './lichess.js';

export interface FeedQuery {
  handle: string;
  /** Only the games against these accounts, in lower case. None means every member. */
  opponents: string[];
  /** Every game that ended before this has been seen, unless the site was late with it. */
  from: number;
  now: number;
  isMember(handle: string): boolean;
  /** From the last answer to this query. */
  etags?: ReadonlyMap<string, string> | undefined;
  resumeAt?: number | undefined;
}

/** A game on Lichess, which may not have ended. */
export interface Sighting {
  link: string;
  white: string;
  black: string;
  startedAt: number;
  hasEnded: boolean;
}

export interface FeedFindings {
  /** Between members, and with a result to take. */
  games: SiteGame[];
  /** Between members, whether or not they have a result. */
  sightings: Sighting[];
  /** When the player was last seen to play anyone, or 0. */
  activeAt: number;
  etags?: Map<string, string>;
  /** There are more games, which began from this time on. They take another look, so that other servers get a turn. */
  resumeAt?: number | undefined;
}

export const FEEDS: Record<Site, (client: SiteClient, query: FeedQuery) => Promise<FeedFindings>> = {
  lichess: lichessFeed,
  chesscom: chesscomFeed,
};

/** Lichess selects games by their start. One that is longer than this was seen under way, and is asked after by itself. */
const LICHESS_OVERLAP = 3 * HOUR;
/** Three seconds of Lichess's sending, which is the most that a member's request has to wait for. */
const GAMES_A_PAGE = 60;
/** How old Chess.com allows its answers to be. */
const CHESSCOM_OVERLAP = DAY;

async function lichessFeed(client: SiteClient, query: FeedQuery): Promise<FeedFindings> {
  const findings: FeedFindings = { games: [], sightings: [], activeAt: 0 };
  const since = query.resumeAt ?? Math.floor(query.from - LICHESS_OVERLAP);
  const page = await lichessGames(client, query, since);
  const last = Math.max(...page.map(({ createdAt }) => createdAt));
  if (page.length === GAMES_A_PAGE && last > since) findings.resumeAt = last;
  for (const game of page) {
    findings.activeAt = Math.max(findings.activeAt, game.lastMoveAt);
    const white = game.players.white.user?.name;
    const black = game.players.black.user?.name;
    if (!white || !black || !query.isMember(white) || !query.isMember(black)) continue;
    const link = spellLink({ site: 'lichess', id: game.id });
    const hasEnded = endingOf(game.status) !== 'unfinished';
    findings.sightings.push({ link, white, black, startedAt: game.createdAt, hasEnded });
    const read = readLichessGame(game);
    if (typeof read !== 'string') findings.games.push(read);
  }
  return findings;
}

async function lichessGames(
  client: SiteClient,
  { handle, opponents }: FeedQuery,
  since: number,
): Promise<LichessGame[]> {
  const opponent = opponents.length === 1 ? opponents[0] : undefined;
  const options = { sort: 'dateAsc', moves: 'false', ongoing: 'true', max: String(GAMES_A_PAGE) };
  const query = new URLSearchParams({ since: String(since), ...options, ...(opponent && { vs: opponent }) });
  const path = `/api/games/user/${encodeURIComponent(handle)}?${query}`;
  return (await client.lines(path, lichessGameSchema, { most: GAMES_A_PAGE })) ?? [];
}

const sideSchema = z.looseObject({ username: z.string() });
// Only games between members are checked in full, so that an odd one against a stranger does no harm.
const archiveSchema = z.object({
  games: z.array(z.looseObject({ end_time: z.number(), white: sideSchema, black: sideSchema })),
});

async function chesscomFeed(client: SiteClient, query: FeedQuery): Promise<FeedFindings> {
  const { handle, opponents, now } = query;
  const since = query.from - CHESSCOM_OVERLAP;
  const isWanted = (name: string): boolean =>
    opponents.length ? [handle, ...opponents].includes(name.toLowerCase()) : query.isMember(name);
  const etags = new Map<string, string>();
  const findings: FeedFindings = { games: [], sightings: [], activeAt: 0, etags };
  for (let month = monthOf(since); month.toMillis() <= now; month = month.plus({ months: 1 })) {
    const path = monthPath(handle, month);
    const known = query.etags?.get(path);
    const answer = await client.getIfChanged(path, archiveSchema, known);
    const etag = answer === 'unchanged' ? known : answer?.etag;
    if (etag) etags.set(path, etag);
    if (answer === 'unchanged' || !answer) continue;
    for (const game of answer.value.games) {
      const endedAt = game.end_time * 1000;
      findings.activeAt = Math.max(findings.activeAt, endedAt);
      if (endedAt < since || !isWanted(game.white.username) || !isWanted(game.black.username)) continue;
      const read = readChesscomGame(client.parse(game, chesscomGameSchema));
      if (typeof read !== 'string') findings.games.push(read);
    }
  }
  return findings;
}

const streamedPlayerSchema = z.object({ userId: z.string() });
const streamedSchema = z.object({
  id: z.string().regex(/^\w{8}$/),
  createdAt: z.number(),
  statusName: z.string(),
  players: z.object({ white: streamedPlayerSchema, black: streamedPlayerSchema }),
});

/** Tells of each game that starts or ends between two of these accounts, until `until` is aborted. */
export async function openStream(
  client: SiteClient,
  handles: string[],
  until: AbortSignal,
): Promise<AsyncIterable<Sighting>> {
  const lines = await client.stream('/api/stream/games-by-users?withCurrentGames=true', handles.join(','), until);
  if (!lines) throw new Error('Lichess has no such stream');
  return sightingsIn(client, lines);
}

async function* sightingsIn(client: SiteClient, lines: AsyncIterable<unknown>): AsyncGenerator<Sighting> {
  for await (const line of lines) {
    const { id, createdAt, statusName, players } = client.parse(line, streamedSchema);
    yield {
      link: spellLink({ site: 'lichess', id }),
      white: players.white.userId,
      black: players.black.userId,
      startedAt: createdAt,
      hasEnded: endingOf(statusName) !== 'unfinished',
    };
  }
}
