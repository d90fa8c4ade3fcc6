import type { Outside } from '../../commands/core/outside.js';
import { MINUTE } from '../../engine/game.js';
import type { SiteClient } from '../../sites/client.js';
import { FEEDS, type Sighting } from '../../sites/feeds.js';
import type { Cursor } from '../../storage/cursors.js';
import type { SitePlan } from './plan.js';
import {
  isForBoard,
  isForMember,
  isLive,
  isOver,
  lateness,
  markActive,
  type Tracked,
  WatchList,
} from './watch-list.js';

/** One look in so many goes to a member even while boards are waiting, so that neither kind can starve the other. */
const MEMBERS_TURN = 4;
/** After so many failures in a row it is the site that fails, and not one account. */
const SITE_FAILS_AFTER = 3;
const LONGEST_REST = 5 * MINUTE;

export const WATCH_KINDS = ['arranged', 'members'] as const;
export type WatchKind = (typeof WATCH_KINDS)[number];

interface Look {
  list: WatchList;
  watch: Tracked;
}

/** Looks at what is watched on one site, for every server, the most urgent first. */
export class Poller {
  readonly lists = new Map<string, WatchList>();
  /** The lists that hold games which are still to be entered. */
  readonly withGames = new Set<WatchList>();
  /** Rises when a watch comes or goes. */
  revision = 0;
  #nothingDueBefore = 0;
  #restsUntil = 0;
  #failures = 0;
  #looks = 0;

  constructor(
    readonly client: SiteClient,
    private readonly outside: Outside,
  ) {}

  follow(server: string, plan: SitePlan, stored: Cursor | undefined): void {
    const list = this.lists.get(server) ?? new WatchList(server, stored);
    this.lists.set(server, list);
    if (list.follow(plan, this.outside.now())) this.revision++;
    this.#nothingDueBefore = 0;
  }

  drop(server: string): void {
    const list = this.lists.get(server);
    if (!list) return;
    this.lists.delete(server);
    this.withGames.delete(list);
    this.revision++;
  }

  expect(sighting: Sighting): void {
    for (const list of this.lists.values()) {
      if (list.isMember(sighting.white)) list.expect(sighting, this.outside.now());
    }
    this.#nothingDueBefore = 0;
  }

  /** Whether all of a server's games from before this time have been entered. If not, it hurries. */
  catchUpTo(server: string, time: number): boolean {
    this.#nothingDueBefore = 0;
    return this.lists.get(server)?.catchUpTo(time) ?? true;
  }

  /** A member who is online counts as one who has just played. */
  noteOnline(watch: Tracked): void {
    markActive(watch, this.outside.now());
    this.#nothingDueBefore = 0;
  }

  /** The accounts that would have to share a stream: each board's two, the newest first, and then each server's. */
  groups(): string[][] {
    const now = this.outside.now();
    const lists = [...this.lists.values()];
    const boards = lists
      .flatMap((list) => [...list.watches.values()])
      .filter((watch) => isForBoard(watch) && watch.ends > now)
      .sort((a, b) => b.since - a.since);
    const servers = lists.map(membersOf).filter((handles) => handles.length > 0);
    return [...boards.map(({ handle, opponents }) => [handle, ...opponents]), ...servers];
  }

  /** Whatever a stream has begun or ceased to carry needs a look, since a stream tells nothing of the past. */
  noteStreams(carries: (handles: string[]) => boolean): void {
    const now = this.outside.now();
    for (const list of this.lists.values()) {
      const carriesMembers = carries(membersOf(list));
      for (const watch of list.watches.values()) {
        const isStreamed = isForMember(watch) ? carriesMembers : carries([watch.handle, ...watch.opponents]);
        if (isStreamed === watch.isStreamed || watch.awaited || isOver(watch)) continue;
        watch.isStreamed = isStreamed;
        watch.isBehind ||= isStreamed;
        watch.dueAt = Math.min(watch.dueAt, now);
      }
    }
    this.#nothingDueBefore = 0;
  }

  /** The site fails, or has asked for a pause. */
  isResting(now: number): boolean {
    return now < Math.max(this.#restsUntil, this.client.pausedUntil);
  }

  /** Takes one look. Gives false if none is due. */
  async step(): Promise<boolean> {
    const now = this.outside.now();
    if (now < this.#nothingDueBefore || this.isResting(now)) return false;
    const next = this.#mostUrgent(now);
    if (next) await this.#look(next, now);
    return next !== undefined;
  }

  /** The longest that a game of this kind may have gone unnoticed by now, in milliseconds. */
  lag(kind: WatchKind): number {
    const now = this.outside.now();
    let oldest = now;
    for (const list of this.lists.values()) {
      for (const watch of list.watches.values()) {
        const isOfKind = kind === 'arranged' ? isForBoard(watch) : isForMember(watch);
        if (isOfKind && !isLive(watch) && !isOver(watch)) oldest = Math.min(oldest, watch.checkedAt);
      }
      for (const { endedAt } of list.found.values()) oldest = Math.min(oldest, endedAt);
    }
    return now - oldest;
  }

  #mostUrgent(now: number): Look | undefined {
    const isMembersTurn = this.#looks % MEMBERS_TURN === MEMBERS_TURN - 1;
    let best: (Look & { rank: number; late: number }) | undefined;
    let soonest = Infinity;
    for (const list of this.lists.values()) {
      for (const watch of list.watches.values()) {
        soonest = Math.min(soonest, watch.dueAt);
        if (watch.dueAt > now) continue;
        const rank = rankOf(list, watch, isMembersTurn);
        const late = lateness(watch, now);
        const isBetter = !best || rank < best.rank || (rank === best.rank && late > best.late);
        if (isBetter) best = { list, watch, rank, late };
      }
    }
    this.#nothingDueBefore = soonest;
    return best;
  }

  async #look({ list, watch }: Look, now: number): Promise<void> {
    const { handle, opponents, from, etags, resumeAt } = watch;
    const { site } = this.client;
    this.#looks++;
    watch.dueAt = Infinity;
    try {
      const isMember = (name: string): boolean => list.isMember(name);
      const findings = await FEEDS[site](this.client, { handle, opponents, from, now, isMember, etags, resumeAt });
      list.succeeded(watch, findings, now);
      if (list.found.size && this.lists.get(list.server) === list) this.withGames.add(list);
      this.#failures = 0;
    } catch (err) {
      const failedAt = this.outside.now();
      list.failed(watch, failedAt, failedAt < this.client.pausedUntil);
      // A watch that fails again says nothing new about the site.
      if (watch.failures <= 1) this.#failures++;
      const excess = this.#failures - SITE_FAILS_AFTER;
      if (excess >= 0) this.#restsUntil = failedAt + Math.min(LONGEST_REST, 1000 * 2 ** excess);
      this.outside.log.warn(
        { err, site, server: list.server },
        'games could not be fetched, and will be asked for again',
      );
    }
    this.#nothingDueBefore = 0;
  }
}

const membersOf = (list: WatchList): string[] =>
  [...list.watches.values()].filter(isForMember).map(({ handle }) => handle);

/** Lowest first: a game that has just ended, a board, a look that found games wait for, a member. */
function rankOf(list: WatchList, watch: Tracked, isMembersTurn: boolean): number {
  if (watch.awaited?.hasEnded) return 0;
  const isWaitedFor = watch.isBehind && list.isWaitedFor;
  if (!isForBoard(watch)) return isWaitedFor ? 3 : 4;
  if (isWaitedFor) return 1;
  return isMembersTurn ? 5 : 2;
}
