// From what a button carries to its tournament, round or board.
import { z } from 'zod';
import type { Change } from '../../ladder/change.js';
import type { Board } from '../../ladder/competitions/boards.js';
import { Field } from '../../ladder/competitions/tournaments/field.js';
import { checkHosts } from '../../ladder/competitions/tournaments/hosting.js';
import { boardsOf, type Round } from '../../ladder/competitions/tournaments/tournament.js';
import type { Ladder } from '../../ladder/ladder.js';
import { refuse } from '../../ladder/refusal.js';
import { slash, t } from '../../text/text.js';
import { type Action, action, OUTDATED, whole } from '../core/command.js';
import type { Context } from '../core/context.js';

/** What a message's buttons carry: the tournament's number, and its round's id. The tournament's own message is 0. */
export type MessagePlace = [tournament: number, round: number];

export const TAKEN_BACK = t('That round was taken back. {show} has the tournament as it stands.', {
  show: slash('tournament show'),
});

export function findField({ ladder, now }: { ladder: Ladder; now: number }, number: number): Field {
  return new Field(ladder, ladder.tournaments.all[number - 1] ?? refuse(OUTDATED), now);
}

/** Refuses anyone who does not run it. */
export function findHosted(context: Context, number: number): Field {
  const field = findField(context, number);
  checkHosts(field, context.me, context.isModerator);
  return field;
}

/** A host's one write. */
export const writeAsHost = <T>(
  context: Context,
  number: number,
  decide: (change: Change, field: Field) => T | Promise<T>,
): Promise<T> => context.write((change) => decide(change, findHosted(context, number)));

export const findRound = ({ tournament }: Field, id: number): Round =>
  tournament.rounds.find((round) => round.id === id) ?? refuse(id <= tournament.published ? TAKEN_BACK : OUTDATED);

export const findBoard = ({ tournament }: Field, number: number): Board =>
  boardsOf(tournament).find((board) => board.number === number) ?? refuse(TAKEN_BACK);

/** A moderator's button that carries only the tournament's number. */
export const hostAction = (name: string, run: Action<[number]>['run']): Action<[number]> =>
  action({ name, audience: 'moderators', args: z.tuple([whole]), run });

/** The same for any member. */
export const memberAction = (name: string, run: Action<[number]>['run']): Action<[number]> =>
  action({ name, audience: 'members', args: z.tuple([whole]), run });

export const placeAction = (name: string, run: Action<MessagePlace>['run']): Action<MessagePlace> =>
  action({ name, audience: 'members', args: z.tuple([whole, whole.min(0)]), run });
