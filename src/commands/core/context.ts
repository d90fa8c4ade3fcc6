import { History } from '../../engine/rating/history.js';
import type { Ratings } from '../../engine/rating/ratings.js';
import type { Turn } from '../../engine/rating/turns.js';
import type { Cause, Change } from '../../ladder/change.js';
import type { Ladder } from '../../ladder/ladder.js';
import type { Settings } from '../../ladder/settings/settings.js';
import { DEFAULT_SETTINGS } from '../../ladder/settings/settings.js';
import { languageTag } from '../../ladder/settings/sides.js';
import { Pacer } from '../../paced.js';
import type { Directory, Listing } from '../../storage/directory.js';
import type { Address } from '../../storage/journal.js';
import { findListing } from '../../storage/listings.js';
import type { Store } from '../../storage/store.js';
import type { Reply } from '../../views/reply.js';
import type { Outside } from './outside.js';
import type { OptionValue, Request } from './request.js';

/** What a handler has to work with: one request, and the ladder that it is about. */
export class Context {
  /** What makes `write` act once: the request's id, or that of the question which it answers. */
  once: string;
  /** Whether this request's change has been stored, which a later failure must not deny. */
  hasWritten = false;
  /** Shared with the contexts that carry on its request. */
  pacer: Pacer;
  #ladder: Ladder | undefined;
  #failure: unknown;

  constructor(
    readonly request: Request,
    readonly directory: Directory,
    readonly listing: Listing,
    readonly store: Store,
    readonly outside: Outside,
    /** Answers another request of the same member's, as if it had come by itself. */
    readonly run: (request: Request) => Promise<Reply>,
  ) {
    this.once = request.id;
    this.pacer = new Pacer(request.server);
  }

  /** A ladder that cannot be read fails only the commands that look at it. */
  async open(): Promise<void> {
    try {
      this.#ladder = await this.store.read(this.address);
    } catch (error) {
      this.#failure = error;
    }
  }

  get isOpen(): boolean {
    return this.#ladder !== undefined;
  }

  /** Others' writes change it at any `await`. For long work, hold on to its `history`. */
  get ladder(): Ladder {
    if (!this.#ladder) throw this.#failure;
    return this.#ladder;
  }

  get ladderId(): number {
    return this.listing.id;
  }

  get address(): Address {
    return { server: this.request.server, ladder: this.listing.id };
  }

  /** Never earlier than the ladder's last entry. */
  get now(): number {
    return Math.max(this.outside.now(), this.#ladder?.lastEntryAt ?? 0);
  }

  /** As they stand. Later games leave the object as it is. */
  get ratings(): Ratings {
    return this.ladder.history.at(this.now);
  }

  /** For a preview: the ratings just after now, with other turns than the ladder's own, and perhaps another first rule. */
  async ratingsWith(turns: Turn[], firstRule = this.ladder.history.rule): Promise<Ratings> {
    const { ladder, now } = this;
    const { history } = ladder;
    const replayed = await this.pacer.run(History.build(firstRule, history.games.slice(), turns, history));
    return replayed.at(now + 1);
  }

  /** The member's number, if they are on the roster. */
  get me(): number | undefined {
    return this.ladder.roster.withAccount(this.request.member.id);
  }

  /** A ladder that has stored nothing yet, or cannot be read, has the defaults and speaks its server's language. */
  get settings(): Settings {
    if (this.#ladder?.length) return this.#ladder.settings;
    return Object.assign({}, DEFAULT_SETTINGS, { language: this.request.serverLanguage ?? DEFAULT_SETTINGS.language });
  }

  /** The tag of the ladder's language. */
  get language(): string {
    return languageTag(this.settings);
  }

  /** For a write of this member's that does not go through `write`. */
  get cause(): Cause {
    return { now: this.outside.now(), member: this.request.member, language: this.request.serverLanguage };
  }

  get isModerator(): boolean {
    const { moderatorRole } = this.directory;
    return this.request.managesServer || (moderatorRole !== null && this.request.roles.includes(moderatorRole));
  }

  /** Answers as if the member had given this command on this ladder. Its own audience is checked. */
  runCommand(name: string, options: Record<string, OptionValue> = {}): Promise<Reply> {
    const input = { type: 'command', name, options: { ...options, ladder: this.listing.name } } as const;
    return this.run({ ...this.request, input });
  }

  /** The request's one atomic write. Check what is allowed inside `decide`, and build the reply afterwards. */
  async write<T>(decide: (change: Change) => T | Promise<T>, scope?: Cause['scope']): Promise<T> {
    const cause = { once: this.once, scope, ...this.cause };
    const result = await this.store.write(this.address, cause, async (change) => {
      // The ladder may have been deleted while this waited for its turn.
      findListing(await this.store.directories.read(this.request.server), this.ladderId);
      this.#ladder = change.ladder;
      return decide(change);
    });
    this.hasWritten ||= this.ladder.hasDone(this.once);
    return result;
  }

  /** A write that rewrites the past, with the ratings as they stood just before it, to tell who moved. */
  writeWithRatings<T>(decide: (change: Change) => T | Promise<T>): Promise<{ result: T; before: Ratings }> {
    return this.write(async (change) => ({
      before: change.ladder.history.at(change.now),
      result: await decide(change),
    }));
  }
}
