import { randomBytes } from 'node:crypto';
import type { Bot } from '../commands/core/bot.js';
import type { Command } from '../commands/core/command.js';
import type { Input, Member, Origin } from '../commands/core/request.js';
import { Refusal, refuse } from '../ladder/refusal.js';
import { inEnglish } from '../text/render.js';
import type { Text } from '../text/text.js';
import type { Reply } from '../views/reply.js';
import type { WordedReply } from '../views/worded.js';
import { type Completion, complete } from './completion.js';
import { fillIn } from './forms.js';
import { forTerminal, printable } from './markup.js';
import { fromMenu } from './menus.js';
import { accountFor, type People } from './people.js';
import { buttonsOf, findPress } from './presses.js';
import { refuseCommand, splitCommand, usage } from './syntax.js';
import type { ChatMessage, Transcript } from './transcript.js';
import { parseOptions, placeId } from './values.js';

/** Where a chat takes place. */
export interface ChatRoom {
  server: string;
  channel: string;
  /** Whether the server exists in Discord. */
  real: boolean;
  people: People;
}

interface Speaker {
  member: Member;
  moderator: boolean;
}

const MODERATOR = accountFor('Moderator');
/** Commands and buttons that would make a player of whoever uses them. */
const FOR_ONESELF = /^(report|submit|challenge|account|open-report|take-challenge)\b/;
const UPLOAD_LIMIT = 100 * 2 ** 20;
const PROGRESS_EVERY_MS = 1500;

const HELP = `Type a command as in Discord, or shorter. Tab completes.
  /report opponent:Ben result:win    or: report Ben win
  confirm            press a button; in an older message: confirm in 7
  choose 1, 3        pick from a menu
  fill result:win    answer a form
  menu Ben: odds     use a member's menu; for message 7: menu 7: submit
  say TEXT           post a message of your own
  as Ben             go on as Ben; for one line only: as Ben: confirm
  as Ben moderator   the same, with Manage Server; or just: as moderator
  join Ben           bring in a new member
  in #blitz          go to another channel
  ? report           a command's options; /help lists the commands
  quit`;

/** A conversation with the bot in lines of text. It knows nothing of where they come from. */
export class Session {
  #speaker: Speaker;
  #channel: string;

  constructor(
    private readonly bot: Pick<Bot, 'answer' | 'suggest'>,
    private readonly commands: Command[],
    private readonly place: ChatRoom,
    private readonly transcript: Transcript,
  ) {
    this.#speaker = { member: place.people.add(MODERATOR), moderator: true };
    this.#channel = place.channel;
  }

  get prompt(): string {
    const { member, moderator } = this.#speaker;
    const channel = this.#channel === this.place.channel ? '' : ` in #${this.#channel}`;
    return `${member.name}${moderator && member.id !== MODERATOR.id ? ' (moderator)' : ''}${channel}> `;
  }

  /** Acts on one line. False if the line was not understood, and so never reached the bot. */
  async type(line: string): Promise<boolean> {
    try {
      await this.#obey(line.trim(), this.#speaker);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.transcript.note(error.message);
      return false;
    }
  }

  complete(line: string): Promise<Completion> {
    const recent = this.transcript.visibleTo(this.#speaker.member).slice(0, 5);
    return complete(line, {
      commands: this.commands,
      members: this.place.people.names,
      buttons: recent.flatMap(buttonsOf).flatMap(({ label, disabled }) => (disabled ? [] : label)),
      suggest: (typing) => this.bot.suggest({ ...this.#origin(this.#speaker), ...typing }),
    });
  }

  async #obey(line: string, speaker: Speaker): Promise<void> {
    if (!line || /^#(\s|$)/.test(line)) return;
    const [, verb = '', rest = ''] =
      /^(as(?= )|join(?= )|menu(?= )|say(?= )|fill\b|in(?= [#\d])|\?)\s*(.*)$/i.exec(line) ?? [];
    switch (verb.toLowerCase()) {
      case 'as':
        return this.#speakAs(rest);
      case 'join':
        return this.transcript.note(`${this.place.people.join(rest).name} is here.`);
      case 'fill':
        return this.#fill(speaker, rest);
      case 'menu':
        return this.#give(speaker, fromMenu(rest, this.transcript.visibleTo(speaker.member), this.place.people));
      case 'say': {
        const { number } = this.transcript.add({ channel: this.#channel, reply: { text: printable(rest) } });
        return this.transcript.note(`(message ${number})`);
      }
      case 'in':
        this.#channel = placeId(rest, this.place.real);
        return;
      case '?':
        return this.transcript.note(rest ? this.#describe(rest) : HELP);
    }
    // Without a slash, a button comes before a command of the same name.
    const press = line.startsWith('/')
      ? undefined
      : findPress(line, this.transcript.visibleTo(speaker.member), this.place.people);
    if (press) return this.#give(speaker, press.input, press.message);
    const [command, options] = splitCommand(this.commands, line) ?? refuseCommand(this.commands, line);
    return this.#give(speaker, parseOptions(command, options, this.place));
  }

  #give(speaker: Speaker, input: Input, pressed?: ChatMessage): Promise<void> {
    const isForOneself = FOR_ONESELF.test(input.type === 'command' ? input.name : input.id);
    if (this.place.real && isForOneself && speaker.member.id === MODERATOR.id) {
      refuse('Moderator is no member of this server. Act as a member first: as NAME');
    }
    return this.#ask(speaker, input, pressed);
  }

  async #speakAs(text: string): Promise<void> {
    const [, who = '', line] = /^(.*?)(?::\s+(.*)|:)?$/.exec(text) ?? [];
    const name = who.replace(/,?\s+\(?moderator\)?$/i, '');
    const member = this.place.people.choose(name.replace(/^"(.*)"$/, '$1'));
    const speaker = { member, moderator: name !== who || member.id === MODERATOR.id };
    if (line) await this.#obey(line, speaker);
    else this.#speaker = speaker;
  }

  async #fill(speaker: Speaker, typed: string): Promise<void> {
    const message = this.transcript.visibleTo(speaker.member).find(({ reply }) => reply.form);
    const form = message?.reply.form ?? refuse('No form is open.');
    return this.#ask(speaker, fillIn(form, typed, this.place), message?.openedFrom);
  }

  #describe(name: string): string {
    const [command] = splitCommand(this.commands, name) ?? refuseCommand(this.commands, name);
    const options = Object.entries(command.options).map(
      ([name, { help, choices }]) =>
        `  ${name}: ${inEnglish(help)}${choices ? ` (${Object.keys(choices).join(', ')})` : ''}`,
    );
    return [usage(command), inEnglish(command.help), ...options].join('\n');
  }

  async #ask(speaker: Speaker, input: Input, pressed?: ChatMessage): Promise<void> {
    const channel = pressed?.channel ?? this.#channel;
    let shownAt = performance.now();
    const progress = (text: Text): void => {
      if (performance.now() - shownAt < PROGRESS_EVERY_MS) return;
      shownAt = performance.now();
      this.transcript.note(inEnglish(text));
    };
    const word = (reply: Reply): Promise<WordedReply> => forTerminal(reply, this.transcript.screen);
    const origin = { ...this.#origin(speaker), channel };
    const answer = await this.bot.answer({ ...origin, input, uploadLimit: UPLOAD_LIMIT, progress, word });
    for (const reply of [answer, ...(answer.followUps ?? [])]) {
      const onlyFor = reply.private ? speaker.member : undefined;
      if (reply === answer && reply.replace && pressed) this.transcript.replace(pressed, reply);
      else this.transcript.add({ channel, reply, onlyFor, openedFrom: reply.form && pressed });
    }
  }

  #origin({ member, moderator }: Speaker): Origin {
    const id = randomBytes(12).toString('hex');
    return { id, server: this.place.server, channel: this.#channel, member, roles: [], managesServer: moderator };
  }
}
