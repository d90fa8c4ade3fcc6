// What on a ladder is about one person, and what must be settled before it is erased.

import { BEGINNING } from '../../engine/game.js';
import type { Change } from '../change.js';
import { kindOfDetail, playersNamedBy } from '../fact-kinds.js';
import type { Detail } from '../facts.js';
import { everPlayersOf, type LadderGame } from '../games/games.js';
import { answererOf } from '../games/waiting.js';
import type { Ladder } from '../ladder.js';
import type { LogLine } from '../log.js';
import type { Alias } from './aliases.js';
import { fingerprint, needsFingerprint } from './fingerprints.js';
import { closeClaims } from './merging.js';
import type { Handle } from './roster.js';

/** Tells a player's details, under any of their numbers, from everyone else's. A fingerprint is not among them. */
export function detailsAbout(ladder: Ladder, player: number): (detail: Detail) => boolean {
  const numbers = new Set(ladder.roster.numbersOf(player));
  return (detail) => {
    const players = kindOfDetail(detail).erasedWith(detail, ladder);
    return players.some((each) => numbers.has(each));
  };
}

/** What this player did, and what was done to them or their games. */
export function logAbout(ladder: Ladder, player: number): LogLine[] {
  const numbers = new Set(ladder.roster.numbersOf(player));
  return ladder.log.lines.filter(({ by, fact, game }) => {
    const named = [by, ...playersNamedBy(fact), ...everPlayersOf(game)];
    return named.some((each) => each !== undefined && numbers.has(each));
  });
}

/** Reports that this player has yet to answer. */
export const unanswered = (ladder: Ladder, player: number): LadderGame[] =>
  ladder.games.open.filter((game) => game.status === 'waiting' && answererOf(ladder, game) === player);

/** Leaves nothing waiting for a player who is about to lose their name, and lets them escape nothing. */
export function prepareToForget(change: Change, player: number): void {
  const { ladder } = change;
  const { roster } = ladder;
  const numbers = roster.numbersOf(player);
  change.add({ type: 'erasure', player });
  closeClaims(change, (claimant, claimed) => numbers.includes(claimant) || numbers.includes(claimed));
  // No reminder could reach them. These games now take the course of any that goes unanswered.
  for (const { number } of unanswered(ladder, player)) {
    if (ladder.reports.remindedAt(number) === undefined) change.add({ type: 'reminder', game: number });
  }
  if (!needsFingerprint(ladder, player, change.now)) return;
  for (const account of accountsOf(ladder, player)) {
    change.addDetail({ type: 'barred', player, fingerprint: fingerprint(account) });
  }
}

export const accountsOf = ({ roster }: Ladder, player: number): string[] =>
  roster.numbersOf(player).flatMap((each) => roster.accountOf(each) ?? []);

export const handlesOf = ({ roster }: Ladder, player: number): Handle[] =>
  [...roster.handles.values()].filter((handle) => roster.resolve(handle.player) === player);

/** All by which a free text could name the player. */
export function aliasesOf(ladder: Ladder, player: number): Alias[] {
  const handles = ladder.roster.usernamesOf(player);
  const fixed = [...accountsOf(ladder, player), ...handles].map((text) => ({ text, since: BEGINNING }));
  const names = ladder.roster.namesOf(player).map((text) => ({ text, since: ladder.roster.namedSince(player, text) }));
  return [...fixed, ...names];
}
