import { findAddress, isUsername, type Site, siteOf } from '../../ladder/games/links.js';
import { Refusal, refuse } from '../../ladder/refusal.js';
import type { Sites } from '../../sites/site.js';
import { lines, type Text, t } from '../../text/text.js';
import type { Context } from './context.js';

/** A refusal gains `otherwise`, the way to do without the site. A site's own failure also goes to the log. */
export async function askSites<T>(
  { outside }: Context,
  ask: (sites: Sites) => Promise<T>,
  otherwise?: Text,
): Promise<T> {
  try {
    return await ask(outside.sites ?? refuse(t('The demo does not reach Lichess or Chess.com.')));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.cause) outside.log.warn({ err: error.cause }, error.message);
    return refuse(lines(error.text, otherwise));
  }
}

/** Reads a username, with or without its `@`, or the address of a profile. */
export function parseUsername(text: string): { handle: string; site: Site | undefined } {
  const url = findAddress(text);
  const site = url && siteOf(url);
  const handle = site ? /\/(?:@|member)\/([^/]+)/.exec(url.pathname)?.[1] : text.trim().replace(/^@/, '');
  if (handle && isUsername(handle)) return { handle, site };
  return refuse(t('That is not a username. Type it as the site shows it, or paste the address of your profile.'));
}
