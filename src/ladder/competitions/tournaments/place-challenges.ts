// Challenges for a place on a position ladder.

import { WEEK } from '../../../engine/game.js';
import { withinReach } from '../../../engine/pairing/position-ladder.js';
import { moment } from '../../../text/figures.js';
import { type Text, t } from '../../../text/text.js';
import type { Change } from '../../change.js';
import { isGuest } from '../../games/guests.js';
import { nameOf } from '../../naming.js';
import { refuse } from '../../refusal.js';
import { chooseColours } from '../colours.js';
import type { ChallengeAnswer } from '../facts.js';
import { sitsAt } from '../seating.js';
import { checkRoomForBoards } from './drafts.js';
import { requireEntrant } from './entries.js';
import type { Field } from './field.js';
import { checkNotOver } from './hosting.js';
import { stillPlaying } from './progress.js';
import type { RulesOf } from './rules.js';
import type { PlaceChallenge } from './tournament.js';

type PositionLadder = Field<RulesOf<'ladder'>>;

export type PlaceChallengeStage = 'open' | 'accepted' | 'played' | 'declined' | 'unanswered' | 'withdrawn' | 'lapsed';

/** A pair meets again once the challenger has played someone else, or after this long. */
const REMATCH_AFTER = WEEK;

export function stageOfPlaceChallenge(field: Field, { board, defender }: PlaceChallenge): PlaceChallengeStage {
  const { ladder, tournament, now } = field;
  if (ladder.boards.gameOf(board)) return 'played';
  const answer = tournament.answers.get(board.number)?.answer;
  if (answer === 'declined' || answer === 'unanswered' || answer === 'withdrawn') return answer;
  const areIn = field.find(board.white)?.isIn && field.find(board.black)?.isIn;
  if (!areIn || now >= tournament.ends) return 'lapsed';
  // A result that was struck out still shows that the two agreed to play, and a guest cannot press a button.
  const isAgreed = answer || board.games.size > 0 || isGuest(ladder, ladder.roster.resolve(defender));
  if (!isAgreed) return 'open';
  return now < board.until ? 'accepted' : 'lapsed';
}

/** Those within a player's reach, from the highest, each with what stands in the way of a challenge. */
export function targetsOf(
  field: PositionLadder,
  places: readonly number[],
  challenger: number | undefined,
): { player: number; obstacle: Text | undefined }[] {
  const { ladder, tournament, rules, now } = field;
  checkNotOver(field);
  if (!tournament.rounds.length) refuse(t('This ladder has not started yet.'));
  const { player } = requireEntrant(field, challenger);
  const busy = stillPlaying(field);
  if (busy.includes(player))
    refuse(t('You have a challenge open, and can have one at a time. <code>My games</code> shows it.'));
  const reach = withinReach(places, player, rules.reach);
  if (!reach.length) refuse(t('You are at the top. Others challenge you.'));
  const ownBoards = tournament.rounds[0]?.boards.filter((board) => sitsAt(ladder, board, player)) ?? [];
  const lastGame = ownBoards.map((board) => ladder.boards.gameOf(board)).findLast(Boolean);
  const obstacleTo = (other: number): Text | undefined => {
    const name = nameOf(ladder, other);
    if (busy.includes(other)) return t('{name} has a challenge open.', { name });
    if (!lastGame || !sitsAt(ladder, lastGame, other) || now >= lastGame.at + REMATCH_AFTER) return undefined;
    return t('You have just played {name}. Play someone else first, or wait until {time}.', {
      name,
      time: moment(lastGame.at + REMATCH_AFTER),
    });
  };
  return reach.map((other) => ({ player: other, obstacle: obstacleTo(other) }));
}

/** Gives the number of its board. */
export function challengeForPlace(
  change: Change,
  field: PositionLadder,
  places: readonly number[],
  challenger: number,
  defender: number,
): number {
  const { ladder } = change;
  const target = targetsOf(field, places, challenger).find(({ player }) => player === defender);
  if (!target) refuse(t('{name} is no longer within your reach.', { name: nameOf(ladder, defender) }));
  if (target.obstacle) refuse(target.obstacle);
  checkRoomForBoards(field, 1);
  const seats = chooseColours(ladder, defender, challenger);
  change.add({ type: 'tournament-challenge', tournament: field.tournament.number, challenger, ...seats });
  return ladder.boards.all.length + 1;
}

/** Gives false if it is too late for that answer. Declining gives up the place, so only the defender can. */
export function answerForPlace(
  change: Change,
  field: Field,
  challenge: PlaceChallenge,
  answer: ChallengeAnswer,
): boolean {
  const { ladder, actor } = change;
  const { board } = challenge;
  if (!sitsAt(ladder, board, actor)) refuse(t('That challenge is between two others.'));
  const isChallenger = actor === ladder.roster.resolve(challenge.challenger);
  if (isChallenger && answer !== 'withdrawn') {
    refuse(t('Your opponent has to answer this. <code>Withdraw</code> takes it back.'));
  }
  if (!isChallenger && answer === 'withdrawn') refuse(t('Only the challenger can withdraw it.'));
  const stage = stageOfPlaceChallenge(field, challenge);
  const isInTime = stage === 'open' || (stage === 'accepted' && answer !== 'accepted');
  if (isInTime)
    change.add({ type: 'tournament-answer', tournament: field.tournament.number, board: board.number, answer });
  return isInTime;
}

/** The challenges that will be forfeited unless they are answered. */
export const unansweredChallenges = (field: Field): PlaceChallenge[] =>
  [...field.tournament.challenges.values()].filter(
    (challenge) => !challenge.board.games.size && stageOfPlaceChallenge(field, challenge) === 'open',
  );

export function forfeitUnanswered(change: Change, field: Field): void {
  const { number: tournament } = field.tournament;
  for (const { board } of unansweredChallenges(field)) {
    if (board.until > change.now) continue;
    change.add({ type: 'tournament-answer', tournament, board: board.number, answer: 'unanswered' });
  }
}
