import { mkdirSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { Member } from '../commands/core/request.js';
import type { Card, FileToSave, Menu } from '../views/reply.js';
import type { WordedReply } from '../views/worded.js';
import { formLines } from './forms.js';
import { printable, type Reader, styled } from './markup.js';

export interface ChatMessage {
  /** From 1. */
  number: number;
  channel: string;
  reply: WordedReply;
  /** Who alone can see it. */
  onlyFor?: Member | undefined;
  /** For a form: the message whose button opened it. */
  openedFrom?: ChatMessage | undefined;
  /** Set on what the bot posted unasked. */
  post?: { once: string; at: number };
}

export interface Screen extends Reader {
  print(text: string): void;
  /** Where attachments and pictures are saved. */
  folder: string;
}

/** How a typist tells a message's menus apart. */
export const MENU_LETTERS = 'abcde';

/** Every message of a chat, each printed as it arrives or changes. */
export class Transcript {
  readonly messages: ChatMessage[] = [];

  constructor(readonly screen: Screen) {}

  add(draft: Omit<ChatMessage, 'number'>): ChatMessage {
    const message = { ...draft, number: this.messages.length + 1 };
    this.messages.push(message);
    this.#print(message, message.post && `posted in #${message.channel}`);
    return message;
  }

  replace(message: ChatMessage, reply: WordedReply): void {
    message.reply = reply;
    this.#print(message, `message ${message.number}, edited`);
  }

  /** Newest first. */
  visibleTo(member: Member): ChatMessage[] {
    return this.messages.filter(({ onlyFor }) => !onlyFor || onlyFor.id === member.id).reverse();
  }

  /** A word from the chat itself, not from the bot. */
  note(text: string): void {
    this.screen.print(this.#dim(text));
  }

  #print(message: ChatMessage, news: string | undefined): void {
    const { reply, onlyFor } = message;
    const notes = [news, onlyFor && `only ${onlyFor.name} sees this`].filter(Boolean);
    const lines = [
      notes.length > 0 && this.#dim(`(${notes.join('; ')})`),
      reply.text,
      reply.card && this.#card(reply.card),
      reply.picture && `Picture: ${printable(reply.picture.alt)}\n${this.#save(reply.picture)}`,
      ...(reply.files ?? []).map((file) => this.#save(file)),
      ...(reply.links ?? []).map(({ label, url }) => printable(`${label}: ${url}`)),
      ...(reply.form ? formLines(reply.form).map(printable) : []),
      ...this.#controls(message),
    ];
    this.screen.print(lines.filter(Boolean).join('\n'));
  }

  #card({ title, text, footer }: Card<string>): string {
    const { screen } = this;
    const parts = [title && styled('bold', title, screen), text, footer && this.#dim(footer)];
    return parts
      .filter(Boolean)
      .join('\n')
      .replace(/^/gm, `${this.#dim('│')} `);
  }

  #controls({ number, reply: { menus = [], buttons = [] } }: ChatMessage): string[] {
    const rows = buttons.flatMap((row) => {
      const shown = row.map(({ label, disabled }) =>
        disabled ? this.#dim(`(${label})`) : styled('cyan', printable(`[${label}]`), this.screen),
      );
      return shown.join(' ') || [];
    });
    const prefix = (index: number): string => (index ? `${MENU_LETTERS[index]}: ` : '');
    const lines = [...menus.flatMap((menu, index) => this.#menu(menu, prefix(index))), ...rows];
    return lines.map((line, index) => (index < lines.length - 1 ? line : `${line}  ${this.#dim(`message ${number}`)}`));
  }

  #menu({ placeholder, choices, many }: Menu<string>, prefix: string): string[] {
    const examples = choices === 'members' ? ['NAME', 'NAME'] : ['1', '2'];
    const hint = `(type: choose ${prefix}${many ? examples.join(', ') : examples[0]})`;
    const listed =
      choices === 'members' ? [] : choices.map(({ label }, index) => printable(`  ${index + 1}. ${label}`));
    return [`${printable(placeholder)} ${this.#dim(hint)}`, ...listed];
  }

  /** Never over another file. Exports name members, so only their owner may read them. */
  #save({ name, data }: FileToSave): string {
    const [stem, ...endings] = parse(name).base.split('.');
    for (let copy = 1; ; copy++) {
      const path = join(this.screen.folder, [copy > 1 ? `${stem}-${copy}` : stem, ...endings].join('.'));
      try {
        mkdirSync(this.screen.folder, { recursive: true });
        writeFileSync(path, data, { flag: 'wx', mode: 0o600 });
        return printable(`Saved as ${path}`);
      } catch (error) {
        const { code, syscall, message } = error as NodeJS.ErrnoException;
        if (code !== 'EEXIST' || syscall !== 'open') return printable(`Could not save ${name}: ${message}`);
      }
    }
  }

  #dim(text: string): string {
    return styled('dim', printable(text), this.screen);
  }
}
