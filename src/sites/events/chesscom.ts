// Tournaments, which are read group by group, and team matches, which are read board by board.
import { z } from 'zod';
import type { Flaw, SiteGame } from '../../ladder/games/site-games.js';
import { refuse } from '../../ladder/refusal.js';
import { t } from '../../text/text.js';
import { chesscomGameSchema, readChesscomGame } from '../chesscom.js';
import type { SiteClient } from '../client.js';
import { type OnGames, refuseAsTooLarge, type SiteEvent } from './event.js';
import type { EventLink } from './links.js';

/** Each round, group and board is a page, and takes a request. */
const MOST_PAGES = 300;
const MOST_GAMES = 10_000;

const removalsSchema = z.array(z.string()).default([]);
const pageSchema = z.object({
  groups: z.array(z.unknown()).default([]),
  // Each is checked by itself, since one that is still going has another shape.
  games: z.array(z.looseObject({ url: z.string().optional(), end_time: z.unknown().optional() })).default([]),
  fair_play_removals: removalsSchema,
});
const tournamentSchema = z.object({ name: z.string(), status: z.string(), rounds: z.array(z.string()).default([]) });
const matchSchema = z.object({
  name: z.string(),
  status: z.string(),
  start_time: z.number().optional(),
  boards: z.int().default(0),
  teams: z.record(z.string(), z.object({ fair_play_removals: removalsSchema })).default({}),
});

/** Gathers an event's games from its pages. A game may stand on several. */
class Pages {
  readonly #games = new Map<unknown, SiteGame | Flaw>();
  readonly #cheats = new Set<string>();
  #pages = 0;

  constructor(
    private readonly client: SiteClient,
    private readonly onGames: OnGames,
  ) {}

  /** Chess.com takes the results of a player whom it removes for cheating out of the event. */
  get games(): (SiteGame | Flaw)[] {
    const hasCheat = ({ white, black }: SiteGame): boolean =>
      this.#cheats.has(white.toLowerCase()) || this.#cheats.has(black.toLowerCase());
    return [...this.#games.values()].map((game) => (typeof game !== 'string' && hasCheat(game) ? 'irregular' : game));
  }

  noteCheats(usernames: readonly string[]): void {
    for (const username of usernames) this.#cheats.add(username.toLowerCase());
  }

  /** Reads the pages from 1 to `count` under a path, and the groups under each. */
  async read(path: string, count: number): Promise<void> {
    this.#pages += Math.max(0, count);
    if (this.#pages > MOST_PAGES) refuseAsTooLarge();
    for (let number = 1; number <= count; number++) {
      const page = await this.client.get(`${path}/${number}`, pageSchema);
      if (!page) continue;
      for (const listed of page.games) {
        const game = chesscomGameSchema.safeParse(listed).data;
        const flaw = listed.end_time ? 'irregular' : 'unfinished';
        this.#games.set(listed.url ?? listed, game ? readChesscomGame(game) : flaw);
      }
      if (this.#games.size > MOST_GAMES) refuseAsTooLarge();
      this.noteCheats(page.fair_play_removals);
      this.onGames(this.#games.size);
      await this.read(`${path}/${number}`, page.groups.length);
    }
  }
}

export async function chesscomTournament(client: SiteClient, { id }: EventLink, onGames: OnGames): Promise<SiteEvent> {
  const path = `/pub/tournament/${id.toLowerCase()}`;
  const tournament = await client.get(path, tournamentSchema);
  if (!tournament) {
    refuse(
      t(
        "Chess.com has no tournament at that link. Copy the address of its results page, which has the tournament's name in it.",
      ),
    );
  }
  // The list may leave out earlier rounds, so the highest number tells how many there are.
  const rounds = tournament.rounds.reduce((most, url) => Math.max(most, Number(url.split('/').at(-1)) || 0), 0);
  const pages = new Pages(client, onGames);
  await pages.read(path, rounds);
  const isOver = tournament.status === 'finished';
  return { name: tournament.name, startsAt: undefined, isOver, games: pages.games, isPartial: false };
}

export async function chesscomMatch(client: SiteClient, { kind, id }: EventLink, onGames: OnGames): Promise<SiteEvent> {
  const path = kind === 'live-match' ? `/pub/match/live/${id}` : `/pub/match/${id}`;
  const match = await client.get(path, matchSchema);
  if (!match) refuse(t('Chess.com has no team match at that link. Copy it again.'));
  const pages = new Pages(client, onGames);
  for (const team of Object.values(match.teams)) pages.noteCheats(team.fair_play_removals);
  await pages.read(path, match.boards);
  const startsAt = match.start_time && match.start_time * 1000;
  return { name: match.name, startsAt, isOver: match.status === 'finished', games: pages.games, isPartial: false };
}
