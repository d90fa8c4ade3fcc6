import { z } from 'zod';
import { type GameLink, spellLink } from '../ladder/games/links.js';
import { type Circumstances, type Flaw, flawOf, type SiteGame, SPEEDS, VARIANTS } from '../ladder/games/site-games.js';
import { refuse } from '../ladder/refusal.js';
import type { AccountRating } from '../ladder/site-ratings/keeping.js';
import { type Text, t } from '../text/text.js';
import type { SiteClient } from './client.js';
import type { Profile } from './site.js';

const idSchema = z.string().regex(/^\w{8}$/);
const playerSchema = z.object({
  user: z.object({ name: z.string(), title: z.string().nullish() }).optional(),
  aiLevel: z.number().optional(),
  rating: z.number().optional(),
  provisional: z.boolean().optional(),
});
export const lichessGameSchema = z.object({
  id: idSchema,
  variant: z.string(),
  speed: z.string(),
  status: z.string(),
  source: z.string().optional(),
  createdAt: z.number(),
  lastMoveAt: z.number(),
  players: z.object({ white: playerSchema, black: playerSchema }),
  winner: z.enum(['white', 'black']).optional(),
  arenaTour: z.object({ id: z.string() }).optional(),
  swissTour: z.object({ id: z.string() }).optional(),
});
export type LichessGame = z.infer<typeof lichessGameSchema>;

const perfSchema = z.object({ rating: z.number(), games: z.number(), prov: z.boolean().optional() });
const profileSchema = z.object({
  username: z.string(),
  disabled: z.boolean().optional(),
  tosViolation: z.boolean().optional(),
  profile: z.object({ bio: z.string().optional(), location: z.string().optional() }).optional(),
  perfs: z.record(z.string(), z.unknown()).optional(),
});
const statusSchema = z.object({ id: z.string(), online: z.boolean().optional() });

/** Only after one of these does a missing winner mean a draw. */
const FINISHED = 'mate resign stalemate draw outoftime timeout insufficientMaterialClaim variantEnd'.split(' ');
const PLAYED_ELSEWHERE = ['import', 'importlive', 'relay'];
const SCORE_BY_WINNER = { white: 1, black: 0 } as const;
const FLAWS: Record<Flaw | 'uploaded', Text> = {
  unfinished: t('That game is still going. Submit it once it has ended.'),
  aborted: t('That game was aborted, so it has no result.'),
  irregular: t('Lichess ended that game in an unusual way. Ask a moderator whether it counts.'),
  computer: t('That game was against the computer.'),
  anonymous: t('One of the players in that game was not signed in to Lichess.'),
  uploaded: t('That game was uploaded to Lichess, not played there.'),
};

/** The most names that one request, or one stream, may carry. */
export const MOST_NAMES = 300;
export const MOST_STATUSES = 100;

export const exportGame = (client: SiteClient, id: string): Promise<LichessGame | undefined> =>
  client.get(`/game/export/${id}?moves=false&clocks=false&evals=false`, lichessGameSchema);

export async function lichessGame(client: SiteClient, link: GameLink): Promise<SiteGame> {
  const exported = await exportGame(client, link.id);
  if (!exported) refuse(t('Lichess has no game at that link. Copy it again: capitals matter.'));
  const game = readLichessGame(exported);
  return typeof game === 'string' ? refuse(FLAWS[game]) : game;
}

/** The game, or why it has no result to take. */
export function readLichessGame(game: LichessGame): SiteGame | Flaw | 'uploaded' {
  const { white, black } = game.players;
  if (PLAYED_ELSEWHERE.includes(game.source ?? '')) return 'uploaded';
  const players = [white, black].map(({ user, aiLevel }) => ({
    name: user?.name,
    isComputer: aiLevel !== undefined || user?.title === 'BOT',
  }));
  const flaw = flawOf({ ending: endingOf(game.status), players });
  if (flaw || !white.user || !black.user) return flaw ?? 'anonymous';
  const speeds = SPEEDS.filter((speed) => speed === game.speed.replace('ultraBullet', 'bullet'));
  return {
    site: 'lichess',
    link: spellLink({ site: 'lichess', id: game.id }),
    white: white.user.name,
    black: black.user.name,
    score: game.winner ? SCORE_BY_WINNER[game.winner] : 0.5,
    startedAt: game.createdAt,
    endedAt: game.lastMoveAt,
    variant: game.variant,
    speeds,
    event: eventOf(game),
    ratings: {
      site: 'lichess',
      speed: speeds[0],
      white: white.rating,
      black: black.rating,
      whiteProvisional: white.provisional,
      blackProvisional: black.provisional,
    },
  };
}

function eventOf({ arenaTour, swissTour }: LichessGame): SiteGame['event'] {
  if (arenaTour) return { kind: 'arena', id: arenaTour.id };
  return swissTour && { kind: 'swiss', id: swissTour.id };
}

export function endingOf(status: string): Circumstances['ending'] {
  if (status === 'created' || status === 'started') return 'unfinished';
  // A game that never started can still name a winner.
  if (status === 'aborted' || status === 'noStart') return 'aborted';
  return FINISHED.includes(status) ? 'played' : 'irregular';
}

export async function lichessProfile(client: SiteClient, handle: string): Promise<Profile | undefined> {
  const user = await client.get(`/api/user/${encodeURIComponent(handle.toLowerCase())}`, profileSchema);
  return user && toProfile(user);
}

/** Up to `MOST_NAMES` at once. Those that do not exist are left out. */
export async function lichessProfiles(client: SiteClient, handles: string[]): Promise<Profile[]> {
  const users = await client.post('/api/users', handles.join(',').toLowerCase(), z.array(profileSchema));
  return users?.map(toProfile) ?? [];
}

/** Up to `MOST_STATUSES` at once, in lower case. */
export async function onlineAmong(client: SiteClient, handles: string[]): Promise<Set<string>> {
  const ids = handles.map(encodeURIComponent).join(',');
  const statuses = await client.get(`/api/users/status?ids=${ids}`, z.array(statusSchema));
  return new Set(statuses?.filter(({ online }) => online).map(({ id }) => id));
}

function toProfile(user: z.infer<typeof profileSchema>): Profile {
  const { bio = '', location = '' } = user.profile ?? {};
  return {
    handle: user.username,
    text: `${bio}\n${location}`,
    isClosed: user.disabled ?? false,
    hasCheated: user.tosViolation ?? false,
    ratings: Object.entries(user.perfs ?? {}).flatMap(([key, perf]) => toRating(key, perf) ?? []),
  };
}

/** A profile has one rating for each speed of chess, one for each variant, and others for puzzles. */
function toRating(key: string, value: unknown): AccountRating | undefined {
  const perf = perfSchema.safeParse(value).data;
  const speed = SPEEDS.find((each) => each === key);
  if (!perf || !(speed || Object.hasOwn(VARIANTS, key))) return undefined;
  return { variant: speed ? 'standard' : key, speed, rating: perf.rating, games: perf.games, provisional: perf.prov };
}
