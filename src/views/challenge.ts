import type { Odds } from '../engine/forecast/odds.js';
import type { Seats } from '../engine/pairing/results.js';
import type { Challenge, ChallengeSeats, OpenChallenge } from '../ladder/competitions/challenges.js';
import {
  type ChallengeStage,
  challengerOf,
  isOnOffer,
  isUpcoming,
  partiesTo,
} from '../ladder/competitions/challenging.js';
import { seated } from '../ladder/competitions/seating.js';
import type { Ladder } from '../ladder/ladder.js';
import { nameOf } from '../ladder/naming.js';
import { hasHomeSide, sideName } from '../ladder/settings/sides.js';
import { wholePercents } from '../pages/odds.js';
import { ratingOf } from '../pages/wording/rating.js';
import { moment } from '../text/figures.js';
import { bold, inline, lines, sentences, slash, small, type Text, t } from '../text/text.js';
import { gameLine, mentionOf } from './game.js';

/** Such as `Anna has White.`, for whoever moves first. Empty in a game without sides. */
function firstMover(ladder: Ladder, challenge: Seats): Text {
  const { sides, firstMove } = ladder.settings;
  if (!sides) return '';
  const name = nameOf(ladder, seated(ladder, challenge)[firstMove]);
  if (hasHomeSide(ladder)) return t('{name} is at home.', { name });
  return t('{name} has {side}.', { name, side: sideName(ladder.settings, firstMove) });
}

/** Such as `Odds: Anna 55%, draw 16%, Ben 29%`, from White's odds. `leftPlayer` is the one whom the title names first. */
function oddsLine(ladder: Ladder, challenge: Challenge, odds: Odds, leftPlayer: number): Text {
  const seats = seated(ladder, challenge);
  const [win = 0, draw = 0, loss = 0] = wholePercents(odds);
  const white = inline`${nameOf(ladder, seats.white)} ${win}%`;
  const black = inline`${nameOf(ladder, seats.black)} ${loss}%`;
  const first = leftPlayer === seats.white ? white : black;
  const second = leftPlayer === seats.white ? black : white;
  return draw
    ? t('Odds: {first}, draw {drawChance}%, {second}', { first, drawChance: draw, second })
    : t('Odds: {first}, {second}', { first, second });
}

/** `odds` are needed only while the game is still to come. */
export function challengeView(
  ladder: Ladder,
  challenge: Challenge,
  stage: ChallengeStage,
  now: number,
  odds?: Odds,
): Text {
  if (!isUpcoming(stage)) return closedChallenge(ladder, challenge, stage);
  const parties = partiesTo(ladder, challenge);
  const ratings = ladder.history.at(now);
  const withRating = (player: number): Text => inline`${nameOf(ladder, player)} ${ratingOf(ratings, player)}`;
  const challenger = withRating(parties.challenger);
  const challenged = withRating(parties.challenged);
  const seats = seated(ladder, challenge);
  const titles = {
    unanswered: t('{challenger} challenges {challenged}', { challenger, challenged }),
    offered: t('Rematch: {white} v {black}', { white: withRating(seats.white), black: withRating(seats.black) }),
    accepted: t('{challenger} v {challenged}, accepted', { challenger, challenged }),
  };
  return lines(
    bold(titles[stage]),
    firstMover(ladder, challenge),
    odds && oddsLine(ladder, challenge, odds, stage === 'offered' ? seats.white : parties.challenger),
    stage === 'unanswered'
      ? t('{name}, will you play?', { name: mentionOf(ladder, parties.challenged) })
      : t('After the game, tap your result.'),
    small(t('It expires {inTime}.', { inTime: moment(challenge.expires, 'relative') })),
  );
}

function closedChallenge(
  ladder: Ladder,
  challenge: Challenge,
  stage: Exclude<ChallengeStage, 'unanswered' | 'offered' | 'accepted'>,
): Text {
  const { board } = challenge;
  const parties = partiesTo(ladder, challenge);
  const challenger = nameOf(ladder, parties.challenger);
  const challenged = nameOf(ladder, parties.challenged);
  switch (stage) {
    case 'played': {
      const game = board && ladder.boards.gameOf(board);
      return lines(
        challenge.rematchOf
          ? t('The rematch was played.')
          : t("{challenger}'s challenge to {challenged} was played.", { challenger, challenged }),
        game && gameLine(ladder, game, ''),
      );
    }
    case 'declined':
      return t("{challenged} declined {challenger}'s challenge.", { challenger, challenged });
    case 'withdrawn':
      return board
        ? t("{challenger}'s challenge to {challenged} was called off.", { challenger, challenged })
        : t("{challenger}'s challenge to {challenged} was withdrawn.", { challenger, challenged });
    case 'expired':
      return sentences(
        t("{challenger}'s challenge to {challenged} has expired.", { challenger, challenged }),
        board
          ? t('If you played, use {report}.', { report: slash('report') })
          : t('{challenge} makes a new one.', { challenge: slash('challenge') }),
      );
    case 'impossible':
      return t("{challenger}'s challenge to {challenged} is off: one of them can no longer play here.", {
        challenger,
        challenged,
      });
  }
}

/** Tells the challenger. */
export function acceptanceNotice(ladder: Ladder, challenge: ChallengeSeats): Text {
  const parties = partiesTo(ladder, challenge);
  const challenger = mentionOf(ladder, parties.challenger);
  const challenged = nameOf(ladder, parties.challenged);
  return sentences(t('{challenger}, {challenged} accepts.', { challenger, challenged }), firstMover(ladder, challenge));
}

/** One that nobody has taken. */
export function openChallengeView(ladder: Ladder, open: OpenChallenge, now: number): Text {
  const player = challengerOf(ladder, open);
  const name = nameOf(ladder, player);
  if (!isOnOffer(ladder, open, now)) return t('{name} is no longer looking for a game.', { name });
  return lines(
    bold(t('{name} {rating} is looking for a game', { name, rating: ratingOf(ladder.history.at(now), player) })),
    t('The first to accept plays.'),
    small(t('It expires {inTime}.', { inTime: moment(open.expires, 'relative') })),
  );
}
