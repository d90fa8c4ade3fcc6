import type { Night } from '../../ladder/competitions/night-list.js';
import { refuse } from '../../ladder/refusal.js';
import { OUTDATED } from '../core/command.js';
import type { Context } from '../core/context.js';

/** What a night's buttons carry: the night's number, and that of the round in their message. The sign-up is round 0. */
export type NightAndRound = [night: number, round: number];

export const findNight = ({ ladder }: Context, number: number): Night =>
  ladder.nights.all[number - 1] ?? refuse(OUTDATED);
