// Arenas and Swisses.
import { z } from 'zod';
import { refuse } from '../../ladder/refusal.js';
import { t } from '../../text/text.js';
import type { SiteClient } from '../client.js';
import { type LichessGame, lichessGameSchema, readLichessGame } from '../lichess.js';
import { type OnGames, refuseAsTooLarge, type SiteEvent } from './event.js';
import type { EventLink } from './links.js';

/** Lichess sends 20 games a second, and every server's other requests wait meanwhile. */
const MOST_GAMES = 1000;
/** A guess for an arena that is still going, whose games Lichess has not counted. */
const GAMES_A_PLAYER = 4;
const MOST_USERNAMES = 300;

const eventSchema = z.object({
  fullName: z.string().optional(),
  name: z.string().optional(),
  startsAt: z.union([z.number(), z.string().transform(Date.parse)]).optional(),
  isFinished: z.boolean().optional(),
  status: z.unknown().optional(),
  nbPlayers: z.number().default(0),
  stats: z.object({ games: z.number().optional() }).optional(),
});

/** Of an event that is too large, it reads only the games of these usernames, in a short request for each. */
export async function lichessEvent(
  client: SiteClient,
  { kind, id }: EventLink,
  usernames: readonly string[],
  onGames: OnGames,
): Promise<SiteEvent> {
  const path = `/api/${kind === 'arena' ? 'tournament' : 'swiss'}/${id}`;
  const event = await client.get(path, eventSchema);
  if (!event) refuse(t('Lichess has no tournament at that link. Copy it again: capitals matter.'));
  const download = async (query: string, onProgress?: OnGames): Promise<LichessGame[]> => {
    const options = { most: MOST_GAMES + 1, onProgress };
    return (await client.lines(`${path}/games?moves=false${query}`, lichessGameSchema, options)) ?? [];
  };

  const expected = event.stats?.games ?? GAMES_A_PLAYER * event.nbPlayers;
  const whole = expected > MOST_GAMES ? undefined : await download('', onGames);
  const isPartial = !whole || whole.length > MOST_GAMES;
  const byId = new Map(isPartial ? [] : whole.map((game) => [game.id, game]));
  if (isPartial && usernames.length > MOST_USERNAMES) refuseAsTooLarge();
  for (const username of isPartial ? usernames : []) {
    for (const game of await download(`&player=${encodeURIComponent(username)}`)) byId.set(game.id, game);
    onGames(byId.size);
  }
  return {
    name: event.fullName ?? event.name ?? id,
    startsAt: event.startsAt || undefined,
    isOver: event.isFinished ?? event.status === 'finished',
    games: [...byId.values()].map(readLichessGame).map((game) => (game === 'uploaded' ? 'irregular' : game)),
    isPartial,
  };
}
