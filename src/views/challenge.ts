import type { Odds } from '../engine/forecast/odds.js';
import { seated } from '../ladder/competitions/boards.js';
import type { Challenge } from '../ladder/competitions/challenge-list.js';
import { partiesTo, type Stage } from '../ladder/competitions/challenges.js';
import type { Ladder } from '../ladder/ladder.js';
import { hasHomeSide } from '../ladder/settings/set-up.js';
import { call, gameLine, sideName } from './game.js';
import { wholePercents } from './odds.js';
import { ratingOf } from './rating.js';
import { lines, moment, nameOf } from './text.js';

/** Such as `Anna has White.`, for whoever moves first. Empty in a game without sides. */
export function firstMover(ladder: Ladder, challenge: Challenge): string {
  const { sides, firstMove } = ladder.settings;
  if (!sides) return '';
  const name = nameOf(ladder, seated(ladder, challenge)[firstMove]);
  return hasHomeSide(ladder) ? `${name} is at home.` : `${name} has ${sideName(ladder, firstMove)}.`;
}

/** Such as `Odds: Anna 55%, draw 16%, Ben 29%`, from White's odds. */
function oddsLine(ladder: Ladder, challenge: Challenge, odds: Odds): string {
  const { white, black } = seated(ladder, challenge);
  const [win, draw, loss] = wholePercents(odds);
  return `Odds: ${nameOf(ladder, white)} ${win}%, ${draw ? `draw ${draw}%, ` : ''}${nameOf(ladder, black)} ${loss}%`;
}

/** `odds` are needed only while the game is still to come. */
export function challengeView(ladder: Ladder, challenge: Challenge, stage: Stage, now: number, odds?: Odds): string {
  const { challenger, challenged } = partiesTo(ladder, challenge);
  const [one, other] = [nameOf(ladder, challenger), nameOf(ladder, challenged)];
  const rated = (player: number): string => `${nameOf(ladder, player)} ${ratingOf(ladder.history.at(now), player)}`;
  const game = challenge.board && ladder.boards.gameOf(challenge.board);
  const deadline = moment(challenge.expires, 'R');
  const theirs = `${one}'s challenge to ${other}`;
  switch (stage) {
    case 'unanswered':
      return lines(
        `**${rated(challenger)} challenges ${rated(challenged)}**`,
        firstMover(ladder, challenge),
        odds && oddsLine(ladder, challenge, odds),
        `${call(ladder, challenged)}, will you play?`,
        `-# It expires ${deadline}.`,
      );
    case 'accepted':
      return lines(
        `**${rated(challenger)} v ${rated(challenged)}, accepted**`,
        firstMover(ladder, challenge),
        odds && oddsLine(ladder, challenge, odds),
        'After the game, tap your result.',
        `-# It expires ${deadline}.`,
      );
    case 'played':
      return lines(`${theirs} was played.`, game && gameLine(ladder, game, ''));
    case 'declined':
      return `${other} declined ${one}'s challenge.`;
    case 'withdrawn':
      return `${theirs} was ${challenge.board ? 'called off' : 'withdrawn'}.`;
    case 'expired':
      return `${theirs} has expired. ${challenge.board ? 'If you played, use `/report`.' : '`/challenge` makes a new one.'}`;
    case 'impossible':
      return `${theirs} is off: one of them can no longer play here.`;
  }
}
