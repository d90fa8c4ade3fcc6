import { type Site, siteName } from '../ladder/games/links.js';
import type { Ladder } from '../ladder/ladder.js';
import { nameOf } from '../ladder/naming.js';
import type { ObstacleReason, Permission, Task, Trouble } from '../ladder/notes/troubles.js';
import { allOf, channelMention, joined, roleMention, sentences, slash, type Text, t, userText } from '../text/text.js';

/** As Discord's settings call them. */
export const PERMISSION_NAMES: Record<Permission, Text> = {
  ViewChannel: t('View Channel', {}, 'Discord permission'),
  SendMessages: t('Send Messages', {}, 'Discord permission'),
  SendMessagesInThreads: t('Send Messages in Threads', {}, 'Discord permission'),
  EmbedLinks: t('Embed Links', {}, 'Discord permission'),
  ReadMessageHistory: t('Read Message History', {}, 'Discord permission'),
};

const USUALLY_MISSING: Permission[] = ['ViewChannel', 'SendMessages', 'EmbedLinks'];

export function showTrouble(trouble: Trouble, ladder: Pick<Ladder, 'roster'>): Text {
  switch (trouble.type) {
    case 'claims':
      return t('Members have claimed their earlier games. {pending} approves them.', {
        pending: slash('game pending'),
      });
    case 'shared-link':
      return t('#{game} has the same link as a game between other players. One of the two is wrong: {command} it.', {
        game: trouble.game,
        command: slash('game void'),
      });
    case 'closed-account':
      return showClosedAccount(ladder, trouble.site, trouble.player);
    case 'unknown-champion':
      return t('I no longer know the account of a champion who has {role}. Take that role off them by hand.', {
        role: roleMention(trouble.role),
      });
    case 'obstacle':
      return sentences(trouble.task && showFailure(trouble.task), showObstacle(trouble.obstacle));
    case 'old-text':
      return userText(trouble.text, 1000);
  }
}

function showClosedAccount(ladder: Pick<Ladder, 'roster'>, site: Site, number: number): Text {
  const player = ladder.roster.resolve(number);
  return t(
    "{site} has closed or marked {name}'s account for breaking its fair-play rules. Nothing has changed here. {suspend} can void their games.",
    { site: siteName(site), name: nameOf(ladder, player), suspend: slash('player suspend') },
  );
}

function showFailure(task: Task): Text {
  const settings = slash('ladder settings');
  switch (task.type) {
    case 'announcement':
      return t('Games from Lichess or Chess.com have arrived, but were not announced; {games} shows them.', {
        games: slash('games'),
      });
    case 'champion-role':
      return t("The champion's role did not move. Mend this, then set the role again in {settings}:", { settings });
    case 'earlier-role':
      return t('A former champion may still have the earlier role. Take it off by hand.');
    case 'final-post':
      return t('Season {season} has ended, but its final post did not go out; {champions} shows who won.', {
        season: task.season,
        champions: slash('stats champions'),
      });
    case 'live-board':
      return t('The live board has stopped until its channel is set again in {settings}.', { settings });
    case 'log-channel':
      return t('The log channel has stopped until it is set again in {settings}; {log} misses nothing.', {
        settings,
        log: slash('game log'),
      });
    case 'reminder':
      return t('A reminder did not go out.');
    case 'ruling':
      return t('The players of #{game} were not told the ruling.', { game: task.game });
    case 'tournament-post':
      return t(
        "A tournament's post did not go out. To move its posts, use {show} in another channel, then <code>Host</code> and <code>Post here</code>.",
        { show: slash('tournament show') },
      );
    case 'weekly-post':
      return t('The weekly post did not go out. {set} can choose another channel.', { set: slash('weekly set') });
  }
}

/** What is wrong, and the remedy. */
export function showObstacle(reason: ObstacleReason): Text {
  const channel = 'channel' in reason ? channelMention(reason.channel) : '';
  switch (reason.type) {
    case 'channel-deleted':
      return t('That channel was deleted. Choose another.');
    case 'message-deleted':
      return t('That message was deleted.');
    case 'thread-closed':
      return t('The thread {channel} is closed. Open it again, or choose another channel.', { channel });
    case 'not-a-text-channel':
      return t('{channel} takes no messages. Choose another.', { channel });
    case 'channel-hidden':
      return t(
        'I cannot see {channel}. If it is a private thread, mention me there to add me. Or choose another channel.',
        { channel },
      );
    case 'may-not-post':
      return t('I may not post in {channel}. Give the bot {permissions} there, or choose another channel.', {
        channel,
        permissions: showMissing(reason.missing),
      });
    case 'message-refused':
      return t(
        "Discord refused one of my messages in {channel}, so I left it out. If that goes on, check AutoMod, and tell the bot's host.",
        { channel },
      );
    case 'role-deleted':
      return t('That role was deleted. Choose another.');
    case 'role-managed':
      return t('Discord hands out that role itself. Choose an ordinary role.');
    case 'role-too-high':
      return t("That role is not below mine. Drag the bot's role above it in Server Settings → Roles.");
    case 'no-manage-roles':
      return t("I lack the Manage Roles permission. Give it to the bot's role in Server Settings → Roles.");
    case 'role-denied':
      return t("I may not hand out that role. Give the bot's role Manage Roles, and drag it above that one.");
  }
}

function showMissing(missing: Permission[]): Text {
  if (!missing.length) return allOf(USUALLY_MISSING.map((permission) => PERMISSION_NAMES[permission]));
  return joined(', ', ...missing.map((permission) => PERMISSION_NAMES[permission]));
}
