import type { Language } from '../text/language.js';
import type { Text } from '../text/text.js';

/** A message, in terms that both Discord and the terminal can show. A front door words it: see worded.ts. */
export interface Reply<Words = Text, Image = Picture> {
  /** Discord splits more than 2,000 characters over several messages. */
  text?: Words;
  /** An embed below the text. Mentions in it notify nobody. */
  card?: Card<Words>;
  /** Rows of up to five. */
  buttons?: Button<Words>[][];
  /** Each takes one of the message's five rows, above the buttons. */
  menus?: Menu<Words>[];
  /** Buttons that open a web page. They join the last row, or take one of their own. */
  links?: LinkButton<Words>[];
  /** Opens in place of a message. Only a command or a press can be answered so, and only at once. */
  form?: Form<Words>;
  picture?: Image;
  files?: FileToSave[];
  /** The only accounts that may be notified. */
  notify?: string[];
  /** The only role that may be notified. */
  notifyRole?: string;
  /** The code of its ladder's language. A private reply is worded in its reader's instead. */
  language?: string | undefined;
  /** Seen only by whoever asked. */
  private?: boolean;
  /** Takes the place of the message whose button was pressed, and keeps that message's audience. */
  replace?: boolean;
  /** Further messages, each with its own audience. */
  followUps?: Reply<Words, Image>[];
}

export interface Card<Words = Text> {
  /** At most 256 characters. */
  title?: Words;
  /** At most 4,096 characters. */
  text: Words;
  /** Plain text. */
  footer?: Words;
}

export interface Button<Words = Text> {
  /** At most 100 characters, and unique in its message. */
  id: string;
  label: Words;
  style?: 'primary' | 'success' | 'danger';
  disabled?: boolean;
}

export interface LinkButton<Words = Text> {
  label: Words;
  url: string;
}

export interface Form<Words = Text> {
  id: string;
  /** At most 45 characters. */
  title: Words;
  /** One to five. */
  fields: ShownField<Words>[];
}

export interface ShownField<Words = Text> {
  name: string;
  type: 'text' | 'paragraph' | 'choice' | 'member' | 'channel' | 'role' | 'file';
  /** At most 45 characters. */
  label: Words;
  /** At most 100 characters. */
  hint?: Words | undefined;
  required: boolean;
  /** What is filled in already: a text, a choice's value or an id. */
  value?: string | undefined;
  /** Up to 25. */
  choices?: Choice<Words>[] | undefined;
  /** The longest text. */
  max?: number | undefined;
}

export interface Menu<Words = Text> {
  id: string;
  placeholder: Words;
  /** Up to 25, or Discord's own picker of the server's members. */
  choices: Choice<Words>[] | 'members';
  /** Whether the reader may choose more than one. */
  many?: boolean;
}

export interface Choice<Words = Text> {
  /** Plain text, at most 100 characters. */
  label: Words;
  value: string;
}

export interface FileToSave {
  name: string;
  data: Buffer;
}

/** A PNG, drawn in a server's turn once its language is known. */
export interface Picture {
  name: string;
  alt: Text;
  draw(language: Language, server: string): Promise<Buffer>;
}
