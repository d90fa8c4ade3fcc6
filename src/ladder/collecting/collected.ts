import type { DetailOf, FactOf } from '../facts.js';
import type { Parts } from '../parts.js';

/** So many announcements a minute go out at once. Games after those are gathered into one. */
const PROMPT_ANNOUNCEMENTS = 5;

export interface PlayLink extends DetailOf<'play-link'> {
  openedAt: number;
}

export type LeftOut = FactOf<'left-out'>;

/** What the journal keeps about collecting games from the sites. */
export class Collected {
  readonly #channels: { channel: string; from: number }[] = [];
  readonly #playLinks = new Map<number, PlayLink[]>();
  readonly #unannounced = new Set<number>();
  readonly #announcedAt: number[] = [];
  readonly #leftOut: LeftOut[] = [];
  #leftOutTold = 0;

  constructor(private readonly parts: Pick<Parts, 'games' | 'roster'>) {}

  get unannounced(): ReadonlySet<number> {
    return this.#unannounced;
  }

  /** The refused games whose players have yet to be told, oldest first. */
  get untold(): LeftOut[] {
    return this.#leftOut.slice(this.#leftOutTold);
  }

  /** The time of the earliest of the last few announcements, once there have been that many. */
  get busySince(): number | undefined {
    return this.#announcedAt.at(-PROMPT_ANNOUNCEMENTS);
  }

  /** Where boards were being arranged at that time. */
  channelAt(time: number): string | undefined {
    return this.#channels.findLast(({ from }) => from <= time)?.channel;
  }

  /** Oldest first. */
  playLinks(board: number): readonly PlayLink[] {
    return this.#playLinks.get(board) ?? [];
  }

  playLinksOf(player: number): string[] {
    const isTheirs = ({ players }: PlayLink): boolean =>
      players.some((each) => this.parts.roster.resolve(each) === player);
    return [...this.#playLinks.values()].flatMap((links) => links.filter(isTheirs).map(({ link }) => link));
  }

  leftOutOf(player: number): LeftOut[] {
    const { roster } = this.parts;
    return this.#leftOut.filter(
      ({ white, black }) => roster.resolve(white) === player || roster.resolve(black) === player,
    );
  }

  foldLeftOut(fact: LeftOut): void {
    this.#leftOut.push(fact);
  }

  foldLeftOutTold(count: number): void {
    this.#leftOutTold = Math.min(this.#leftOut.length, this.#leftOutTold + count);
  }

  foldChannel(channel: string, from: number): void {
    this.#channels.push({ channel, from });
  }

  foldPlayLink(detail: DetailOf<'play-link'>, openedAt: number): void {
    const links = this.#playLinks.get(detail.board) ?? [];
    links.push({ ...detail, openedAt });
    this.#playLinks.set(detail.board, links);
  }

  foldAnnouncement({ games, owed }: FactOf<'announcement'>, at: number): void {
    for (const game of games) {
      if (owed) this.#unannounced.add(this.parts.games.get(game).number);
      else this.#unannounced.delete(game);
    }
    if (owed) return;
    this.#announcedAt.push(at);
    if (this.#announcedAt.length > PROMPT_ANNOUNCEMENTS) this.#announcedAt.shift();
  }
}
