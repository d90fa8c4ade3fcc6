// What is watched for one server on one site, how far each look has come, and when the next is due.

import { HOUR, MINUTE } from '../../engine/game.js';
import { clamp } from '../../engine/lists.js';
import type { SiteGame } from '../../ladder/games/site-games.js';
import type { Proof } from '../../ladder/people/proofs.js';
import type { FeedFindings, Sighting } from '../../sites/feeds.js';
import type { Cursor } from '../../storage/cursors.js';
import { lookBackTo, type SitePlan, type Watch } from './plan.js';

const BOARD_EVERY = MINUTE;
/** A stream can drop an event without a word, so what it carries is also looked at, though seldom. */
const STREAMED_BOARD_EVERY = 15 * MINUTE;
const SOONEST = 2 * MINUTE;
const LATEST = HOUR;
/** A member is looked at after this share of the time for which they have been idle. */
const IDLE_SHARE = 0.1;
/** A game that a stream has named may take a moment to be listed. An aborted one may never be. */
const RETRY_ENDED_AFTER = 2000;
const GIVE_UP_AFTER = 10 * MINUTE;
/** How long Chess.com usually takes to list a game. */
const LISTED_WITHIN = MINUTE;
const RETRY_ENTERING_AFTER = MINUTE;
/** How long a game that has just ended waits for its server to catch up. Its ratings come right either way. */
const LIVE_GAME_WAITS = 4000;
/** A board's game that is found within this time has just ended too. */
const LIVE_FOR = 3 * MINUTE;
/** How long older games wait for the other site to catch up. */
const OTHER_SITE_WAIT = MINUTE;

export interface Tracked extends Watch, Cursor {
  dueAt: number;
  /** Games may have been missed since its last look. Until the next, the server's games wait, to keep their order. */
  isBehind: boolean;
  isStreamed: boolean;
  activeAt: number;
  failures: number;
  /** The links in the last answer. */
  seen: readonly string[];
  etags?: FeedFindings['etags'];
  resumeAt?: FeedFindings['resumeAt'];
  /** For one that is only after a single game. */
  awaited?: { link: string; hasEnded: boolean; at: number };
}

export class WatchList {
  readonly watches = new Map<string, Tracked>();
  /** By link: found, and not yet entered. */
  readonly found = new Map<string, SiteGame>();
  proofs: Proof[] = [];
  isEntering = false;
  #toRetry = new Set<SiteGame>();
  #retryAt = 0;
  #waitsUntil = Infinity;
  #readyAt: number | undefined;
  #isHurried = false;
  #handles = new Set<string>();

  /** `stored` is how far an earlier run had come. */
  constructor(
    readonly server: string,
    private stored: Cursor | undefined,
  ) {}

  get isCatchingUp(): boolean {
    return [...this.watches.values()].some((watch) => watch.isBehind && !watch.failures);
  }

  /** Whether anything waits for it to catch up: its own games, the other site's, or a job. */
  get isWaitedFor(): boolean {
    return this.found.size > 0 || this.#isHurried;
  }

  hurry(): void {
    this.#isHurried = true;
  }

  /** Whether every game that ended before this time has been entered. The looks that this still needs go first. */
  catchUpTo(time: number): boolean {
    const listedAt = time + LISTED_WITHIN;
    const mayHaveMore = (watch: Tracked): boolean => watch.checkedAt < listedAt && !isLive(watch) && !isOver(watch);
    const needed = [...this.watches.values()].filter((watch) => watch.awaited?.hasEnded || mayHaveMore(watch));
    for (const watch of needed.filter(({ failures }) => !failures)) {
      watch.isBehind = true;
      watch.dueAt = Math.min(watch.dueAt, listedAt);
      this.hurry();
    }
    return !needed.length && [...this.found.values()].every(({ endedAt }) => endedAt >= time);
  }

  isMember(handle: string): boolean {
    return this.#handles.has(handle.toLowerCase());
  }

  /** Gives whether anything has changed. */
  follow({ proofs, watches }: SitePlan, now: number): boolean {
    this.proofs = proofs;
    this.#handles = new Set(proofs.map(({ handle }) => handle.toLowerCase()));
    const added = watches.filter(({ key }) => !this.watches.has(key));
    for (const watch of added) this.#add(watch, now);
    const wanted = new Set(watches.map(({ key }) => key));
    const dropped = [...this.watches.values()].filter((watch) => !watch.awaited && !wanted.has(watch.key));
    for (const { key } of dropped) this.watches.delete(key);
    for (const { key, awaited, handle, opponents } of this.watches.values()) {
      if (awaited && !this.#watchOn(handle, opponents[0] ?? '')) this.watches.delete(key);
    }
    this.stored = undefined;
    return added.length + dropped.length > 0;
  }

  /** Keeps after a game until its end has been read. */
  expect({ link, startedAt, hasEnded, ...players }: Sighting, now: number): void {
    const handle = players.white.toLowerCase();
    const opponent = players.black.toLowerCase();
    const known = this.watches.get(link)?.awaited;
    if (known && (known.hasEnded || !hasEnded)) return;
    const watch = this.#watchOn(handle, opponent);
    if (!watch) return;
    // A board's earlier games come too, in case one was missed: it matters which was first.
    const since = Math.min(startedAt, isForBoard(watch) ? watch.from : now);
    const single = { key: link, handle, opponents: [opponent], since, closes: Infinity, ends: Infinity };
    this.watches.set(link, {
      ...tracked(single, { from: since, checkedAt: now }, hasEnded ? now : now + SOONEST),
      isBehind: false,
      awaited: { link, hasEnded, at: now },
    });
  }

  /** `askedAt` is when the look began. */
  succeeded(watch: Tracked, findings: FeedFindings, askedAt: number): void {
    const seen = new Set(watch.seen);
    const news = findings.games.filter(({ endedAt, link }) => endedAt >= watch.since && !seen.has(link));
    for (const game of news) this.found.set(game.link, game);
    const hasJustEnded = ({ link, endedAt }: SiteGame): boolean =>
      isForBoard(watch)
        ? askedAt - endedAt < LIVE_FOR
        : Boolean(watch.awaited?.hasEnded) && link === watch.awaited?.link;
    if (news.some(hasJustEnded)) this.#waitsUntil = Math.min(this.#waitsUntil, askedAt + LIVE_GAME_WAITS);
    for (const sighting of findings.sightings) {
      if (sighting.hasEnded) this.watches.delete(sighting.link);
      else this.expect(sighting, askedAt);
    }
    watch.seen = findings.games.map(({ link }) => link);
    watch.etags = findings.etags;
    watch.activeAt = Math.max(watch.activeAt, findings.activeAt);
    watch.failures = 0;
    watch.resumeAt = findings.resumeAt;
    if (findings.resumeAt !== undefined) {
      watch.dueAt = askedAt;
      return;
    }
    watch.checkedAt = askedAt;
    if (!watch.awaited) watch.from = askedAt;
    // Unless a stream has asked for another look meanwhile.
    if (watch.dueAt === Infinity) {
      watch.isBehind = false;
      watch.dueAt = askedAt + interval(watch, askedAt);
    }
    this.#isHurried &&= this.isCatchingUp;
    const isListed = findings.sightings.some(({ link }) => link === watch.awaited?.link);
    const isLost = watch.awaited && !isListed && askedAt - watch.awaited.at > GIVE_UP_AFTER;
    if (isLost) this.watches.delete(watch.key);
  }

  /** After a `pause` that the site has asked for, it is no fault of this watch's. */
  failed(watch: Tracked, now: number, isPause: boolean): void {
    if (!isPause) watch.failures++;
    const wait = watch.awaited?.hasEnded ? RETRY_ENDED_AFTER : MINUTE / 4;
    watch.dueAt = isPause ? now : now + Math.min(LATEST, wait * 2 ** (watch.failures - 1));
  }

  hasGamesDue(now: number): boolean {
    const isDue = (game: SiteGame): boolean => !this.#toRetry.has(game) || now >= this.#retryAt;
    return !this.isEntering && [...this.found.values()].some(isDue);
  }

  /** Whether what was found can be entered without a game that is still to be found here coming before it. */
  isReady(now: number): boolean {
    return this.hasGamesDue(now) && (now >= this.#waitsUntil || !this.isCatchingUp);
  }

  /** Begins the wait unless it has begun, and gives its end. */
  waitForOtherSite(now: number): number {
    this.#readyAt ??= now;
    return Math.min(this.#waitsUntil, this.#readyAt + OTHER_SITE_WAIT);
  }

  /** The games may include the other site's. */
  entered(games: SiteGame[], toRetry: SiteGame[], now: number): void {
    const kept = new Set(toRetry.filter(({ link }) => this.found.has(link)));
    for (const game of games) if (!kept.has(game)) this.found.delete(game.link);
    this.#toRetry = kept;
    this.#readyAt = undefined;
    this.#retryAt = now + RETRY_ENTERING_AFTER;
    if (this.found.size === kept.size) this.#waitsUntil = Infinity;
    this.isEntering = false;
  }

  /** Undefined if nothing is watched. */
  get cursor(): Cursor | undefined {
    const cursors: Cursor[] = [...this.watches.values()].filter((watch) => !isOver(watch));
    for (const { startedAt, endedAt } of this.found.values()) cursors.push({ from: startedAt, checkedAt: endedAt });
    if (!cursors.length) return undefined;
    return cursors.reduce(
      (oldest, { from, checkedAt }) => ({
        from: Math.min(oldest.from, from),
        checkedAt: Math.min(oldest.checkedAt, checkedAt),
      }),
      { from: Infinity, checkedAt: Infinity },
    );
  }

  #add(watch: Watch, now: number): void {
    // A cursor from the future was written by a wrong clock.
    const stored = this.stored && this.stored.checkedAt <= now ? this.stored : undefined;
    const oldest = lookBackTo(stored?.checkedAt ?? now);
    const checkedAt = Math.max(watch.since, stored?.checkedAt ?? oldest);
    const dueAt = checkedAt > watch.ends ? Infinity : now;
    if (watch.opponents.length) {
      this.watches.set(watch.key, tracked(watch, { from: watch.since, checkedAt }, dueAt));
      return;
    }
    // A slow game can hold `from` back for months. What ended that long before the last look has had its verdict.
    const since = Math.max(watch.since, oldest);
    const from = Math.max(watch.since, stored?.from ?? oldest);
    this.watches.set(watch.key, tracked({ ...watch, since }, { from, checkedAt }, dueAt));
  }

  /** The watch for whose sake a game between these two matters. */
  #watchOn(one: string, other: string): Tracked | undefined {
    if (!this.isMember(one) || !this.isMember(other)) return undefined;
    const theirs = [...this.watches.values()].filter(
      (watch) => !watch.awaited && (watch.handle === one || watch.handle === other),
    );
    const board = theirs.find(({ opponents }) => opponents.includes(one) || opponents.includes(other));
    const own = theirs.filter(isForMember);
    return board ?? (own.length > 1 ? own[0] : undefined);
  }
}

const tracked = (watch: Watch, cursor: Cursor, dueAt: number): Tracked => ({
  ...watch,
  ...cursor,
  dueAt,
  isBehind: dueAt < Infinity,
  isStreamed: false,
  activeAt: watch.since,
  failures: 0,
  seen: [],
});

export const isForMember = ({ opponents }: Tracked): boolean => opponents.length === 0;
export const isForBoard = (watch: Tracked): boolean => !isForMember(watch) && !watch.awaited;
/** A stream tells of its games, and none from before that is missing. */
export const isLive = ({ isStreamed, isBehind }: Tracked): boolean => isStreamed && !isBehind;
export const isOver = (watch: Tracked): boolean => watch.checkedAt > watch.ends;

/** How overdue a look is, in its own intervals. When there is too much to do, active members still come round sooner. */
export const lateness = ({ dueAt, checkedAt }: Tracked, now: number): number =>
  (now - dueAt) / clamp(dueAt - checkedAt, BOARD_EVERY, LATEST);

export function markActive(watch: Tracked, now: number): void {
  watch.activeAt = now;
  const isWaiting = watch.dueAt < Infinity && !watch.failures;
  if (isWaiting) watch.dueAt = Math.min(watch.dueAt, watch.checkedAt + SOONEST);
}

function interval(watch: Tracked, now: number): number {
  const { awaited } = watch;
  if (isOver(watch)) return Infinity;
  if (awaited) return clamp((now - awaited.at) / 2, awaited.hasEnded ? RETRY_ENDED_AFTER : SOONEST, LATEST);
  if (now > watch.closes) return clamp((now - watch.closes) * IDLE_SHARE, BOARD_EVERY, LATEST);
  if (isForBoard(watch)) return watch.isStreamed ? STREAMED_BOARD_EVERY : BOARD_EVERY;
  return watch.isStreamed ? LATEST : clamp((now - watch.activeAt) * IDLE_SHARE, SOONEST, LATEST);
}
