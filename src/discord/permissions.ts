import {
  type APIThreadChannel,
  ChannelType,
  type Client,
  RESTJSONErrorCodes as Code,
  type Guild,
  PermissionFlagsBits,
  PermissionsBitField,
  Routes,
} from 'discord.js';
import type { ObstacleReason, Permission } from '../ladder/notes/troubles.js';
import { type Text, t, webLink } from '../text/text.js';
import { PERMISSION_NAMES, showObstacle } from '../views/troubles.js';
import { hasCode } from './errors.js';

/** The history is read only to see whether a post went out just before a crash. */
const neededIn = (isThread: boolean): Permission[] => [
  'ViewChannel',
  isThread ? 'SendMessagesInThreads' : 'SendMessages',
  'EmbedLinks',
  'ReadMessageHistory',
];

const notGranted = (granted: bigint, isThread: boolean): Permission[] =>
  neededIn(isThread).filter((permission) => !(granted & PermissionFlagsBits[permission]));

/** What the bot lacks in a channel, as far as the gateway has told it. */
export function missingPermissions(guild: Guild | undefined, channelId: string): Permission[] {
  const channel = guild?.channels.cache.get(channelId);
  const granted = guild?.members.me && channel?.permissionsFor(guild.members.me);
  return channel && granted ? notGranted(granted.bitfield, channel.isThread()) : [];
}

export function mayPostText(guild: Guild, channelId: string): boolean {
  const missing = missingPermissions(guild, channelId);
  return !missing.includes('ViewChannel') && !missing.includes('SendMessages');
}

const namesOf = (permissions: Permission[]): Text[] => permissions.map((permission) => PERMISSION_NAMES[permission]);

export const missingToPost = (granted: bigint, isThread: boolean): Text[] => namesOf(notGranted(granted, isThread));

export const missingIn = (guild: Guild | undefined, channelId: string): Text[] =>
  namesOf(missingPermissions(guild, channelId));

const NOT_IN_THREAD = t(
  'That is a private thread, and I am not in it. Mention me there to add me, or choose another channel.',
);

/** A thread has its channel's permissions, but a private one also takes membership or Manage Threads. */
export async function threadObstacle(
  client: Client,
  guild: Guild | undefined,
  { id, type }: { id: string; type: ChannelType },
  signal?: AbortSignal,
): Promise<Text | undefined> {
  if (type !== ChannelType.PrivateThread) return undefined;
  try {
    const { member, parent_id } = (await client.rest.get(Routes.channel(id), { signal })) as APIThreadChannel;
    const me = guild?.members.me;
    const parent = guild?.channels.cache.get(parent_id ?? '');
    const managesThreads = me && parent?.permissionsFor(me).has(PermissionFlagsBits.ManageThreads);
    return member || managesThreads ? undefined : NOT_IN_THREAD;
  } catch (error) {
    if (hasCode(error, Code.MissingAccess, Code.UnknownChannel)) return NOT_IN_THREAD;
    throw error;
  }
}

/** Commands also work in a server that was given only them, without the `bot` scope. */
export function absenceFrom(
  client: Client,
  { guild_id, application_id }: { guild_id: string; application_id: string },
): Text | undefined {
  if (!client.isReady() || client.guilds.cache.has(guild_id)) return undefined;
  return t(
    'This server has my commands, but not me. So I cannot post the weekly standings, send reminders, end a season on its date or hand out a role. Add me with this link, and the ladder goes on as it is: {link}',
    { link: webLink(inviteLink(application_id)) },
  );
}

/** Why the bot could not hand out a role, as far as the gateway has told it. */
export function whyNotAssignable(guild: Guild | undefined, roleId: string): ObstacleReason | undefined {
  const me = guild?.members.me;
  const role = guild?.roles.cache.get(roleId);
  if (!me || !role) return undefined;
  const isEveryone = role.id === role.guild.id;
  if (isEveryone || role.managed) return { type: 'role-managed' };
  if (!me.permissions.has(PermissionFlagsBits.ManageRoles)) return { type: 'no-manage-roles' };
  if (me.roles.highest.comparePositionTo(role) <= 0) return { type: 'role-too-high' };
  return undefined;
}

export function roleObstacle(guild: Guild | undefined, roleId: string): Text | undefined {
  const reason = whyNotAssignable(guild, roleId);
  return reason && showObstacle(reason);
}

export function inviteLink(application: string): string {
  const permissions = PermissionsBitField.resolve([...neededIn(false), ...neededIn(true)]);
  return `https://discord.com/oauth2/authorize?client_id=${application}&scope=bot+applications.commands&permissions=${permissions}`;
}
