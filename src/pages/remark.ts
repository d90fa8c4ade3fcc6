// What a clubmate would say of a result. Nothing is stored: it compares the ratings before and after the game.

import { opponentOf, scoreOf } from '../engine/game.js';
import type { Ratings } from '../engine/rating/ratings.js';
import { isRated, type LadderGame } from '../ladder/games/games.js';
import type { Ladder } from '../ladder/ladder.js';
import { leadersOf, mayBeRanked, rankOf, shownRating } from '../ladder/standings.js';
import { type NamedPlayer, named } from './players.js';

export type Remark = NamedPlayer & Occasion;

type Occasion =
  /** `from` is undefined if first place was shared. */
  | { type: 'first-place'; from: NamedPlayer | undefined }
  | { type: 'milestone' | 'streak'; count: number }
  /** `count` is their games together, or the wins that the streak had. */
  | { type: 'first-win' | 'streak-ended'; opponent: NamedPlayer; count: number }
  | { type: 'established' }
  | { type: 'personal-best'; isSinceFreshStart: boolean };

/** One player's side of the game. */
interface Part {
  ladder: Ladder;
  game: LadderGame;
  before: Ratings;
  after: Ratings;
  player: number;
}

const MILESTONE = 100;
const SHORTEST_STREAK = 3;
/** A longer streak is remarked on at every so many wins, and its end from so many on. */
const STREAK_STEP = 5;
/** Games without a win that make an opponent a rival. */
const RIVALRY = 3;

/** The rarest first. */
const OCCASIONS: ((part: Part) => Occasion | false)[] = [
  milestone,
  established,
  firstWin,
  streakEnded,
  streak,
  personalBest,
];

/** The game must be rated. For a player who has played since, it is old news. */
export function remarkOn(ladder: Ladder, game: LadderGame, now: number): Remark | undefined {
  const { before, after } = ladder.history.around(ladder.indexOf(game));
  const leader = newLeader(ladder, game, before, after);
  if (leader && !ladder.seasons.isClosed(game.at) && rankOf(ladder, leader.player, now) === 1) return leader;

  const winnerFirst = game.score === 0 ? [game.black, game.white] : [game.white, game.black];
  const today = ladder.history.at(now);
  const isNews = (player: number): boolean =>
    today.player(player).careerGames === after.player(player).careerGames && mayBeRanked(ladder, player);
  const parts = winnerFirst.filter(isNews).map((player) => ({ ladder, game, before, after, player }));
  for (const find of OCCASIONS) {
    for (const part of parts) {
      const occasion = find(part);
      if (occasion) return { ...named(ladder, part.player), ...occasion };
    }
  }
  return undefined;
}

/** It can be a third player, when the leader has lost. */
function newLeader(ladder: Ladder, { at }: LadderGame, before: Ratings, after: Ratings): Remark | undefined {
  const [leader, ...level] = leadersOf(ladder, at, after);
  if (leader === undefined || level.length) return undefined;
  const earlier = leadersOf(ladder, at, before);
  const passed = earlier.find((player) => player !== leader);
  if (passed === undefined) return undefined;
  const from = earlier.length === 1 ? named(ladder, passed) : undefined;
  return { ...named(ladder, leader), type: 'first-place', from };
}

function milestone({ after, player }: Part): Occasion | false {
  const count = after.player(player).careerGames;
  return count % MILESTONE === 0 && { type: 'milestone', count };
}

function established({ before, after, player }: Part): Occasion | false {
  return before.isProvisional(player) && !after.isProvisional(player) && { type: 'established' };
}

function firstWin({ ladder, game, player }: Part): Occasion | false {
  if (scoreOf(game, player) !== 1) return false;
  const opponent = opponentOf(game, player);
  const isOtherWin = (each: LadderGame): boolean =>
    each !== game && isRated(each) && opponentOf(each, player) === opponent && scoreOf(each, player) === 1;
  if (ladder.games.hasAny(player, isOtherWin)) return false;
  const count = ladder.games.between(player, opponent).filter(isRated).length;
  return count > RIVALRY && { type: 'first-win', opponent: named(ladder, opponent), count };
}

function streakEnded({ ladder, game, before, after, player }: Part): Occasion | false {
  const count = before.player(player).streak;
  if (count < STREAK_STEP || after.player(player).streak > 0) return false;
  return { type: 'streak-ended', opponent: named(ladder, opponentOf(game, player)), count };
}

function streak({ after, player }: Part): Occasion | false {
  const count = after.player(player).streak;
  const isRound = count > 0 && count % STREAK_STEP === 0;
  return (count === SHORTEST_STREAK || isRound) && { type: 'streak', count };
}

/** Nearly every win is a newcomer's best, so theirs go unmentioned. */
function personalBest({ ladder, before, after, player }: Part): Occasion | false {
  const { rule } = after;
  const isHigher = shownRating(rule, after.rating(player)) > shownRating(rule, before.player(player).peak);
  if (!isHigher || before.isProvisional(player)) return false;
  return { type: 'personal-best', isSinceFreshStart: ladder.seasons.resets.some(({ carry }) => carry === 'fresh') };
}
