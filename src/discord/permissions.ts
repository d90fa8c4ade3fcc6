import { type Guild, PermissionFlagsBits } from 'discord.js';

const { ViewChannel, SendMessages, SendMessagesInThreads, EmbedLinks, ReadMessageHistory, ManageRoles } =
  PermissionFlagsBits;

/** The history is read only to see whether a post went out just before a crash. */
const neededIn = (thread: boolean): Record<string, bigint> => ({
  'View Channel': ViewChannel,
  ...(thread ? { 'Send Messages in Threads': SendMessagesInThreads } : { 'Send Messages': SendMessages }),
  'Embed Links': EmbedLinks,
  'Read Message History': ReadMessageHistory,
});

export const missingToPost = (granted: bigint, thread: boolean): string[] =>
  Object.entries(neededIn(thread)).flatMap(([name, bit]) => (granted & bit ? [] : [name]));

/** What the bot lacks in a channel, as far as the gateway has told it. */
export function missingIn(guild: Guild | undefined, channelId: string): string[] {
  const channel = guild?.channels.cache.get(channelId);
  const granted = guild?.members.me && channel?.permissionsFor(guild.members.me);
  return channel && granted ? missingToPost(granted.bitfield, channel.isThread()) : [];
}

export function roleObstacle(guild: Guild | undefined, roleId: string): string | undefined {
  const [me, role] = [guild?.members.me, guild?.roles.cache.get(roleId)];
  if (!me || !role) return undefined;
  if (role.id === role.guild.id || role.managed) return 'Discord hands out that role itself. Choose an ordinary role.';
  if (!me.permissions.has(ManageRoles)) {
    return "I lack the Manage Roles permission. Give it to the bot's role in Server Settings → Roles.";
  }
  if (me.roles.highest.comparePositionTo(role) <= 0) {
    return "That role is not below mine. Drag the bot's role above it in Server Settings → Roles.";
  }
  return undefined;
}

export function inviteLink(application: string): string {
  const permissions = Object.values({ ...neededIn(false), ...neededIn(true) }).reduce((all, bit) => all | bit);
  return `https://discord.com/oauth2/authorize?client_id=${application}&scope=bot+applications.commands&permissions=${permissions}`;
}
