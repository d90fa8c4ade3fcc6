import { LRUCache } from 'lru-cache';
import type { Forecasters, TrackReader } from '../ladder/forecasters.js';
import type { LadderGame } from '../ladder/games/games.js';
import type { Ladder } from '../ladder/ladder.js';
import { hasWebPage, publicView } from '../ladder/publishing/public-view.js';
import { paced } from '../paced.js';
import type { TournamentPage, TournamentSummary } from '../pages/tournament.js';
import { readTournament, tournamentList } from '../pages/tournament.js';
import { chancesOf } from '../pages/tournament-chances.js';
import type { Language } from '../text/language.js';
import { render } from '../text/render.js';
import type { Text } from '../text/text.js';
import { type Html, type Template, templateFor } from './markup.js';

export interface SiteSource {
  name: string;
  ladder: Ladder;
  forecasters: Forecasters;
  language: Language;
  now: number;
  /** Served on request, and not written to files. */
  isLive: boolean;
}

/** A game in a list: the day and event that it stands under, and its cells. */
export interface GameEntry {
  heading: string;
  cells: Html;
}

const KEPT_GAMES = 25_000;

/** One ladder's web pages at one moment: what each page is made from. */
export class Site {
  readonly name: string;
  /** As the public may see it. */
  readonly ladder: Ladder;
  readonly language: Language;
  readonly now: number;
  readonly isLive: boolean;
  readonly html: Template;
  /** A game's row stands on three pages, and its arithmetic is most of the work of an export. */
  readonly gameEntries = new LRUCache<LadderGame, GameEntry>({ maxSize: KEPT_GAMES, sizeCalculation: () => 1 });
  readonly playerLinks = new Map<number, Html>();
  #tournaments: TournamentSummary[] | undefined;

  constructor(readonly source: SiteSource) {
    const { name, ladder, language, now, isLive } = source;
    this.name = name;
    this.ladder = publicView(ladder);
    this.language = language;
    this.now = Math.max(now, ladder.lastEntryAt);
    this.isLive = isLive;
    this.html = templateFor(language, ladder.settings.timeZone, this.now);
  }

  get timeZone(): string {
    return this.source.ladder.settings.timeZone;
  }

  /** The latest first. */
  get tournaments(): TournamentSummary[] {
    this.#tournaments ??= tournamentList(this.ladder, this.now);
    return this.#tournaments;
  }

  async tournament(number: number): Promise<TournamentPage | undefined> {
    const chances = await chancesOf({ ...this.source, run: paced }, number, this.now);
    return paced(readTournament(this.ladder, number, this.now, chances));
  }

  plain(text: Text): string {
    return render(text, this.language);
  }

  withTrack<T>(reader: TrackReader<T>): Promise<T> {
    return this.source.forecasters.read(this.source.ladder, reader);
  }

  hasPage(player: number): boolean {
    return hasWebPage(this.source.ladder, player);
  }

  get players(): number[] {
    return this.ladder.roster.numbers.filter((player) => this.hasPage(player));
  }
}
