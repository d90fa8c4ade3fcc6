// What a clubmate would say of a result. Nothing is stored, and it looks only at the table and at the two players' games.

import { opponentOf, scoreOf } from '../engine/game.js';
import type { Ratings } from '../engine/rating/ratings.js';
import { byPlayingOrder, isRated, type LadderGame } from '../ladder/games/games.js';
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
  /** The player's other rated games, in playing order. */
  earlier: LadderGame[];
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
  const parts = winnerFirst.flatMap((player): Part[] => {
    const earlier = ladder.games.of(player).filter(isRated).sort(byPlayingOrder);
    const latest = earlier.pop();
    return latest === game && mayBeRanked(ladder, player) ? [{ ladder, game, before, after, player, earlier }] : [];
  });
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

function milestone({ earlier }: Part): Occasion | false {
  const count = earlier.length + 1;
  return count % MILESTONE === 0 && { type: 'milestone', count };
}

function established({ before, after, player }: Part): Occasion | false {
  return before.isProvisional(player) && !after.isProvisional(player) && { type: 'established' };
}

function firstWin({ ladder, game, player, earlier }: Part): Occasion | false {
  if (scoreOf(game, player) !== 1) return false;
  const opponent = opponentOf(game, player);
  const meetings = earlier.filter((each) => opponentOf(each, player) === opponent);
  if (meetings.length < RIVALRY || meetings.some((each) => scoreOf(each, player) === 1)) return false;
  return { type: 'first-win', opponent: named(ladder, opponent), count: meetings.length + 1 };
}

function winsBefore({ earlier, player }: Part): number {
  const lastSetback = earlier.findLastIndex((each) => scoreOf(each, player) !== 1);
  return earlier.length - 1 - lastSetback;
}

function streakEnded(part: Part): Occasion | false {
  const { ladder, game, player } = part;
  const count = winsBefore(part);
  if (scoreOf(game, player) === 1 || count < STREAK_STEP) return false;
  return { type: 'streak-ended', opponent: named(ladder, opponentOf(game, player)), count };
}

function streak(part: Part): Occasion | false {
  if (scoreOf(part.game, part.player) !== 1) return false;
  const count = winsBefore(part) + 1;
  return (count === SHORTEST_STREAK || count % STREAK_STEP === 0) && { type: 'streak', count };
}

/** Nearly every win is a newcomer's best, so theirs go unmentioned. */
function personalBest({ ladder, before, after, player }: Part): Occasion | false {
  const { rule } = after;
  const isHigher = shownRating(rule, after.rating(player)) > shownRating(rule, before.player(player).peak);
  if (!isHigher || before.isProvisional(player)) return false;
  return { type: 'personal-best', isSinceFreshStart: ladder.seasons.resets.some(({ carry }) => carry === 'fresh') };
}
