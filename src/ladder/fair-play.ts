import { createHash } from 'node:crypto';
import type { Ladder } from './ladder.js';
import { refuse } from './refusal.js';
import type { Member } from './roster.js';

/** Recognises an account without naming it, so that being forgotten does not lift a suspension. */
export const fingerprint = (account: string): string => createHash('sha256').update(`barred:${account}`).digest('hex');

export function isBarred(ladder: Ladder, account: string): boolean {
  if (!ladder.suspensions.size) return false;
  const numbers = [ladder.roster.withAccount(account), ladder.barred.get(fingerprint(account))];
  return numbers.some((player) => player !== undefined && ladder.isSuspended(ladder.roster.resolve(player)));
}

/** Refuses unless these two may have a game on this ladder. */
export function checkMayPlay(ladder: Ladder, member: Member, opponent: Member): void {
  const own = ladder.roster.withAccount(member.id);
  if (member.id === opponent.id || (own !== undefined && own === ladder.roster.withAccount(opponent.id))) {
    refuse("You can't play yourself. Pick your opponent.");
  }
  if (opponent.bot) refuse("Bots don't play on the ladder. Pick a member.");
  if (isBarred(ladder, member.id)) refuse('You are suspended from this ladder. Ask a moderator about it.');
  if (isBarred(ladder, opponent.id)) refuse('Your opponent is suspended from this ladder. Ask a moderator about it.');
}
