// The lines of the moderators' list of what waits.
import type { Ratings } from '../engine/rating/ratings.js';
import { findRetelling } from '../ladder/games/duplicates.js';
import type { LadderGame } from '../ladder/games/games.js';
import { barToAnswer, needsModerator, reporterOf } from '../ladder/games/waiting.js';
import type { Ladder } from '../ladder/ladder.js';
import type { Claim } from '../ladder/people/claims.js';
import { gameBetween } from '../ladder/people/merges.js';
import { call, gameLine } from './game.js';
import { showRecord } from './people.js';
import { lines, moment, nameOf } from './text.js';

const BARS = {
  closed: 'its season has closed',
  suspended: 'one of the players is suspended',
  gone: 'the opponent can no longer answer',
};

export function openGameLine(ladder: Ladder, game: LadderGame, now: number): string {
  const retold = needsModerator(ladder, game, now) && findRetelling(ladder, game);
  return lines(
    gameLine(ladder, game, ''),
    `-# ${whyOpen(ladder, game, now)}`,
    retold && `-# ⚠ It may have been entered again, as ${gameLine(ladder, retold)}`,
  );
}

/** Anyone can take any nickname, so the mention lets a moderator see who it really is. */
export function claimLine(ladder: Ladder, ratings: Ratings, claim: Claim, all: Claim[]): string {
  const { claimant, player } = claim;
  const doubt = doubtAbout(ladder, claim, all);
  const facts = `${call(ladder, claimant)} · ${showRecord(ladder, ratings, player)}`;
  return `${nameOf(ladder, claimant)} → ${nameOf(ladder, player)}\n-# ${doubt ? `⚠ ${doubt} · ` : ''}${facts}`;
}

/** Why a claim needs a decision of its own. */
export function doubtAbout(ladder: Ladder, { claimant, player }: Claim, all: Claim[]): string | undefined {
  const holder = ladder.roster.resolve(claimant);
  const game = gameBetween(ladder, holder, player);
  if (game) return `They met in #${game.number}`;
  if (all.some((other) => other.player === player && other.claimant !== claimant)) return 'Claimed by another too';
  return ladder.isSuspended(player) || ladder.isSuspended(holder) ? 'Suspended' : undefined;
}

function whyOpen(ladder: Ladder, game: LadderGame, now: number): string {
  const reporter = reporterOf(ladder, game);
  const reported = `Reported${reporter === undefined ? '' : ` by ${nameOf(ladder, reporter)}`} ${moment(game.source.at, 'R')}`;
  if (game.status === 'disputed') return `${reported}, and disputed`;
  const bar = barToAnswer(ladder, game);
  if (bar) return `${reported}; ${BARS[bar]}`;
  return needsModerator(ladder, game, now) ? `${reported}; no answer to the reminder` : reported;
}

export const disputeNotice = (ladder: Ladder, number: number): string =>
  `${gameLine(ladder, ladder.games.get(number), '')} is disputed. \`/game pending\` settles it.`;
