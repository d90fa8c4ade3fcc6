import type { Site } from '../../ladder/games/links.js';
import { importedAs, takeOver } from '../../ladder/imports/take-over.js';
import { Refusal } from '../../ladder/refusal.js';
import { lines, type Text, t, userText } from '../../text/text.js';
import type { Context } from '../core/context.js';
import { readSummaries } from '../core/ladders.js';

/** Hands a member who has proved a username its imported games, on every ladder of the server. Gives a line for each. */
export async function takeOverGames(context: Context, site: Site, username: string): Promise<Text> {
  const { store, request, outside } = context;
  const { server, member } = request;
  const told: Text[] = [];
  for (const { listing, ladder: summary } of await readSummaries(context, context.directory)) {
    if (importedAs(summary.roster, username).length === 0) continue;
    const address = { server, ladder: listing.id };
    try {
      const count = await store.write(address, { now: outside.now(), member }, (change) =>
        context.pacer.run(takeOver(change, member, site, username)),
      );
      const ladder = userText(listing.name);
      if (count > 0) {
        told.push(
          t(
            '{count, plural, one {# imported game on {ladder} is now yours.} other {# imported games on {ladder} are now yours.}}',
            { count, ladder },
          ),
        );
      }
    } catch (error) {
      // The proof is stored, and a ladder that is at one of its limits must not deny that.
      if (!(error instanceof Refusal)) throw error;
      told.push(error.text);
    }
  }
  return lines(...told);
}
