import { type Career, careers } from '../engine/analysis/career.js';
import { BEGINNING } from '../engine/game.js';
import type { Forecasters, TrackReader } from '../ladder/forecasters.js';
import type { LadderGame } from '../ladder/games/games.js';
import type { Ladder } from '../ladder/ladder.js';
import { hasWebPage, publicView } from '../ladder/publishing/public-view.js';
import type { Pacer } from '../paced.js';
import { readTournament, type TournamentPage, type TournamentSummary, tournamentList } from '../pages/tournament.js';
import { chancesOf } from '../pages/tournament-chances.js';
import type { Language } from '../text/language.js';
import { render } from '../text/render.js';
import type { Text } from '../text/text.js';
import { type Html, type Template, templateFor } from './markup.js';

export interface SiteSource {
  name: string;
  ladder: Ladder;
  /** The accounts whose members chose initials. */
  initials: readonly string[];
  forecasters: Forecasters;
  pacer: Pacer;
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

/** One ladder's web pages at one moment: what each page is made from. */
export class WebSite {
  readonly name: string;
  /** As the public may see it. */
  readonly ladder: Ladder;
  readonly language: Language;
  readonly now: number;
  readonly isLive: boolean;
  readonly html: Template;
  readonly pacer: Pacer;
  /** The rated games. The files take a copy, or a game that came meanwhile would shift their pages. */
  readonly games: readonly LadderGame[];
  /** In the files, a game's row as its players' pages have it. It is made along with the list of all games. */
  readonly gameEntries = new Map<LadderGame, GameEntry>();
  readonly playerLinks = new Map<number, Html>();
  #tournaments: TournamentSummary[] | undefined;
  #careers: Map<number, Career<LadderGame>> | undefined;

  constructor(readonly source: SiteSource) {
    const { name, ladder, initials, language, now, isLive } = source;
    this.name = name;
    this.ladder = publicView(ladder, initials);
    this.language = language;
    this.now = Math.max(now, ladder.lastEntryAt);
    this.isLive = isLive;
    this.pacer = source.pacer;
    this.games = isLive ? ladder.history.games : [...ladder.history.games];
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
    const chances = await chancesOf(this.source, number, this.now);
    return this.pacer.run(readTournament(this.ladder, number, this.now, chances));
  }

  /** The files need everyone's, so those come from one replay. A live page works out its own. */
  async careerOf(player: number): Promise<Career<LadderGame> | undefined> {
    if (this.isLive) return undefined;
    this.#careers ??= await this.pacer.run(careers(this.ladder.history, this.players, BEGINNING, this.now));
    return this.#careers.get(player);
  }

  plain(text: Text): string {
    return render(text, this.language);
  }

  withTrack<T>(reader: TrackReader<T>): Promise<T> {
    return this.source.forecasters.read(this.source.ladder, this.pacer, reader);
  }

  hasPage(player: number): boolean {
    return hasWebPage(this.source.ladder, player);
  }

  get players(): number[] {
    return this.ladder.roster.numbers.filter((player) => this.hasPage(player));
  }
}
