import { grantsMade } from '../../ladder/seasons/grants.js';
import { lines } from '../../views/text.js';
import type { Context } from '../core/context.js';
import { takeRole } from '../season/champion-role.js';
import { editBoard, postedBoard } from './live-board.js';

/** Ends the live board and the champion's role of a ladder that is gone. Says what is left for a moderator to do. */
export async function takeDown(context: Context): Promise<string> {
  if (!context.isOpen) return "If it had a live board or a champion's role, remove those by hand.";
  const { ladder, outside } = context;
  const left = new Set<string>();
  const leave = (chore: string) => (err: unknown) => {
    outside.log.warn({ err }, 'a deleted ladder left something behind');
    left.add(chore);
  };
  await editBoard(outside, ladder, { text: 'This board has ended, and its ladder is gone.' }).catch(
    leave(`I could not end the live board in <#${postedBoard(ladder)?.channel}>. Delete it by hand.`),
  );
  for (const { role, player } of grantsMade(ladder)) {
    const account = ladder.roster.accountOf(player);
    if (!account) continue;
    await takeRole(context, account, role).catch(leave(`I could not take back <@&${role}>. Take it off by hand.`));
  }
  return lines(...left);
}
