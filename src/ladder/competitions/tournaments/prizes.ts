// Who has won what, once a tournament is over.
import type { Work } from '../../../engine/work.js';
import type { Ladder } from '../../ladder.js';
import { shownRating } from '../../standings.js';
import { Field } from './field.js';
import { type RankedLine, resultsOf, standingsOf } from './progress.js';
import { hasEnded, isNight, type Tournament } from './tournament.js';

const PLACE_PRIZES = 3;

export interface Award {
  /** From 0. Undefined if there is only one. */
  group: number | undefined;
  for: { place: number } | { under: number };
  /** Several if no tie-break separates them. */
  players: number[];
}

/**
 * The first three places, or each group's winner, and then the best of each rating class. A class runs down to the
 * next one, by the rating that a player started with. Nobody wins two prizes, or any after leaving without a game
 * that counts.
 */
export function* awardsOf(field: Field): Work<Award[]> {
  const { ladder, tournament, now } = field;
  if (isNight(tournament) || !hasEnded(tournament, now)) return [];
  const played = new Set<number>();
  for (const { boards } of (yield* resultsOf(field)).rounds) {
    for (const { white, black, result } of boards) if (result?.played) played.add(white).add(black);
  }
  if (!played.size) return [];
  const { groups } = yield* standingsOf(field);
  const awards: Award[] = [];
  const playersOf = (lines: RankedLine[]): number[] => lines.map(({ entrant }) => entrant.player);
  for (const [index, lines] of groups.entries()) {
    const group = groups.length > 1 ? index : undefined;
    const contenders = lines.filter(({ entrant }) => entrant.isIn || played.has(entrant.index));
    for (let place = 1; place <= (group === undefined ? PLACE_PRIZES : 1); place++) {
      awards.push({ group, for: { place }, players: playersOf(contenders.filter((line) => line.place === place)) });
    }
  }
  // Groups by rating are classes already.
  const classes = groups.length === 1 ? tournament.terms.classes : [];
  const others = groups.flat().filter(({ place = 0, entrant }) => place > PLACE_PRIZES && played.has(entrant.index));
  const rule = ladder.history.ruleAt(tournament.ends);
  for (const [index, under] of classes.entries()) {
    const inClass = others.filter(({ entrant }) => {
      const rating = shownRating(rule, entrant.rating);
      return rating < under && rating >= (classes[index + 1] ?? -Infinity);
    });
    const best = inClass.filter(({ place }) => place === inClass[0]?.place);
    awards.push({ group: undefined, for: { under }, players: playersOf(best) });
  }
  return awards.filter(({ players }) => players.length);
}

/** Those that were played and are over, the latest first. Club nights crown nobody. */
export const finishedTournaments = ({ tournaments }: Ladder): Tournament[] =>
  tournaments.all
    .filter((tournament) => tournament.endedBy && !isNight(tournament) && tournament.rounds.length)
    .sort((one, other) => other.ends - one.ends);

/** The latest answer for each, until its ladder is written to. Every player's profile asks for it. */
const known = new WeakMap<Tournament, { length: number; awards: Award[] }>();

export function* firstPrizesOf(ladder: Ladder, tournament: Tournament): Work<Award[]> {
  const { length } = ladder;
  const earlier = known.get(tournament);
  if (earlier?.length === length) return earlier.awards;
  const all = yield* awardsOf(new Field(ladder, tournament, tournament.ends));
  const awards = all.filter((award) => 'place' in award.for && award.for.place === 1);
  known.set(tournament, { length, awards });
  return awards;
}
