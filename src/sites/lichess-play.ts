// Games on Lichess that only two given accounts can join.
import { z } from 'zod';
import type { PlayClock } from '../ladder/collecting/clocks.js';
import { parseGameLink, spellLink } from '../ladder/games/links.js';
import { refuse } from '../ladder/refusal.js';
import { t } from '../text/text.js';
import type { SiteClient } from './client.js';
import { endingOf, exportGame } from './lichess.js';

const challengeSchema = z.object({ id: z.string().regex(/^\w{8}$/) });

export interface Invitation {
  white: string;
  black: string;
  clock: PlayClock;
  variant: string;
  expiresAt: number;
}

/** Gives the link at which the two meet. It is also the game's. */
export async function openLichessGame(client: SiteClient, invitation: Invitation): Promise<string> {
  const { white, black, clock, variant, expiresAt } = invitation;
  const form = new URLSearchParams({ users: `${white},${black}`, variant, expiresAt: String(Math.floor(expiresAt)) });
  if ('days' in clock) form.set('days', String(clock.days));
  else {
    form.set('clock.limit', String(clock.initial));
    form.set('clock.increment', String(clock.increment));
  }
  const challenge = await client.post('/api/challenge/open', form, challengeSchema);
  if (!challenge) refuse(t('Lichess did not open a game.'));
  return spellLink({ site: 'lichess', id: challenge.id });
}

/** Until both have joined, there is no game at the link. */
export async function stateOfLichessGame(client: SiteClient, link: string): Promise<'open' | 'aborted' | 'played'> {
  const id = parseGameLink(link)?.id;
  const game = id === undefined ? undefined : await exportGame(client, id);
  const ending = game ? endingOf(game.status) : 'unfinished';
  if (ending === 'unfinished') return 'open';
  return ending === 'played' ? 'played' : 'aborted';
}
