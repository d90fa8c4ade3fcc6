// Who may challenge whom, and what may become of a challenge.

import { opponentOf } from '../../engine/game.js';
import type { Seats } from '../../engine/pairing/results.js';
import { slash, t } from '../../text/text.js';
import type { Change } from '../change.js';
import { type LadderGame, stands } from '../games/games.js';
import type { Ladder } from '../ladder.js';
import { checkMayPlay, checkNotBarred } from '../people/fair-play.js';
import type { Member } from '../people/roster.js';
import { refuse } from '../refusal.js';
import type { Challenge, ChallengeSeats, OpenChallenge } from './challenges.js';
import { chooseColours } from './colours.js';
import type { ChallengeAnswer } from './facts.js';
import { isAvailable, isPlayable, seated, sitsAt } from './seating.js';

const MAX_UNANSWERED_CHALLENGES = 5;

/** A rematch is `offered` until the other player accepts. Unlike an unanswered challenge, it takes a result already. */
export type ChallengeStage = ChallengeAnswer | 'unanswered' | 'offered' | 'played' | 'expired' | 'impossible';

export function stageOf(ladder: Ladder, challenge: Challenge, now: number): ChallengeStage {
  const { answer, board, expires } = challenge;
  if (board && ladder.boards.gameOf(board)) return 'played';
  if (answer === 'declined' || answer === 'withdrawn') return answer;
  if (now >= expires) return 'expired';
  if (!isPlayable(ladder, challenge)) return 'impossible';
  return answer ?? (board ? 'offered' : 'unanswered');
}

export const isUpcoming = (stage: ChallengeStage): stage is 'unanswered' | 'offered' | 'accepted' =>
  stage === 'unanswered' || stage === 'offered' || stage === 'accepted';

/** A player's challenges that may still be played, sent or received. */
const upcomingFor = (ladder: Ladder, player: number, now: number): Challenge[] =>
  ladder.challenges.all.filter(
    (each) => each.expires > now && sitsAt(ladder, each, player) && isUpcoming(stageOf(ladder, each, now)),
  );

function upcomingBetween(ladder: Ladder, one: number, other: number, now: number): Challenge | undefined {
  const shared = upcomingFor(ladder, one, now).filter((each) => sitsAt(ladder, each, other));
  // A merge can leave two players with several.
  return shared.find(({ answer }) => answer) ?? shared[0];
}

export function partiesTo(ladder: Ladder, challenge: ChallengeSeats): { challenger: number; challenged: number } {
  const { white, black } = seated(ladder, challenge);
  return challenge.challenger === challenge.white
    ? { challenger: white, challenged: black }
    : { challenger: black, challenged: white };
}

export interface IssuedChallenge {
  number: number;
  /** Two players have one challenge at a time. Challenging back accepts the other's. */
  outcome: 'new' | 'accepted' | 'repeated';
}

export function issueChallenge(change: Change, member: Member, opponent: Member): IssuedChallenge {
  const { ladder, now } = change;
  checkMayPlay(ladder, member, opponent);
  const me = change.playerFor(member);
  const other = change.playerFor(opponent);
  const isSent = (each: Challenge): boolean => partiesTo(ladder, each).challenger === me;
  const known = upcomingBetween(ladder, me, other, now);
  if (known && (known.answer || isSent(known))) return { number: known.number, outcome: 'repeated' };
  if (known) {
    answerChallenge(change, known, 'accepted');
    return { number: known.number, outcome: 'accepted' };
  }
  const unanswered = upcomingFor(ladder, me, now).filter((each) => !each.board && isSent(each));
  if (unanswered.length >= MAX_UNANSWERED_CHALLENGES) {
    refuse(
      t('{count} of your challenges are still unanswered. Withdraw one, or wait for an answer.', {
        count: MAX_UNANSWERED_CHALLENGES,
      }),
    );
  }
  return { number: addChallenge(change, me, chooseColours(ladder, other, me)), outcome: 'new' };
}

function addChallenge(change: Change, challenger: number, seats: Seats, rematchOf?: number): number {
  change.add({ type: 'challenge', challenger, ...seats, rematchOf });
  return change.ladder.challenges.all.length + 1;
}

/** A later game between the same two, which may be the very rematch that someone is about to arrange. */
export const gameAfter = ({ games }: Ladder, game: LadderGame): LadderGame | undefined =>
  games
    .between(game.white, game.black)
    .findLast((other) => stands(other) && other.number > game.number && other.at >= game.at);

/** Arranges the next game with the colours swapped. The other player accepts by asking for it too. */
export function askForRematch(change: Change, member: Member, game: LadderGame): IssuedChallenge {
  const { ladder, actor, now } = change;
  if (!sitsAt(ladder, game, actor)) {
    refuse(t('That game was between two others. {challenge} arranges your own.', { challenge: slash('challenge') }));
  }
  const other = opponentOf(game, actor);
  const opponent = ladder.roster.memberOf(other) ?? refuse(t('That player has left this ladder.'));
  checkMayPlay(ladder, member, opponent);
  const known = upcomingBetween(ladder, actor, other, now);
  const isOwnUnanswered = known && !known.board && partiesTo(ladder, known).challenger === actor;
  if (known && !isOwnUnanswered) return issueChallenge(change, member, opponent);
  if (known) answerChallenge(change, known, 'withdrawn');
  return { number: addChallenge(change, actor, { white: game.black, black: game.white }, game.number), outcome: 'new' };
}

/** Both have said yes, so it is accepted from the start. Gives its number. */
function agreeToPlay(change: Change, challenger: number, taker: number): number {
  const { ladder, now } = change;
  const known = upcomingBetween(ladder, challenger, taker, now);
  const number = known?.number ?? addChallenge(change, challenger, chooseColours(ladder, taker, challenger));
  if (!known?.answer) change.add({ type: 'challenge-answer', challenge: number, answer: 'accepted' });
  return number;
}

/** Gives false if it is too late for that answer, so that a second press only shows how it stands. */
export function answerChallenge(change: Change, challenge: Challenge, answer: ChallengeAnswer): boolean {
  const { ladder, actor, now } = change;
  if (!sitsAt(ladder, challenge, actor))
    refuse(t('That challenge is between two others. {challenge} makes your own.', { challenge: slash('challenge') }));
  const stage = stageOf(ladder, challenge, now);
  const isCallingOff = challenge.board !== undefined && answer === 'withdrawn';
  if (!isUpcoming(stage) || (stage === 'accepted' && !isCallingOff)) return false;
  const isChallenger = actor === partiesTo(ladder, challenge).challenger;
  if (isChallenger && answer !== 'withdrawn') {
    refuse(
      stage === 'offered'
        ? t('That is for your opponent. After the game, tap your result.')
        : t('Your opponent has to answer this. <code>Withdraw</code> takes it back.'),
    );
  }
  // From the challenged player, Withdraw can only mean Decline.
  const isDeclining = answer === 'withdrawn' && !isChallenger && !isCallingOff;
  change.add({ type: 'challenge-answer', challenge: challenge.number, answer: isDeclining ? 'declined' : answer });
  return true;
}

// An open challenge is to anyone. The first member to accept makes it a challenge between the two.

export const challengerOf = ({ roster }: Ladder, { challenger }: OpenChallenge): number => roster.resolve(challenger);

export const isOnOffer = (ladder: Ladder, open: OpenChallenge, now: number): boolean =>
  now < open.expires && !open.end && isAvailable(ladder, challengerOf(ladder, open));

/** Newest first. */
export const onOffer = (ladder: Ladder, now: number): OpenChallenge[] =>
  ladder.challenges.open.filter((open) => isOnOffer(ladder, open, now)).reverse();

/** Gives its number. A member has one at a time, so asking again gives the same. */
export function challengeAnyone(change: Change, member: Member): number {
  const { ladder, actor, now } = change;
  checkNotBarred(ladder, member);
  const own = onOffer(ladder, now).find((open) => challengerOf(ladder, open) === actor);
  if (own) return own.number;
  change.add({ type: 'open-challenge', challenger: actor });
  return ladder.challenges.open.length + 1;
}

/** Gives false if it is no longer on offer. */
export function takeOpenChallenge(change: Change, member: Member, open: OpenChallenge): boolean {
  const { ladder, actor, now } = change;
  const challenger = challengerOf(ladder, open);
  const opponent = ladder.roster.memberOf(challenger);
  if (!opponent || !isOnOffer(ladder, open, now)) return false;
  if (challenger === actor) refuse(t('That is your own challenge. <code>Withdraw</code> takes it back.'));
  checkMayPlay(ladder, member, opponent);
  const challenge = agreeToPlay(change, challenger, actor);
  change.add({ type: 'open-challenge-end', openChallenge: open.number, challenge });
  return true;
}

export function withdrawOpenChallenge(change: Change, open: OpenChallenge): void {
  const { ladder, actor, now } = change;
  if (challengerOf(ladder, open) !== actor) {
    refuse(t("That is someone else's challenge. {challenge} makes your own.", { challenge: slash('challenge') }));
  }
  if (isOnOffer(ladder, open, now)) change.add({ type: 'open-challenge-end', openChallenge: open.number });
}
