import { LRUCache } from 'lru-cache';
import type { Forecasters, TrackReader } from '../ladder/forecasters.js';
import { isRated, type LadderGame } from '../ladder/games/games.js';
import type { Ladder } from '../ladder/ladder.js';
import { publicView } from '../ladder/publishing/public-view.js';
import type { TournamentPage, TournamentSummary } from '../pages/tournament.js';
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

  get tournaments(): TournamentSummary[] {
    return [];
  }

  async tournament(_: number): Promise<TournamentPage | undefined> {
    return undefined;
  }

  plain(text: Text): string {
    return render(text, this.language);
  }

  withTrack<T>(reader: TrackReader<T>): Promise<T> {
    return this.source.forecasters.read(this.source.ladder, reader);
  }

  /** Everyone with a rated game or a seed has a page, until they are forgotten. */
  hasPage(player: number): boolean {
    const { roster, games, seeds } = this.source.ladder;
    if (roster.isForgotten(player) || roster.resolve(player) !== player) return false;
    return games.hasAny(player, isRated) || roster.numbersOf(player).some((each) => seeds.of(each).length > 0);
  }

  get players(): number[] {
    return this.ladder.roster.numbers.filter((player) => this.hasPage(player));
  }
}
