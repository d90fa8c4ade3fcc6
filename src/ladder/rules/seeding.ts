import { DateTime } from 'luxon';
import { BEGINNING } from '../../engine/game.js';
import type { Rule } from '../../engine/rating/rule.js';
import { code, t } from '../../text/text.js';
import type { Change } from '../change.js';
import type { Ladder } from '../ladder.js';
import { refuse } from '../refusal.js';
import type { SeedFact } from './seeds.js';

/** What a moderator says about a player. Anything left out stays as it was, unless `clear` removes it. */
export interface Seeding {
  rating?: number | undefined;
  games?: number | undefined;
  /** The last year as a junior, or 0 for none. */
  junior?: number | undefined;
  clear?: boolean | undefined;
}

export function checkSeeding(rule: Rule, { rating, games, junior, clear }: Seeding): void {
  if (!clear && [rating, games, junior].every((value) => value === undefined)) {
    refuse(
      t('Give a {rating}, the {games} played elsewhere, or the last year as a {junior}.', {
        rating: code('rating'),
        games: code('games'),
        junior: code('junior'),
      }),
    );
  }
  const low = rule.floor ?? 100;
  const high = rule.ceiling ?? 4000;
  const unit = rule.scale === 'percent' ? '%' : '';
  if (rating !== undefined && (rating < low || rating > high)) {
    refuse(t('Ratings on this ladder run from {low} to {high}.', { low: `${low}${unit}`, high: `${high}${unit}` }));
  }
  if (junior && (junior < 1900 || junior > 2200)) {
    refuse(
      t('{junior} is the last year as a junior, such as the year of the 18th birthday, or 0 for none.', {
        junior: code('junior'),
      }),
    );
  }
}

/**
 * The seeds that apply to a player in the running season, in the order in which they do. There are several if one came
 * with a linked name, or was given in a season that was undone.
 */
function seedsThisSeason({ seeds, roster, seasons }: Ladder, player: number): SeedFact[] {
  const all = roster.numbersOf(player).flatMap((each) => seeds.of(each));
  const isOwn = (seed: SeedFact): number => Number(seed.player === player);
  return all.filter(({ at }) => !seasons.isClosed(at)).sort((a, b) => a.at - b.at || isOwn(a) - isOwn(b));
}

const combined = (seeds: SeedFact[]): SeedFact | undefined => (seeds.length ? Object.assign({}, ...seeds) : undefined);

/** What the player's seeds in the running season come to. */
export const seedOf = (ladder: Ladder, player: number): SeedFact | undefined =>
  combined(seedsThisSeason(ladder, player));

/** A seed counts from the start of the running season, so its games are rated again. */
export function seedPlayer(change: Change, player: number, seeding: Seeding): void {
  const { rule, seasons, settings } = change.ladder;
  const { rating, games, junior, clear } = seeding;
  const inForce = seedsThisSeason(change.ladder, player);
  checkSeeding(rule, seeding);
  if (clear && !inForce.length) refuse(t('That player has no seed in this season.'));
  const yearEnd = (year: number): number =>
    DateTime.fromObject({ year: year + 1 }, { zone: settings.timeZone }).toMillis();
  const byModerators = inForce.filter(({ fromSite }) => !fromSite);
  // A start from a game site stays as it is, unless this takes the place of its rating.
  for (const replaced of clear || rating !== undefined ? inForce : byModerators) {
    const isOverwritten = replaced.player === player && replaced.at === seasons.current.start;
    if (!isOverwritten) change.add({ type: 'seed', at: replaced.at, player: replaced.player });
  }
  change.add({
    ...(clear ? undefined : combined(byModerators)),
    type: 'seed',
    at: seasons.current.start,
    player,
    ...(rating !== undefined && { rating, under: { scale: rule.scale, start: rule.start } }),
    ...(games !== undefined && { games }),
    ...(junior !== undefined && { juniorUntil: junior ? yearEnd(junior) : BEGINNING }),
  });
}
