// The texts are those that release 0.1.0 wrote into its journals.
import { expect, test } from 'vitest';
import { MARKDOWN } from '../../../src/discord/markdown.js';
import { troubleSchema } from '../../../src/ladder/notes/troubles.js';
import { upgrade } from '../../../src/ladder/upgrade.js';
import { ENGLISH } from '../../../src/text/language.js';
import { render } from '../../../src/text/render.js';
import { showTrouble } from '../../../src/views/troubles.js';

const TASKS = [
  "The champion's role did not move. Mend this, then set the role again in `/ladder settings`:",
  'A former champion may still have the earlier role. Take it off by hand.',
  'Season 12 has ended, but its final post did not go out; `/stats champions` shows who won.',
  'The live board has stopped until its channel is set again in `/ladder settings`.',
  'The log channel has stopped until it is set again in `/ladder settings`; `/game log` misses nothing.',
  'A reminder did not go out.',
  'The weekly post did not go out. `/weekly set` can choose another channel.',
];

const OBSTACLES = [
  'That channel was deleted. Choose another.',
  'That message was deleted.',
  'The thread <#123> is closed. Open it again, or choose another channel.',
  '<#123> takes no messages. Choose another.',
  'I may not post in <#123>. Give the bot Send Messages there, or choose another channel.',
  'I may not post in <#123>. Give the bot View Channel, Send Messages and Embed Links there, or choose another channel.',
  'I may not post in <#123>. Give the bot View Channel, Send Messages, Embed Links there, or choose another channel.',
  'I may not post in <#123>. Give the bot Send Messages in Threads, Read Message History there, or choose another channel.',
  'That role was deleted. Choose another.',
  'Discord hands out that role itself. Choose an ordinary role.',
  "That role is not below mine. Drag the bot's role above it in Server Settings → Roles.",
  "I lack the Manage Roles permission. Give it to the bot's role in Server Settings → Roles.",
  "I may not hand out that role. Give the bot's role Manage Roles, and drag it above that one.",
];

const KNOWN = [
  'Members have claimed their earlier games. `/game pending` approves them.',
  'I no longer know the account of a champion who has <@&456>. Take that role off them by hand.',
  ...TASKS.flatMap((task) => OBSTACLES.map((obstacle) => `${task} ${obstacle}`)),
];

const upgraded = (text) => troubleSchema.parse(upgrade({ facts: [{ type: 'trouble', text }] }, 1).facts[0].trouble);
const shown = (trouble) => render(showTrouble(trouble), ENGLISH, MARKDOWN);

test('every trouble that the release could store becomes data, and reads as it did', () => {
  const troubles = KNOWN.map(upgraded);
  expect(troubles.filter(({ type }) => type === 'old-text')).toEqual([]);
  expect(troubles.map(shown)).toEqual(KNOWN);
});

test('the data names the task, the obstacle and the channel', () => {
  expect(upgraded(`${TASKS[2]} ${OBSTACLES[4]}`)).toEqual({
    type: 'obstacle',
    task: { type: 'final-post', season: 12 },
    obstacle: { type: 'may-not-post', channel: '123', missing: ['SendMessages'] },
  });
});

test.each([
  'Something else went wrong.',
  'A reminder did not go out. Nobody knows why.',
  'A reminder did not go out. I may not post in <#123>. Give the bot Wings there, or choose another channel.',
  'A reminder did not go out. That message was deleted. And more.',
  '',
])('an unknown trouble keeps its words: %j', (text) => {
  expect(upgraded(text)).toEqual({ type: 'old-text', text });
  expect(shown(upgraded(text)).replaceAll('\\', '')).toBe(text);
});
