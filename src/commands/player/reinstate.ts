import { z } from 'zod';
import { giveReason } from '../../ladder/games/rulings.js';
import type { Ladder } from '../../ladder/ladder.js';
import { nameOf } from '../../ladder/naming.js';
import { heldGames, reinstate, suspensionsOf } from '../../ladder/people/suspending.js';
import { dropFingerprints } from '../../storage/erasure.js';
import { allOf, lines, sentences, type Text, t } from '../../text/text.js';
import { showMoves } from '../../views/moves.js';
import type { Reply } from '../../views/reply.js';
import { command } from '../core/command.js';
import type { Context } from '../core/context.js';
import { findPerson, type Person, personSchema, suggestPlayers } from '../core/players.js';
import { CANCEL, question } from '../core/question.js';

import { EVERYWHERE, NOTE, onOtherLadders, playersOfPerson, refusalText } from './suspensions.js';

const restoreOrNot = question({
  name: 'reinstate',
  audience: 'moderators',
  draft: z.object({ players: z.array(z.int()), reason: z.string().optional(), elsewhere: personSchema.optional() }),
  answer: (context, { players, reason, elsewhere }, answer) =>
    liftAll(context, players, elsewhere, answer === 'restore', reason),
});

export const reinstatePlayer = command({
  name: 'player reinstate',
  help: t('Lift a suspension, and restore the games that it voided'),
  options: {
    player: {
      type: 'player',
      help: t('Who may play again'),
      required: true,
      suggest: (ladder, typed) => suggestPlayers(ladder, typed, (player) => ladder.isSuspended(player)),
    },
    games: {
      type: 'text',
      help: t('What happens to the games that the suspension voided'),
      choices: { restore: t('restore: they count again'), void: t('void: they stay out') },
    },
    reason: NOTE,
    everywhere: EVERYWHERE,
  },
  private: true,
  async run(context, { player, games, reason, everywhere }) {
    const { ladder } = context;
    const person = await findPerson(context, player, (each) => ladder.isSuspended(each));
    const players = suspendedAs(ladder, person);
    const elsewhere = everywhere ? person : undefined;
    const held = heldGames(ladder, suspensionsOf(ladder, players)).size;
    const mustAsk = games === undefined && (held > 0 || everywhere);
    if (!mustAsk) return liftAll(context, players, elsewhere, games === 'restore', reason);
    const text = everywhere
      ? t('What should happen to any games that the suspensions struck out?')
      : t(
          'The suspension struck out {held, plural, one {# game} other {# games}}. What should happen when it is lifted?',
          { held },
        );
    const answers = [
      { label: t('Restore the games'), value: 'restore' },
      { label: t('Leave them void'), value: 'void' },
      CANCEL,
    ];
    return restoreOrNot.ask(context, { players, reason, elsewhere }, { text }, answers);
  },
});

async function liftAll(
  context: Context,
  players: number[],
  elsewhere: Person | undefined,
  restoring: boolean,
  reason?: string,
): Promise<Reply> {
  if (!elsewhere) return lift(context, players, restoring, reason);
  const here = await lift(context, players, restoring, reason).catch((error) => ({ text: refusalText(error) }));
  const text = await reinstateElsewhere(context, elsewhere, restoring, reason);
  return { ...here, private: true, followUps: [{ text, private: true }] };
}

async function lift(context: Context, players: number[], restoring: boolean, reason?: string): Promise<Reply> {
  const { result, before } = await context.writeWithRatings((change) => {
    const resolved = players.map((player) => change.ladder.roster.resolve(player));
    const lifted = reinstate(change, resolved, restoring);
    giveReason(change, players, reason);
    return lifted;
  });
  const { ladder, ratings, store, address } = context;
  const { restored, held } = result;
  const text = lines(
    t('<b>The suspension of {names} is lifted.</b>', { names: allOf(players.map((player) => nameOf(ladder, player))) }),
    restored > 0 &&
      sentences(
        t('{restored, plural, one {# game was} other {# games were}} restored.', { restored }),
        showMoves(ladder, before, ratings),
      ),
    held > 0 &&
      t('{held, plural, one {# game stays} other {# games stay}} out while the opponent is suspended.', { held }),
    !restored && !held && t('No rating moved.'),
  );
  await dropFingerprints(store, address, context.now);
  return { text, private: true };
}

const suspendedAs = (ladder: Ladder, person: Person): number[] =>
  playersOfPerson(ladder, person).filter((each) => ladder.isSuspended(each));

function reinstateElsewhere(context: Context, person: Person, restoring: boolean, reason?: string): Promise<Text> {
  return onOtherLadders(context, person, async (there, found) => {
    await lift(there, suspendedAs(there.ladder, found), restoring, reason);
    return t('The suspension is lifted.');
  });
}
