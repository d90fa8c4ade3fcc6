// Starts newcomers from their rating on a game site, on a ladder that is set to.

import type { DatedRating } from '../../engine/forecast/site-rating.js';
import { DAY } from '../../engine/game.js';
import { mean } from '../../engine/lists.js';
import { convert, fromPoints, rounded, toPoints, withinBounds } from '../../engine/rating/scale.js';
import { isUnplaced } from '../../engine/rating/standing.js';
import type { Change } from '../change.js';
import { byPlayingOrder, isRated, type LadderGame } from '../games/games.js';
import type { Site } from '../games/links.js';
import type { Ladder } from '../ladder.js';
import { seedOf } from './seeding.js';
import type { SiteStart } from './seeds.js';

/** A start counts for games up to this much older, since games are often entered after an account is proved. */
const REACH = 30 * DAY;
/** How many of the last games are searched for players' site ratings. */
const RECENT_GAMES = 2000;

/** What a change has decided already. The ladder does not show it until the change is stored. */
interface Decided {
  started: Set<number>;
  shifts: Map<Site, number>;
}

const decidedIn = new WeakMap<Change, Decided>();

/**
 * Call it where games from a site or a proved account come in, with the ratings in playing order. Leave out those that
 * the site calls provisional. It passes over whoever is not a newcomer.
 */
export function startFromSite(change: Change, ratings: readonly SiteStart[]): void {
  const { ladder, now } = change;
  if (!ladder.settings.startFromSite) return;
  const decided = decidedIn.get(change) ?? { started: new Set(), shifts: new Map() };
  decidedIn.set(change, decided);
  const starts: SiteStart[] = [];
  for (const start of ratings) {
    if (decided.started.has(start.player) || !isNewcomer(ladder, start.player, now)) continue;
    decided.started.add(start.player);
    starts.push(start);
  }
  for (const start of starts) {
    const shift = decided.shifts.get(start.site) ?? shiftFrom(start.site, ladder, starts, now);
    decided.shifts.set(start.site, shift);
    addStart(change, start, shift);
  }
}

function isNewcomer(ladder: Ladder, player: number, now: number): boolean {
  if (player >= ladder.roster.size) return true;
  if (ladder.games.hasAny(player, isRated) || seedOf(ladder, player)) return false;
  return isUnplaced(ladder.history.at(now).official(player));
}

/** The latest established rating that each player is known to have on a site. */
function knownRatings({ seeds, roster, siteRatings, history }: Ladder, site: Site): Map<number, number> {
  const starts = seeds.all.flatMap((seed) => seeds.siteStartOf(seed) ?? []);
  const known: DatedRating[] = [...starts, ...siteRatings.accounts];
  for (const { number, white, black, at } of history.games.slice(-RECENT_GAMES)) {
    for (const player of [white, black]) {
      const rating = siteRatings.inGame(number, player);
      if (rating) known.push({ ...rating, player, at });
    }
  }
  const usable = known.filter((each) => each.site === site && !each.provisional).sort((a, b) => a.at - b.at);
  return new Map(usable.map(({ player, rating }) => [roster.resolve(player), rating]));
}

/**
 * The points to add to a site's ratings: how far the players who have both ratings stand above their site ratings, on
 * average. If there are none, these newcomers are centred on the start rating.
 */
function shiftFrom(site: Site, ladder: Ladder, newcomers: SiteStart[], now: number): number {
  const ratings = ladder.history.at(now);
  const { rule } = ratings;
  const gaps: number[] = [];
  for (const [player, siteRating] of knownRatings(ladder, site)) {
    const standing = ratings.official(player);
    if (!isUnplaced(standing) && !ladder.isSuspended(player)) gaps.push(toPoints(rule, standing.rating) - siteRating);
  }
  if (gaps.length > 0) return Math.round(mean(gaps));
  const siteRatings = newcomers.filter((start) => start.site === site).map(({ rating }) => rating);
  return Math.round(toPoints(rule, rule.start) - mean(siteRatings));
}

function addStart(change: Change, start: SiteStart, shift: number): void {
  const { rule, seasons } = change.ladder;
  // A moderator's seed has the season's very start, and two seeds for one time would replace each other.
  const at = Math.max(seasons.at(start.at).start + 1, start.at - REACH);
  const rating = withinBounds(rule, rounded(rule, fromPoints(rule, start.rating + shift)));
  const under = { scale: rule.scale, start: rule.start };
  change.add({ type: 'seed', at, player: start.player, rating, under, fromSite: true });
  change.addDetail({ type: 'site-start', at, player: start.player, site: start.site, rating: start.rating });
}

export interface StartFromSite {
  /** On the ladder's scale. */
  start: number;
  /** Undefined once it has been erased. */
  source: Pick<SiteStart, 'site' | 'rating'> | undefined;
}

/** How a player started, if this is their first rated game and they came to it from a site rating. */
export function startBehind(ladder: Ladder, game: LadderGame, player: number): StartFromSite | undefined {
  const { games, roster, seeds, history } = ladder;
  const own = roster.numbersOf(player).flatMap((each) => seeds.of(each));
  if (!own.some(({ fromSite }) => fromSite)) return undefined;
  if (games.hasAny(player, (other) => isRated(other) && byPlayingOrder(other, game) < 0)) return undefined;
  const before = own.filter(({ at, rating }) => at <= game.at && rating !== undefined).sort((a, b) => a.at - b.at);
  const freshStartAt = ladder.seasons.resets.findLast(({ at, carry }) => at <= game.at && carry === 'fresh')?.at;
  const inForce = before.filter(({ at }) => at >= (freshStartAt ?? -Infinity));
  const [seed] = inForce;
  // A moderator's seed prevails, whether it came before or after.
  if (seed?.rating === undefined || inForce.some(({ fromSite }) => !fromSite)) return undefined;
  const rule = history.ruleAt(game.at);
  const source = seeds.siteStartOf(seed);
  return {
    start: convert(seed.rating, seed.under ?? rule, rule),
    source: source && { site: source.site, rating: source.rating },
  };
}
