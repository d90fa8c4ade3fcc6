// Rows that were mended in a sheet since it was imported. If a file repeats an import but lacks one of its games,
// a new row that differs from that game in one thing takes its place.

import { type Game, opposite } from '../../engine/game.js';
import type { Work } from '../../engine/work.js';
import { type LadderGame, stands } from '../games/games.js';
import { differences } from './corrections.js';
import type { Import } from './import-list.js';
import type { IncomingGame, KnownGames, Version } from './known-games.js';

export interface Mended {
  /** By the row that makes each. Players new to the ladder are numbered as in the rows. */
  readonly corrections: Map<IncomingGame, { game: LadderGame; changes: Partial<Game> }>;
  /** Games of a repeated import for which the file has no row at all. */
  readonly gone: LadderGame[];
}

/** A row or a game, as they are compared. */
interface FileGame extends Game {
  readonly day: number;
}

/** Each is a key on which a game and its mended row agree. */
type Likeness = (told: FileGame) => string;
const BUT_FOR_RESULT: Likeness = ({ day, white, black }) =>
  `${day} ${Math.min(white, black)} ${Math.max(white, black)}`;
const BUT_FOR_WHITE: Likeness = ({ day, black, score }) => `${day} ${black} ${score}`;
const BUT_FOR_BLACK: Likeness = ({ day, white, score }) => `${day} ${white} ${score}`;
const BUT_FOR_DAY: Likeness = ({ white, black, score }) => `${white} ${black} ${score}`;

const STEP = 64;
/** Of more rows than this that are all alike, the later ones are not looked at. */
const MOST_ALIKE = 20;

/** What a file has of one import. */
interface Overlap {
  readonly kept: number;
  readonly missing: readonly LadderGame[];
  /** That of its first game, and that of the last one that is kept. */
  readonly firstDay: number;
  readonly lastDay: number;
}

class Mender {
  readonly mended: Mended = { corrections: new Map(), gone: [] };
  readonly #indexes = new Map<Likeness, Map<string, IncomingGame[]>>();

  constructor(
    private readonly known: KnownGames,
    private readonly rows: readonly IncomingGame[],
  ) {}

  *#index(likeness: Likeness): Work<Map<string, IncomingGame[]>> {
    const made = this.#indexes.get(likeness);
    if (made) return made;
    const index = new Map<string, IncomingGame[]>();
    for (const [at, row] of this.rows.entries()) {
      const key = likeness({ ...this.known.compared(row), day: this.known.dayOf(row.at) });
      const alike = index.get(key) ?? [];
      if (alike.length < MOST_ALIKE) index.set(key, [...alike, row]);
      if (at % STEP === 0) yield;
    }
    this.#indexes.set(likeness, index);
    return index;
  }

  /** A row for as many of the games as have one. Nothing is taken yet. */
  *pair(
    games: readonly LadderGame[],
    likeness: Likeness,
    fits: (filed: Version, row: IncomingGame) => boolean,
  ): Work<Map<IncomingGame, Version>> {
    const pairs = new Map<IncomingGame, Version>();
    if (games.length === 0) return pairs;
    const index = yield* this.#index(likeness);
    for (const [at, game] of games.entries()) {
      const filed = this.known.asFiled(game);
      const free = (index.get(likeness({ ...this.known.compared(filed), day: filed.day })) ?? []).filter(
        (row) => !pairs.has(row) && !this.mended.corrections.has(row) && fits(filed, row),
      );
      const row = free.find(({ white }) => white === filed.white) ?? free[0];
      if (row) pairs.set(row, filed);
      if (at % STEP === 0) yield;
    }
    return pairs;
  }

  /** Gives the games that are still without a row. */
  take(
    games: readonly LadderGame[],
    pairs: ReadonlyMap<IncomingGame, Version>,
    wanted: (filed: Version, row: IncomingGame) => Partial<Game>,
  ): LadderGame[] {
    for (const [row, filed] of pairs) {
      this.mended.corrections.set(row, { game: filed.game, changes: differences(filed.game, wanted(filed, row)) });
    }
    const taken = new Set([...pairs.values()].map(({ game }) => game));
    return games.filter((game) => !taken.has(game));
  }

  /** The row's result and colours, with the game's own players, one of whom may have been forgotten since. */
  resultOf = (filed: Version, row: IncomingGame): Partial<Game> => {
    const { white, black } = filed;
    if (this.known.compared(row).white === this.known.compared(filed).white) return { white, black, score: row.score };
    const hasColours = !row.neutral && !filed.neutral;
    return hasColours ? { white: black, black: white, score: row.score } : { white, black, score: opposite(row.score) };
  };

  *mendOthers(missing: readonly LadderGame[], { firstDay, lastDay }: Overlap): Work<void> {
    const { known } = this;
    const { roster } = known.ladder;
    // A new name beside a forgotten player's game may be their old one, which must not come back.
    const isNamed = (filed: Version, row: IncomingGame): boolean =>
      !roster.isForgotten(filed.white) && !roster.isForgotten(filed.black) && isAtOneTime(filed, row);
    const playersOf = (_: Version, { white, black, score }: IncomingGame): Partial<Game> => ({ white, black, score });
    let left = missing;
    for (const likeness of [BUT_FOR_WHITE, BUT_FOR_BLACK]) {
      left = this.take(left, yield* this.pair(left, likeness, isNamed), playersOf);
    }
    // Two files may cover overlapping months, and a game outside the import's own is no mended one of it.
    const isOfThatTime = (filed: Version, row: IncomingGame): boolean => {
      const day = known.dayOf(row.at);
      const isBeforeEnd = day < lastDay || (day === lastDay && filed.day > lastDay);
      return !row.timed && day !== filed.day && day >= firstDay && isBeforeEnd;
    };
    left = this.take(left, yield* this.pair(left, BUT_FOR_DAY, isOfThatTime), (_, { at }) => ({ at }));
    for (const game of left) this.mended.gone.push(game);
  }
}

/** Games to which two files give different times are different games. */
const isAtOneTime = (filed: Version, row: IncomingGame): boolean =>
  !(filed.timed && row.timed) || Math.abs(filed.at - row.at) < 1000;

function* overlapWith(known: KnownGames, { firstGame, count }: Import): Work<Overlap> {
  const { games, links } = known.ladder;
  const missing: LadderGame[] = [];
  let kept = 0;
  let latest: LadderGame | undefined;
  for (let number = firstGame; number < firstGame + count; number++) {
    const game = games.get(number);
    if (known.isTaken(game)) {
      kept++;
      latest = latest && latest.at > game.at ? latest : game;
    } else if (stands(game) && !links.has(number)) missing.push(game);
    if (number % 1024 === 0) yield;
  }
  const dayOf = (game: LadderGame | undefined): number => (game ? known.asFiled(game).day : Number.NaN);
  return { kept, missing, firstDay: dayOf(games.find(firstGame)), lastDay: dayOf(latest) };
}

/** `rows` are those that `known` has not matched. What a site says of a game is not mended in a sheet. */
export function* findMended(known: KnownGames, rows: readonly IncomingGame[]): Work<Mended> {
  const mender = new Mender(
    known,
    rows.filter(({ link, white, black }) => !link && white !== black),
  );
  const overlaps: Overlap[] = [];
  for (const each of known.ladder.imports.all) if (!each.undone) overlaps.push(yield* overlapWith(known, each));
  const isMostlyKept = ({ kept, missing }: Overlap): boolean => kept > 0 && kept >= missing.length;
  const repeatsSome = overlaps.some(isMostlyKept);
  for (const overlap of overlaps.toSorted((a, b) => Number(isMostlyKept(b)) - Number(isMostlyKept(a)))) {
    const { kept, missing } = overlap;
    // A sheet that has grown came in several imports, and the one game of a small one may be the mended one.
    const mayBeWhole = (kept > 0 || repeatsSome) && missing.length <= rows.length;
    if (!isMostlyKept(overlap) && !mayBeWhole) continue;
    const pairs = yield* mender.pair(missing, BUT_FOR_RESULT, isAtOneTime);
    if (!isMostlyKept(overlap) && pairs.size < missing.length) continue;
    yield* mender.mendOthers(mender.take(missing, pairs, mender.resultOf), overlap);
  }
  return mender.mended;
}
