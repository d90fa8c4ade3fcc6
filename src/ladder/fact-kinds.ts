// What the rest of the code needs to know about each kind of fact. A new kind does not compile without its row here.
import type { Fact, FactOf } from './facts.js';
import type { Limit } from './limits.js';

interface FactKind<F> {
  /** Everyone whom it names. */
  players(fact: F): readonly (number | undefined)[];
  /** Whether moderators find it in the log. Reports and confirmations would drown that, and show in the games. */
  logged: boolean | ((fact: F) => boolean);
  /** The limit that it counts towards. */
  limit: Limit;
  /** How much it counts, if more than once. */
  size?(fact: F): number;
  /** When it says that things happened, which cannot be in the future. */
  times?(fact: F): readonly (number | undefined)[];
}

const nobody = (): number[] => [];
const itsPlayer = ({ player }: { player: number }): number[] => [player];
const itsGames = ({ games }: { games: number[] }): number => games.length;

const KINDS: { [Type in Fact['type']]: FactKind<FactOf<Type>> } = {
  open: { players: nobody, logged: false, limit: 'settings' },
  settings: { players: nobody, logged: true, limit: 'settings' },
  placing: { players: nobody, logged: true, limit: 'settings' },
  rule: { players: nobody, logged: true, limit: 'rules' },

  game: {
    players: ({ white, black }) => [white, black],
    logged: ({ channel }) => channel === undefined,
    limit: 'games',
    times: ({ at }) => [at],
  },
  status: {
    players: nobody,
    logged: ({ status, ruling }) => ruling || status !== 'counted',
    limit: 'answers',
    size: itsGames,
  },
  correction: {
    players: ({ changes }) => [changes.white, changes.black],
    logged: true,
    limit: 'corrections',
    times: ({ changes }) => [changes.at],
  },
  reminder: { players: nobody, logged: false, limit: 'bookkeeping' },
  agreement: { players: nobody, logged: false, limit: 'answers' },
  notice: { players: nobody, logged: false, limit: 'bookkeeping', size: itsGames },
  import: { players: nobody, logged: true, limit: 'imports' },
  batch: {
    players: ({ white, black }) => white.concat(black),
    logged: false,
    limit: 'games',
    size: ({ at }) => at.length,
    times: ({ at }) => at,
  },
  'import-undo': { players: nobody, logged: true, limit: 'corrections' },

  reset: { players: nobody, logged: true, limit: 'seasons', times: ({ at }) => [at] },
  'reset-undo': { players: nobody, logged: true, limit: 'corrections' },

  people: { players: nobody, logged: false, limit: 'bookkeeping' },
  seed: { players: itsPlayer, logged: true, limit: 'seeds' },
  claim: { players: ({ player, claimant }) => [player, claimant], logged: true, limit: 'playerChanges' },
  merge: { players: ({ from, into }) => [from, into], logged: true, limit: 'merges' },
  'merge-undo': { players: ({ from }) => [from], logged: true, limit: 'merges' },
  rename: { players: itsPlayer, logged: true, limit: 'playerChanges' },
  erasure: { players: itsPlayer, logged: true, limit: 'playerChanges' },
  suspension: { players: itsPlayer, logged: true, limit: 'suspensions', size: ({ voided }) => voided.length },
  reinstatement: { players: itsPlayer, logged: true, limit: 'playerChanges' },

  challenge: {
    players: ({ challenger, white, black }) => [challenger, white, black],
    logged: false,
    limit: 'challenges',
  },
  'challenge-answer': { players: nobody, logged: false, limit: 'answers' },
  night: { players: ({ host }) => [host], logged: false, limit: 'nights' },
  attendance: { players: itsPlayer, logged: false, limit: 'answers' },
  round: {
    players: ({ boards, bye }) => [...boards.flat(), bye],
    logged: false,
    limit: 'boards',
    size: ({ boards }) => boards.length,
  },
  'night-end': { players: nobody, logged: false, limit: 'answers' },
  fulfilment: { players: nobody, logged: false, limit: 'answers' },

  mark: { players: nobody, logged: false, limit: 'bookkeeping' },
  trouble: { players: nobody, logged: false, limit: 'bookkeeping' },
  told: { players: nobody, logged: false, limit: 'bookkeeping' },
};

const kindOf = (fact: Fact): FactKind<Fact> => KINDS[fact.type] as FactKind<Fact>;

export const playersNamedBy = (fact: Fact): number[] =>
  kindOf(fact)
    .players(fact)
    .filter((player) => player !== undefined);

export const timesIn = (fact: Fact): number[] => (kindOf(fact).times?.(fact) ?? []).filter((at) => at !== undefined);

export function isLogged(fact: Fact): boolean {
  const { logged } = kindOf(fact);
  return typeof logged === 'boolean' ? logged : logged(fact);
}

export const limitOf = (fact: Fact): Limit => kindOf(fact).limit;

export const sizeOf = (fact: Fact): number => Math.max(1, kindOf(fact).size?.(fact) ?? 1);
