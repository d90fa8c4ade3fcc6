import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { nameOf } from '../../ladder/naming.js';
import { refuse } from '../../ladder/refusal.js';
import { finishErasure, forgetPlayer, type Trace, traceAccount } from '../../storage/erasure.js';
import { lines, slash, small, t, userText } from '../../text/text.js';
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
    const { store, address, ladder, cause } = context;
    const isUnchanged =
      ladder.roster.resolve(player) === player && isDeepStrictEqual(ladder.roster.numbersOf(player), numbers);
    if (!isUnchanged) {
      refuse(t('That player has been linked or merged since. Run {forget} again.', { forget: slash('player forget') }));
    }
    const account = ladder.roster.accountOf(player);
    const erased = await erasing(context, 'player forget', () =>
      account ? forgetMember(context, account, cause) : forgetPlayer(store, address, player, cause),
    );
    const text = lines(
      t('<b>They are now Former player {number}.</b> No rating has moved.', { number: player + 1 }),
      whatRemains(erased),
    );
    return { text, private: true };
  },
});

export const forgetSomeone = command({
  name: 'player forget',
  help: t('Erase the name of someone who has left or has no account, on their request. Shows a preview first'),
  options: { player: { type: 'player', help: t('Who asked to be forgotten'), required: true } },
  private: true,
  async run(context, options) {
    const { ladder, listing, directory } = context;
    const { roster } = ladder;
    await erasing(context, 'player forget', () => finishErasure(context.store));
    const player = await findPlayer(context, options.player);
    if (roster.isForgotten(player)) refuse(t('They are forgotten already.'));
    const isNameOnly = roster.accountOf(player) === undefined;
    const name = nameOf(ladder, player);
    const text = lines(
      isNameOnly
        ? t('<b>Erase {name} from {ladder}?</b> This cannot be undone.', { name, ladder: userText(listing.name) })
        : t('<b>Erase {name} from every ladder?</b> This cannot be undone.', { name }),
      whatGoes(await tracesOf(context, player)),
      isNameOnly &&
        directory.ladders.length > 1 &&
        small(t('A name without an account is erased one ladder at a time.')),
    );
    return confirmForget.ask(context, { player, numbers: roster.numbersOf(player) }, { card: { text } }, ERASE);
  },
});

async function tracesOf({ store, ladder, address, listing }: Context, player: number): Promise<Trace[]> {
  const account = ladder.roster.accountOf(player);
  if (!account) return [{ address, name: listing.name, ladder, player }];
  return (await traceAccount(store, address.server, account)).traces;
}
