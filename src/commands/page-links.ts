import { PATHS } from '../html/paths.js';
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
