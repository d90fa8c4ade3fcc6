import { slash, t } from '../text/text.js';
import { limitOf, sizeOf } from './fact-kinds.js';
import { type Detail, type Entry, type Fact, type FactOf, FORMAT } from './facts.js';
import type { Ladder } from './ladder.js';
import { MAX_GAMES, MAX_PLAYERS } from './limits.js';
import { nameKey } from './people/names.js';
import type { Member } from './people/roster.js';
import { refuse } from './refusal.js';

/** Who causes a change, and when. */
export interface Cause {
  now: number;
  /** Absent when the bot acts by itself. */
  member?: Member;
  /** The server's, in which a ladder starts if this is its first change. */
  language?: string | undefined;
  /** A ladder takes only one change with this id. */
  once?: string;
  /**
   * Names all that the change depends on and another change with a scope could alter. Changes whose scopes do not
   * overlap are decided side by side, and stored together. Without a scope, a change has the ladder to itself.
   */
  scope?(ladder: Ladder): string[] | undefined;
}

/** Collects what one command wants to write. The ladder itself stays as it is until that has been stored. */
export class Change {
  readonly now: number;
  readonly #cause: Cause;
  readonly #facts: Fact[] = [];
  readonly #details: Detail[] = [];
  /** By account: the newcomers, with those of the changes that are stored together with this one. */
  readonly #newcomers: Map<string, { player: number; name: string }>;
  readonly #joined = new Map<string, number>();
  readonly #newEvents = new Map<string, number>();
  readonly #peopleBefore: number;
  #people: number;
  #games: number;

  constructor(
    readonly ladder: Ladder,
    cause: Cause,
    /** One that will be stored just before this, and whose numbers are taken. */
    previous?: Change,
  ) {
    this.#cause = cause;
    this.now = Math.max(cause.now, (previous?.now ?? ladder.lastEntryAt) + 1);
    this.#newcomers = new Map(previous ? previous.#newcomers : []);
    this.#peopleBefore = previous ? previous.#people : ladder.roster.size;
    this.#people = this.#peopleBefore;
    this.#games = previous ? previous.#games : ladder.games.all.length;
  }

  /** The number of the member who acts. */
  get actor(): number {
    if (!this.#cause.member) throw new Error('nobody is behind this change');
    return this.playerFor(this.#cause.member);
  }

  add(fact: Fact): void {
    this.#facts.push(fact);
  }

  addDetail(detail: Detail): void {
    this.#details.push(detail);
  }

  /** Gives the game's number. */
  addGame(game: Omit<FactOf<'game'>, 'type'>, link?: string): number {
    const { history, games } = this.ladder;
    const unstored = this.#games - games.all.length;
    if (history.games.length + unstored >= MAX_GAMES) {
      refuse(
        t('This ladder is full, at {most, number} games. Start another with {create}.', {
          most: MAX_GAMES,
          create: slash('ladder create'),
        }),
      );
    }
    this.add({ type: 'game', ...game });
    this.#games++;
    if (link) this.addDetail({ type: 'link', game: this.#games, link });
    return this.#games;
  }

  /** A member's number. It puts a newcomer on the roster, and keeps a known member's name up to date. */
  playerFor(member: Member): number {
    const player = this.#joined.get(member.id) ?? this.ladder.roster.resolve(this.#ownNumber(member));
    this.#joined.set(member.id, player);
    return player;
  }

  /** Puts someone without an account on the roster. */
  newPlayer(name: string): number {
    this.addDetail({ type: 'person', player: this.#people, name });
    return this.#people++;
  }

  /** The number of the event with this name, which is new if need be. */
  eventNamed(name: string): number {
    const known = this.#newEvents.get(nameKey(name)) ?? this.ladder.events.named(name);
    if (known !== undefined) return known;
    const event = this.ladder.events.size + this.#newEvents.size;
    this.#newEvents.set(nameKey(name), event);
    this.addDetail({ type: 'event', event, name });
    return event;
  }

  /** Undefined if there is nothing to write. Merely naming a newcomer, with no fact about them, is nothing. */
  toEntry(): Entry | undefined {
    const { ladder } = this;
    const isNews = (detail: Detail): boolean => detail.type !== 'person' || detail.player < ladder.roster.size;
    if (!this.#facts.length && !this.#details.some(isNews)) return undefined;
    const by = this.#cause.member && this.actor;
    const opening: Fact[] = [];
    if (!ladder.length) {
      const { language = ladder.settings.language } = this.#cause;
      opening.push({ type: 'open', rule: ladder.rule, settings: { ...ladder.settings, language } });
    }
    if (this.#people > this.#peopleBefore) {
      this.#checkRoom(by);
      opening.push({ type: 'people', count: this.#people });
    }
    const facts = [...opening, ...this.#facts];
    this.#checkLimits();
    return { format: FORMAT, at: this.now, by, once: this.#cause.once, facts, details: this.#details };
  }

  #ownNumber(member: Member): number {
    const { roster } = this.ladder;
    const { id: account, name } = member;
    const known = roster.ownNumber(account);
    if (known !== undefined) {
      if (roster.isOutdated(member)) this.addDetail({ type: 'person', player: known, name, account });
      return known;
    }
    const earlier = this.#newcomers.get(account);
    const player = earlier?.player ?? this.#people++;
    if (earlier?.name !== name) this.addDetail({ type: 'person', player, name, account });
    this.#newcomers.set(account, { player, name });
    return player;
  }

  #checkLimits(): void {
    // Nothing may stand in the way of being forgotten.
    if (this.#facts.some((fact) => fact.type === 'erasure')) return;
    const usage = this.ladder.usage;
    for (const fact of this.#facts) {
      usage.add(limitOf(fact), sizeOf(fact));
      usage.check(limitOf(fact), this.#people);
    }
  }

  /** Only players count, so that a full ladder can still be moderated. */
  #checkRoom(actor: number | undefined): void {
    if (this.#people <= MAX_PLAYERS) return;
    const { roster } = this.ladder;
    const isActorNew = actor !== undefined && actor >= roster.size;
    const newModerators = isActorNew && !this.#hasReport() ? 1 : 0;
    const joining = this.#people - roster.size - newModerators;
    if (!joining) return;
    if (this.ladder.players.length + joining <= MAX_PLAYERS) return;
    refuse(
      t('A ladder holds {most, number} players at most. Start another with {create}.', {
        most: MAX_PLAYERS,
        create: slash('ladder create'),
      }),
    );
  }

  #hasReport(): boolean {
    return this.#facts.some((fact) => fact.type === 'game' && fact.source.type === 'report');
  }
}
