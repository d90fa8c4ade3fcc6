// Who the names in a file are.

import type { Work } from '../../engine/work.js';
import { slash, t, userText } from '../../text/text.js';
import { SITE_KEYS, type Site } from '../games/links.js';
import type { Ladder } from '../ladder.js';
import { isBarred } from '../people/fair-play.js';
import { nameKey } from '../people/names.js';
import { proofsOn } from '../people/proofs.js';
import type { Member } from '../people/roster.js';
import { refuse } from '../refusal.js';
import type { KnownGames } from './known-games.js';
import type { Incoming } from './plan.js';

const STEP = 256;

/** Someone who is not on the roster yet. A member has proved their username on another ladder. */
export interface Newcomer {
  readonly name: string;
  readonly member?: Member;
}

/** Whom a name may mean. A candidate whose games the file has comes before the likeliest. */
interface Candidates {
  readonly all: readonly number[];
  /** Undefined if nothing else tells them apart. */
  readonly likeliest: number | undefined;
}

/** Each name's number on the ladder. Newcomers are numbered past its roster. */
export class FilePlayers {
  /** By number, less the roster's size. */
  readonly newcomers: Newcomer[];
  /** By site, then by username. */
  readonly #owners = new Map<Site, Map<string, Member>>();
  readonly #absentOwners = new Map<string, number>();
  /** By site, then by position among the names. One username may be two people on two sites. */
  readonly #numbers = new Map<Site | undefined, number[]>();
  /** Kept, since finding out can mean going through all of someone's games. */
  readonly #arePlayers: boolean[] = [];
  readonly #size: number;

  private constructor(
    private readonly ladder: Ladder,
    private readonly incoming: Incoming,
  ) {
    this.#size = ladder.roster.size;
    this.newcomers = incoming.names.map((name) => ({ name }));
    const ladders = [...incoming.others, ladder].map((each) => ({ ladder: each }));
    for (const site of SITE_KEYS) {
      this.#owners.set(site, new Map(proofsOn(ladders, site).map(({ handle, member }) => [nameKey(handle), member])));
    }
  }

  static *match(ladder: Ladder, incoming: Incoming, known: KnownGames): Work<FilePlayers> {
    const players = new FilePlayers(ladder, incoming);
    for (const site of [undefined, ...SITE_KEYS]) {
      const isListed = site === undefined && Boolean(incoming.seeds?.length);
      if (isListed || incoming.games.some((game) => game.site === site)) yield* players.#matchOn(site, known);
    }
    return players;
  }

  numberOf(name: number, site?: Site): number {
    return this.#numbers.get(site)?.[name] ?? this.#size + name;
  }

  /** In a file, anyone whom the ladder knows counts as one. In a site's event, those may be strangers from an earlier one. */
  isMember(player: number): boolean {
    if (this.#accountOf(player) !== undefined) return true;
    if (this.incoming.isEvent || player >= this.#size) return false;
    this.#arePlayers[player] ??= this.ladder.isPlayer(player);
    return this.#arePlayers[player];
  }

  isSuspended(player: number): boolean {
    const account = this.#accountOf(player);
    return account === undefined ? this.ladder.isSuspended(player) : isBarred(this.ladder, account);
  }

  #accountOf(player: number): string | undefined {
    return player < this.#size ? this.ladder.roster.accountOf(player) : this.newcomers[player - this.#size]?.member?.id;
  }

  *#matchOn(site: Site | undefined, known: KnownGames): Work<void> {
    const { names, games } = this.incoming;
    const candidates: Candidates[] = [];
    for (const [position, name] of names.entries()) {
      const newcomer = this.#size + position;
      candidates.push(site ? this.#withUsername(name, site, newcomer) : this.#withName(name, newcomer));
      if (position % STEP === 0) yield;
    }
    const evidence = candidates.map(({ all }) => all.map(() => 0));
    const addEvidence = (name: number, candidate: number): void => {
      const counts = evidence[name] ?? [];
      counts[candidate] = (counts[candidate] ?? 0) + 1;
    };
    const used = new Set(site ? [] : this.incoming.seeds?.map(({ player }) => player));
    for (const [index, game] of games.entries()) {
      if (index % STEP === 0) yield;
      if (game.site !== site) continue;
      used.add(game.white).add(game.black);
      const whites = candidates[game.white]?.all ?? [];
      const blacks = candidates[game.black]?.all ?? [];
      if (whites.length < 2 && blacks.length < 2) continue;
      for (const [w, white] of whites.entries()) {
        for (const [b, black] of blacks.entries()) {
          if (!known.resembles({ ...game, white, black })) continue;
          addEvidence(game.white, w);
          addEvidence(game.black, b);
        }
      }
    }
    const numbers = candidates.map(({ all, likeliest }, name) => {
      if (!used.has(name)) return this.#size + name;
      const counts = evidence[name] ?? [];
      const most = Math.max(...counts);
      const proven = most > 0 ? all[counts.indexOf(most)] : undefined;
      return proven ?? likeliest ?? onlyHolder(this.ladder, names[name] ?? '');
    });
    this.#numbers.set(site, numbers);
  }

  /** By a name of today, else an earlier one, else a username on either site. */
  #withName(name: string, newcomer: number): Candidates {
    const named = this.ladder.roster.everNamed(name);
    if (named.length > 1) return { all: named, likeliest: undefined };
    const [owner] = SITE_KEYS.flatMap((site) => this.#ownerOf(name, site) ?? []);
    const only = named[0] ?? owner ?? newcomer;
    return { all: [only], likeliest: only };
  }

  /** Whoever has proved it on that site comes before anyone who is only called so. */
  #withUsername(name: string, site: Site, newcomer: number): Candidates {
    const named = this.ladder.roster.everNamed(name);
    const possible = named.filter((player) => this.#mayHaveUsername(player, name));
    const isOpen = possible.length > 1 && !this.incoming.isEvent;
    const likeliest = this.#ownerOf(name, site) ?? (isOpen ? undefined : (possible[0] ?? newcomer));
    return { all: likeliest === undefined ? named : [...new Set([likeliest, ...named])], likeliest };
  }

  /** For a player of that name who has not proved it on this site. */
  #mayHaveUsername(player: number, name: string): boolean {
    const { roster } = this.ladder;
    const account = roster.accountOf(player);
    if (account === undefined) return true;
    const key = nameKey(name);
    const wasImportedAs = roster
      .numbersOf(player)
      .some((each) => roster.accountOf(each) === undefined && roster.namesOf(each).map(nameKey).includes(key));
    // An event is open to strangers, and one of them may be called what a member is called in Discord.
    if (!wasImportedAs) return !this.incoming.isEvent;
    // A name that a proof took over is theirs only on the site of that proof.
    return !SITE_KEYS.some((site) => this.#owners.get(site)?.get(key)?.id === account);
  }

  #ownerOf(username: string, site: Site): number | undefined {
    const member = this.#owners.get(site)?.get(nameKey(username));
    if (!member) return undefined;
    const known = this.ladder.roster.withAccount(member.id) ?? this.#absentOwners.get(member.id);
    if (known !== undefined) return known;
    const number = this.#size + this.newcomers.length;
    this.newcomers.push({ name: member.name, member });
    this.#absentOwners.set(member.id, number);
    return number;
  }
}

function onlyHolder(ladder: Ladder, name: string): number {
  const holders = ladder.roster.named(name);
  const playing = holders.filter((player) => ladder.isPlayer(player));
  const [first = 0, second] = playing.length ? playing : holders;
  if (second === undefined) return first;
  return refuse(
    t('Several players are called "{name}". Write "{one}" or "{other}" in the file, or {merge} them if they are one.', {
      name: userText(name),
      one: userText(ladder.roster.exactName(first)),
      other: userText(ladder.roster.exactName(second)),
      merge: slash('player merge'),
    }),
  );
}
