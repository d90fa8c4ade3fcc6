// A tournament or a match on a site, in terms that are the same for all of them.
import type { Flaw, SiteGame } from '../../ladder/games/site-games.js';
import { refuse } from '../../ladder/refusal.js';
import { slash, t } from '../../text/text.js';

export interface SiteEvent {
  name: string;
  /** Undefined if the site does not tell. */
  startsAt: number | undefined;
  isOver: boolean;
  /** In any order. */
  games: (SiteGame | Flaw)[];
  /** It is too large to read whole, so these are only the games of the usernames that were asked for. */
  isPartial: boolean;
}

/** Takes the number of games that have been read. */
export type OnGames = (count: number) => void;

export function refuseAsTooLarge(): never {
  return refuse(
    t('That event is too large to read from here. Download its games as PGN, and give that to {command}.', {
      command: slash('ladder import'),
    }),
  );
}
