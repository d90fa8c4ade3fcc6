// Who may challenge whom, and what may become of a challenge.

import { slash, t } from '../../text/text.js';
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
  const mine = ladder.challenges.all.filter((each) => each.expires > now && sitsAt(ladder, each, me));
  const unanswered = mine.filter((each) => stageOf(ladder, each, now) === 'unanswered');
  const accepted = mine.filter((each) => stageOf(ladder, each, now) === 'accepted');
  const isSent = (each: Challenge): boolean => partiesTo(ladder, each).challenger === me;

  const open = [...accepted, ...unanswered].find((each) => sitsAt(ladder, each, other));
  if (open && (open.answer || isSent(open))) return { number: open.number, outcome: 'repeated' };
  if (open) {
    answerChallenge(change, open, 'accepted');
    return { number: open.number, outcome: 'accepted' };
  }
  if (unanswered.filter(isSent).length >= MAX_UNANSWERED_CHALLENGES) {
    refuse(
      t('{count} of your challenges are still unanswered. Withdraw one, or wait for an answer.', {
        count: MAX_UNANSWERED_CHALLENGES,
      }),
    );
  }
  change.add({ type: 'challenge', challenger: me, ...chooseColours(ladder, other, me) });
  return { number: ladder.challenges.all.length + 1, outcome: 'new' };
}

/** Gives false if it is too late for that answer, so that a second press only shows how it stands. */
export function answerChallenge(change: Change, challenge: Challenge, answer: ChallengeAnswer): boolean {
  const { ladder, actor, now } = change;
  if (!sitsAt(ladder, challenge, actor))
    refuse(t('That challenge is between two others. {challenge} makes your own.', { challenge: slash('challenge') }));
  const stage = stageOf(ladder, challenge, now);
  const isCallingOff = stage === 'accepted' && answer === 'withdrawn';
  if (stage !== 'unanswered' && !isCallingOff) return false;
  const isChallenger = actor === partiesTo(ladder, challenge).challenger;
  if (isChallenger && answer !== 'withdrawn')
    refuse(t('Your opponent has to answer this. <code>Withdraw</code> takes it back.'));
  // From the challenged player, Withdraw can only mean Decline.
  const isDeclining = answer === 'withdrawn' && !isChallenger && !isCallingOff;
  change.add({ type: 'challenge-answer', challenge: challenge.number, answer: isDeclining ? 'declined' : answer });
  return true;
}
