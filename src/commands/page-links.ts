import { PATHS } from '../html/paths.js';
import type { Ladder } from '../ladder/ladder.js';
import { hasWebPage } from '../ladder/publishing/public-view.js';
import type { Listing } from '../storage/directory.js';
import { t } from '../text/text.js';
import type { LinkButton } from '../views/reply.js';
import type { Outside } from './core/outside.js';

/** A command's context, or a job's. */
export interface PublishedContext {
  readonly listing: Listing;
  readonly outside: Outside;
}

/** Undefined unless the ladder is published, and the pages are served. */
export function pageUrl({ listing, outside }: PublishedContext, path: string = PATHS.standings): string | undefined {
  if (!listing.webKey || !outside.webUrl) return undefined;
  return `${outside.webUrl}/${listing.webKey}/${path === PATHS.standings ? '' : path}`;
}

/** A reply's button to one of `PATHS`, or none. */
export function pageLinks(context: PublishedContext, path: string): LinkButton[] {
  const url = pageUrl(context, path);
  return url ? [{ label: t('Web page'), url }] : [];
}

/** To all the games, one player's page or two players' head to head. None if one of them has no page yet. */
export function playerPageLinks(
  context: PublishedContext & { ladder: Ladder },
  players: readonly number[],
): LinkButton[] {
  if (!players.every((player) => hasWebPage(context.ladder, player))) return [];
  const [one, other] = players;
  if (one === undefined) return pageLinks(context, PATHS.games());
  return pageLinks(context, other === undefined ? PATHS.player(one) : PATHS.versus(one, other));
}
