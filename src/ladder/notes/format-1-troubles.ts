// Format 1 stored a trouble as English. These are its words, so they never change.
import type { ObstacleReason, Permission, Task, Trouble } from './troubles.js';

/** Each `{}` stands for a value, which is passed on in order. */
type Reading<T> = [wording: string, read: (first: string, second: string) => T | undefined];

const TASKS: Reading<Task>[] = [
  [
    "The champion's role did not move. Mend this, then set the role again in `/ladder settings`:",
    () => ({ type: 'champion-role' }),
  ],
  ['A former champion may still have the earlier role. Take it off by hand.', () => ({ type: 'earlier-role' })],
  [
    'Season {} has ended, but its final post did not go out; `/stats champions` shows who won.',
    (season) => (/^[1-9]\d{0,8}$/.test(season) ? { type: 'final-post', season: Number(season) } : undefined),
  ],
  ['The live board has stopped until its channel is set again in `/ladder settings`.', () => ({ type: 'live-board' })],
  [
    'The log channel has stopped until it is set again in `/ladder settings`; `/game log` misses nothing.',
    () => ({ type: 'log-channel' }),
  ],
  ['A reminder did not go out.', () => ({ type: 'reminder' })],
  ['The weekly post did not go out. `/weekly set` can choose another channel.', () => ({ type: 'weekly-post' })],
];

const OBSTACLES: Reading<ObstacleReason>[] = [
  ['That channel was deleted. Choose another.', () => ({ type: 'channel-deleted' })],
  ['That message was deleted.', () => ({ type: 'message-deleted' })],
  [
    'The thread <#{}> is closed. Open it again, or choose another channel.',
    (channel) => ({ type: 'thread-closed', channel }),
  ],
  ['<#{}> takes no messages. Choose another.', (channel) => ({ type: 'not-a-text-channel', channel })],
  ['I may not post in <#{}>. Give the bot {} there, or choose another channel.', mayNotPost],
  ['That role was deleted. Choose another.', () => ({ type: 'role-deleted' })],
  ['Discord hands out that role itself. Choose an ordinary role.', () => ({ type: 'role-managed' })],
  [
    "That role is not below mine. Drag the bot's role above it in Server Settings → Roles.",
    () => ({ type: 'role-too-high' }),
  ],
  [
    "I lack the Manage Roles permission. Give it to the bot's role in Server Settings → Roles.",
    () => ({ type: 'no-manage-roles' }),
  ],
  [
    "I may not hand out that role. Give the bot's role Manage Roles, and drag it above that one.",
    () => ({ type: 'role-denied' }),
  ],
];

const OTHERS: Reading<Trouble>[] = [
  ['Members have claimed their earlier games. `/game pending` approves them.', () => ({ type: 'claims' })],
  [
    'I no longer know the account of a champion who has <@&{}>. Take that role off them by hand.',
    (role) => ({ type: 'unknown-champion', role }),
  ],
];

const PERMISSIONS = new Map<string, Permission>([
  ['View Channel', 'ViewChannel'],
  ['Send Messages', 'SendMessages'],
  ['Send Messages in Threads', 'SendMessagesInThreads'],
  ['Embed Links', 'EmbedLinks'],
  ['Read Message History', 'ReadMessageHistory'],
]);

/** Longer than any that the release wrote. */
const LONGEST = 400;

/** Different texts give different troubles, so a stored count of those that were told still holds. */
export function troubleFromText(text: string): Trouble {
  const known = text.length <= LONGEST ? (read(OTHERS, text) ?? readFailedTask(text)) : undefined;
  return known ?? { type: 'old-text', text };
}

/** The task's sentences came first, then the obstacle's. */
function readFailedTask(text: string): Trouble | undefined {
  for (const { index } of text.matchAll(/(?<=[.:]) /g)) {
    const task = read(TASKS, text.slice(0, index));
    const obstacle = task && read(OBSTACLES, text.slice(index + 1));
    if (obstacle) return { type: 'obstacle', task, obstacle };
  }
  return undefined;
}

function read<T>(readings: Reading<T>[], text: string): T | undefined {
  for (const [wording, toData] of readings) {
    const literal = wording.replace(/[.?*+^$()[\]\\|]/g, '\\$&');
    const match = new RegExp(`^${literal.replaceAll('{}', '([\\w, ]+)')}$`).exec(text);
    if (match) return toData(match[1] ?? '', match[2] ?? '');
  }
  return undefined;
}

function mayNotPost(channel: string, needed: string): ObstacleReason | undefined {
  if (needed === 'View Channel, Send Messages and Embed Links') return { type: 'may-not-post', channel, missing: [] };
  const missing = needed.split(', ').map((name) => PERMISSIONS.get(name));
  const areKnown = missing.every((permission) => permission !== undefined);
  return areKnown ? { type: 'may-not-post', channel, missing } : undefined;
}
