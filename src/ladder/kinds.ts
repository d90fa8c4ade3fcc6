// What every kind of fact and detail must say about itself. Each folder's `facts.ts` has the rows, and fact-kinds.ts joins them.
import type { z } from 'zod';
import type { Work } from '../engine/work.js';
import type { Entry } from './facts.js';
import type { Ladder } from './ladder.js';
import type { Limit } from './limits.js';
import type { Parts } from './parts.js';

/** Where a rebuilt ladder may post. A file's own word is not enough: it could name another server's channel. */
export interface Destination {
  isOurs(channelOrRole: string): boolean;
  /** Takes the place of a report's channel. */
  channel: string;
}

/** test/ladder/fact-kinds.test.ts fails on a field that none of `players`, `mapTimes`, `size` and `bounds` covers. */
export interface FactKind<F> {
  /** What it does to the ladder. Whether it was allowed was settled before it was written. A long fold is a generator. */
  fold(parts: Parts, fact: F, entry: Entry): Work<void> | void;
  /** Everyone whom it names, for `/account export` and the check of a file. */
  players?(fact: F): readonly (number | undefined)[];
  /** Whether moderators find it in the log. Unless this is `false`, views/log.ts must word it. */
  logged: boolean | ((fact: F) => boolean);
  /** The limit in limits.ts that it counts towards. */
  limit: Limit;
  /** How much it counts, if more than once. */
  size?(fact: F): number;
  /** What its texts, lists and numbers may hold in a file. */
  bounds?: z.ZodType;
  /** Whether the ratings must be replayed after it. A change to a rated game is noticed without this. */
  replays?: true;
  /** Copies it with other times for what it says has happened. These cannot be in the future, and a wrong clock is mended in them. */
  mapTimes?(fact: F, map: (time: number) => number): F;
  /** For one that holds Discord's ids: what it becomes in another server. Undefined drops it. */
  moved?(fact: F, destination: Destination): F | undefined;
}

export interface DetailKind<D> {
  fold(parts: Parts, detail: D, entry: Entry): void;
  /** It is erased when any of these players is forgotten. */
  erasedWith(detail: D, ladder: Ladder): readonly number[];
  bounds: z.ZodType;
}

type Described<Schemas extends readonly z.ZodType<{ type: string }>[]> = z.infer<Schemas[number]>;

/** A row for each of these schemas. */
export type FactKinds<Schemas extends readonly z.ZodType<{ type: string }>[]> = {
  [F in Described<Schemas> as F['type']]: FactKind<F>;
};

export type DetailKinds<Schemas extends readonly z.ZodType<{ type: string }>[]> = {
  [D in Described<Schemas> as D['type']]: DetailKind<D>;
};

export const nobody = (): number[] => [];
export const itsPlayer = ({ player }: { player: number }): number[] => [player];
/** The fold of what only leaves a line in the log. */
export const changesNothing = (): void => {};
export const dropped = (): undefined => undefined;
