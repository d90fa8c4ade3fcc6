// The table by points, with FIDE's tie-breaks of March 2026 (Handbook C.07).
import { sum } from '../lists.js';
import { type CardEntry, cardsOf, everyone, type PairingCard, pointsOn, type Results } from './results.js';

export type TieBreak = 'directEncounter' | 'buchholzCut1' | 'buchholz' | 'sonnebornBerger';

export interface TableRule {
  readonly format: 'swiss' | 'round-robin';
  /** Direct encounter comes straight after points. Otherwise a Swiss does without it, and a round robin has it last. */
  readonly directFirst?: boolean | undefined;
  /** Ranks only these, such as one group of a round robin. */
  readonly among?: readonly number[] | undefined;
}

interface Figures {
  readonly player: number;
  readonly points: number;
  readonly buchholzCut1: number;
  readonly buchholz: number;
  readonly sonnebornBerger: number;
}

export interface PointsRow extends Figures {
  /** From 1, and shared by those whom no tie-break separates. */
  readonly place: number;
}

/** In the order in which they apply. Buchholz says nothing where all have the same opponents. */
export function tieBreaksOf({ format, directFirst }: TableRule): TieBreak[] {
  const figures: TieBreak[] =
    format === 'swiss' ? ['buchholzCut1', 'buchholz', 'sonnebornBerger'] : ['sonnebornBerger'];
  if (directFirst) return ['directEncounter', ...figures];
  return format === 'swiss' ? figures : [...figures, 'directEncounter'];
}

const isRequested = ({ kind, opponent }: CardEntry): boolean =>
  opponent === undefined && kind !== 'allocated' && kind !== 'full';
const isVoluntary = (entry: CardEntry): boolean =>
  isRequested(entry) || (entry.kind === 'forfeit' && entry.points === 0);

/** What a player is worth to opponents: the rounds after withdrawing count as draws. */
function adjustedScore(card: PairingCard): number {
  const lastAvailable = card.findLastIndex((entry) => !isVoluntary(entry));
  return sum(card.map((entry, round) => (round > lastAvailable && isRequested(entry) ? 0.5 : entry.points)));
}

function figuresOf(cards: readonly PairingCard[], format: TableRule['format']): (player: number) => Figures {
  const worth = cards.map(format === 'swiss' ? adjustedScore : pointsOn);
  return (player) => {
    const card = cards[player]!;
    const points = pointsOn(card);
    const contributions = card.map(({ kind, opponent }) => {
      if (format === 'round-robin') return opponent === undefined ? 0 : worth[opponent]!;
      if (opponent === undefined) return Math.min(points, card.length / 2);
      return kind === 'forfeit' ? Math.min(points, worth[opponent]!) : worth[opponent]!;
    });
    const voluntary = contributions.filter((_, round) => isVoluntary(card[round]!));
    const buchholz = sum(contributions);
    const cut = Math.min(buchholz, ...(voluntary.length > 0 ? voluntary : contributions));
    const sonnebornBerger = sum(contributions.map((contribution, round) => contribution * card[round]!.points));
    return { player, points, buchholzCut1: buchholz - cut, buchholz, sonnebornBerger };
  };
}

/** Groups of equals, the highest first. */
function splitBy<T>(tied: readonly T[], figure: (each: T) => number): T[][] {
  const values = [...new Set(tied.map(figure))].sort((one, other) => other - one);
  return values.map((value) => tied.filter((each) => figure(each) === value));
}

/** A player's average against each opponent whom they have met. */
function encountersOn(card: PairingCard, format: TableRule['format']): Map<number, number> {
  const scores = new Map<number, number[]>();
  for (const entry of card) {
    const counts = entry.kind === 'game' || (entry.kind === 'forfeit' && format === 'round-robin');
    if (counts) scores.set(entry.opponent, [...(scores.get(entry.opponent) ?? []), entry.points]);
  }
  return new Map([...scores].map(([opponent, points]) => [opponent, sum(points) / points.length]));
}

function splitByEncounter(
  tied: readonly Figures[],
  encountersOf: (player: number) => Map<number, number>,
): Figures[][] {
  const rows = tied.map((figures) => {
    const encounters = encountersOf(figures.player);
    const scores = tied.flatMap(({ player }) => encounters.get(player) ?? []);
    return { figures, points: sum(scores), missing: tied.length - 1 - scores.length };
  });
  let groups = splitBy(rows, ({ points }) => points);
  if (rows.some(({ missing }) => missing > 0)) {
    // Leaders separate only while nobody could catch them by winning the games that were not played.
    const ranked = groups.flat();
    const canBeCaught = (place: number): boolean =>
      ranked.slice(place + 1).some(({ points, missing }) => points + missing >= ranked[place]!.points);
    const leaders = ranked.findIndex((_, place) => place === ranked.length - 1 || canBeCaught(place));
    const rest = rows.filter((row) => ranked.indexOf(row) >= leaders);
    groups = [...ranked.slice(0, leaders).map((leader) => [leader]), rest];
  }
  if (groups.length === 1) return [[...tied]];
  return groups.flatMap((group) =>
    splitByEncounter(
      group.map(({ figures }) => figures),
      encountersOf,
    ),
  );
}

/** The table, from the top. An open board scores nothing yet. */
export const pointsTable = (results: Results, rule: TableRule): PointsRow[] => tableOfCards(cardsOf(results), rule);

export function tableOfCards(cards: readonly PairingCard[], rule: TableRule): PointsRow[] {
  const encounters: Map<number, number>[] = [];
  const encountersOf = (player: number): Map<number, number> => {
    encounters[player] ??= encountersOn(cards[player]!, rule.format);
    return encounters[player];
  };
  const field = (rule.among ?? everyone(cards.length)).map(figuresOf(cards, rule.format));
  let groups = splitBy(field, ({ points }) => points);
  for (const tieBreak of tieBreaksOf(rule)) {
    groups = groups.flatMap((tied) =>
      tieBreak === 'directEncounter' ? splitByEncounter(tied, encountersOf) : splitBy(tied, (row) => row[tieBreak]),
    );
  }
  const table: PointsRow[] = [];
  for (const tied of groups) {
    const place = table.length + 1;
    table.push(...tied.map((figures) => ({ ...figures, place })));
  }
  return table;
}
