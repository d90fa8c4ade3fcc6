// From the games that were found for a server to its ladders.
import { type ListedLadder, summariesOn } from '../../commands/core/ladders.js';
import type { Outside } from '../../commands/core/outside.js';
import { laddersWith } from '../../commands/known-links.js';
import type { Change } from '../../ladder/change.js';
import { addLink, enterCollected, hasHadGame, sameByHand } from '../../ladder/collecting/entering.js';
import { setAside, unagreedOn } from '../../ladder/collecting/friendlies.js';
import { noteLeftOut } from '../../ladder/collecting/left-out.js';
import { isUnsettled } from '../../ladder/collecting/open-boards.js';
import {
  type FoundGame,
  followedTeam,
  mayCollect,
  type Reason,
  reasonToCollect,
} from '../../ladder/collecting/reasons.js';
import { gamesWithLink } from '../../ladder/games/duplicates.js';
import { stands } from '../../ladder/games/games.js';
import type { Site } from '../../ladder/games/links.js';
import { ANY_SPEED_FIT, fit, type SiteGame } from '../../ladder/games/site-games.js';
import { type Proof, proofOfHandle, proofsOn } from '../../ladder/people/proofs.js';
import type { Member } from '../../ladder/people/roster.js';
import { Refusal } from '../../ladder/refusal.js';
import { chesscomProfile } from '../../sites/chesscom.js';
import type { SiteClient } from '../../sites/client.js';
import type { TeamEvents } from '../../sites/teams.js';
import type { Directory, Listing } from '../../storage/directory.js';
import { Stopping } from '../../storage/failures.js';
import type { Summary } from '../../storage/open-ladders.js';
import type { Store } from '../../storage/store.js';

const PRECEDENCE: Reason['type'][] = ['event', 'board', 'all'];

export interface IntakeTools {
  store: Store;
  outside: Outside;
  chesscom: SiteClient;
  teams: TeamEvents;
}

type Destination = ListedLadder & { reason: Reason };

/** Enters one batch of a server's games, in playing order. */
export class Intake {
  readonly #members = new Map<Proof, Member | undefined>();
  readonly #later: SiteGame[] = [];
  #directory!: Directory;
  #ladders: ListedLadder<Summary>[] = [];
  #proofs: Record<Site, Proof[]> = { lichess: [], chesscom: [] };

  constructor(
    private readonly server: string,
    private readonly tools: IntakeTools,
  ) {}

  /** Gives the games that have to be tried again. */
  async enter(games: SiteGame[]): Promise<SiteGame[]> {
    const inOrder = games.toSorted((a, b) => a.endedAt - b.endedAt);
    await this.#readLadders();
    // Whatever needs the network comes first, so that the server is not held while a site is slow.
    const wanted: FoundGame[] = [];
    for (const game of inOrder) {
      const found = await this.#attempt(game, () => this.#prepare(game));
      if (found) wanted.push(found);
    }
    if (!wanted.length) return this.#later;
    await this.tools.store.directories.hold(this.server, async () => {
      await this.#readLadders();
      for (const found of wanted) await this.#attempt(found.game, () => this.#enterOne(found));
    });
    return this.#later;
  }

  /** A game that fails keeps back the same pair's later ones, and no others. */
  async #attempt<T>(game: SiteGame, task: () => Promise<T>): Promise<T | undefined> {
    const isKeptBack = this.#later.some((other) => pairOf(other) === pairOf(game) && other.endedAt <= game.endedAt);
    try {
      if (!isKeptBack) return await task();
    } catch (err) {
      this.tools.outside.log.warn({ err, server: this.server }, 'a game could not be entered, and will be tried again');
    }
    this.#later.push(game);
    return undefined;
  }

  async #readLadders(): Promise<void> {
    const { store } = this.tools;
    this.#directory = await store.directories.read(this.server);
    this.#ladders = await summariesOn(store, this.server, this.#directory);
    this.#proofs = { lichess: proofsOn(this.#ladders, 'lichess'), chesscom: proofsOn(this.#ladders, 'chesscom') };
  }

  /** Undefined if no ladder wants the game. */
  async #prepare(game: SiteGame): Promise<FoundGame | undefined> {
    const white = proofOfHandle(this.#proofs[game.site], game.white);
    const black = proofOfHandle(this.#proofs[game.site], game.black);
    if (!white || !black) return undefined;
    const found: FoundGame = { game, white, black, events: [] };
    if (await this.#isKnown(found)) return undefined;
    for (const { ladder } of this.#takersOf(game)) {
      const team = followedTeam(ladder.settings);
      const event = team && game.event && (await this.tools.teams.find(team, game.event));
      if (event) found.events.push(event);
    }
    if (!(await this.#destination(found))) return undefined;
    const whiteMember = await this.#memberBehind(white);
    const blackMember = await this.#memberBehind(black);
    if (!whiteMember || !blackMember) return undefined;
    return { ...found, white: { ...white, member: whiteMember }, black: { ...black, member: blackMember } };
  }

  /** Undefined if they have left the server, or their Chess.com username has passed to a stranger. */
  async #memberBehind(proof: Proof): Promise<Member | undefined> {
    const { outside, chesscom } = this.tools;
    const { member, handle, siteId } = proof;
    if (this.#members.has(proof)) return this.#members.get(proof);
    const isTheirs = siteId === undefined || (await chesscomProfile(chesscom, handle))?.siteId === siteId;
    const present = isTheirs ? await outside.servers.member(this.server, member.id) : undefined;
    this.#members.set(proof, present);
    return present;
  }

  async #enterOne(found: FoundGame): Promise<void> {
    const isStillProved = ({ handle, member }: Proof): boolean =>
      proofOfHandle(this.#proofs[found.game.site], handle)?.member.id === member.id;
    if (!isStillProved(found.white) || !isStillProved(found.black) || (await this.#isKnown(found))) return;
    const destination = await this.#destination(found);
    if (!destination || (await this.#linkIfEntered(found, destination))) return;
    const { listing } = destination;
    const rivals = await this.#laddersWith(found.game.link);
    const isContested = rivals.some(({ ladder }) => gamesWithLink(ladder, found.game.link).some(stands));
    await this.#clearBoard(found, destination);
    try {
      await this.#write(listing, (change) => {
        const { ladder } = change;
        const reason = reasonToCollect(ladder, found);
        // A result may have been tapped since the ladder was read.
        const known = sameByHand(ladder, found.game, found.white.member, found.black.member);
        if (known) return addLink(change, known, found.game, found.white.member, isSure(reason));
        const game = reason && enterCollected(change, found, reason, listing.channels);
        if (game && isContested) change.add({ type: 'trouble', trouble: { type: 'shared-link', game } });
      });
    } catch (error) {
      if (!(error instanceof Refusal) || error instanceof Stopping) throw error;
      const refusal = { server: this.server, ladder: listing.id, why: error.message };
      this.tools.outside.log.debug(refusal, "a ladder's rules left a game out");
      await this.#write(listing, (change) => noteLeftOut(change, found, destination.reason, listing.channels));
    }
  }

  /** The players may have reported it by hand, on any ladder that takes such games. */
  async #linkIfEntered({ game, white, black }: FoundGame, destination: Destination): Promise<boolean> {
    const others = this.#ladders.filter(({ listing }) => listing.id !== destination.listing.id);
    for (const { listing, ladder: summary } of others) {
      const mayHaveIt = fit(summary.settings, game) > 0 || summary.links.gamesWith(game.link).length > 0;
      if (!mayHaveIt || summary.roster.withAccount(white.member.id) === undefined) continue;
      const isLinked = await this.#write(listing, (change) => {
        const known = sameByHand(change.ladder, game, white.member, black.member);
        if (known) addLink(change, known, game, white.member, false);
        return known !== undefined;
      });
      if (isLinked) return true;
    }
    return false;
  }

  /** In a write of its own, so that the games which give way no longer count towards the pair's cap. */
  async #clearBoard({ white, black }: FoundGame, { listing, reason }: Destination): Promise<void> {
    if (reason.type !== 'board' || !reason.isMeant || !reason.board.games.size) return;
    await this.#write(listing, (change) => {
      const board = change.ladder.boards.all[reason.board.number - 1];
      if (!board || !isUnsettled(change.ladder, board)) return;
      for (const game of unagreedOn(change.ladder, board)) setAside(change, game, [white, black]);
    });
  }

  /** A team's event comes before a board, and that before any game. Then the ladder that fits best. */
  async #destination(found: FoundGame): Promise<Destination | undefined> {
    const willing: Destination[] = [];
    for (const { listing } of this.#takersOf(found.game)) {
      const ladder = await this.tools.store.read({ server: this.server, ladder: listing.id });
      const reason = reasonToCollect(ladder, found);
      if (reason) willing.push({ listing, ladder, reason });
    }
    const rank = ({ reason }: Destination): number => 2 * PRECEDENCE.indexOf(reason.type) + Number(!isSure(reason));
    const fitOf = ({ ladder }: Destination): number => fit(ladder.settings, found.game);
    const [best] = willing.sort((a, b) => rank(a) - rank(b) || fitOf(b) - fitOf(a));
    const isAnyStopped = this.#ladders.length < this.#directory.ladders.length;
    const mayBelongToStopped = isAnyStopped && best?.reason.type === 'all' && fitOf(best) === ANY_SPEED_FIT;
    if (mayBelongToStopped) throw new Error('a ladder that may want this game is stopped');
    return best;
  }

  async #isKnown(found: FoundGame): Promise<boolean> {
    return (await this.#laddersWith(found.game.link)).some(({ ladder }) => hasHadGame(ladder, found));
  }

  #laddersWith(link: string): Promise<ListedLadder[]> {
    return laddersWith(this.tools.store, this.server, this.#directory, link);
  }

  #takersOf(game: SiteGame): ListedLadder<Summary>[] {
    return this.#ladders.filter(({ ladder }) => mayCollect(ladder.settings, game));
  }

  #write<T>({ id }: Listing, decide: (change: Change) => T): Promise<T> {
    const { store, outside } = this.tools;
    return store.write({ server: this.server, ladder: id }, { now: outside.now() }, decide);
  }
}

const isSure = (reason: Reason | undefined): boolean =>
  reason !== undefined && (reason.type !== 'board' || reason.isMeant);

const pairOf = ({ site, white, black }: SiteGame): string =>
  [site, ...[white.toLowerCase(), black.toLowerCase()].sort()].join();
