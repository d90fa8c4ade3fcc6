import { z } from 'zod';
import { type GameLink, spellLink } from '../ladder/games/links.js';
import { type Circumstances, type Flaw, flawOf, SPEEDS } from '../ladder/games/site-games.js';
import { refuse } from '../ladder/refusal.js';
import { type Text, t } from '../text/text.js';
import type { SiteClient } from './client.js';
import type { Profile, SiteGame } from './site.js';

const playerSchema = z.object({
  user: z.object({ name: z.string(), title: z.string().nullish() }).optional(),
  aiLevel: z.number().optional(),
});
const gameSchema = z.object({
  variant: z.string(),
  speed: z.string(),
  status: z.string(),
  source: z.string().optional(),
  lastMoveAt: z.number(),
  players: z.object({ white: playerSchema, black: playerSchema }),
  winner: z.enum(['white', 'black']).optional(),
});
const profileSchema = z.object({
  username: z.string(),
  disabled: z.boolean().optional(),
  profile: z.object({ bio: z.string().optional(), location: z.string().optional() }).optional(),
});

/** Only after one of these does a missing winner mean a draw. */
const FINISHED = 'mate resign stalemate draw outoftime timeout insufficientMaterialClaim variantEnd'.split(' ');
const PLAYED_ELSEWHERE = ['import', 'importlive', 'relay'];
const SCORE_BY_WINNER = { white: 1, black: 0 } as const;
const FLAWS: Record<Flaw, Text> = {
  unfinished: t('That game is still going. Submit it once it has ended.'),
  aborted: t('That game was aborted, so it has no result.'),
  irregular: t('Lichess ended that game in an unusual way. Ask a moderator whether it counts.'),
  computer: t('That game was against the computer.'),
  anonymous: t('One of the players in that game was not signed in to Lichess.'),
};

export async function lichessGame(client: SiteClient, link: GameLink): Promise<SiteGame> {
  const game = await client.get(`/game/export/${link.id}?moves=false&clocks=false&evals=false`, gameSchema);
  if (!game) refuse(t('Lichess has no game at that link. Copy it again: capitals matter.'));
  const { white, black } = game.players;
  if (PLAYED_ELSEWHERE.includes(game.source ?? '')) refuse(t('That game was uploaded to Lichess, not played there.'));
  const players = [white, black].map(({ user, aiLevel }) => ({
    name: user?.name,
    isComputer: aiLevel !== undefined || user?.title === 'BOT',
  }));
  const flaw = flawOf({ ending: endingOf(game.status), players });
  if (flaw || !white.user || !black.user) refuse(FLAWS[flaw ?? 'anonymous']);
  return {
    site: 'lichess',
    link: spellLink(link),
    white: white.user.name,
    black: black.user.name,
    score: game.winner ? SCORE_BY_WINNER[game.winner] : 0.5,
    endedAt: game.lastMoveAt,
    variant: game.variant,
    speeds: SPEEDS.filter((speed) => speed === game.speed.replace('ultraBullet', 'bullet')),
  };
}

export async function lichessProfile(client: SiteClient, handle: string): Promise<Profile | undefined> {
  const user = await client.get(`/api/user/${encodeURIComponent(handle.toLowerCase())}`, profileSchema);
  if (!user) return undefined;
  const { bio = '', location = '' } = user.profile ?? {};
  return { handle: user.username, text: `${bio}\n${location}`, isClosed: user.disabled ?? false };
}

function endingOf(status: string): Circumstances['ending'] {
  if (status === 'created' || status === 'started') return 'unfinished';
  // A game that never started can still name a winner.
  if (status === 'aborted' || status === 'noStart') return 'aborted';
  return FINISHED.includes(status) ? 'played' : 'irregular';
}
