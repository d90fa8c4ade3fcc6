// A journal that arrives as a file. Commands only ever write sound facts, but a file may have been edited.
import { IANAZone } from 'luxon';
import { DAY } from '../../engine/game.js';
import type { Detail, Entry, Fact } from '../facts.js';
import type { Ladder } from '../ladder.js';
import { MAX_GAMES, MAX_PLAYERS } from '../limits.js';
import { refuse } from '../refusal.js';
import type { Settings } from '../settings.js';

// Voided games, undone imports, moderators and merged players keep their numbers, so a journal outgrows the limits.
const MOST_GAMES = 3 * MAX_GAMES;
const MOST_PEOPLE = 5 * MAX_PLAYERS;
const EARLIEST = Date.UTC(-1, 0);

/** Checks entries in turn for what their schema cannot see. */
export class Inspection {
  #people = 0;
  #games = 0;

  #entries = 0;
  readonly #merged = new Set<number>();

  constructor(private readonly now: number) {}

  check(entry: Entry): void {
    this.#entries++;
    if (entry.at > this.now + DAY) refuse("This export is dated in the future. Check the clock of the bot's host.");
    const sound =
      (this.#entries === 1) === (entry.facts[0]?.type === 'open') &&
      entry.facts.every((fact) => this.#isSound(fact)) &&
      entry.details.every((detail) => this.#fits(detail)) &&
      this.#isTime(entry.at) &&
      this.#knows(entry.by);
    if (!sound) refuse(`This export is damaged: its entry ${this.#entries} does not fit the ones before it.`);
  }

  #knows(...players: (number | undefined)[]): boolean {
    return players.every((player) => player === undefined || player < this.#people);
  }

  #isTime(at: number | undefined): boolean {
    return at === undefined || (at > EARLIEST && at < this.now + 3 * DAY);
  }

  #fits(detail: Detail): boolean {
    if (detail.type === 'event') return detail.event < MOST_GAMES;
    if (detail.type === 'link') return detail.game <= this.#games && /^https?:\/\/[^\s<>]+$/.test(detail.link);
    return !('player' in detail) || this.#knows(detail.player);
  }

  #isSound(fact: Fact): boolean {
    switch (fact.type) {
      case 'open':
      case 'settings': {
        const { timeZone = 'UTC' } = fact.type === 'open' ? fact.settings : fact.changes;
        return IANAZone.create(timeZone).isValid;
      }
      case 'people':
        this.#people = Math.max(this.#people, fact.count);
        return fact.count === this.#people && fact.count <= MOST_PEOPLE;
      case 'game':
        return ++this.#games <= MOST_GAMES && this.#knows(fact.white, fact.black) && this.#isTime(fact.at);
      case 'batch':
        this.#games += fact.at.length;
        return (
          this.#games <= MOST_GAMES &&
          fact.at.every((at, row) => this.#isTime(at) && this.#knows(fact.white[row], fact.black[row]))
        );
      case 'correction':
        return this.#knows(fact.changes.white, fact.changes.black) && this.#isTime(fact.changes.at);
      case 'merge':
        return !this.#merged.add(fact.from).has(fact.into) && this.#knows(fact.from, fact.into);
      case 'merge-undo':
        return this.#merged.delete(fact.from);
      case 'reset':
        return this.#isTime(fact.at);
      default:
        return !('player' in fact) || this.#knows(fact.player);
    }
  }
}

/** Where a rebuilt ladder may post. A file's own word is not enough: it could name another server's channel. */
export interface Surroundings {
  isOurs(channelOrRole: string): boolean;
  /** Takes the place of a report's channel. */
  channel: string;
}

/** An entry without the channels and roles of another server, and without the marks that point into them. */
export function resettled(entry: Entry, { isOurs, channel }: Surroundings): Entry {
  const ours = (id: string | null): string | null => (id !== null && isOurs(id) ? id : null);
  const moved = <S extends Partial<Settings>>(settings: S): S => {
    const places = (['championRole', 'boardChannel', 'logChannel'] as const).filter((name) => settings[name]);
    const { weekly } = settings;
    return {
      ...settings,
      ...Object.fromEntries(places.map((name) => [name, ours(settings[name] ?? null)])),
      ...(weekly && { weekly: { ...weekly, channel: ours(weekly.channel) } }),
    };
  };
  const facts = entry.facts.flatMap((fact): Fact[] => {
    if (fact.type === 'open') return [{ ...fact, settings: moved(fact.settings) }];
    if (fact.type === 'settings') return [{ ...fact, changes: moved(fact.changes) }];
    if (fact.type === 'game' && fact.channel) return [{ ...fact, channel: ours(fact.channel) ?? channel }];
    if (fact.type === 'trouble' || fact.type === 'told') return [];
    const pointsAway = fact.type === 'mark' && typeof fact.value === 'string' && !isOurs(fact.value);
    return pointsAway ? [] : [fact];
  });
  return { ...entry, once: undefined, facts };
}

/** Whether a ladder has gone on from the state that `copy` is in, so that the copy can add nothing to it. */
export function continues(ladder: Ladder, copy: Ladder): boolean {
  const last = copy.games.all.at(-1);
  // Entries are timed to the millisecond, so one that both have shows that they are the same ladder.
  const isSame = last
    ? ladder.games.find(last.number)?.source.at === last.source.at
    : ladder.lastEntryAt === copy.lastEntryAt;
  return isSame && ladder.length >= copy.length && ladder.lastEntryAt >= copy.lastEntryAt;
}
