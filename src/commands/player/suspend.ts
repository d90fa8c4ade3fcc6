import { z } from 'zod';
import { sum } from '../../engine/lists.js';
import type { Change } from '../../ladder/change.js';
import { playsIn } from '../../ladder/games/games.js';
import { giveReason } from '../../ladder/games/rulings.js';
import { nameOf } from '../../ladder/naming.js';
import { suspend } from '../../ladder/people/suspending.js';
import { refuse } from '../../ladder/refusal.js';
import { allOf, bold, firstOf, lines, sentences, slash, small, type Text, t, userText } from '../../text/text.js';
import { showReason } from '../../views/log.js';
import { showMoves } from '../../views/moves.js';
import { gameCount } from '../../views/people.js';
import type { Reply } from '../../views/reply.js';
import { action, button, command, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import { enrol, findPerson, type Person } from '../core/players.js';

import { EVERYWHERE, NOTE, onOtherLadders, playersOfPerson, refusalText } from './suspensions.js';

const voidAll = action({
  name: 'void-all',
  audience: 'moderators',
  args: z.tuple([whole]),
  async run(context, player) {
    const { ladder } = context;
    if (!ladder.isSuspended(ladder.roster.resolve(player))) refuse(t('They are no longer suspended.'));
    const reply = withOfferToExtend(context, { player }, 'void', await suspendHere(context, { player }, true));
    return { ...reply, private: true, replace: true };
  },
});

const extend = action({
  name: 'suspend-all',
  audience: 'moderators',
  args: z.tuple([whole, z.enum(['keep', 'void'])]),
  async run(context, number, games): Promise<Reply> {
    const player = context.ladder.roster.resolve(number);
    if (!context.ladder.isSuspended(player)) refuse(t('They are no longer suspended.'));
    return { text: await suspendElsewhere(context, { player }, games === 'void'), private: true };
  },
});

export const suspendPlayer = command({
  name: 'player suspend',
  help: t('Keep a player from playing on this ladder or on all, and void their games if need be'),
  options: {
    player: { type: 'player', help: t('Who to suspend'), required: true },
    games: {
      type: 'text',
      help: t('What happens to their games so far'),
      choices: { keep: t('keep: they still count'), void: t('void: as if they had never played') },
    },
    reason: NOTE,
    everywhere: EVERYWHERE,
  },
  private: true,
  async run(context, { player, games = 'keep', reason, everywhere }) {
    const person = await findPerson(context, player);
    const voiding = games === 'void';
    if (!everywhere)
      return withOfferToExtend(context, person, games, await suspendHere(context, person, voiding, reason));
    const here = await suspendHere(context, person, voiding, reason).catch((error) => ({ text: refusalText(error) }));
    return { ...here, followUps: [{ text: await suspendElsewhere(context, person, voiding, reason), private: true }] };
  },
});

function withOfferToExtend(context: Context, person: Person, games: 'keep' | 'void', reply: Reply): Reply {
  const { ladder, directory } = context;
  const player = 'player' in person ? person.player : ladder.roster.withAccount(person.member.id);
  if (directory.ladders.length === 1 || player === undefined) return reply;
  const offer = button(context, t('Suspend on all ladders'), extend, [player, games]);
  const text = lines(reply.text, bold(t("They can still play on this server's other ladders.")));
  return { ...reply, text, buttons: [...(reply.buttons ?? []), [offer]] };
}

function suspendElsewhere(context: Context, person: Person, voiding: boolean, reason?: string): Promise<Text> {
  return onOtherLadders(context, person, async (there, found) => {
    const { struck } = await there.write((change) => suspendPerson(change, found, voiding, reason));
    if (!struck) return t('Suspended.');
    return t('Suspended, and {struck, plural, one {# game was} other {# games were}} struck out.', { struck });
  });
}

function suspendPerson(
  change: Change,
  person: Person,
  voiding: boolean,
  reason?: string,
): { players: number[]; struck: number } {
  const players = [...new Set([enrol(change, person), ...playersOfPerson(change.ladder, person)])];
  const struck = suspend(change, players, voiding);
  giveReason(change, players, reason);
  return { players, struck };
}

async function suspendHere(context: Context, person: Person, voiding: boolean, reason?: string): Promise<Reply> {
  const { result, before } = await context.writeWithRatings((change) => suspendPerson(change, person, voiding, reason));
  const { ladder, ratings, directory, listing } = context;
  const { players, struck } = result;
  const [player = 0, ...others] = players;
  const kept = sum(players.map((each) => gameCount(ladder, each)));
  const open = ladder.games.open.filter((game) => playsIn(game, player)).length;
  const name = nameOf(ladder, player);
  const text = lines(
    directory.ladders.length > 1
      ? t('<b>{name} is suspended from {ladder}.</b>', { name, ladder: userText(listing.name) })
      : t('<b>{name} is suspended.</b>', { name }),
    others.length > 0 &&
      t('So is the same account as {names}.', { names: allOf(firstOf(others, 5, (each) => nameOf(ladder, each))) }),
    t('They leave the standings, and cannot report, challenge or be paired.'),
    reason && showReason(reason),
    kept > 0 && t('{kept, plural, one {Their # game still counts.} other {Their # games still count.}}', { kept }),
    struck > 0 &&
      sentences(
        t('{struck, plural, one {# game was} other {# games were}} struck out.', { struck }),
        showMoves(ladder, before, ratings),
      ),
    open > 0 &&
      t('{open, plural, one {# open game waits} other {# open games wait}} for you in {pending}.', {
        open,
        pending: slash('game pending'),
      }),
    small(howToLift(struck)),
  );
  const voidLabel = t('Void {kept, plural, one {their # game} other {their # games}}', { kept });
  return { text, buttons: kept ? [[button(context, voidLabel, voidAll, [player], 'danger')]] : [] };
}

function howToLift(struck: number): Text {
  const reinstate = slash('player reinstate');
  return struck
    ? t('{reinstate} lifts it, and can restore the games. They have not been notified.', { reinstate })
    : t('{reinstate} lifts it. They have not been notified.', { reinstate });
}
