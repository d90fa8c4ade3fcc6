// Reads what earlier releases stored or exported. A stored entry is never rewritten: it is upgraded each time it is read.

import { z } from 'zod';
import { fromNightFact } from './competitions/tournaments/format-1-nights.js';
import { FORMAT } from './facts.js';
import { troubleFromText } from './notes/format-1-troubles.js';

/** Only as much of an old entry's shape as upgrading it takes. Today's schema checks the result. */
const oldEntry = z.looseObject({ facts: z.array(z.looseObject({ type: z.string() })) });
type OldFact = z.infer<typeof oldEntry>['facts'][number];

/** For each format from 1 on, how one of its facts reads in the next. */
const STEPS: ((fact: OldFact) => OldFact)[] = [fromFormat1];

/** Spelled out, so that a later default cannot change what a stored ladder does. */
const SETTINGS_SINCE_FORMAT_2 = {
  language: 'en',
  follow: { games: 'arranged', team: null },
  playClock: null,
  startFromSite: false,
};

function fromFormat1(fact: OldFact): OldFact {
  switch (fact.type) {
    case 'open':
      return { ...fact, settings: Object.assign({}, SETTINGS_SINCE_FORMAT_2, fact.settings) };
    case 'reset':
      // Seasons that were closed then keep their champions.
      return { ...fact, title: null };
    case 'game': {
      const { channel, ...game } = fact;
      return { ...game, source: channel === undefined ? { type: 'record' } : { type: 'report', channel } };
    }
    case 'fulfilment':
      return { type: 'board-game', board: fact.fixture, game: fact.game };
    case 'placing':
      return { ...fact, type: 'listing' };
    case 'trouble': {
      const { text, ...rest } = fact;
      return typeof text === 'string' ? { ...rest, trouble: troubleFromText(text) } : fact;
    }
    case 'told':
      return { ...fact, type: 'troubles-told' };
    default:
      return fromNightFact(fact);
  }
}

/** An entry, or part of one, in today's format. Anything else comes back as it is, for the schema to refuse. */
export function upgrade(stored: unknown, format: number): unknown {
  if (format < 1 || format >= FORMAT) return stored;
  const entry = oldEntry.safeParse(stored).data;
  if (!entry) return stored;
  let { facts } = entry;
  for (const step of STEPS.slice(format - 1)) facts = facts.map(step);
  return 'format' in entry ? { ...entry, format: FORMAT, facts } : { ...entry, facts };
}
