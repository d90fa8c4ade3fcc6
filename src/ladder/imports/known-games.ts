// Which of a file's games a ladder has already. Each game of the ladder accounts for one row at most,
// so identical rows are rematches, and a second import of the same file adds nothing.

import type { GameRatings } from '../../engine/forecast/site-rating.js';
import { DAY, type Game, opposite } from '../../engine/game.js';
import type { Work } from '../../engine/work.js';
import { gameWithLink } from '../games/duplicates.js';
import type { LadderGame } from '../games/games.js';
import { parseGameLink, type Site } from '../games/links.js';
import type { Ladder } from '../ladder.js';
import type { Scoreline } from '../scorelines/scoreline.js';
import { dayNumber, isNoon, WallClock } from '../wall-clock.js';

/** A game as a file gives it. */
export interface IncomingGame extends Game {
  /** Whether the file gave the time of day. */
  readonly timed: boolean;
  readonly event: string | undefined;
  /** Its address on Lichess or Chess.com. */
  readonly link: string | undefined;
  /** The site that it comes from, so that its players' names are usernames there. A sheet with links has none. */
  readonly site?: Site | undefined;
  readonly ratings?: GameRatings | undefined;
  /** White's points first. */
  readonly scoreline?: Scoreline | undefined;
}

/** One way in which a file may have a game of the ladder: as it is now, or as it was before a moderator corrected it. */
export interface Version extends Game {
  readonly game: LadderGame;
  /** Its time on the club's clock. For an imported game, on the clock that the ladder kept then. */
  readonly shown: number;
  readonly day: number;
  /** It came with its time from a file, so a row with another time is another game. */
  readonly timed: boolean;
}

/** Stands for anyone whose name is gone from the ladder, and for any name that is new to it. */
const NAMELESS = -1;
// Few, because a day that is new to the clock costs some 50 microseconds.
const STEP = 64;

const sameSecond = (one: number, other: number): boolean => Math.floor(one / 1000) === Math.floor(other / 1000);

/** A voided game stays known, or every import would bring it back. One that was taken back never happened here. */
const isKnown = ({ status }: LadderGame): boolean => status !== 'withdrawn' && status !== 'rejected';

const keyOf = ({ white, black, score }: Game): string =>
  white < black ? `${white} ${black} ${score}` : `${black} ${white} ${opposite(score)}`;

function clocksOfImports({ imports }: Ladder): WallClock[] {
  const zones = new Set(imports.all.map(({ timeZone }) => timeZone));
  const clocks = new Map([...zones].map((zone) => [zone, new WallClock(zone)]));
  return imports.all.flatMap(({ timeZone }) => clocks.get(timeZone) ?? []);
}

export class KnownGames {
  /** By day, then by players and result. */
  readonly #versions = new Map<number, Map<string, Version[]>>();
  readonly #taken: Uint8Array;
  readonly #size: number;
  readonly #clock: WallClock;
  readonly #clocksOfImports: WallClock[];
  /** By number, the games that a later file has mended, as that file has them. */
  readonly #mended: Map<number, Game>;

  #hasForgotten = false;

  private constructor(readonly ladder: Ladder) {
    this.#taken = new Uint8Array(ladder.games.all.length + 1);
    this.#size = ladder.roster.size;
    this.#clock = new WallClock(ladder.settings.timeZone);
    this.#clocksOfImports = clocksOfImports(ladder);
    const corrections = ladder.imports.all.flatMap((each) => (each.undone ? [] : each.corrections));
    this.#mended = new Map(corrections.map(({ game, changes }) => [game.number, { ...game, ...changes }]));
  }

  /** The ladder's games around a span of time. */
  static *between(ladder: Ladder, from: number, to: number): Work<KnownGames> {
    const known = new KnownGames(ladder);
    const games = ladder.games.all.slice();
    // Games as they are now come first, so that an old version never takes the row of another game.
    for (const versionOf of [(game: LadderGame) => game, (game: LadderGame) => known.#earlier(game)]) {
      for (const game of games) {
        const version = versionOf(game);
        if (version && isKnown(game) && version.at > from - 2 * DAY && version.at < to + 2 * DAY) {
          known.#add(known.#versionOf(game, version));
        }
        if (game.number % STEP === 0) yield;
      }
    }
    return known;
  }

  #earlier(game: LadderGame): Game | undefined {
    return this.#mended.get(game.number) ?? game.original;
  }

  #versionOf(game: LadderGame, { at, white, black, score, neutral }: Game): Version {
    const { roster } = this.ladder;
    const clockThen = game.source.type === 'import' ? this.#clocksOfImports[game.source.import - 1] : undefined;
    const shown = (clockThen ?? this.#clock).shows(at);
    // A game dated today is entered at the time of its import if noon is still to come.
    const timed = clockThen !== undefined && !isNoon(shown) && at !== game.source.at;
    const day = dayNumber(shown);
    return { game, at, shown, day, timed, score, neutral, white: roster.resolve(white), black: roster.resolve(black) };
  }

  /** An imported game as a file last gave it. */
  asLastImported(game: LadderGame): Version {
    return this.#versionOf(game, this.#earlier(game) ?? game);
  }

  /** With one number for anyone whose name the ladder does not have. */
  withForgottenAsOne<T extends Game>(game: T): T {
    const nameless = (player: number): number => (this.ladder.roster.isForgotten(player) ? NAMELESS : player);
    return { ...game, white: nameless(game.white), black: nameless(game.black) };
  }

  dayOf(at: number): number {
    return dayNumber(this.#clock.shows(at));
  }

  /** Whether `match` has found a row for it. */
  isTaken(game: LadderGame): boolean {
    return this.#taken[game.number] === 1;
  }

  #add(version: Version): void {
    const unnamed = this.withForgottenAsOne(version);
    const hasForgotten = unnamed.white === NAMELESS || unnamed.black === NAMELESS;
    this.#hasForgotten ||= hasForgotten;
    for (const each of hasForgotten ? [version, unnamed] : [version]) {
      for (const day of new Set([version.day, this.dayOf(version.at)])) {
        const ofDay = this.#versions.get(day) ?? new Map<string, Version[]>();
        const alike = ofDay.get(keyOf(each)) ?? [];
        alike.push(each);
        ofDay.set(keyOf(each), alike);
        this.#versions.set(day, ofDay);
      }
    }
  }

  /** Whether the ladder has a game of these players with this result on this day. */
  resembles(row: Game): boolean {
    return this.#alike(row).length > 0;
  }

  #alike(row: Game): Version[] {
    return this.#versions.get(this.dayOf(row.at))?.get(keyOf(row)) ?? [];
  }

  /** For each row, the ladder's game that it is, if any. Players new to the ladder are numbered past its roster. */
  *match(rows: readonly IncomingGame[]): Work<(LadderGame | undefined)[]> {
    const matches: (LadderGame | undefined)[] = [];
    const nameless = (player: number): number => (player < this.#size ? player : NAMELESS);
    for (const exactly of [true, false]) {
      for (const [index, row] of rows.entries()) {
        matches[index] ??=
          this.#linked(row) ??
          this.#take({ ...row, white: nameless(row.white), black: nameless(row.black) }, exactly) ??
          this.#takeForgotten(row);
        if (index % STEP === 0) yield;
      }
    }
    return matches;
  }

  #linked({ link }: IncomingGame): LadderGame | undefined {
    const game = gameWithLink(this.ladder, link);
    if (game) this.#taken[game.number] = 1;
    return game;
  }

  /** Forgetting erases a game's link, and whoever comes back is a new player. A site's game is still known by its second. */
  #takeForgotten(row: IncomingGame): LadderGame | undefined {
    if (!this.#hasForgotten || !row.site || !row.timed) return undefined;
    return (
      this.#take({ ...row, white: NAMELESS }, true) ??
      this.#take({ ...row, black: NAMELESS }, true) ??
      this.#take({ ...row, white: NAMELESS, black: NAMELESS }, true)
    );
  }

  #take(row: IncomingGame, exactly: boolean): LadderGame | undefined {
    const alike = this.#alike(row);
    const shown = this.#clock.shows(row.at);
    const fits = (version: Version): boolean => {
      const coloursFit = row.neutral || version.neutral || row.white === version.white;
      if (this.isTaken(version.game) || !coloursFit) return false;
      if (row.link && parseGameLink(this.ladder.links.of(version.game.number) ?? '')) return false;
      if (sameSecond(row.at, version.at) || sameSecond(shown, version.shown)) return true;
      const areBothTimed = row.timed && version.timed;
      return !exactly && !areBothTimed && dayNumber(shown) === version.day;
    };
    const found = alike.findIndex(fits);
    if (found < 0) return undefined;
    // `shift` does not copy a long list, as `splice` does.
    const version = found === 0 ? alike.shift() : alike.splice(found, 1)[0];
    if (version) this.#taken[version.game.number] = 1;
    return version?.game;
  }
}
