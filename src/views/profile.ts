import { type Career, type Outcomes, strength } from '../engine/analysis/career.js';
import type { Ratings } from '../engine/rating/ratings.js';
import type { Rule } from '../engine/rating/rule.js';
import type { Ladder } from '../ladder/ladder.js';
import { rankOf } from '../ladder/standings.js';
import { drawChart } from './chart.js';
import { percent } from './figures.js';
import { ratingOf, showChange, showRating } from './rating.js';
import type { Card, Picture } from './reply.js';
import { table } from './table.js';
import { count, day, heading, lines, moment, nameOf, ordinal } from './text.js';
import { dateTicks } from './time-axis.js';

function place(ladder: Ladder, ratings: Ratings, player: number, now: number): string {
  const [rank, { games, lastPlayedAt }] = [rankOf(ladder, player, now, ratings), ratings.player(player)];
  if (rank !== undefined) return ordinal(rank);
  if (ladder.isSuspended(player)) return 'suspended';
  if (ladder.roster.isForgotten(player)) return 'not ranked';
  const missing = ladder.settings.minGames - games;
  if (missing > 0 && now - lastPlayedAt < ladder.idleMs) return `ranked after ${count(missing, 'more game')}`;
  return 'ranked after the next game';
}

function provisionalLine(ratings: Ratings, player: number): string | false {
  const [{ rule }, standing] = [ratings, ratings.player(player)];
  const forFirstRating =
    rule.firstRating && standing.status !== 'rated'
      ? rule.firstRating.until - ratings.settlement(standing).tally.games
      : 0;
  const missing = Math.max(rule.provisionalGames - standing.experience, forFirstRating);
  return (
    ratings.isProvisional(player) &&
    `Provisional ${missing > 0 ? `for ${count(missing, 'more game')}` : `until this ${rule.period} ends`}.`
  );
}

function resultsTable(ladder: Ladder, season: Outcomes, { white, black, neutral }: Career): string {
  const { sides, draws: hasDraws } = ladder.settings;
  const sum = (key: keyof Outcomes): number => white[key] + black[key] + neutral[key];
  const all = { wins: sum('wins'), draws: sum('draws'), losses: sum('losses') };
  const games = ({ wins, draws, losses }: Outcomes): number => wins + draws + losses;
  const bySide: [string, Outcomes][] =
    sides && games(neutral) < games(all)
      ? [
          [sides.white, white],
          [sides.black, black],
          ['Neutral', neutral],
        ]
      : [];
  const rows: [string, Outcomes][] = [
    ...(ladder.seasons.resets.length ? [['This season', season] as [string, Outcomes]] : []),
    ['All games', all],
    ...bySide
      .filter(([, outcomes]) => games(outcomes) > 0)
      .map(([name, outcomes]): [string, Outcomes] => [` ${name}`, outcomes]),
  ];
  const cells = rows.map(([name, each]) => [
    name,
    ...[each.wins, each.draws, each.losses].map(String),
    games(each) ? percent((each.wins + each.draws / 2) / games(each)) : '–',
  ]);
  const shown = (_: string, column: number): boolean => column !== 2 || hasDraws || all.draws > 0;
  return table([['', 'Won', 'Drew', 'Lost', 'Score'], ...cells].map((row) => row.filter(shown)));
}

export function profileCard(
  ladderName: string,
  ladder: Ladder,
  ratings: Ratings,
  player: number,
  career: Career,
  habits: string[],
  now: number,
): Card {
  const [{ rule }, standing] = [ratings, ratings.player(player)];
  const hasPlayed = career.scores.length > 0;
  const peakStep = career.path.findIndex(({ rating }) => Math.abs(rating - standing.peak) < 1e-9);
  // The game before that step brought the peak, unless a seed did.
  const isSeeded = ladder.seeds.of(player).some((seed) => seed.rating === standing.peak);
  const peakedAt = isSeeded ? undefined : career.path[peakStep - 1]?.at;
  const since = ladder.seasons.resets.some(({ carry }) => carry === 'fresh') ? ' since the fresh start' : '';
  const form = career.scores.slice(-5).map((score) => 'LDW'[2 * score]);
  const text = lines(
    `**${ratingOf(ratings, player)}**, ${place(ladder, ratings, player, now)}`,
    standing.periodGames > 0 &&
      `${showChange(rule, standing.pending)} pending, official ${moment(ratings.periodEndsAt, 'R')}`,
    provisionalLine(ratings, player),
    `**Strength:** ${percent(strength(ratings, player, now, ladder.idleMs))} against the average active member`,
    hasPlayed &&
      `**Peak${since}:** ${showRating(rule, standing.peak)}${peakedAt === undefined ? '' : `, ${day(ladder, peakedAt)}`}`,
    hasPlayed && `**Form:** ${form.join(' ')}, the last on ${day(ladder, standing.lastPlayedAt)}`,
    ...habits,
    hasPlayed ? resultsTable(ladder, standing, career) : 'No rated games yet.',
    standing.elsewhere > 0 && `-# ${count(standing.elsewhere, 'game')} played elsewhere also count towards K.`,
  );
  return { title: `${nameOf(ladder, player)} · ${heading(ladderName, ladder, now)}`, text };
}

/** A step for each game, so that a long break does not flatten the rest. */
export async function ratingChart(ladder: Ladder, rule: Rule, { path }: Career): Promise<Picture | undefined> {
  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last || path.length < 2) return undefined;
  const [games, date] = [path.length - 1, dateTicks(ladder, first.at, last.at)];
  // The point after a game bears that game's date.
  const dateOf = (step: number): string => date(path[Math.max(0, Math.round(step) - 1)]?.at ?? last.at);
  const data = await drawChart({
    title: `Rating over ${count(games, 'game')}`,
    series: [{ label: 'Rating', style: 'line', points: path.map(({ rating }, x) => ({ x, y: rating })) }],
    x: { min: 0, max: games, format: dateOf },
    y: {
      unit: rule.scale === 'percent' ? '%' : '',
      leastSpread: rule.scale === 'percent' ? 5 : 40,
    },
  });
  const alt = `Rating over ${count(games, 'game')} since ${day(ladder, first.at)}, from ${showRating(rule, first.rating)} to ${showRating(rule, last.rating)}.`;
  return { name: 'rating.png', draw: async () => data, alt };
}
