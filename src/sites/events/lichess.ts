// Arenas and Swisses.
import { z } from 'zod';
import { refuse } from '../../ladder/refusal.js';
import { t } from '../../text/text.js';
import type { SiteClient } from '../client.js';
import { type LichessGame, lichessGameSchema, readLichessGame } from '../lichess.js';
import { type OnGames, refuseAsTooLarge, type SiteEvent } from './event.js';
import type { EventLink } from './links.js';

/** Lichess sends 20 games a second. */
const MOST_GAMES = 1000;
/** A guess for an arena that is still going, whose games Lichess has not counted. */
const GAMES_A_PLAYER = 4;
const MOST_USERNAMES = 300;

const playerSchema = z.object({ username: z.string() });
const eventSchema = z.object({
  fullName: z.string().optional(),
  name: z.string().optional(),
  startsAt: z.union([z.number(), z.string().transform(Date.parse)]).optional(),
  isFinished: z.boolean().optional(),
  status: z.unknown().optional(),
  nbPlayers: z.number().default(0),
  stats: z.object({ games: z.number().optional() }).optional(),
});

/**
 * Reads it whole, unless that would keep other requests waiting. Then it takes a short request for each player:
 * for all of them or, if the event is too large, for those with these usernames.
 */
export async function lichessEvent(
  client: SiteClient,
  { kind, id }: EventLink,
  usernames: readonly string[],
  onGames: OnGames,
): Promise<SiteEvent> {
  const path = `/api/${kind === 'arena' ? 'tournament' : 'swiss'}/${id}`;
  const event = await client.get(path, eventSchema);
  if (!event) refuse(t('Lichess has no tournament at that link. Copy it again: capitals matter.'));
  const gamesPath = `${path}/games?moves=false`;
  const isSmall = (event.stats?.games ?? GAMES_A_PLAYER * event.nbPlayers) <= MOST_GAMES;
  const options = { most: MOST_GAMES + 1, givesWay: true, onProgress: onGames };
  const whole = isSmall ? await client.lines(gamesPath, lichessGameSchema, options) : undefined;
  const isWhole = whole !== undefined && whole.length <= MOST_GAMES;
  const everyone = isSmall && !whole ? await playersIn(client, path) : undefined;
  const players = isWhole ? [] : (everyone ?? usernames);
  if (players.length > MOST_USERNAMES) refuseAsTooLarge();

  const byId = new Map<string, LichessGame>(isWhole ? whole.map((game) => [game.id, game]) : []);
  for (const player of players) {
    const games = await client.lines(`${gamesPath}&player=${encodeURIComponent(player)}`, lichessGameSchema, {
      most: MOST_GAMES,
    });
    for (const game of games ?? []) byId.set(game.id, game);
    onGames(byId.size);
  }
  return {
    name: event.fullName ?? event.name ?? id,
    startsAt: event.startsAt || undefined,
    isOver: event.isFinished ?? event.status === 'finished',
    games: [...byId.values()].map(readLichessGame).map((game) => (game === 'uploaded' ? 'irregular' : game)),
    isPartial: !isWhole && !everyone,
  };
}

/** Undefined if they are too many. */
async function playersIn(client: SiteClient, path: string): Promise<string[] | undefined> {
  const most = MOST_USERNAMES + 1;
  const players = await client.lines(`${path}/results?nb=${most}`, playerSchema, { most });
  return players && players.length < most ? players.map(({ username }) => username) : undefined;
}
