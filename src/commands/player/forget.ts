import { z } from 'zod';
import { refuse } from '../../ladder/refusal.js';
import { finishIfAllowed, forgetPlayer, type Trace, traceAccount } from '../../storage/erasure.js';
import { lines, plain } from '../../views/text.js';
import { erasing, forgetMember, whatGoes, whatRemains } from '../account/forget.js';
import { command } from '../core/command.js';
import type { Context } from '../core/context.js';
import { findPlayer } from '../core/players.js';
import { ERASE, question } from '../core/question.js';

const confirmForget = question({
  name: 'forget-player',
  audience: 'moderators',
  draft: z.object({ player: z.int(), numbers: z.array(z.int()) }),
  async answer(context, { player, numbers }) {
    const { store, request, outside, address, ladder } = context;
    if (ladder.roster.resolve(player) !== player || String(ladder.roster.numbersOf(player)) !== String(numbers)) {
      refuse('That player has been linked or merged since. Run `/player forget` again.');
    }
    const [account, cause] = [ladder.roster.accountOf(player), { now: outside.now(), member: request.member }];
    const erased = await erasing(context, '/player forget', () =>
      account ? forgetMember(context, account, cause) : forgetPlayer(store, address, player, cause),
    );
    const text = lines(`**They are now Former player ${player + 1}.** No rating has moved.`, whatRemains(erased));
    return { text, private: true };
  },
});

export const forgetSomeone = command({
  name: 'player forget',
  help: 'Erase the name of someone who has left or has no account, on their request. Shows a preview first',
  options: { player: { type: 'player', help: 'Who asked to be forgotten', required: true } },
  private: true,
  actions: [confirmForget],
  async run(context, options) {
    const { ladder, listing, directory } = context;
    const { roster } = ladder;
    await erasing(context, '/player forget', () => finishIfAllowed(context.store));
    const player = await findPlayer(context, options.player);
    if (roster.isForgotten(player)) refuse('They are forgotten already.');
    const isNameOnly = roster.accountOf(player) === undefined;
    const text = lines(
      `**Erase ${plain(roster.nameOf(player))} from ${isNameOnly ? plain(listing.name) : 'every ladder'}?** This cannot be undone.`,
      whatGoes(await tracesOf(context, player)),
      isNameOnly && directory.ladders.length > 1 && '-# A name without an account is erased one ladder at a time.',
    );
    return confirmForget.ask(context, { player, numbers: roster.numbersOf(player) }, { card: { text } }, ERASE);
  },
});

async function tracesOf({ store, ladder, address, listing }: Context, player: number): Promise<Trace[]> {
  const account = ladder.roster.accountOf(player);
  if (!account) return [{ address, name: listing.name, ladder, player }];
  return (await traceAccount(store, address.server, account)).traces;
}
