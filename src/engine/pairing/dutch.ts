// FIDE's Dutch system of February 2026 (Handbook C.04.3). Brackets are paired from the top. Each is solved as a matching
// of everyone who is still unpaired, so no choice can leave the rest of the round impossible.
import { insistOnSame, seat } from './colours.js';
import { bestPairing, type Criterion, type Pairing } from './criteria.js';
import { type Bracket, movedDownSequence, qualityCriteria, remainderSequence } from './dutch-criteria.js';
import { byRank, type DutchPlayer, dutchPlayers } from './dutch-players.js';
import { type PairedRound, type PairingRequest, wishesOf } from './request.js';
import { type Colour, cardsOf, otherColour, playedResult, type Seats, wasPaired, withResults } from './results.js';

export interface SwissRequest extends PairingRequest {
  readonly totalRounds: number;
  /** The top seed's colour in the first round. */
  readonly firstColour: Colour;
}

type Pair = [DutchPlayer, DutchPlayer];
type MayMeet = (one: DutchPlayer, other: DutchPlayer) => boolean;

/** C1 and C3. */
function areCompatible(one: DutchPlayer, other: DutchPlayer): boolean {
  if (one.met.has(other.player)) return false;
  return one.isTopscorer || other.isTopscorer || !insistOnSame(one.colours, other.colours);
}

const without = (players: readonly DutchPlayer[], pairs: readonly Pair[]): DutchPlayer[] => {
  const paired = new Set(pairs.flat());
  return players.filter((player) => !paired.has(player));
};

/** The pairs inside a bracket, or undefined if the unpaired cannot all be paired. */
function pairBracket(bracket: Bracket, unpaired: readonly DutchPlayer[], mayMeet: MayMeet): Pair[] | undefined {
  const { score } = bracket;
  const solve = (field: readonly DutchPlayer[], criteria: Criterion<DutchPlayer>[]): Pairing<DutchPlayer> | undefined =>
    bestPairing(field, {
      // Two moved-down players never meet.
      mayMeet: (higher, lower) => lower.score <= score && mayMeet(higher, lower),
      mayHaveBye: (player) => player.mayHaveBye,
      criteria,
    });
  const pairsInside = ({ pairs }: Pairing<DutchPlayer>): Pair[] => pairs.filter(([, lower]) => lower.score === score);

  let quality = qualityCriteria(bracket, unpaired.length, false);
  let trial = solve(unpaired, [...quality, ...movedDownSequence(bracket)]);
  if (!trial) return undefined;
  const leftOver = without([...bracket.movedDown, ...bracket.residents], pairsInside(trial));
  if (leftOver.length === 1 && leftOver[0] === trial.bye) {
    quality = qualityCriteria(bracket, unpaired.length, true);
    trial = solve(unpaired, [...quality, ...movedDownSequence(bracket)])!;
  }

  const withMovedDown = pairsInside(trial).filter(([higher]) => higher.score > score);
  const pairsLeft = pairsInside(trial).length - withMovedDown.length;
  if (pairsLeft === 0) return withMovedDown;
  const sequence = remainderSequence(without(bracket.residents, withMovedDown), pairsLeft);
  const rest = solve(without(unpaired, withMovedDown), [...quality, ...sequence])!;
  return [...withMovedDown, ...pairsInside(rest)];
}

function pairField(field: readonly DutchPlayer[], mayMeet: MayMeet): Pairing<DutchPlayer> | undefined {
  const scores = [...new Set(field.map(({ score }) => score))];
  const pairs: Pair[] = [];
  for (const [index, score] of scores.entries()) {
    const unpaired = without(field, pairs);
    const movedDown = unpaired.filter((player) => player.score > score);
    const residents = unpaired.filter((player) => player.score === score);
    const found = pairBracket({ score, movedDown, residents, nextScore: scores[index + 1] }, unpaired, mayMeet);
    if (!found) return undefined;
    pairs.push(...found);
  }
  return { pairs, bye: without(field, pairs)[0] };
}

/** By the higher player's score, then the lower's, then the higher's starting number. */
function inBoardOrder(boards: readonly Seats[], players: readonly DutchPlayer[]): Seats[] {
  const ranked = ({ white, black }: Seats): Pair => [players[white]!, players[black]!].sort(byRank) as Pair;
  return boards.toSorted((one, other) => {
    const [oneHigher, oneLower] = ranked(one);
    const [otherHigher, otherLower] = ranked(other);
    return otherHigher.score - oneHigher.score || otherLower.score - oneLower.score || byRank(oneHigher, otherHigher);
  });
}

/** The next round, or undefined if the rules allow none. A board that is still open counts as a draw. */
export function pairSwiss(request: SwissRequest): PairedRound | undefined {
  const rounds = request.rounds.map((round) => withResults(round, () => playedResult(0.5)));
  const cards = cardsOf({ players: request.players, rounds });
  const players = dutchPlayers(cards, request.totalRounds);
  const wishes = wishesOf(request);
  const field = players.filter(({ player }) => wishes.free.has(player)).sort(byRank);
  const pairing = pairField(
    field,
    (one, other) => areCompatible(one, other) && !wishes.areApart(one.player, other.player),
  );
  if (!pairing) return undefined;

  const numbered = players.filter(({ player }) => request.present.includes(player) || cards[player]!.some(wasPaired));
  const firstColourOf = (player: DutchPlayer): Colour =>
    numbered.indexOf(player) % 2 === 0 ? request.firstColour : otherColour(request.firstColour);
  const boards = pairing.pairs.map(([higher, lower]) => seat(higher, lower, firstColourOf(higher)));
  return { boards: inBoardOrder([...wishes.boards, ...boards], players), bye: wishes.bye ?? pairing.bye?.player };
}
