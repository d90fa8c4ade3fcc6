// Who may challenge whom, and what may become of a challenge.

import type { Change } from '../change.js';
import type { Ladder } from '../ladder.js';
import { checkMayPlay } from '../people/fair-play.js';
import type { Member } from '../people/roster.js';
import { refuse } from '../refusal.js';
import { isPlayable, seated, sitsAt } from './boards.js';
import type { Challenge, ChallengeAnswer } from './challenge-list.js';
import { chooseColours } from './colours.js';

const MAX_UNANSWERED_CHALLENGES = 5;

export type Stage = ChallengeAnswer | 'unanswered' | 'played' | 'expired' | 'impossible';

export function stageOf(ladder: Ladder, challenge: Challenge, now: number): Stage {
  const { answer, board, expires } = challenge;
  if (board && ladder.boards.gameOf(board)) return 'played';
  if (answer === 'declined' || answer === 'withdrawn') return answer;
  if (now >= expires) return 'expired';
  return isPlayable(ladder, challenge) ? (answer ?? 'unanswered') : 'impossible';
}

export function partiesTo(ladder: Ladder, challenge: Challenge): { challenger: number; challenged: number } {
  const { white, black } = seated(ladder, challenge);
  return challenge.challenger === challenge.white
    ? { challenger: white, challenged: black }
    : { challenger: black, challenged: white };
}

export interface Issued {
  number: number;
  /** Two players have one challenge at a time. Challenging back accepts the other's. */
  outcome: 'new' | 'accepted' | 'repeated';
}

export function issueChallenge(change: Change, member: Member, opponent: Member): Issued {
  const { ladder, now } = change;
  checkMayPlay(ladder, member, opponent);
  const [me, other] = [change.playerFor(member), change.playerFor(opponent)];
  const mine = ladder.challenges.all.filter((each) => each.expires > now && sitsAt(ladder, each, me));
  const isAt = (stage: Stage) => (each: Challenge) => stageOf(ladder, each, now) === stage;
  const [unanswered, accepted] = [mine.filter(isAt('unanswered')), mine.filter(isAt('accepted'))];
  const isSent = (each: Challenge): boolean => partiesTo(ladder, each).challenger === me;

  const open = [...accepted, ...unanswered].find((each) => sitsAt(ladder, each, other));
  if (open && (open.answer || isSent(open))) return { number: open.number, outcome: 'repeated' };
  if (open) {
    answerChallenge(change, open, 'accepted');
    return { number: open.number, outcome: 'accepted' };
  }
  if (unanswered.filter(isSent).length >= MAX_UNANSWERED_CHALLENGES) {
    refuse(
      `${MAX_UNANSWERED_CHALLENGES} of your challenges are still unanswered. Withdraw one, or wait for an answer.`,
    );
  }
  change.add({ type: 'challenge', challenger: me, ...chooseColours(ladder, other, me) });
  return { number: ladder.challenges.all.length + 1, outcome: 'new' };
}

/** Gives false if it is too late for that answer, so that a second press only shows how it stands. */
export function answerChallenge(change: Change, challenge: Challenge, answer: ChallengeAnswer): boolean {
  const { ladder, actor, now } = change;
  if (!sitsAt(ladder, challenge, actor)) refuse('That challenge is between two others. `/challenge` makes your own.');
  const stage = stageOf(ladder, challenge, now);
  if (stage !== 'unanswered' && !(stage === 'accepted' && answer === 'withdrawn')) return false;
  const isChallenger = actor === partiesTo(ladder, challenge).challenger;
  if (isChallenger && answer !== 'withdrawn') refuse('Your opponent has to answer this. `Withdraw` takes it back.');
  const meant = stage === 'unanswered' && !isChallenger && answer === 'withdrawn' ? 'declined' : answer;
  change.add({ type: 'challenge-answer', challenge: challenge.number, answer: meant });
  return true;
}
