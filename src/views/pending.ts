// The lines of the moderators' list of what waits.

import type { Ratings } from '../engine/rating/ratings.js';
import { findLaterDuplicate } from '../ladder/games/duplicates.js';
import type { LadderGame } from '../ladder/games/games.js';
import { barToAnswer, needsModerator, reporterOf } from '../ladder/games/waiting.js';
import type { Ladder } from '../ladder/ladder.js';
import { nameOf } from '../ladder/naming.js';
import type { Claim } from '../ladder/people/claiming.js';
import { gameBetween } from '../ladder/people/merging.js';
import { moment } from '../text/figures.js';
import { dotted, inline, joined, lines, type Optional, sentences, slash, small, type Text, t } from '../text/text.js';
import { gameLine, mentionOf } from './game.js';
import { showReason } from './log.js';
import { showRecord } from './people.js';

const CANNOT_ANSWER = {
  closed: t('its season has closed'),
  suspended: t('one of the players is suspended'),
  gone: t('the opponent has no account here'),
};

export function openGameLine(ladder: Ladder, game: LadderGame, now: number): Text {
  const duplicate = needsModerator(ladder, game, now) && findLaterDuplicate(ladder, game);
  return lines(
    gameLine(ladder, game, ''),
    small(whyOpen(ladder, game, now)),
    disputeReason(ladder, game.number),
    duplicate && small(t('⚠ It may have been entered again, as {game}', { game: gameLine(ladder, duplicate) })),
  );
}

/** Anyone can take any nickname, so the mention lets a moderator see who it really is. */
export function claimLine(ladder: Ladder, ratings: Ratings, claim: Claim, all: Claim[]): Text {
  const { claimant, player } = claim;
  const doubt = doubtAbout(ladder, claim, all);
  return lines(
    inline`${nameOf(ladder, claimant)} → ${nameOf(ladder, player)}`,
    small(dotted(doubt && inline`⚠ ${doubt}`, mentionOf(ladder, claimant), showRecord(ladder, ratings, player))),
  );
}

/** Why a claim needs a decision of its own. */
export function doubtAbout(ladder: Ladder, { claimant, player }: Claim, all: Claim[]): Text | undefined {
  const holder = ladder.roster.resolve(claimant);
  const game = gameBetween(ladder, holder, player);
  if (game) return t('They met in #{game}', { game: game.number });
  if (all.some((other) => other.player === player && other.claimant !== claimant)) return t('Claimed by another too');
  return ladder.isSuspended(player) || ladder.isSuspended(holder) ? t('Suspended') : undefined;
}

function whyOpen(ladder: Ladder, game: LadderGame, now: number): Text {
  const reporter = reporterOf(ladder, game);
  const timeAgo = moment(game.source.at, 'relative');
  const reported =
    reporter === undefined
      ? t('Reported {timeAgo}', { timeAgo })
      : t('Reported by {name} {timeAgo}', { name: nameOf(ladder, reporter), timeAgo });
  if (game.status === 'disputed') return t('{reported}, and disputed', { reported });
  const bar = barToAnswer(ladder, game);
  if (bar) return joined('; ', reported, CANNOT_ANSWER[bar]);
  return joined('; ', reported, needsModerator(ladder, game, now) && t('no answer to the reminder'));
}

function disputeReason({ reports }: Ladder, game: number): Optional {
  const reason = reports.disputeReason(game);
  return reason && showReason(reason);
}

/** For a dispute, or a report against a guest. */
export function disputeNotice(ladder: Ladder, number: number): Text {
  const open = ladder.games.get(number);
  const game = gameLine(ladder, open, '');
  const gamePending = slash('game pending');
  if (open.status === 'waiting')
    return t('{game} is against a guest. {gamePending} settles it.', { game, gamePending });
  return sentences(
    t('{game} is disputed. {gamePending} settles it.', { game, gamePending }),
    disputeReason(ladder, number),
  );
}
