import { grantsMade } from '../../ladder/seasons/grants.js';
import { channelMention, lines, roleMention, type Text, t } from '../../text/text.js';
import type { Context } from '../core/context.js';
import { takeRole } from '../season/champion-role.js';
import { editBoard, postedBoard } from './live-board.js';

/** Ends the live board and the champion's role of a ladder that is gone. Says what is left for a moderator to do. */
export async function takeDown(context: Context): Promise<Text> {
  if (!context.isOpen) return t("If it had a live board or a champion's role, remove those by hand.");
  return lines(await endBoard(context), ...(await takeBackRoles(context)));
}

async function endBoard(context: Context): Promise<Text | undefined> {
  const posted = postedBoard(context.ladder);
  if (!posted) return undefined;
  try {
    await editBoard(context.outside, context.ladder, { text: t('This board has ended, and its ladder is gone.') });
    return undefined;
  } catch (err) {
    context.outside.log.warn({ err }, 'a deleted ladder left its live board behind');
    return t('I could not end the live board in {channel}. Delete it by hand.', {
      channel: channelMention(posted.channel),
    });
  }
}

async function takeBackRoles(context: Context): Promise<Text[]> {
  const { ladder, outside } = context;
  const left = new Set<string>();
  for (const { role, player } of grantsMade(ladder)) {
    const account = ladder.roster.accountOf(player);
    if (!account) continue;
    await takeRole(context, account, role).catch((err) => {
      outside.log.warn({ err }, 'a deleted ladder left a role behind');
      left.add(role);
    });
  }
  return [...left].map((role) => t('I could not take back {role}. Take it off by hand.', { role: roleMention(role) }));
}
