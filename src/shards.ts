/** The part of Discord that one process answers for. */
export interface Shards {
  count: number;
  ids: number[];
}

/** As many as the numbering of the locks allows. Discord asks for one in 2,500 servers. */
export const MOST_SHARDS = 0xffff;

export const ALL_SERVERS: Shards = { count: 1, ids: [0] };

/** Discord's own formula. A club without Discord falls to the first shard. */
export const shardOf = (server: string, count: number): number =>
  /^\d+$/.test(server) ? Number((BigInt(server) >> 22n) % BigInt(count)) : 0;

/** What a process writes to, and keeps every other writer from. A reader sees one moment, and keeps nobody out. */
export type Access = Shards | { server: string } | 'read';

/** Waits until no process has had a turn in this lane for `ms`, and takes one. */
export type TakeTurn = (lane: number, ms: number) => Promise<void>;
