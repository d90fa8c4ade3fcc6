// From what was typed to who is meant.

import { z } from 'zod';
import type { Change } from '../../ladder/change.js';
import type { Ladder } from '../../ladder/ladder.js';
import { MOST_CHOICES } from '../../ladder/limits.js';
import { nameOf } from '../../ladder/naming.js';
import { isClaimable } from '../../ladder/people/claiming.js';
import { isNearMiss, nameKey, withoutAccents } from '../../ladder/people/names.js';
import { Refusal, refuse } from '../../ladder/refusal.js';
import { tidyName } from '../../text/characters.js';
import { allOf, bold, sentences, slash, type Text, t, userText } from '../../text/text.js';
import type { Context } from './context.js';
import type { Option, Suggestion } from './options.js';
import type { Member } from './request.js';

/** Someone on the roster, a member who is not on it yet, or a name that nobody has. */
export type Named = Person | { name: string };
export type Person = { player: number } | { member: Member };

/** Looking for a typing error is slow, so only this many names are tried. */
const MOST_COMPARED = 2000;

type Filter = (player: number) => boolean;

/** A member, as a draft keeps one. */
export const memberSchema = z.object({ id: z.string(), name: z.string() });
export const personSchema = z.union([z.object({ player: z.int() }), z.object({ member: memberSchema })]);

/** Of several who share the name, those who pass `isLikely` are meant: by default, those who have played. */
export async function identify(context: Context, text: string, isLikely?: Filter): Promise<Named> {
  const { ladder, request } = context;
  const account = /^<@!?(\w+)>$/.exec(text.trim())?.[1];
  if (account) return identifyAccount(context, account);
  const name = tidyName(text);
  if (!name || /<[@#]/.test(name)) refuse(t('Name one player, by mention or by name.'));
  const exact = ladder.roster.named(name);
  const holders = exact.length ? exact : ladder.roster.named(name.replace(/^@/, ''));
  const likely = holders.filter(isLikely ?? ((player) => ladder.isPlayer(player)));
  const found = likely.length ? likely : holders;
  if (found.length > 1) {
    const names = allOf(found.slice(0, 5).map((player) => bold(userText(ladder.roster.exactName(player)))));
    refuse(t('Several players have that name: {names}. Pick one from the list, or mention them.', { names }));
  }
  if (found[0] !== undefined) return { player: found[0] };
  return nameKey(name) === nameKey(request.member.name) ? { member: request.member } : { name };
}

async function identifyAccount({ ladder, request, outside }: Context, account: string): Promise<Person> {
  const player = ladder.roster.withAccount(account);
  if (player !== undefined) return { player };
  const member = account === request.member.id ? request.member : await outside.servers.member(request.server, account);
  if (!member) refuse(t('That account is not in this server. Type a name instead.'));
  if (member.bot) refuse(t("Bots don't play on the ladder. Pick a member."));
  return { member };
}

/** Someone on the roster. Without a text, whoever asks. */
export async function findPlayer(context: Context, text: string | undefined, isLikely?: Filter): Promise<number> {
  if (text === undefined) {
    return (
      context.me ?? refuse(t('You have no games here yet. Play one and {report} it.', { report: slash('report') }))
    );
  }
  const named = await identify(context, text, isLikely);
  if ('player' in named) return named.player;
  if ('member' in named) refuse(t('{name} has no games here yet.', { name: userText(named.member.name) }));
  return refuse(unknown(context.ladder, named.name));
}

/** Someone on the roster, or any member of the server. */
export async function findPerson(context: Context, text: string, isLikely?: Filter): Promise<Person> {
  const named = await identify(context, text, isLikely);
  return 'name' in named ? refuseUnknown(context.ladder, text) : named;
}

/** Puts them on the roster if they are not. Ask first before doing so with a mere name. */
export function enrol(change: Change, named: Named): number {
  const { roster } = change.ladder;
  if ('player' in named) return roster.resolve(named.player);
  if ('member' in named) return change.playerFor(named.member);
  return roster.named(named.name)[0] ?? change.newPlayer(named.name);
}

/** A name that nobody on the ladder has, where any member of the server would do. The bot then offers a picker. */
export class UnknownMember extends Refusal {
  constructor(
    text: Text,
    readonly typed: string,
  ) {
    super(text);
  }
}

export function refuseUnknown(ladder: Ladder, typed: string): never {
  throw new UnknownMember(unknown(ladder, tidyName(typed)), typed);
}

/** Says that nobody has a name, and who may have been meant. */
export function unknown(ladder: Ladder, name: string): Text {
  const isMistyped = (player: number): boolean => {
    const other = ladder.roster.givenName(player);
    const isClose = Math.abs(other.length - name.length) <= 2 && isNearMiss(other, name);
    return isClose && ladder.isPlayer(player);
  };
  const [containing] = matching(ladder, name, 1, (player) => ladder.isPlayer(player));
  const likely = containing ?? ladder.roster.numbers.slice(0, MOST_COMPARED).find(isMistyped);
  return sentences(
    t('Nobody here is called <b>{name}</b>.', { name: userText(name) }),
    likely !== undefined && t('Did you mean <b>{name}</b>?', { name: nameOf(ladder, likely) }),
  );
}

export function suggestPlayers(
  ladder: Ladder,
  typed: string,
  isWanted: Filter = (player) => ladder.isPlayer(player),
): Suggestion[] {
  const { roster } = ladder;
  return matching(ladder, typed, MOST_CHOICES, isWanted).map((player) => {
    const name = roster.exactName(player);
    const isShared = name !== roster.givenName(player);
    const note = isShared && !roster.accountOf(player) ? t('no account') : undefined;
    return { value: name.slice(0, 100), note };
  });
}

/** An option that names a player without an account. */
export const NAME_ONLY = {
  type: 'player',
  suggest: (ladder: Ladder, typed: string) => suggestPlayers(ladder, typed, (player) => isClaimable(ladder, player)),
} as const satisfies Partial<Option>;

/** Names that start with the text come first, then whoever played last. */
function matching(ladder: Ladder, typed: string, most: number, isWanted: Filter): number[] {
  const wanted = searchable(typed.replace(/^@/, ''));
  const ratings = ladder.history.at(ladder.lastEntryAt);
  const candidates = ladder.roster.numbers
    .map((player) => ({ player, index: searchable(ladder.roster.givenName(player)).indexOf(wanted) }))
    .filter(({ index }) => index >= 0)
    .map(({ player, index }) => ({ player, isPrefix: index === 0, playedAt: ratings.player(player).lastPlayedAt }))
    .sort((a, b) => Number(b.isPrefix) - Number(a.isPrefix) || b.playedAt - a.playedAt);
  const found: number[] = [];
  for (const { player } of candidates) {
    if (isWanted(player)) found.push(player);
    if (found.length === most) break;
  }
  return found;
}

const searchable = (text: string): string => withoutAccents(text).replace(/\s/g, '').toLowerCase();
