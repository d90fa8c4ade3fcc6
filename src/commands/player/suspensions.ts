// What /player suspend and reinstate share. Both answer privately: whether to tell the club is the moderators' call.

import type { Ladder } from '../../ladder/ladder.js';
import { fingerprintsOf, playersBehind, playersWith, samePersonAs } from '../../ladder/people/fingerprints.js';
import { Refusal } from '../../ladder/refusal.js';
import { bold, inline, lines, type Text, t, userText } from '../../text/text.js';
import { REASON } from '../core/common-options.js';
import type { Context } from '../core/context.js';
import { onLadder } from '../core/ladders.js';
import type { Person } from '../core/players.js';

export const NOTE = { ...REASON, help: t('Why, for the log. The player can read it in their own data') } as const;
export const EVERYWHERE = {
  type: 'boolean',
  help: t("On all of the server's ladders, and not only this one"),
} as const;

/** A refusal on one ladder must not stop the others, so it becomes that ladder's answer. */
export function refusalText(error: unknown): Text {
  if (!(error instanceof Refusal)) throw error;
  return error.text;
}

/** The players that someone is, or was before being forgotten. */
export function playersOfPerson(ladder: Ladder, person: Person): number[] {
  if ('member' in person) return playersBehind(ladder, person.member.id);
  return samePersonAs(ladder, ladder.roster.resolve(person.player));
}

/** Runs a task for the same person on each of the server's other ladders, and gives a line for each. */
export async function onOtherLadders(
  context: Context,
  person: Person,
  task: (there: Context, found: Person) => Promise<Text>,
): Promise<Text> {
  const others = context.directory.ladders.filter(({ id }) => id !== context.ladderId);
  if (!others.length) return t('This server has no other ladder.');
  const results: Text[] = [];
  for (const listing of others) {
    const result = await onLadder(context, listing, async (there) => {
      if (!there.isOpen) return t('That ladder cannot be read.');
      const found = findOn(there.ladder, context.ladder, person);
      return found ? task(there, found) : t('I do not know them there.');
    }).catch(refusalText);
    results.push(inline`${bold(inline`${userText(listing.name)}:`)} ${result}`);
  }
  return lines(...results);
}

/** A player without an account is found on another ladder by their fingerprint, or else by their name. */
function findOn(there: Ladder, here: Ladder, person: Person): Person | undefined {
  if ('member' in person) return person;
  const member = here.roster.memberOf(person.player);
  if (member) return { member };
  const fingerprints = fingerprintsOf(here, person.player);
  const [recognised] = fingerprints.length ? playersWith(there, fingerprints) : [];
  if (recognised !== undefined) return { player: recognised };
  if (here.roster.isForgotten(person.player)) return undefined;
  const [namesake] = there.roster.named(here.roster.givenName(person.player));
  if (namesake === undefined || there.roster.accountOf(namesake)) return undefined;
  return { player: namesake };
}
