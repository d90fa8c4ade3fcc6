import type { Rule } from '../../engine/rating/rule.js';
import { local } from '../../ladder/calendar.js';
import { day, percent } from '../../text/figures.js';
import { allOf, type Text, t } from '../../text/text.js';
import type { OddsPage, OddsRival, Surprise } from '../odds.js';
import type { SideLabel } from '../sides.js';
import type { UpsetRow } from '../upset.js';
import { showRating } from './rating.js';

export const nameAtStart = (rule: Rule, { name, rating }: OddsRival): Text =>
  name ?? t('Anyone rated {rating}', { rating: showRating(rule, rating) });

export const nameWithin = (rule: Rule, { name, rating }: OddsRival): Text =>
  name ?? t('anyone rated {rating}', { rating: showRating(rule, rating) });

export const oddsLabel = (side: SideLabel | undefined): Text =>
  side
    ? t('{ground, select, home {At home} away {Away} other {As {side}}}', { ground: side.ground, side: side.name })
    : t('Odds');

export function surpriseLine(rule: Rule, surprise: Surprise): Text {
  const favourite = nameAtStart(rule, surprise.lower);
  const lower = nameWithin(rule, surprise.lower);
  const higher = nameWithin(rule, surprise.higher);
  switch (surprise.reason) {
    case 'edge':
      return t(
        '{favourite} is rated lower, yet favoured {ground, select, home {at home} away {away} other {as {side}}}: here that edge outweighs the gap.',
        { favourite, ground: surprise.side.ground, side: surprise.side.name },
      );
    case 'pending-games':
      return t('{favourite} is rated lower, yet favoured: the odds count games that are still pending.', { favourite });
    case 'site-ratings':
      return t('{favourite} is rated lower, yet favoured: the odds count site ratings too.', { favourite });
    case 'season-reset':
      return t('{favourite} is rated lower, yet favoured: the odds remember the games before the season reset.', {
        favourite,
      });
    case 'lower-is-newcomer':
      return t(
        '{favourite} is rated lower, yet favoured: without games, {lower} counts as a typical newcomer here, and not as the start rating.',
        { favourite, lower },
      );
    case 'lower-is-provisional':
      return t('{favourite} is rated lower, yet favoured: {lower} has played better than a new rating can show yet.', {
        favourite,
        lower,
      });
    case 'higher-is-provisional':
      return t(
        "{favourite} is rated lower, yet favoured: {higher}'s rating rests on {games, plural, =0 {no games} other {few games}}.",
        { favourite, higher, games: surprise.higher.games },
      );
    case 'higher-is-overrated':
      return t(
        '{favourite} is rated lower, yet favoured: by the games here, {higher} looks weaker than the rating shows.',
        { favourite, higher },
      );
    case 'form':
      return t('{favourite} is rated lower, yet favoured: {lower} has been in better form.', { favourite, lower });
    case 'opponents':
      return t(
        '{favourite} is rated lower, yet favoured: by whom each has played and when, {lower} looks stronger than the ratings show.',
        { favourite, lower },
      );
  }
}

export function likelyScoreLine({ rule, rivals, likelyScore }: OddsPage): Text {
  const low = percent(likelyScore.low);
  const high = percent(likelyScore.high);
  return t('Over many games, {name} would probably score {low} to {high}.', {
    name: nameWithin(rule, rivals[0]),
    low,
    high,
  });
}

export function oddsVerdict({ rivals, isRough, timeZone }: OddsPage): Text {
  if (!isRough) return t('These odds are fairly firm.');
  const shared = sharedDoubt(rivals, timeZone);
  if (shared) return shared;
  const doubts = rivals.flatMap((rival) => ownDoubt(rival, timeZone) ?? []);
  return doubts.length ? t('A rough guess: {doubts}.', { doubts: allOf(doubts) }) : t('These odds are rough.');
}

/** One sentence for both, where the same holds for each. */
function sharedDoubt([own, other]: OddsPage['rivals'], timeZone: string): Text | undefined {
  if (own.doubt !== other.doubt) return undefined;
  if (own.doubt === 'no-games') return t('A rough guess: neither has played yet.');
  if (own.doubt === 'only-seed') return t('A rough guess: each has only a seeded rating.');
  if (own.doubt === 'few-games' && own.games === other.games) {
    return t('A rough guess: each has only {games, plural, one {# game} other {# games}}.', { games: own.games });
  }
  if (own.doubt === 'long-away' && isSameDay(own.lastPlayedAt, other.lastPlayedAt, timeZone)) {
    return t('A rough guess: each last played on {day}.', { day: day(own.lastPlayedAt, timeZone) });
  }
  return undefined;
}

const isSameDay = (one: number, other: number, timeZone: string): boolean =>
  local(one, timeZone).hasSame(local(other, timeZone), 'day');

function ownDoubt({ name = '', doubt, games, lastPlayedAt }: OddsRival, timeZone: string): Text | undefined {
  switch (doubt) {
    case 'no-games':
      return t('{name} has no games yet', { name });
    case 'only-seed':
      return t('{name} has only a seeded rating', { name });
    case 'few-games':
      return t('{name} has only {games, plural, one {# game} other {# games}}', { name, games });
    case 'long-away':
      return t('{name} last played on {day}', { name, day: day(lastPlayedAt, timeZone) });
    default:
      return undefined;
  }
}

export function showUpset({ game, chance }: UpsetRow): Text {
  const { number, white, black, score } = game;
  const winner = score === 1 ? white.name : black.name;
  const loser = score === 1 ? black.name : white.name;
  return chance < 0.01
    ? t('<b>Biggest upset:</b> {winner} beat {loser} (#{number}), with a chance of under 1%', { winner, loser, number })
    : t('<b>Biggest upset:</b> {winner} beat {loser} (#{number}), with a chance of {chance}', {
        winner,
        loser,
        number,
        chance: percent(chance),
      });
}
