// Who has a champion's role from the bot. Without the members intent, Discord will not say.
import type { Change } from '../change.js';
import type { Ladder } from '../ladder.js';
import { reigningChampions } from './champions.js';

const HOLDERS = 'champion.holders';

export interface Grant {
  role: string;
  player: number;
}

export const spellGrants = (grants: Grant[]): string => grants.map(({ role, player }) => `${role}:${player}`).join(' ');

export function grantsMade({ notes }: Ladder): Grant[] {
  const stored = String(notes.marks.get(HOLDERS) ?? '').matchAll(/(\S+):(\d+)/g);
  return Array.from(stored, ([, role = '', player]) => ({ role, player: Number(player) }));
}

export function noteGrants(change: Change, grants: Grant[]): void {
  change.add({ type: 'mark', name: HOLDERS, value: spellGrants(grants) });
}

export function grantsDue(ladder: Ladder): Grant[] {
  const role = ladder.settings.championRole;
  if (!role) return [];
  return reigningChampions(ladder).flatMap((player) => (ladder.roster.accountOf(player) ? [{ role, player }] : []));
}

export const grantsOutside = (grants: Grant[], others: Grant[]): Grant[] =>
  grants.filter(({ role, player }) => !others.some((other) => other.role === role && other.player === player));
