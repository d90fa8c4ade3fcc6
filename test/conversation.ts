// A club to talk to: the real commands and jobs on a real SQLite file, with a clock that can be moved.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pino } from 'pino';
import { Bot } from '../src/commands/core/bot.js';
import { forDiscord } from '../src/discord/markdown.js';
import { Scheduler } from '../src/jobs/scheduler.js';
import { openDatabase } from '../src/storage/open.js';
import { Store } from '../src/storage/store.js';
import { LANGUAGES } from '../src/text/catalogues.js';
import { strayWords } from './pseudo-language.js';

export class Club {
  /** What the bot posted by itself, each with its `channel`. Edits change them in place. */
  posts = [];
  /** The public answers to members, as their channels show them now. */
  answers = [];
  /** `member role`, for each role that the bot has handed out. */
  roles = new Set();
  /** By channel or role: the error that using it throws. */
  obstacles = new Map();
  errors = [];
  /** A long simulation repeats the same few replies, and switches this off. */
  checksLanguages = true;
  #members = new Map();
  #requests = 0;

  constructor(folder, now, outside) {
    this.file = join(folder, 'ladder.sqlite');
    this.now = now;
    const log = pino({ level: 'error' }, { write: (line) => this.errors.push(JSON.parse(line)) });
    this.outside = { now: () => this.now, log, servers: this.#servers(), ...outside };
    this.moderator = this.member('Mod', { moderator: true });
  }

  async start() {
    this.store = new Store(await openDatabase(`sqlite://${this.file}`));
    this.bot = new Bot(this.store, this.outside);
    this.scheduler = new Scheduler(this.store, this.outside);
  }

  async restart() {
    await this.store.close();
    await this.start();
  }

  /** Lets time pass, then gives the jobs their turn. */
  async wait(ms) {
    this.now += ms;
    await this.scheduler.tick();
  }

  ladder(id = 1, server = 'club') {
    return this.store.read({ server, ladder: id });
  }

  /** The same name is the same account in every server. */
  member(name, { moderator = false, server = 'club', bot = false, id } = {}) {
    const same = [...this.#members.values()].find((member) => member.name === name);
    const account = id ?? same?.id ?? String(900_000_000_000_000_000n + BigInt(this.#members.size));
    const member = new Person(this, { id: account, name, bot, moderator, server });
    this.#members.set(account, member);
    return member;
  }

  accountWithId(id) {
    return this.#members.get(id)?.account;
  }

  members(...names) {
    return names.map((name) => this.member(name));
  }

  /** Makes a game count, by a moderator's word. */
  record(white, black, result, options = {}) {
    return this.moderator.say('game record', { white: white.mention, black: black.mention, result, ...options });
  }

  async word(reply, asker) {
    if (this.checksLanguages) await this.#checkLanguages(reply);
    return forDiscord('club', reply, undefined, asker);
  }

  /** Every reply of every conversation is also worded in a made-up language, where no English may be left. */
  async #checkLanguages(reply) {
    const stray = await strayWords(reply);
    if (stray) this.errors.push({ msg: 'English outside a message', stray });
    await checkTranslationsFit(reply);
  }

  nextId() {
    return `r${++this.#requests}`;
  }

  #servers() {
    const check = (place) => {
      if (this.obstacles.has(place)) throw this.obstacles.get(place);
    };
    return {
      serves: () => true,
      post: async (channel, message, once) => {
        check(channel);
        const repeated = this.posts.find((post) => post.once === once && this.now - post.at < 120_000);
        if (repeated) return repeated.id;
        this.posts.push({
          ...read(await this.word(message)),
          id: `m${this.posts.length}`,
          channel,
          once,
          at: this.now,
        });
        return this.posts.at(-1).id;
      },
      edit: async (channel, id, message) => {
        check(channel);
        Object.assign(
          [...this.answers, ...this.posts].find((post) => post.id === id),
          read(await this.word(message)),
        );
      },
      findPost: async (channel, button, since) =>
        this.posts.find(
          (post) => post.channel === channel && post.at >= since && post.buttons.some(({ id }) => id === button),
        )?.id,
      findAround: async (channel, buttons) =>
        [...this.answers, ...this.posts]
          .filter((message) => message.channel === channel && message.buttons.some(({ id }) => buttons.includes(id)))
          .map(({ id }) => id),
      mayMention: (_server, role) => !this.obstacles.has(role),
      setRole: async (_server, member, role, held) => {
        check(role);
        this.roles[held ? 'add' : 'delete'](`${member} ${role}`);
      },
      member: async (_server, id) => this.#members.get(id)?.account,
    };
  }
}

class Person {
  roles = [];
  channel = 'general';
  uploadLimit = 10 * 2 ** 20;
  #club;

  constructor(club, fields) {
    this.#club = club;
    Object.assign(this, fields);
  }

  get account() {
    return { id: this.id, name: this.name, bot: this.bot };
  }

  get mention() {
    return `<@${this.id}>`;
  }

  /** A person given as an option is the user picker's choice; for a `player` option, give a name or a `mention`. */
  say(name, given = {}, id = undefined) {
    const options = Object.fromEntries(Object.entries(given).map(([key, value]) => [key, value?.account ?? value]));
    return this.send({ type: 'command', name, options }, id);
  }

  async press(answer, label) {
    const button = answer.buttons.find((each) => each.label === label && !each.disabled);
    if (!button) throw new Error(`No button "${label}" among [${answer.labels}] under: ${answer.text}`);
    const pressed = await this.send({ type: 'press', id: button.id });
    const shown = this.#club.answers.find(({ id }) => id === answer.id);
    if (shown && pressed.reply.replace) Object.assign(shown, read({ ...pressed.reply, followUps: [] }));
    return pressed;
  }

  /** From an answer's first menu, or from one of its `menus`. For a member picker, give people. */
  choose(from, ...picks) {
    const { id, choices, many } = from.menu ?? from;
    assert(many || picks.length === 1, 'the menu takes one choice');
    if (choices !== 'members') return this.send({ type: 'press', id, chosen: picks });
    const members = picks.map((person) => person.account);
    return this.send({ type: 'press', id, chosen: members.map((member) => member.id), members });
  }

  /** Submits the form that an answer opened. A field that is not given keeps what was filled in. */
  fill({ form, text }, given = {}) {
    assert(form, `No form, but: ${text}`);
    for (const name of Object.keys(given))
      assert(
        form.fields.some((field) => field.name === name),
        `No field ${name}`,
      );
    const preset = ({ type, value }) => {
      if (value && type === 'member') return this.#club.accountWithId(value);
      return value && (type === 'channel' || type === 'role') ? { id: value, missing: [] } : value;
    };
    const fields = form.fields.map((field) => {
      const value = field.name in given ? given[field.name] : preset(field);
      return [field.name, value?.account ?? (typeof value === 'object' ? value : value?.toString())];
    });
    return this.send({ type: 'press', id: form.id, fields: Object.fromEntries(fields) });
  }

  /** Runs a command that shows a preview, and confirms it. */
  async confirm(name, options) {
    return this.press(await this.say(name, options), 'Confirm');
  }

  type(command, option, typed) {
    return this.#club.bot.suggest({ ...this.#origin(), command, option, typed });
  }

  async send(input, id = undefined) {
    const word = (reply) => this.#club.word(reply, { language: this.language, isPressedPrivately: false });
    const request = { ...this.#origin(id), input, uploadLimit: this.uploadLimit, progress: () => {}, word };
    const answer = read(await this.#club.bot.answer(request));
    if (answer.private || answer.reply.replace) return answer;
    const message = { ...answer, id: `a${request.id}`, channel: this.channel };
    this.#club.answers = [...this.#club.answers.slice(-20), { ...message }];
    return message;
  }

  #origin(id = this.#club.nextId()) {
    const { server, channel, parent, roles, moderator, language, serverLanguage } = this;
    return {
      id,
      server,
      channel,
      parent,
      roles,
      member: this.account,
      managesServer: moderator,
      language,
      serverLanguage,
    };
  }
}

/** A reply and its follow-ups as one thing to read. Every message must fit Discord's limits. */
function read(reply) {
  const messages = [reply, ...(reply.followUps ?? [])];
  for (const message of messages) checkFits(message);
  const buttons = messages.flatMap((message) => message.buttons?.flat() ?? []);
  const menus = messages.flatMap((message) => message.menus ?? []);
  const texts = messages.flatMap(({ text, card }) => [text, card?.title, card?.text, card?.footer]);
  return {
    reply,
    text: texts.filter(Boolean).join('\n'),
    private: messages.every((message) => message.private),
    buttons,
    labels: buttons.map((button) => button.label),
    menus,
    menu: menus[0],
    form: reply.form,
    links: messages.flatMap((message) => message.links ?? []),
    files: messages.flatMap((message) => message.files ?? []),
    picture: messages.find((message) => message.picture)?.picture,
    notify: messages.flatMap((message) => message.notify ?? []),
    roles: messages.flatMap((message) => message.notifyRole ?? []),
  };
}

function checkFits({ text = '', card, buttons = [], menus = [], form }) {
  if (form) checkFormFits(form);
  const ids = [...buttons.flat(), ...menus].map(({ id }) => id);
  assert(text.length <= 2000, `a text of ${text.length} characters`);
  assert(!card || ((card.title?.length ?? 0) <= 256 && card.text.length <= 4096), 'a card that is too long');
  assert(buttons.length + menus.length <= 5, 'more than five rows');
  assert(
    buttons.every((row) => row.length >= 1 && row.length <= 5),
    'a row with no buttons, or over five',
  );
  assert(
    buttons.flat().every(({ label }) => label.length <= 80),
    'a label that is too long',
  );
  assert(
    menus.every(({ choices }) => choices.length <= 25),
    'a menu that is too long',
  );
  assert(
    ids.every((id, index) => id.length <= 100 && ids.indexOf(id) === index),
    `long or repeated ids: ${ids}`,
  );
}

async function checkTranslationsFit({ picture, followUps = [], ...message }) {
  for (const code of [...LANGUAGES.keys()].slice(1))
    checkFits(await forDiscord('club', { ...message, language: code }));
  for (const next of followUps) await checkTranslationsFit(next);
}

function checkFormFits({ id, title, fields }) {
  assert(id.length <= 100 && title.length <= 45, `a form's id or title is too long: ${title}`);
  assert(fields.length >= 1 && fields.length <= 5, 'a form has one to five fields');
  for (const { label, hint = '', choices = [] } of fields) {
    assert(label.length <= 45 && hint.length <= 100 && choices.length <= 25, `a field that is too long: ${label}`);
  }
}
