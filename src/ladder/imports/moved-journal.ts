import type { Entry, Fact } from '../facts.js';
import type { Ladder } from '../ladder.js';
import type { Settings } from '../settings.js';

/** Where a rebuilt ladder may post. A file's own word is not enough: it could name another server's channel. */
export interface Surroundings {
  isOurs(channelOrRole: string): boolean;
  /** Takes the place of a report's channel. */
  channel: string;
}

/** An entry without the channels and roles of another server, and without the marks that point into them. */
export function resettled(entry: Entry, { isOurs, channel }: Surroundings): Entry {
  const ours = (id: string | null): string | null => (id !== null && isOurs(id) ? id : null);
  const moved = <S extends Partial<Settings>>(settings: S): S => {
    const places = (['championRole', 'boardChannel', 'logChannel'] as const).filter((name) => settings[name]);
    const { weekly } = settings;
    return {
      ...settings,
      ...Object.fromEntries(places.map((name) => [name, ours(settings[name] ?? null)])),
      ...(weekly && { weekly: { ...weekly, channel: ours(weekly.channel) } }),
    };
  };
  const facts = entry.facts.flatMap((fact): Fact[] => {
    if (fact.type === 'open') return [{ ...fact, settings: moved(fact.settings) }];
    if (fact.type === 'settings') return [{ ...fact, changes: moved(fact.changes) }];
    if (fact.type === 'game' && fact.channel) return [{ ...fact, channel: ours(fact.channel) ?? channel }];
    if (fact.type === 'trouble' || fact.type === 'told' || fact.type === 'notice') return [];
    const pointsAway = fact.type === 'mark' && typeof fact.value === 'string' && !isOurs(fact.value);
    return pointsAway ? [] : [fact];
  });
  return { ...entry, once: undefined, facts };
}

/** Whether a ladder has gone on from the state that `copy` is in, so that the copy can add nothing to it. */
export function continues(ladder: Ladder, copy: Ladder): boolean {
  const last = copy.games.all.at(-1);
  // Entries are timed to the millisecond, so one that both have shows that they are the same ladder.
  const isSame = last
    ? ladder.games.find(last.number)?.source.at === last.source.at
    : ladder.lastEntryAt === copy.lastEntryAt;
  return isSame && ladder.length >= copy.length && ladder.lastEntryAt >= copy.lastEntryAt;
}
