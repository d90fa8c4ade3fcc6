// A challenge for a place on a position ladder.
import type { Field } from '../../ladder/competitions/tournaments/field.js';
import { wonAt } from '../../ladder/competitions/tournaments/formats/position-ladder.js';
import { stageOfPlaceChallenge } from '../../ladder/competitions/tournaments/place-challenges.js';
import type { PlaceChallenge } from '../../ladder/competitions/tournaments/tournament.js';
import { nameOf } from '../../ladder/naming.js';
import { moment, ordinal } from '../../text/figures.js';
import { lines, sentences, small, type Text, t } from '../../text/text.js';
import type { Card } from '../reply.js';
import { boardStatusLine, sidesNote, tournamentTitle } from './boards.js';

export function placeChallengeCard(field: Field, places: readonly number[], challenge: PlaceChallenge): Card {
  const { ladder } = field;
  const withPlace = (number: number): Text => {
    const player = ladder.roster.resolve(number);
    const name = nameOf(ladder, player);
    const place = places.indexOf(player) + 1;
    return place ? t('{name} ({place})', { name, place: ordinal(place) }, 'a place on a position ladder') : name;
  };
  const sides = sidesNote(ladder);
  const text = lines(
    stageLine(field, challenge, withPlace(challenge.challenger), withPlace(challenge.defender)),
    boardStatusLine(field, challenge.board),
    sides && small(sides),
  );
  return { title: tournamentTitle(field, t('Challenge', {}, 'title')), text };
}

function stageLine(field: Field, challenge: PlaceChallenge, challenger: Text, defender: Text): Text {
  const time = moment(challenge.board.until, 'weekdayDateTime');
  if (wonAt(field, challenge) !== undefined) {
    return t('{challenger} has taken the place of {defender}.', { challenger, defender });
  }
  const challenges = t('{challenger} challenges {defender}.', { challenger, defender });
  switch (stageOfPlaceChallenge(field, challenge)) {
    case 'open':
      return sentences(challenges, t('Without an answer by {time}, the place goes to the challenger.', { time }));
    case 'accepted':
      return sentences(challenges, t('Play by {time}.', { time }));
    default:
      return field.encounter(challenge.board).reported
        ? challenges
        : t('{challenger} stays below {defender}.', { challenger, defender });
  }
}
