// The Discord door with real discord.js, and a bot whose answers each test dictates.
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { createLog } from '../../src/cli/log.js';
import { Obstacle, Unsendable } from '../../src/commands/core/obstacle.js';
import { RateLimited } from '../../src/commands/core/outside.js';
import { Connection } from '../../src/discord/connection.js';
import { inEnglish } from '../../src/text/render.js';
import { StandIn, until } from './stand-in.js';
import { newMessage } from './stand-in-messages.js';

const types = ['player', 'integer', 'boolean', 'member', 'channel', 'role', 'file'];
const options = Object.fromEntries(types.map((type) => [type, { type, help: type, required: type === 'file' }]));
const SLASH = [
  { name: 'club', help: 'h', audience: 'moderators', commands: [{ name: 'club try', help: 'h', options }] },
];
const CONFIRM = { text: 'Is that right?', buttons: [[{ id: 'yes', label: 'Confirm' }]] };
/** Old enough to be deferred at once, so that no test waits for the time to pass. */
const LATE = { ageMs: 1600 };
const PRIVATE = { boolean: true };

const script = new Map();
let [discord, connection, server, anna] = [];
const logged = [];

beforeAll(async () => {
  discord = await StandIn.start();
  server = discord.addServer();
  anna = discord.addMember(server, 'Anna', { nick: 'Annie', moderator: true });
  const log = createLog({ LOG_LEVEL: 'trace' }, { write: (line) => logged.push(line) });
  connection = new Connection(discord.token, discord.apiUrl, log);
  const bot = {
    answer: async (request) => script.get(request.id)(request),
    suggest: async (typing) => script.get(typing.id)(typing),
    isPrivate: (input) => input.options?.boolean === true,
  };
  await connection.open(bot, SLASH);
  await until(() => discord.commands.length);
});
afterEach(() => expect(discord.broken.splice(0)).toEqual([]));
afterAll(async () => {
  await connection.close();
  discord.close();
});

function answering(exchange, reply) {
  exchange.requests = [];
  script.set(exchange.payload.id, (request) => {
    exchange.requests.push(request);
    return typeof reply === 'function' ? reply(request) : reply;
  });
  return exchange;
}
const ask = (reply, values, how) => answering(discord.slash(anna, 'club try', values, how), reply);
const standing = (exchange) => exchange.messages.map(({ text, private: hidden }) => [text, hidden]);

describe('a form', () => {
  const choices = ['a', 'b'].map((value) => ({ value, label: value }));
  const fields = ['text', 'choice', 'member', 'channel', 'role'].map((type) => ({
    name: type,
    type,
    label: type,
    required: false,
    choices,
  }));
  const FORM = { form: { id: 'form', title: 'A form', fields } };

  test('comes back with its members and channels resolved, and can change the message that opened it', async () => {
    const message = await ask({ ...CONFIRM, links: [{ label: 'Page', url: 'https://example.org/' }] }).answer;
    expect(message.buttons).toEqual(['Confirm', 'Page']);
    const opened = answering(discord.press(anna, message, 'Confirm'), FORM);
    await opened.answer;
    const values = { text: 'why', choice: 'b', member: anna, channel: server.channels.closed };
    const filled = answering(discord.fill(anna, opened, values), { text: 'Noted', replace: true });
    await filled.answer;
    expect(message.text).toBe('Noted');
    expect(filled.requests[0].input).toEqual({
      type: 'press',
      id: 'form',
      fields: {
        ...values,
        member: expect.objectContaining({ name: 'Annie' }),
        channel: { id: values.channel, missing: [expect.anything()] },
      },
    });
  });

  test('that is too late to open says so', async () => {
    expect((await ask({ ...FORM, private: true }, PRIVATE, LATE).answer).text).toContain('too slow to open the form');
  });
});

describe('requests', () => {
  test('commands are for servers only, hidden behind Manage Server, with required options first', () => {
    for (const command of discord.commands) expect(command).toMatchObject({ contexts: [0], integration_types: [0] });
    expect(discord.commands[0].default_member_permissions).toBe('32');
    const names = discord.commands[0].options[0].options.map(({ name }) => name);
    expect([names[0], names.at(-1)]).toEqual(['file', 'ladder']);
  });

  test('a thread brings its channel along, and a channel does not bring its category', async () => {
    const parentOf = async (channel) => {
      const exchange = ask(
        { text: 'Here' },
        {},
        { channel: { id: '7', parent_id: server.channels.general, ...channel } },
      );
      await exchange.answer;
      return exchange.requests[0].parent;
    };
    expect(await parentOf({ type: 11, thread_metadata: {} })).toBe(server.channels.general);
    expect(await parentOf({ type: 0 })).toBeUndefined();
  });

  test('every kind of option arrives, with what the bot lacks in a channel or for a role', async () => {
    const values = {
      player: 'Jo',
      integer: 7,
      member: anna,
      channel: server.channels.closed,
      role: server.roles.admin,
    };
    const read = async ({ input }) => ({ text: String(await input.options.file.read()) });
    const exchange = ask(read, { ...values, file: { name: 'games.csv', data: 'white,black' } });
    expect((await exchange.answer).text).toBe('white,black');
    expect(exchange.requests[0]).toMatchObject({ server: server.id, member: { name: 'Annie' }, managesServer: true });
    const { channel, role, ...others } = exchange.requests[0].input.options;
    expect(others).toMatchObject({ player: 'Jo', integer: 7, member: { id: anna.id } });
    expect(channel.missing.map(inEnglish)).toEqual(['Send Messages']);
    expect(inEnglish(role.obstacle)).toContain('Drag');
  });

  test('a private thread is an obstacle until the bot is in it', async () => {
    const thread = discord.addThread(server, { isPrivate: true, withBot: false });
    const tell = ({ input }) => ({ text: inEnglish(input.options.channel.obstacle ?? 'Fine') });
    expect((await ask(tell, { channel: thread.id }).answer).text).toContain('I am not in it');
    await expect(connection.servers.post(thread.id, CONFIRM, 'x')).rejects.toThrow('mention me there');
    thread.member = { user_id: discord.user.id };
    expect((await ask(tell, { channel: thread.id }).answer).text).toBe('Fine');
  });

  test('a file over the limit is refused, whatever size it claims', async () => {
    const file = { name: 'big.csv', data: Buffer.alloc(10 * 2 ** 20 + 1), size: 5 };
    const answer = await ask(({ input }) => input.options.file.read(), { file }).answer;
    expect(answer).toMatchObject({ private: true, text: expect.stringContaining('10 MiB') });
  });

  test('someone who is not in the server is refused', async () => {
    const stranger = discord.addMember(discord.addServer(), 'Zed');
    const answer = await ask(CONFIRM, { member: stranger }).answer;
    expect(answer).toMatchObject({ private: true, text: expect.stringContaining('not in this server') });
  });

  test('suggestions know the ladder, and are cut to 25', async () => {
    const many = ({ typed, ladder }) => Array.from({ length: 30 }, () => ({ label: typed, value: ladder }));
    const choices = await ask(many, { ladder: 'Blitz', player: 'an' }, { focused: 'player' }).answer;
    expect(choices).toEqual(Array(25).fill({ name: 'an', value: 'Blitz' }));
  });

  test('a repeated delivery is dropped, and one that Discord has given up on is not acted on', async () => {
    const [repeated, expired] = [ask(CONFIRM), ask(CONFIRM, {}, { ageMs: 5000 })];
    discord.deliver(repeated);
    await until(() => logged.join().includes(expired.payload.id));
    expect([repeated.requests.length, expired.requests.length]).toEqual([1, 0]);
  });
});

describe('answers', () => {
  test('a quick answer goes out directly, and notifies only whom it names', async () => {
    const exchange = ask({
      text: `<@${anna.id}> <@42> @everyone`,
      notify: [anna.id],
      followUps: [{ text: 'Psst', private: true }],
    });
    await until(() => exchange.messages.length === 2);
    expect(exchange.acknowledgement).toBe(4);
    expect(exchange.messages).toMatchObject([{ pings: [anna.id], private: false, flags: 4 }, { private: true }]);
  });

  test('a picture sits in its card with its description, beside a file', async () => {
    const picture = { name: 'chart.png', data: Buffer.from('png'), alt: 'Rising' };
    const files = [{ name: 'games.csv', data: Buffer.from('a,b') }];
    const answer = await ask({ card: { text: 'Anna' }, picture, files }).answer;
    expect(answer.embeds[0].image.url).toBe('attachment://chart.png');
    expect(answer.attachments[0].description).toBe('Rising');
    expect(answer.files.map(({ data }) => String(data))).toEqual(['png', 'a,b']);
  });

  test('a large file is uploaded after a defer, for the right audience', async () => {
    const exchange = ask({ files: [{ name: 'all.gz', data: Buffer.alloc(2 ** 20) }], private: true });
    expect([(await exchange.answer).private, exchange.acknowledgement]).toEqual([true, 5]);
  });

  test('a replacement leaves nothing of the old message, and a menu brings its choices', async () => {
    const menu = {
      id: 'pick',
      placeholder: 'Who?',
      many: true,
      choices: ['a', 'b'].map((value) => ({ label: value, value })),
    };
    const message = await ask({ ...CONFIRM, menus: [menu] }).answer;
    const chosen = ({ input }) => ({ card: { text: input.chosen.join() }, replace: true });
    await answering(discord.choose(anna, message, ['a', 'b']), chosen).answer;
    expect(message).toMatchObject({ text: 'a,b', components: [] });
  });

  test('slow work is deferred and shows its latest progress; after a press, in a private note that goes again', async () => {
    const message = await ask(CONFIRM).answer;
    const slow = (exchange) =>
      answering(exchange, async ({ progress }) => {
        for (const text of ['10%', '50%']) progress(text);
        await exchange.answer;
        return { text: 'Done', replace: true };
      });
    const [command, press] = [slow(discord.slash(anna, 'club try')), slow(discord.press(anna, message, 'Confirm'))];
    await until(() => command.shown.length === 2 && message.text === 'Done' && !press.messages.length);
    expect([command.acknowledgement, press.acknowledgement]).toEqual([5, 6]);
    expect(command.shown.map(({ text }) => text)).toEqual(['50%', 'Done']);
    expect(press.shown[0]).toEqual({ text: '50%', private: true });
  });

  test('a deferred answer that notifies goes out as a new message, since an edit notifies nobody', async () => {
    const exchange = ask({ text: `<@${anna.id}>?`, notify: [anna.id] }, {}, LATE);
    await expect.poll(() => standing(exchange), { timeout: 30_000 }).toEqual([[`<@${anna.id}>?`, false]]);
    expect(discord.requests).toContain(`POST /webhooks/${discord.application.id}/${exchange.payload.token}`);
    expect(exchange.messages[0].pings).toEqual([anna.id]);
  });

  test.each([
    ['private after a public defer', {}, true],
    ['public after a private defer', PRIVATE, false],
    ['private after a private defer', PRIVATE, true],
  ])('an answer stays %s', async (_, values, hidden) => {
    const exchange = ask({ text: 'Answer', private: hidden }, values, LATE);
    await expect.poll(() => standing(exchange), { timeout: 30_000 }).toEqual([['Answer', hidden]]);
    expect(exchange.shown).not.toContainEqual({ text: 'Answer', private: !hidden });
  });

  test('a refusal of a deferred press leaves the pressed message alone', async () => {
    const message = await ask(CONFIRM).answer;
    const press = answering(discord.press(anna, message, 'Confirm', LATE), { text: 'Not yours', private: true });
    expect(await press.answer).toMatchObject({ text: 'Not yours', private: true });
    expect(message.buttons).toEqual(['Confirm']);
  });

  test('an answer that is too long goes on in further messages, for the same audience', async () => {
    const rows = Array.from({ length: 150 }, (_, row) => `${row} Anna 1-0 Ben, long ago`);
    const link = `https://example.org/${'%F0%9F%A6%8A'.repeat(175)}`;
    const text = ['```', ...rows, '```', link].join('\n');
    const buttons = [[{ id: 'yes', label: 'Yes'.repeat(30) }]];
    const exchange = ask({ text, buttons, card: { text: `${'🦊'.repeat(2100)}End` }, private: true });
    await until(() => exchange.messages.at(-1)?.text.endsWith('End'));
    const { messages } = exchange;
    expect(messages[0].buttons).toEqual([expect.stringMatching(/^.{79}…$/)]);
    expect(messages.filter((message) => !message.private)).toEqual([]);
    const contents = messages.map(({ content }) => content);
    for (const content of contents) expect(content.split('```').length % 2).toBe(1);
    expect(contents.join('').replace(/```|\n/g, '')).toBe(rows.join('') + link);
    expect(messages.map(({ embeds }) => embeds[0]?.description ?? '').join('')).toBe(`${'🦊'.repeat(2100)}End`);
  });

  test('what runs over from a private message that is replaced stays private', async () => {
    const message = await ask({ ...CONFIRM, private: true }).answer;
    const press = answering(discord.press(anna, message, 'Confirm'), {
      text: `${'a'.repeat(1995)}\nsecret`,
      replace: true,
    });
    await until(() => press.messages.length);
    expect(standing(press)).toEqual([['secret', true]]);
  });

  test('the member hears of a handler that throws, and gets the words of an answer that Discord refuses; the log has no token', async () => {
    const thrown = await ask(() => Promise.reject(new Error('Broken'))).answer;
    expect(thrown).toMatchObject({ private: true, text: expect.stringContaining('went wrong') });
    discord.failNext(/callback/, 400, { code: 50035 });
    const refused = ask(CONFIRM);
    expect((await refused.answer).text).toMatch(/^Is that right\?\n.*would not take the rest/);
    expect(logged.join()).toContain(`/interactions/${refused.payload.id}/[hidden]/callback`);
    expect(logged.join()).not.toContain(refused.payload.token);
  });

  test.each([
    [429, false],
    [503, false],
    [500, true],
  ])('after a %i the answer is there once', async (status, afterwards) => {
    discord.failNext(/callback/, status, { afterwards });
    const exchange = ask({ text: 'First', followUps: [{ text: 'Second' }] });
    await until(() => exchange.messages.length >= 2);
    expect(standing(exchange)).toEqual([
      ['First', false],
      ['Second', false],
    ]);
  });
});

describe('unasked', () => {
  test('a post whose response is lost is there once, can be found again behind other messages, and edited', async () => {
    const [{ servers }, { general }, since] = [connection, server.channels, Date.now() - 1];
    discord.posts.push(...Array.from({ length: 150 }, () => newMessage(general, anna.payload.user)));
    expect(await servers.findPost(general, 'yes', since)).toBeUndefined();
    discord.failNext(/POST \/channels/, 502, { afterwards: true });
    const id = await servers.post(general, CONFIRM, 'the week of 4 January 2027 on ladder 1');
    expect(await servers.findPost(general, 'yes', since)).toBe(id);
    await servers.edit(general, id, { text: 'Settled' });
    expect(discord.posts.slice(150)).toMatchObject([{ id, text: 'Settled', buttons: [] }]);
  });

  test('what only a moderator can mend is an obstacle with a remedy, and an outage is not', async () => {
    const failure = (channel) => connection.servers.post(channel, CONFIRM, 'x').catch((error) => error);
    expect(await failure(server.channels.closed)).toEqual(
      new Obstacle({ type: 'may-not-post', channel: server.channels.closed, missing: ['SendMessages'] }),
    );
    expect((await failure('404')).message).toContain('deleted');
    discord.failNext(/POST \/channels/, 500, { times: 4 });
    const outage = await failure(server.channels.general);
    expect([outage.status, outage instanceof Obstacle]).toEqual([500, false]);
  });

  test('an edit reopens an archived thread, but not a locked one', async () => {
    const thread = discord.addThread(server);
    const id = await connection.servers.post(thread.id, CONFIRM, 'board');
    thread.thread_metadata.archived = true;
    await connection.servers.edit(thread.id, id, { text: 'Up to date' });
    expect(discord.posts.at(-1).text).toBe('Up to date');
    Object.assign(thread.thread_metadata, { archived: true, locked: true });
    await expect(connection.servers.edit(thread.id, id, CONFIRM)).rejects.toThrow('is closed');
  });

  test('a post that is too long goes out in parts, and one that Discord refuses is unsendable', async () => {
    const { general } = server.channels;
    await connection.servers.post(general, { text: `${'a'.repeat(1995)}\n<@${anna.id}>`, notify: [anna.id] }, 'long');
    expect(discord.posts.at(-1).pings).toEqual([anna.id]);
    discord.failNext(/POST \/channels/, 400, { code: 200000 });
    await expect(connection.servers.post(general, CONFIRM, 'filtered')).rejects.toThrow(Unsendable);
  });

  test('a long rate limit is not waited out, and only its channel is left alone', async () => {
    const limited = discord.addThread(server).id;
    discord.failNext(new RegExp(limited), 429, { retryAfter: 600 });
    for (const once of ['first', 'second']) {
      const error = await connection.servers.post(limited, CONFIRM, once).catch((thrown) => thrown);
      expect([error instanceof RateLimited, Math.round(error.waitMs / 60_000)]).toEqual([true, 10]);
    }
    expect(discord.requests.filter((line) => line.includes(limited))).toHaveLength(1);
    expect(await connection.servers.post(server.channels.general, CONFIRM, 'other')).toBe(discord.posts.at(-1).id);
  });

  test('roles are given and taken, and a member who left is no error', async () => {
    const [{ servers }, { champion, admin }] = [connection, server.roles];
    await servers.setRole(server.id, anna.id, champion, true);
    expect(anna.payload.roles).toEqual([champion]);
    await servers.setRole(server.id, anna.id, champion, false);
    expect(anna.payload.roles).toEqual([]);
    await servers.setRole(server.id, '404', champion, true);
    await expect(servers.setRole(server.id, anna.id, admin, true)).rejects.toThrow(Obstacle);
    expect([(await servers.member(server.id, anna.id)).name, await servers.member(server.id, '404')]).toEqual([
      'Annie',
      undefined,
    ]);
    expect([servers.serves(server.id), servers.serves('404')]).toEqual([true, false]);
  });
});
