// What makes one pairing of a bracket better than another. C5 to C21 are the criteria of FIDE's Handbook, C.04.3.
import { type Colours, denied, preferSame, STRENGTH } from './colours.js';
import { type Criterion, earliestOpponents, type Merit } from './criteria.js';
import type { DutchPlayer } from './dutch-players.js';

type DutchCriterion = Criterion<DutchPlayer>;

/** A score group, with those who were moved down into it. Both lists are in order of rank. */
export interface Bracket {
  readonly score: number;
  readonly movedDown: readonly DutchPlayer[];
  readonly residents: readonly DutchPlayer[];
  /** Of the next score group. */
  readonly nextScore: number | undefined;
}

/** Weighs scores so that one player outweighs any number who have less. */
function scoreWeights({ score, movedDown, nextScore }: Bracket, players: number): (player: DutchPlayer) => bigint {
  const scores = new Set([nextScore, score, ...movedDown.map((player) => player.score).reverse()]);
  const weights = new Map([...scores].map((each, rank) => [each, BigInt(players + 1) ** BigInt(rank)]));
  return (player) => weights.get(player.score)!;
}

const getsThirdRunning = ({ history: [last, beforeLast], preference }: Colours): boolean =>
  last === beforeLast && last !== preference;

/**
 * The criteria for a bracket, when so many players are still unpaired.
 * `endsInBye` says that it leaves a single player over, who gets the bye.
 */
export function qualityCriteria(bracket: Bracket, players: number, endsInBye: boolean): DutchCriterion[] {
  const weightOf = scoreWeights(bracket, players);
  const inside = (merit: (higher: DutchPlayer, lower: DutchPlayer) => Merit): DutchCriterion => ({
    pair: (higher, lower) => lower.score === bracket.score && merit(higher, lower),
  });
  const fewestDenied = (matters: (colours: Colours) => boolean): DutchCriterion =>
    inside(({ colours: higher }, { colours: lower }) => preferSame(higher, lower) && -matters(denied(higher, lower)));

  const floatsAgain = (back: 0 | 1): DutchCriterion[] => [
    // A resident who is paired here does not float down.
    inside((higher, lower) => {
      const higherIsSpared = higher.score === lower.score && higher.floats[back] === 'down';
      return Number(higherIsSpared) + Number(lower.floats[back] === 'down');
    }),
    inside((higher, lower) => higher.score > lower.score && lower.floats[back] === 'up' && -1),
  ];
  const gapsOfFloatsAgain = (back: 0 | 1): DutchCriterion[] => {
    const spared = (player: DutchPlayer): bigint => (player.floats[back] === 'down' ? weightOf(player) : 0n);
    return [
      inside((higher, lower) => spared(higher) + spared(lower)),
      inside((higher, lower) => higher.score > lower.score && lower.floats[back] === 'up' && -weightOf(higher)),
    ];
  };

  return [
    // C5: the bye goes to the lowest score.
    { bye: ({ score }) => -score },
    // C6 and C7: the fewest float down, with the lowest scores.
    inside(() => 1),
    inside(weightOf),
    // C8: likewise in the next bracket.
    { pair: (_, lower) => lower.score === bracket.nextScore },
    { pair: (higher, lower) => lower.score === bracket.nextScore && weightOf(higher) },
    // C9: the bye goes to whoever missed the fewest games.
    { bye: ({ colours }) => endsInBye && colours.history.length },
    // C10 and C11 arise only with topscorers, since others who insist on the same colour may not meet.
    fewestDenied(({ difference }) => Math.abs(difference) > 1),
    fewestDenied(getsThirdRunning),
    // C12 and C13
    fewestDenied(() => true),
    fewestDenied(({ strength }) => strength === STRENGTH.strong),
    // C14 to C21
    ...floatsAgain(0),
    ...floatsAgain(1),
    ...gapsOfFloatsAgain(0),
    ...gapsOfFloatsAgain(1),
  ];
}

/** Among equally good pairings, FIDE takes the first in its sequence. This is that sequence for the moved-down players. */
export function movedDownSequence({ score, movedDown, residents }: Bracket): DutchCriterion[] {
  const priorities = new Map(movedDown.map((player, place) => [player, 1n << BigInt(movedDown.length - place)]));
  return [
    { pair: (higher, lower) => lower.score === score && (priorities.get(higher) ?? 0) },
    earliestOpponents(movedDown, residents),
  ];
}

/**
 * The sequence for the remaining residents, who form so many pairs: the top half against the bottom half, with the
 * least exchange between the halves, and then the least transposition. A pair's leader is its higher player.
 */
export function remainderSequence(remainder: readonly DutchPlayer[], pairs: number): DutchCriterion[] {
  const places = new Map(remainder.map((player, place) => [player, place]));
  const byLeader = (merit: (place: number) => Merit): DutchCriterion => ({
    pair: (higher, lower) => places.has(higher) && places.has(lower) && merit(places.get(higher)!),
  });
  return [
    byLeader((place) => place < pairs),
    byLeader((place) => -place),
    // The last of the top half are the first to leave it, and the first of the bottom half the first to join it.
    byLeader((place) => place < pairs && -(1n << BigInt(place))),
    byLeader((place) => place >= pairs && 1n << BigInt(remainder.length - place)),
    earliestOpponents(remainder, remainder),
  ];
}
