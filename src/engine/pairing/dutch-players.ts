// What FIDE's Dutch system needs to know of each player before a round.
import { coloursAfter, type WithColours } from './colours.js';
import { type PairingCard, pointsOn } from './results.js';

type Float = 'down' | 'up' | undefined;

export interface DutchPlayer extends WithColours {
  /** In half points. */
  readonly score: number;
  /** Opponents in played games. */
  readonly met: ReadonlySet<number>;
  /** In the last round, and in the one before. */
  readonly floats: readonly [Float, Float];
  readonly mayHaveBye: boolean;
  /** Has more than half of the points before the last round. */
  readonly isTopscorer: boolean;
}

function floatIn(round: number, card: PairingCard, cards: readonly PairingCard[]): Float {
  const entry = card[round];
  if (!entry) return undefined;
  if (entry.kind !== 'game') return entry.points > 0 ? 'down' : undefined;
  const lead = pointsOn(card.slice(0, round)) - pointsOn(cards[entry.opponent]!.slice(0, round));
  if (lead === 0) return undefined;
  return lead > 0 ? 'down' : 'up';
}

/** Everyone, in starting order. */
export function dutchPlayers(cards: readonly PairingCard[], totalRounds: number): DutchPlayer[] {
  return cards.map((card, player) => {
    const games = card.flatMap((entry) => (entry.kind === 'game' ? [entry] : []));
    const score = Math.round(2 * pointsOn(card));
    return {
      player,
      score,
      colours: coloursAfter(games.map(({ colour }) => colour)),
      met: new Set(games.map(({ opponent }) => opponent)),
      floats: [floatIn(card.length - 1, card, cards), floatIn(card.length - 2, card, cards)],
      mayHaveBye: card.every(({ kind, points }) => kind === 'game' || points < 1),
      isTopscorer: card.length >= totalRounds - 1 && score > card.length,
    };
  });
}

export const byRank = (one: DutchPlayer, other: DutchPlayer): number =>
  other.score - one.score || one.player - other.player;
