// Rows that were mended in a sheet since it was imported. If a file repeats an import but lacks one of its games,
// a new row that differs from that game in one thing takes its place.

import { type Game, opposite, pairKey } from '../../engine/game.js';
import type { Work } from '../../engine/work.js';
import { type LadderGame, stands } from '../games/games.js';
import { differences, type Import } from './imports.js';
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
type MatchKey = (game: FileGame) => string;
const BUT_FOR_RESULT: MatchKey = (game) => `${game.day} ${pairKey(game)}`;
const BUT_FOR_WHITE: MatchKey = ({ day, black, score }) => `${day} ${black} ${score}`;
const BUT_FOR_BLACK: MatchKey = ({ day, white, score }) => `${day} ${white} ${score}`;
const BUT_FOR_DAY: MatchKey = ({ white, black, score }) => `${white} ${black} ${score}`;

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
  readonly #indexes = new Map<MatchKey, Map<string, IncomingGame[]>>();

  constructor(
    private readonly known: KnownGames,
    private readonly rows: readonly IncomingGame[],
  ) {}

  *#index(matchKey: MatchKey): Work<Map<string, IncomingGame[]>> {
    const made = this.#indexes.get(matchKey);
    if (made) return made;
    const index = new Map<string, IncomingGame[]>();
    for (const [at, row] of this.rows.entries()) {
      const key = matchKey({ ...this.known.withForgottenAsOne(row), day: this.known.dayOf(row.at) });
      const alike = index.get(key) ?? [];
      if (alike.length < MOST_ALIKE) index.set(key, [...alike, row]);
      if (at % STEP === 0) yield;
    }
    this.#indexes.set(matchKey, index);
    return index;
  }

  /** A row for as many of the games as have one. Nothing is taken yet. */
  *pair(
    games: readonly LadderGame[],
    matchKey: MatchKey,
    fits: (imported: Version, row: IncomingGame) => boolean,
  ): Work<Map<IncomingGame, Version>> {
    const pairs = new Map<IncomingGame, Version>();
    if (games.length === 0) return pairs;
    const index = yield* this.#index(matchKey);
    for (const [at, game] of games.entries()) {
      const imported = this.known.asLastImported(game);
      const free = (
        index.get(matchKey({ ...this.known.withForgottenAsOne(imported), day: imported.day })) ?? []
      ).filter((row) => !pairs.has(row) && !this.mended.corrections.has(row) && fits(imported, row));
      const row = free.find(({ white }) => white === imported.white) ?? free[0];
      if (row) pairs.set(row, imported);
      if (at % STEP === 0) yield;
    }
    return pairs;
  }

  /** Gives the games that are still without a row. */
  take(
    games: readonly LadderGame[],
    pairs: ReadonlyMap<IncomingGame, Version>,
    wanted: (imported: Version, row: IncomingGame) => Partial<Game>,
  ): LadderGame[] {
    for (const [row, imported] of pairs) {
      this.mended.corrections.set(row, {
        game: imported.game,
        changes: differences(imported.game, wanted(imported, row)),
      });
    }
    const taken = new Set([...pairs.values()].map(({ game }) => game));
    return games.filter((game) => !taken.has(game));
  }

  /** The row's result and colours, with the game's own players, one of whom may have been forgotten since. */
  resultOf = (imported: Version, row: IncomingGame): Partial<Game> => {
    const { white, black } = imported;
    if (this.known.withForgottenAsOne(row).white === this.known.withForgottenAsOne(imported).white)
      return { white, black, score: row.score };
    const hasColours = !row.neutral && !imported.neutral;
    return hasColours ? { white: black, black: white, score: row.score } : { white, black, score: opposite(row.score) };
  };

  *mendOthers(missing: readonly LadderGame[], { firstDay, lastDay }: Overlap): Work<void> {
    const { known } = this;
    const { roster } = known.ladder;
    // A new name beside a forgotten player's game may be their old one, which must not come back.
    const isNamed = (imported: Version, row: IncomingGame): boolean =>
      !roster.isForgotten(imported.white) && !roster.isForgotten(imported.black) && isAtOneTime(imported, row);
    const playersOf = (_: Version, { white, black, score }: IncomingGame): Partial<Game> => ({ white, black, score });
    let left = missing;
    for (const matchKey of [BUT_FOR_WHITE, BUT_FOR_BLACK]) {
      left = this.take(left, yield* this.pair(left, matchKey, isNamed), playersOf);
    }
    // Two files may cover overlapping months, and a game outside the import's own is no mended one of it.
    const isOfThatTime = (imported: Version, row: IncomingGame): boolean => {
      const day = known.dayOf(row.at);
      const isBeforeEnd = day < lastDay || (day === lastDay && imported.day > lastDay);
      return !row.timed && day !== imported.day && day >= firstDay && isBeforeEnd;
    };
    left = this.take(left, yield* this.pair(left, BUT_FOR_DAY, isOfThatTime), (_, { at }) => ({ at }));
    for (const game of left) this.mended.gone.push(game);
  }
}

/** Games to which two files give different times are different games. */
const isAtOneTime = (imported: Version, row: IncomingGame): boolean =>
  !(imported.timed && row.timed) || Math.abs(imported.at - row.at) < 1000;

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
  const dayOf = (game: LadderGame | undefined): number => (game ? known.asLastImported(game).day : Number.NaN);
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
