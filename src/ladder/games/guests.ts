// Players without a Discord account. A member can report a game against one, and a moderator answers for them.

import { z } from 'zod';
import { t } from '../../text/text.js';
import type { Ladder } from '../ladder.js';
import { checkNotBarred } from '../people/fair-play.js';
import type { Member } from '../people/roster.js';
import { refuse } from '../refusal.js';

interface Guest {
  player: number;
  name: string;
}

export type Opponent = Member | Guest;

export const opponentSchema: z.ZodType<Opponent> = z.union([
  z.object({ id: z.string(), name: z.string() }),
  z.object({ player: z.int(), name: z.string() }),
]);

export const isGuest = ({ roster }: Ladder, player: number): boolean =>
  !roster.accountOf(player) && !roster.isForgotten(player);

/** Those whom a member could report a game against. */
export const guestsOf = (ladder: Ladder): number[] =>
  ladder.roster.numbers.filter(
    (player) => isGuest(ladder, player) && ladder.isPlayer(player) && !ladder.isSuspended(player),
  );

export const asOpponent = ({ roster }: Ladder, player: number): Opponent =>
  roster.memberOf(player) ?? { player, name: roster.givenName(player) };

/** A guest may have been merged into a member while a question waited. */
export const currentOpponent = (ladder: Ladder, opponent: Opponent): Opponent =>
  'id' in opponent ? opponent : asOpponent(ladder, ladder.roster.resolve(opponent.player));

/** Undefined for a member who is not on the roster yet. */
export const numberOf = ({ roster }: Ladder, opponent: Opponent): number | undefined =>
  'id' in opponent ? roster.withAccount(opponent.id) : roster.resolve(opponent.player);

export function checkMayPlayGuest(ladder: Ladder, member: Member, { player }: Guest): void {
  checkNotBarred(ladder, member);
  if (ladder.isSuspended(player)) refuse(t('Your opponent is suspended from this ladder. Ask a moderator about it.'));
  if (ladder.roster.isForgotten(player)) refuse(t('That player has left this ladder.'));
}
