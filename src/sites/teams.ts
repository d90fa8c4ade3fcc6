// The arenas and Swisses of Lichess teams.
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { TeamEvent } from '../ladder/collecting/reasons.js';
import { findAddress, siteOf } from '../ladder/games/links.js';
import type { SiteGame } from '../ladder/games/site-games.js';
import { refuse } from '../ladder/refusal.js';
import { code, t } from '../text/text.js';
import type { SiteClient } from './client.js';

type EventId = NonNullable<SiteGame['event']>;

/** An arena has a `fullName` and a time in milliseconds, and a Swiss a `name` and an ISO date. */
const eventSchema = z.object({
  id: z.string(),
  name: z.string().optional(),
  fullName: z.string().optional(),
  startsAt: z.coerce.date(),
});

const listPath = (team: string, kind: EventId['kind']): string => `/api/team/${encodeURIComponent(team)}/${kind}`;

/** Reads a team's address, its id or its name. */
export function parseTeam(text: string): string {
  const url = findAddress(text);
  const inAddress = url && siteOf(url) === 'lichess' ? /^\/team\/([^/]+)/.exec(url.pathname)?.[1] : undefined;
  const id = (inAddress ?? text).trim().toLowerCase().replace(/\s+/g, '-');
  if (/^[\w-]{1,100}$/.test(id)) return id;
  return refuse(
    t("Paste the address of the team's page, such as {example}.", { example: code('lichess.org/team/my-club') }),
  );
}

export async function teamExists(client: SiteClient, team: string): Promise<boolean> {
  return (await client.lines(`${listPath(team, 'arena')}?max=1`, eventSchema, { most: 1 })) !== undefined;
}

/** Asks for a team's list only when a game names a tournament that is not known yet. */
export class TeamEvents {
  readonly #known = new LRUCache<string, { event: TeamEvent | undefined }>({ max: 10_000 });

  constructor(private readonly client: SiteClient) {}

  /** Undefined if it is not among the team's latest hundred. */
  async find(team: string, { kind, id }: EventId): Promise<TeamEvent | undefined> {
    const key = `${team}/${kind}/${id}`;
    const known = this.#known.get(key);
    if (known) return known.event;
    const list = await this.client.lines(listPath(team, kind), eventSchema, { most: 100 });
    const listed = list?.find((each) => each.id === id);
    const event = listed && { team, name: listed.fullName ?? listed.name ?? id, startsAt: listed.startsAt.getTime() };
    this.#known.set(key, { event });
    return event;
  }
}
