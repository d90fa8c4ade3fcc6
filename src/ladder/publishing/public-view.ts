import { isRated } from '../games/games.js';
import { canonicalLink } from '../games/links.js';
import type { Ladder } from '../ladder.js';
import { initialsOf } from './initials.js';

/** A suspended player is shown exactly as a forgotten one, since a name without a rank would give the suspension away. */
const isNameless = (ladder: Ladder, player: number): boolean =>
  ladder.roster.isForgotten(player) || ladder.isSuspended(player);

/** Everyone with a name and a rated game or a seed has one. */
export function hasWebPage(ladder: Ladder, player: number): boolean {
  const { roster, games, seeds } = ladder;
  if (isNameless(ladder, player) || roster.resolve(player) !== player) return false;
  return games.hasAny(player, isRated) || roster.numbersOf(player).some((each) => seeds.of(each).length > 0);
}

/** By a choice on this ladder, or as one of the `accounts` that chose them for the whole server. */
export function showsInitials(
  { roster, publishing }: Ladder,
  player: number,
  accounts: ReadonlySet<string | undefined>,
): boolean {
  if (publishing.hasInitials(player)) return true;
  return accounts.size > 0 && roster.numbersOf(player).some((each) => accounts.has(roster.accountOf(each)));
}

/**
 * The ladder as the public may see it. Whatever builds a page from this gets initials where they were chosen,
 * no suspended player's name, and no link but to a game site, without having to remember any of that.
 */
export function publicView(ladder: Ladder, accountsWithInitials: readonly string[]): Ladder {
  const { roster, links, games } = ladder;
  const accounts = new Set(accountsWithInitials);
  const hasInitials = (player: number): boolean => showsInitials(ladder, player, accounts);
  const isForgotten = (player: number): boolean => isNameless(ladder, player);
  const nameOf = (player: number): string => {
    if (isForgotten(player)) return `Anonymous ${player + 1}`;
    return hasInitials(player) ? initialsOf(roster.givenName(player)) : roster.nameOf(player);
  };
  const linkOf = (number: number): string | undefined => {
    const link = links.of(number);
    if (link === undefined) return undefined;
    const { white, black } = games.get(number);
    // The site's page would name both players.
    const isHidden = [white, black].some((player) => hasInitials(player) || isForgotten(player));
    return isHidden ? undefined : canonicalLink(link);
  };
  // Lists of an earlier time keep a forgotten player and drop a suspended one, which would tell them apart.
  const isSuspended = (player: number, time = Infinity): boolean =>
    time === Infinity ? isNameless(ladder, player) : ladder.isSuspended(player, time);
  return overriding<Ladder & { isPublic?: boolean }>(ladder, {
    isPublic: true,
    isSuspended,
    roster: overriding(roster, { isForgotten, nameOf, givenName: nameOf, exactName: nameOf }),
    links: overriding(links, { of: linkOf }),
  });
}

/** The object with some members replaced. The others still run on the original, which has the private fields. */
function overriding<T extends object>(original: T, replaced: Partial<T>): T {
  return new Proxy(original, {
    get(_, key) {
      const value: unknown = Reflect.get(key in replaced ? replaced : original, key);
      return typeof value === 'function' ? value.bind(original) : value;
    },
  });
}
