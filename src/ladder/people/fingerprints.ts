// What is kept of a forgotten member, so that being forgotten gets round neither the daily cap nor a suspension.

import { createHash } from 'node:crypto';
import { WEEK } from '../../engine/game.js';
import type { LadderGame } from '../games/games.js';
import type { Ladder } from '../ladder.js';

/** As long as the daily backups hold the member anyway. */
const FINGERPRINT_LASTS = WEEK;

/** Recognises an account without naming it. */
export const fingerprint = (account: string): string => createHash('sha256').update(`barred:${account}`).digest('hex');

/** The forgotten players that this account was, as far as that is still known. Oldest first. */
export function formerSelves({ erasures }: Pick<Ladder, 'erasures'>, account: string): readonly number[] {
  const { fingerprints } = erasures;
  return fingerprints.size ? (fingerprints.get(fingerprint(account)) ?? []) : [];
}

/** The forgotten players that an account was, and the player that it is now. */
export function playersBehind(ladder: Pick<Ladder, 'erasures' | 'roster'>, account: string): number[] {
  const former = formerSelves(ladder, account).map((player) => ladder.roster.resolve(player));
  const present = ladder.roster.withAccount(account);
  return present === undefined ? former : [...former, present];
}

export const fingerprintLapses = ({ erasures }: Ladder, player: number): number =>
  (erasures.timeOf(player) ?? 0) + FINGERPRINT_LASTS;

/** When a forgotten player's fingerprint is to go. Undefined while a suspension needs it. */
export const fingerprintDue = (ladder: Ladder, player: number): number | undefined =>
  ladder.isSuspended(ladder.roster.resolve(player)) ? undefined : fingerprintLapses(ladder, player);

/** Someone who is not suspended and has not played lately has nothing to get round. */
export function needsFingerprint(ladder: Ladder, player: number, now: number): boolean {
  const isRecent = ({ source }: LadderGame): boolean => source.type === 'report' && now - source.at < FINGERPRINT_LASTS;
  return ladder.isSuspended(player) || ladder.games.hasAny(player, isRecent);
}

/** The fingerprints by which a player, forgotten or not, is known on any ladder. */
export function fingerprintsOf({ roster, erasures }: Ladder, player: number): string[] {
  const numbers = new Set(roster.numbersOf(player));
  const kept = [...erasures.fingerprints].filter(([, players]) => players.some((each) => numbers.has(each)));
  const accounts = [...numbers].flatMap((each) => roster.accountOf(each) ?? []);
  return [...kept.map(([hash]) => hash), ...accounts.map(fingerprint)];
}

/** The players, forgotten or present, who have one of these fingerprints. */
export function playersWith({ roster, erasures }: Ladder, wanted: string[]): number[] {
  const former = wanted.flatMap((hash) => erasures.fingerprints.get(hash) ?? []);
  const present = roster.numbers.filter((player) => {
    const account = roster.accountOf(player);
    return account !== undefined && wanted.includes(fingerprint(account));
  });
  return [...new Set([...former, ...present].map((player) => roster.resolve(player)))];
}

/** A player, then whoever the same member was before being forgotten or has become since, as far as that is known. */
export function samePersonAs(ladder: Ladder, player: number): number[] {
  if (!ladder.erasures.fingerprints.size) return [player];
  return [...new Set([player, ...playersWith(ladder, fingerprintsOf(ladder, player))])];
}
