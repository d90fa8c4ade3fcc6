import { isRated } from '../games/games.js';
import { canonicalLink } from '../games/links.js';
import type { Ladder } from '../ladder.js';
import { initialsOf } from './initials.js';

/** Everyone with a rated game or a seed has one, until they are forgotten. */
export function hasWebPage({ roster, games, seeds }: Ladder, player: number): boolean {
  if (roster.isForgotten(player) || roster.resolve(player) !== player) return false;
  return games.hasAny(player, isRated) || roster.numbersOf(player).some((each) => seeds.of(each).length > 0);
}

/**
 * The ladder as the public may see it. Whatever builds a page from this gets initials where they were chosen,
 * and no link but to a game site, without having to remember either.
 */
export function publicView(ladder: Ladder): Ladder {
  const { roster, links, games, publishing } = ladder;
  const nameOf = (player: number): string =>
    publishing.hasInitials(player) ? initialsOf(roster.givenName(player)) : roster.nameOf(player);
  const linkOf = (number: number): string | undefined => {
    const link = links.of(number);
    if (link === undefined) return undefined;
    const { white, black } = games.get(number);
    // The site's page would name both players.
    const isHidden = [white, black].some((player) => publishing.hasInitials(player) || roster.isForgotten(player));
    return isHidden ? undefined : canonicalLink(link);
  };
  return overriding(ladder, {
    roster: overriding(roster, { nameOf, givenName: nameOf, exactName: nameOf }),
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
