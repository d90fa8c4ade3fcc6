import { z } from 'zod';
import type { Work } from '../../engine/work.js';
import { ANY_NAME, listUpTo, textUpTo } from '../bounds.js';
import { SITE_KEYS } from '../games/links.js';
import { changesNothing, type DetailKinds, type FactKinds, itsPlayer, nobody } from '../kinds.js';
import { playerSchema, schemaOf, serialSchema } from '../schemas.js';

export const PEOPLE_FACTS = [
  /** How many people the roster now numbers. */
  schemaOf('people', { count: z.int().positive() }),
  /** A member asks for an imported player's games, or that request is closed. */
  schemaOf('claim', { player: playerSchema, claimant: playerSchema, open: z.boolean() }),
  schemaOf('merge', { from: playerSchema, into: playerSchema }),
  schemaOf('merge-undo', { from: playerSchema }),
  /** These two only leave a trace: the name itself is a detail. */
  schemaOf('rename', { player: playerSchema }),
  schemaOf('erasure', { player: playerSchema }),
  schemaOf('suspension', { player: playerSchema, voided: z.array(serialSchema) }),
  schemaOf('reinstatement', { player: playerSchema }),
] as const;

export const PEOPLE_KINDS = {
  people: {
    fold: ({ roster }, { count }): void => roster.foldSize(count),
    logged: false,
    limit: 'bookkeeping',
  },
  claim: {
    fold: ({ claims }, fact, { by }): void => claims.foldClaim(fact, by),
    players: ({ player, claimant }) => [player, claimant],
    logged: true,
    limit: 'playerChanges',
  },
  merge: {
    *fold({ merges, boards }, fact, { at }): Work<void> {
      yield* merges.foldMerge(fact, at);
      boards.foldMerge(fact.from);
    },
    players: ({ from, into }) => [from, into],
    logged: true,
    limit: 'merges',
    replays: true,
  },
  'merge-undo': {
    *fold({ merges, boards }, { from }): Work<void> {
      yield* merges.foldUndo(from);
      boards.foldMerge(from);
    },
    players: ({ from }) => [from],
    logged: true,
    limit: 'merges',
    replays: true,
  },
  rename: { fold: changesNothing, players: itsPlayer, logged: true, limit: 'playerChanges' },
  erasure: {
    fold: ({ erasures }, { player }, { at }): void => erasures.foldErasure(player, at),
    players: itsPlayer,
    logged: true,
    limit: 'playerChanges',
  },
  suspension: {
    fold: ({ suspensions }, fact, { at }): void => suspensions.foldSuspension(fact, at),
    players: itsPlayer,
    logged: true,
    limit: 'suspensions',
    size: ({ voided }) => voided.length,
  },
  reinstatement: {
    fold: ({ suspensions }, { player }): void => suspensions.foldReinstatement(player),
    players: itsPlayer,
    logged: true,
    limit: 'playerChanges',
  },
} satisfies FactKinds<typeof PEOPLE_FACTS>;

export const PEOPLE_DETAILS = [
  schemaOf('person', { player: playerSchema, name: z.string(), account: z.string().optional() }),
  /** A proved account on a game site. Null unlinks it. */
  schemaOf('handle', {
    player: playerSchema,
    site: z.string(),
    handle: z.string().nullable(),
    siteId: z.string().optional(),
    /** The member does not want every game collected. */
    optedOut: z.boolean().optional(),
    /** The site has closed it for cheating, and the moderators have a notice. */
    hasCheated: z.boolean().optional(),
  }),
  /** A hash of a forgotten member's account. It is kept for a few days, or for as long as they are suspended. */
  schemaOf('barred', { player: playerSchema, fingerprint: z.string() }),
  /** A moderator's reason for this entry. */
  schemaOf('reason', { about: z.array(playerSchema), text: z.string() }),
] as const;

export const PEOPLE_DETAIL_KINDS: DetailKinds<typeof PEOPLE_DETAILS> = {
  person: {
    fold: ({ roster }, detail, { at }) => roster.foldPerson(detail, at),
    erasedWith: itsPlayer,
    bounds: z.object({ name: ANY_NAME, account: ANY_NAME }),
  },
  handle: {
    fold: ({ roster }, detail, { at }) => roster.foldHandle(detail, at),
    erasedWith: itsPlayer,
    bounds: z.object({ site: z.enum(SITE_KEYS), handle: ANY_NAME, siteId: ANY_NAME }),
  },
  barred: {
    fold: ({ erasures }, detail) => erasures.foldFingerprint(detail),
    // It is what an erasure leaves, and a job removes it later.
    erasedWith: nobody,
    bounds: z.object({ fingerprint: ANY_NAME }),
  },
  reason: {
    fold: changesNothing,
    erasedWith: ({ about }) => about,
    bounds: z.object({ about: listUpTo(1000), text: textUpTo(4000) }),
  },
};
