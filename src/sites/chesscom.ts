import { DateTime } from 'luxon';
import { z } from 'zod';
import type { Score } from '../engine/game.js';
import { canonicalLink, type GameLink, sameGameLinks, spellLink } from '../ladder/games/links.js';
import { SPEEDS, type Speed, speedsOfClock, variantNamed } from '../ladder/games/site-games.js';
import { refuse } from '../ladder/refusal.js';
import { code, slash, t } from '../text/text.js';
import type { SiteClient } from './client.js';
import type { Profile, SiteGame } from './site.js';

const playerSchema = z.object({ username: z.string(), result: z.string() });
const gameSchema = z.object({
  end_time: z.number(),
  rules: z.string(),
  time_class: z.string(),
  time_control: z.string().optional(),
  initial_setup: z.string().optional(),
  white: playerSchema,
  black: playerSchema,
});
// Only the game that is wanted is checked in full, so that an odd one beside it does no harm.
const listedSchema = z.looseObject({ url: z.string().nullish(), pgn: z.string().nullish() });
const monthSchema = z.object({ games: z.array(listedSchema) });
const profileSchema = z.object({
  username: z.string(),
  player_id: z.number(),
  status: z.string().optional(),
  location: z.string().optional(),
  name: z.string().optional(),
});

type ArchivedGame = z.infer<typeof gameSchema>;

const DRAWS = ['agreed', 'repetition', 'stalemate', 'insufficient', '50move', 'timevsinsufficient'];
const LOSSES = 'checkmated resigned timeout abandoned lose kingofthehill threecheck bughousepartnerlose'.split(' ');

const playerPath = (handle: string): string => `/pub/player/${encodeURIComponent(handle.toLowerCase())}`;

/** There is no look-up by game, so this searches what one player finished this month and last. */
export async function chesscomGame(client: SiteClient, link: GameLink, player: string, now: number): Promise<SiteGame> {
  const wanted = sameGameLinks(spellLink(link));
  let isKnown = false;
  for (const months of [0, 1]) {
    const month = DateTime.fromMillis(now, { zone: 'utc', locale: 'en' }).minus({ months }).toFormat('yyyy/MM');
    const archive = await client.get(`${playerPath(player)}/games/${month}`, monthSchema);
    for (const game of archive?.games ?? []) {
      const own = addressesOf(game)
        .filter((address) => address.includes(link.id))
        .map(canonicalLink);
      const found = own.find((each) => each && wanted.includes(each));
      if (found) return toSiteGame(client.parse(game, gameSchema), found);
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
  };
}

/** An archive's `url` can be a UUID, with the link that players see left only in the PGN. */
function addressesOf({ url, pgn }: z.infer<typeof listedSchema>): string[] {
  return [url, /^\[Link "([^"]*)"\]/m.exec(pgn ?? '')?.[1]].flatMap((address) => address ?? []);
}

function toSiteGame(game: ArchivedGame, link: string): SiteGame {
  return {
    site: 'chesscom',
    link,
    white: game.white.username,
    black: game.black.username,
    score: scoreOf(game.white.result, game.black.result),
    endedAt: game.end_time * 1000,
    variant: variantNamed(game.rules, game.initial_setup),
    speeds: speedsOf(game),
  };
}

function scoreOf(white: string, black: string): Score {
  if (white === 'win' && LOSSES.includes(black)) return 1;
  if (black === 'win' && LOSSES.includes(white)) return 0;
  if (DRAWS.includes(white) && DRAWS.includes(black)) return 0.5;
  return refuse(t('Chess.com ended that game in an unusual way. Ask a moderator whether it counts.'));
}

function speedsOf({ time_class, time_control }: ArchivedGame): Speed[] {
  if (time_class === 'daily') return ['correspondence'];
  if (!time_control) return SPEEDS.filter((speed) => speed === time_class);
  const [initial = 0, increment = 0] = time_control.split('+').map(Number);
  return speedsOfClock('chesscom', initial, increment);
}
