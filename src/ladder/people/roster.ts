import { BEGINNING } from '../../engine/game.js';
import type { DetailOf } from '../facts.js';
import { nameKey } from './names.js';

/** Someone with an account in the server. */
export interface Member {
  id: string;
  /** Their display name there. */
  name: string;
  bot?: boolean;
}

export interface Handle {
  player: number;
  site: string;
  handle: string;
  siteId?: string | undefined;
  optedOut?: boolean | undefined;
  hasCheated?: boolean | undefined;
  /** When it was proved, or last changed. */
  since: number;
}

/** What a forgotten player is called in files, and typed as. Messages use `nameOf` in naming.ts. */
export const FORMER_PLAYER = /^former player (\d+)$/i;

/** Who the journal's numbers are. Moderators have a number too, whether or not they play. */
export class Roster {
  #size = 0;
  readonly #people = new Map<number, { name: string; key: string; account: string | undefined }>();
  readonly #byAccount = new Map<string, number>();
  readonly #byName = new Map<string, number[]>();
  readonly #byFormerName = new Map<string, number[]>();
  readonly #formerNames = new Map<number, string[]>();
  /** By `player name`. */
  readonly #namedAt = new Map<string, number>();
  readonly #mergedInto = new Map<number, number>();
  /** Where each chain of merges ends. */
  readonly #holderOf = new Map<number, number>();
  readonly #mergedFrom = new Map<number, Set<number>>();
  /** By `site:player`. */
  readonly #handles = new Map<string, Handle>();
  readonly #usernames = new Map<number, Set<string>>();

  /** The next number that is free. */
  get size(): number {
    return this.#size;
  }

  /** The proved accounts on the game sites. */
  get handles(): ReadonlyMap<string, Handle> {
    return this.#handles;
  }

  /** The player that a number stands for after any merges. */
  resolve(player: number): number {
    return this.#holderOf.get(player) ?? player;
  }

  /** Everyone who is not merged into someone else. */
  get numbers(): number[] {
    return Array.from({ length: this.size }, (_, player) => player).filter((player) => !this.#mergedInto.has(player));
  }

  /** Every number that stands for this player: their own first, then those merged into it. */
  numbersOf(player: number): number[] {
    const numbers = [player];
    for (const each of numbers) numbers.push(...(this.#mergedFrom.get(each) ?? []));
    return numbers;
  }

  withAccount(account: string): number | undefined {
    const player = this.#byAccount.get(account);
    return player === undefined ? undefined : this.resolve(player);
  }

  accountOf(player: number): string | undefined {
    return this.#people.get(player)?.account;
  }

  /** The member behind a player who has an account. */
  memberOf(player: number): Member | undefined {
    const id = this.accountOf(player);
    return id ? { id, name: this.givenName(player) } : undefined;
  }

  isForgotten(player: number): boolean {
    return !this.#people.has(player);
  }

  /** The name as it was given, which others may share. */
  givenName(player: number): string {
    return this.#people.get(player)?.name ?? `Former player ${player + 1}`;
  }

  /** Every name that a player has had under any of their numbers, today's first. */
  namesOf(player: number): string[] {
    const known = this.numbersOf(player).filter((each) => !this.isForgotten(each));
    return [...new Set(known.flatMap((each) => [this.givenName(each), ...(this.#formerNames.get(each) ?? [])]))];
  }

  /** Every username that a player has proved under any of their numbers, unlinked ones too. */
  usernamesOf(player: number): string[] {
    return this.numbersOf(player).flatMap((each) => [...(this.#usernames.get(each) ?? [])]);
  }

  /** The name to show. Of several who share one, all but the first get a number: `Anna (2)`. */
  nameOf(player: number): string {
    const name = this.givenName(player);
    const index = this.#holders(name, this.#people.get(player)?.key).indexOf(player);
    return index > 0 ? `${name} (${index + 1})` : name;
  }

  /** A text by which `named` finds this player and nobody else. */
  exactName(player: number): string {
    const name = this.givenName(player);
    const holders = this.#holders(name);
    return holders.length > 1 ? `${name} (${holders.indexOf(player) + 1})` : name;
  }

  /** Everyone a text may mean: by today's name, else by a numbered one, else by one that they had before. */
  named(text: string): number[] {
    const holders = this.#holders(text);
    if (holders.length) return holders;
    const key = nameKey(text);
    const player =
      this.#withNumberedName(text) ??
      this.#byName.get(key)?.[0] ??
      this.#byFormerName.get(key)?.at(-1) ??
      this.#forgottenCalled(text);
    return player === undefined ? [] : [this.resolve(player)];
  }

  /** Reads `Anna (2)`. */
  #withNumberedName(text: string): number | undefined {
    const [, name = '', number] = /^(.+) \((\d+)\)$/.exec(text.trim()) ?? [];
    return this.#holders(name)[Number(number) - 1];
  }

  /** Reads `Former player 7`. */
  #forgottenCalled(text: string): number | undefined {
    const player = Number(FORMER_PLAYER.exec(text.trim())?.[1]) - 1;
    const exists = player >= 0 && player < this.size;
    return exists && this.isForgotten(player) ? player : undefined;
  }

  /** Everyone who has or ever had a name, beginning with those whom `named` gives. */
  everNamed(text: string): number[] {
    const key = nameKey(text);
    const all = [...this.named(text), ...(this.#byName.get(key) ?? []), ...(this.#byFormerName.get(key) ?? [])];
    return [...new Set(all.map((player) => this.resolve(player)))];
  }

  /** Whether this member is on the roster under another name than they have now. */
  isOutdated(member: Member): boolean {
    const player = this.#byAccount.get(member.id);
    return player !== undefined && this.givenName(player) !== member.name;
  }

  /** The number given to an account itself, whatever it was merged into since. */
  ownNumber(account: string): number | undefined {
    return this.#byAccount.get(account);
  }

  /** When a player changed their name to this one. The first that is known of them they have always had. */
  namedSince(player: number, name: string): number {
    const times = this.numbersOf(player).map((each) => this.#namedAt.get(`${each} ${name}`) ?? Infinity);
    return Math.min(...times);
  }

  foldSize(size: number): void {
    this.#size = size;
  }

  foldHandle({ player, site, handle, siteId, optedOut, hasCheated }: DetailOf<'handle'>, at: number): void {
    const key = `${site}:${player}`;
    if (handle === null) {
      this.#handles.delete(key);
      return;
    }
    this.#handles.set(key, { player, site, handle, siteId, optedOut, hasCheated, since: at });
    this.#usernames.set(player, (this.#usernames.get(player) ?? new Set<string>()).add(handle));
  }

  foldPerson({ player, name, account }: DetailOf<'person'>, at: number): void {
    const was = this.#people.get(player);
    if (!this.#namedAt.has(`${player} ${name}`)) this.#namedAt.set(`${player} ${name}`, was ? at : BEGINNING);
    if (was) {
      const { key } = was;
      this.#byName.set(key, this.#byName.get(key)?.filter((other) => other !== player) ?? []);
      const earlier = this.#byFormerName.get(key)?.filter((other) => other !== player) ?? [];
      this.#byFormerName.set(key, [...earlier, player]);
      this.#formerNames.set(player, [...new Set([was.name, ...(this.#formerNames.get(player) ?? [])])]);
      if (was.account) this.#byAccount.delete(was.account);
    }
    const key = nameKey(name);
    this.#people.set(player, { name, key, account });
    if (account) this.#byAccount.set(account, player);
    this.#byName.set(key, [...(this.#byName.get(key) ?? []), player]);
  }

  foldMerge(from: number, into: number): void {
    this.#mergedInto.set(from, into);
    this.#mergedFrom.set(into, (this.#mergedFrom.get(into) ?? new Set<number>()).add(from));
    this.#setHolder(from, this.resolve(into));
  }

  foldUnmerge(from: number): void {
    this.#mergedFrom.get(this.#mergedInto.get(from) ?? from)?.delete(from);
    this.#mergedInto.delete(from);
    this.#setHolder(from, from);
  }

  #setHolder(player: number, holder: number): void {
    for (const each of this.numbersOf(player)) this.#holderOf.set(each, holder);
  }

  #holders(name: string, key = nameKey(name)): number[] {
    return this.#byName.get(key)?.filter((player) => !this.#mergedInto.has(player)) ?? [];
  }
}
