import { DateTime } from 'luxon';
import { z } from 'zod';
import type { Score } from '../engine/game.js';
import { canonicalLink, type GameLink, sameGameLinks, spellLink } from '../ladder/games/links.js';
import {
  type Flaw,
  type SiteGame,
  SPEEDS,
  type Speed,
  speedsOfClock,
  variantNamed,
} from '../ladder/games/site-games.js';
import { refuse } from '../ladder/refusal.js';
import type { AccountRating } from '../ladder/site-ratings/keeping.js';
import { code, slash, t } from '../text/text.js';
import type { SiteClient } from './client.js';
import type { Profile } from './site.js';

const playerSchema = z.object({ username: z.string(), result: z.string(), rating: z.number().optional() });
const addressesSchema = z.object({ url: z.string().nullish(), pgn: z.string().nullish() });
export const chesscomGameSchema = addressesSchema.extend({
  start_time: z.number().optional(),
  end_time: z.number(),
  rules: z.string(),
  time_class: z.string(),
  time_control: z.string().optional(),
  initial_setup: z.string().optional(),
  white: playerSchema,
  black: playerSchema,
});
// Only the game that is wanted is checked in full, so that an odd one beside it does no harm.
const listedSchema = addressesSchema.loose();
const monthSchema = z.object({ games: z.array(listedSchema) });
const profileSchema = z.object({
  username: z.string(),
  player_id: z.number(),
  status: z.string().optional(),
  location: z.string().optional(),
  name: z.string().optional(),
});

const statsSchema = z.record(z.string(), z.unknown());
const poolSchema = z.object({
  last: z.object({ rating: z.number(), rd: z.number().optional() }),
  record: z.object({ win: z.number(), loss: z.number(), draw: z.number() }),
});

/** Chess.com marks no rating as provisional. This is the deviation at which Lichess does. */
const PROVISIONAL_DEVIATION = 110;

type ArchivedGame = z.infer<typeof chesscomGameSchema>;

const DRAWS = ['agreed', 'repetition', 'stalemate', 'insufficient', '50move', 'timevsinsufficient'];
const LOSSES = 'checkmated resigned timeout abandoned lose kingofthehill threecheck bughousepartnerlose'.split(' ');

const playerPath = (handle: string): string => `/pub/player/${encodeURIComponent(handle.toLowerCase())}`;

/** A player's finished games, by the month in which they ended. */
export const monthPath = (handle: string, month: DateTime): string =>
  `${playerPath(handle)}/games/${month.toFormat('yyyy/MM')}`;

export const monthOf = (time: number): DateTime =>
  DateTime.fromMillis(time, { zone: 'utc', locale: 'en' }).startOf('month');

/** There is no look-up by game, so this searches what one player finished this month and last. */
export async function chesscomGame(client: SiteClient, link: GameLink, player: string, now: number): Promise<SiteGame> {
  const wanted = sameGameLinks(spellLink(link));
  let isKnown = false;
  for (const months of [0, 1]) {
    const archive = await client.get(monthPath(player, monthOf(now).minus({ months })), monthSchema);
    for (const game of archive?.games ?? []) {
      const own = addressesOf(game)
        .filter((address) => address.includes(link.id))
        .map(canonicalLink);
      if (!own.some((each) => each && wanted.includes(each))) continue;
      const found = readChesscomGame(client.parse(game, chesscomGameSchema));
      if (typeof found !== 'string') return found;
      refuse(t('Chess.com ended that game in an unusual way. Ask a moderator whether it counts.'));
    }
    isKnown ||= archive !== undefined;
  }
  const name = code(player);
  if (!isKnown)
    refuse(
      t('Chess.com has no player {name}. After a change of name, run {accountLink} again.', {
        name,
        accountLink: slash('account link'),
      }),
    );
  return refuse(
    t(
      "That is not among the games that {name} finished this month or last. It may be unfinished, aborted or someone else's. If it has only just ended, try again in a few minutes.",
      { name },
    ),
  );
}

export async function chesscomProfile(client: SiteClient, handle: string): Promise<Profile | undefined> {
  const user = await client.get(playerPath(handle), profileSchema);
  if (!user) return undefined;
  const { username, player_id, status = '', location = '', name = '' } = user;
  return {
    handle: username,
    siteId: String(player_id),
    text: `${location}\n${name}`,
    isClosed: status.startsWith('closed'),
    hasCheated: status === 'closed:fair_play_violations',
  };
}

export async function chesscomRatings(client: SiteClient, handle: string): Promise<AccountRating[]> {
  const stats = await client.get(`${playerPath(handle)}/stats`, statsSchema);
  return Object.entries(stats ?? {}).flatMap(([key, value]) => {
    // Such as `chess_blitz` and `chess960_daily`.
    const [rules = '', timeClass = ''] = key.split('_');
    const pool = poolSchema.safeParse(value).data;
    if (!pool) return [];
    const { last, record } = pool;
    return {
      variant: variantNamed(rules),
      speed: speedOfClass(timeClass),
      rating: last.rating,
      games: record.win + record.loss + record.draw,
      provisional: (last.rd ?? 0) > PROVISIONAL_DEVIATION,
    };
  });
}

/** An archive's `url` can be a UUID, with the link that players see left only in the PGN. */
function addressesOf({ url, pgn }: z.infer<typeof addressesSchema>): string[] {
  return [url, /^\[Link "([^"]*)"\]/m.exec(pgn ?? '')?.[1]].flatMap((address) => address ?? []);
}

/** The game, or why it has no result to take. */
export function readChesscomGame(game: ArchivedGame): SiteGame | Flaw {
  const link = addressesOf(game).map(canonicalLink).find(Boolean);
  const score = scoreOf(game.white.result, game.black.result);
  if (link === undefined || score === undefined) return 'irregular';
  const endedAt = game.end_time * 1000;
  return {
    site: 'chesscom',
    link,
    white: game.white.username,
    black: game.black.username,
    score,
    startedAt: Math.min(startOf(game) ?? endedAt, endedAt),
    endedAt,
    variant: variantNamed(game.rules, game.initial_setup),
    speeds: speedsOf(game),
    ratings: {
      site: 'chesscom',
      speed: speedOfClass(game.time_class),
      white: game.white.rating,
      black: game.black.rating,
    },
  };
}

/** The end of the second in which it began. A live game has that only in its PGN. */
function startOf({ start_time, pgn }: ArchivedGame): number | undefined {
  const date = /^\[UTCDate "([\d.]+)"\]/m.exec(pgn ?? '')?.[1]?.replaceAll('.', '-');
  const time = /^\[UTCTime "([\d:]+)"\]/m.exec(pgn ?? '')?.[1];
  const second = start_time === undefined ? Date.parse(`${date}T${time}Z`) : start_time * 1000;
  return Number.isNaN(second) ? undefined : second + 999;
}

function scoreOf(white: string, black: string): Score | undefined {
  if (white === 'win' && LOSSES.includes(black)) return 1;
  if (black === 'win' && LOSSES.includes(white)) return 0;
  return DRAWS.includes(white) && DRAWS.includes(black) ? 0.5 : undefined;
}

const speedOfClass = (timeClass: string): Speed | undefined =>
  timeClass === 'daily' ? 'correspondence' : SPEEDS.find((speed) => speed === timeClass);

function speedsOf({ time_class, time_control }: ArchivedGame): Speed[] {
  if (time_class === 'daily') return ['correspondence'];
  if (!time_control) return SPEEDS.filter((speed) => speed === time_class);
  const [initial = 0, increment = 0] = time_control.split('+').map(Number);
  return speedsOfClock('chesscom', initial, increment);
}
