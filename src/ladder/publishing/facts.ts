import { z } from 'zod';
import { changesNothing, dropped, type FactKinds, itsPlayer } from '../kinds.js';
import { playerSchema, schemaOf } from '../schemas.js';

export const PUBLISHING_FACTS = [
  /** Only leaves a trace: the server's list of ladders holds the address. */
  schemaOf('publication', { on: z.boolean() }),
  /** Whether the web pages show a player by initials only. */
  schemaOf('initials', { player: playerSchema, chosenBy: z.enum(['member', 'moderator']), on: z.boolean() }),
] as const;

export const PUBLISHING_KINDS = {
  publication: {
    fold: changesNothing,
    logged: true,
    limit: 'settings',
    moved: dropped,
  },
  initials: {
    fold: ({ publishing }, fact): void => publishing.foldInitials(fact),
    players: itsPlayer,
    logged: ({ chosenBy }) => chosenBy === 'moderator',
    limit: 'bookkeeping',
  },
} satisfies FactKinds<typeof PUBLISHING_FACTS>;
