// All that the arithmetic knows of a tournament. Its players are numbered from 0, in starting order.

export const MAX_FIELD = 200;

export type Colour = 'white' | 'black';

export const otherColour = (colour: Colour): Colour => (colour === 'white' ? 'black' : 'white');

export interface Seats {
  readonly white: number;
  readonly black: number;
}

/** Each side's points. They need not add up to 1: both can forfeit. */
export interface Result {
  readonly white: number;
  readonly black: number;
  /** False for a forfeit. */
  readonly played: boolean;
}

export const playedResult = (whiteScore: number): Result => ({
  white: whiteScore,
  black: 1 - whiteScore,
  played: true,
});

export interface ScoredBoard extends Seats {
  /** Undefined while the board is open. */
  readonly result?: Result | undefined;
  /** An open board that scores meanwhile, in Keizer's system. */
  readonly isAdjourned?: boolean | undefined;
}

/** The pairing gives the `allocated` bye to the odd player out. `excused` and `duty` score only in Keizer's system. */
export type ByeKind = 'allocated' | 'half' | 'full' | 'excused' | 'duty';

export interface Bye {
  readonly player: number;
  readonly kind: ByeKind;
}

/** Whoever has neither a board nor a bye is absent, and scores nothing. */
export interface ScoredRound {
  readonly boards: readonly ScoredBoard[];
  readonly byes: readonly Bye[];
}

export interface Results {
  /** How many there are, with those who came late or withdrew. */
  readonly players: number;
  readonly rounds: readonly ScoredRound[];
}

/** One player's round. */
export type CardEntry =
  | {
      readonly kind: 'game' | 'forfeit' | 'open';
      readonly points: number;
      readonly opponent: number;
      readonly colour: Colour;
      /** The player's board before this one in the same round, which only a Keizer allows. */
      readonly earlier: CardEntry | undefined;
    }
  | { readonly kind: ByeKind | 'absent'; readonly points: number; readonly opponent?: undefined };

/** A player's pairing card, with an entry for each round. */
export type PairingCard = readonly CardEntry[];

export const BYE_POINTS: Record<ByeKind, number> = { allocated: 1, full: 1, half: 0.5, excused: 0, duty: 0 };
const ABSENT: CardEntry = { kind: 'absent', points: 0 };

/** Everyone's card. */
export function cardsOf({ players, rounds }: Results): PairingCard[] {
  const cards = Array.from({ length: players }, () => new Array<CardEntry>(rounds.length).fill(ABSENT));
  for (const [round, { boards, byes }] of rounds.entries()) {
    for (const { player, kind } of byes) cards[player]![round] = { kind, points: BYE_POINTS[kind] };
    for (const { white, black, result } of boards) {
      const kind = result ? (result.played ? 'game' : 'forfeit') : 'open';
      const enter = (player: number, opponent: number, colour: Colour): void => {
        const before = cards[player]![round]!;
        const earlier = before.opponent === undefined ? undefined : before;
        cards[player]![round] = { kind, points: result?.[colour] ?? 0, opponent, colour, earlier };
      };
      enter(white, black, 'white');
      enter(black, white, 'black');
    }
  }
  return cards;
}

/** All that a player had in an entry's round, in order. */
export const entriesIn = (entry: CardEntry): CardEntry[] =>
  entry.opponent !== undefined && entry.earlier ? [...entriesIn(entry.earlier), entry] : [entry];

export const pointsOn = (card: PairingCard): number => card.reduce((sum, { points }) => sum + points, 0);

/** FIDE's numbering for first colours leaves out those who were never in a pairing. */
export const wasPaired = (entry: CardEntry): boolean => entry.opponent !== undefined || entry.kind === 'allocated';

/** Everyone's number, in starting order. */
export const everyone = (players: number): number[] => Array.from({ length: players }, (_, player) => player);

/** The round with a result for each open board. */
export const withResults = (round: ScoredRound, resultOf: (seats: Seats) => Result): ScoredRound => ({
  boards: round.boards.map((board) =>
    board.result ? board : { white: board.white, black: board.black, result: resultOf(board) },
  ),
  byes: round.byes,
});
