import {
  type APIThreadChannel,
  ChannelType,
  type Client,
  RESTJSONErrorCodes as Code,
  type Guild,
  PermissionFlagsBits,
  Routes,
} from 'discord.js';
import { hasCode } from './errors.js';

const { ViewChannel, SendMessages, SendMessagesInThreads, EmbedLinks, ReadMessageHistory, ManageRoles, ManageThreads } =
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

const NOT_IN_THREAD =
  'That is a private thread, and I am not in it. Mention me there to add me, or choose another channel.';

/** A thread has its channel's permissions, but a private one also takes membership or Manage Threads. */
export async function threadObstacle(
  client: Client,
  guild: Guild | undefined,
  { id, type }: { id: string; type: ChannelType },
  signal?: AbortSignal,
): Promise<string | undefined> {
  if (type !== ChannelType.PrivateThread) return undefined;
  try {
    const { member, parent_id } = (await client.rest.get(Routes.channel(id), { signal })) as APIThreadChannel;
    const manages =
      guild?.members.me &&
      guild.channels.cache
        .get(parent_id ?? '')
        ?.permissionsFor(guild.members.me)
        .has(ManageThreads);
    return member || manages ? undefined : NOT_IN_THREAD;
  } catch (error) {
    if (hasCode(error, Code.MissingAccess, Code.UnknownChannel)) return NOT_IN_THREAD;
    throw error;
  }
}

/** Commands also work in a server that was given only them, without the `bot` scope. */
export function absenceFrom(
  client: Client,
  { guild_id, application_id }: { guild_id: string; application_id: string },
): string | undefined {
  if (!client.isReady() || client.guilds.cache.has(guild_id)) return undefined;
  return `This server has my commands, but not me. So I cannot post the weekly standings, send reminders, end a season on its date or hand out a role. Add me with this link, and the ladder goes on as it is: <${inviteLink(application_id)}>`;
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
