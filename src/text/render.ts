// From a text's data to its words.
import { shorten, tidyName } from './characters.js';
import { inColumns } from './columns.js';
import { ENGLISH, type Language } from './language.js';
import { andMore, type Message, type MomentStyle, type Part, type Style, type Text } from './text.js';

/** How one kind of output, such as Discord's Markdown, writes each part of a text. */
export interface Markup {
  /** Our own words and figures. */
  literal(text: string): string;
  /** A user's, already tidied and shortened. */
  user(text: string): string;
  /** `inner` is rendered already, except for `code`, where it is plain. */
  styled(style: Style, inner: string): string;
  lines(lines: string[]): string;
  /** The cells are plain. */
  table(rows: string[][], nameColumn: number): string;
  moment(at: number, style: MomentStyle, language: Language): string;
  mention(of: 'member' | 'role' | 'channel', id: string): string;
  command(name: string, options: string): string;
  link(url: string, host?: string): string;
}

const PREFIXES: Partial<Record<Style, string>> = { bullet: '- ' };

/** For labels, pictures, files, logs and the command line. */
export const PLAIN: Markup = {
  literal: (text) => text,
  user: (text) => text,
  styled: (style, inner) => (style === 'code' ? `\`${inner}\`` : (PREFIXES[style] ?? '') + inner),
  lines: (lines) => lines.join('\n'),
  table: inColumns,
  moment: (at, _, language) =>
    language.date(at, undefined, { dateStyle: 'medium', timeStyle: 'long', timeZone: 'UTC' }),
  mention: (of, id) => (of === 'channel' ? `#${id}` : `@${id}`),
  command: (name, options) => `\`${typed(name, options)}\``,
  link: (url) => url,
};

/** A command as a member would type it. */
export const typed = (name: string, options: string): string => (options ? `/${name} ${options}` : `/${name}`);

export function render(text: Text, language: Language, markup: Markup = PLAIN): string {
  if (typeof text === 'string') return markup.literal(text);
  return renderPart(text, language, markup);
}

export const inEnglish = (text: Text): string => render(text, ENGLISH);

function renderRun(texts: readonly Text[], language: Language, markup: Markup): string {
  let run = '';
  for (const text of texts) run += render(text, language, markup);
  return run;
}

function renderPart(part: Part, language: Language, markup: Markup): string {
  const all = (texts: readonly Text[]): string[] => texts.map((each) => render(each, language, markup));
  switch (part.type) {
    case 'message':
      return renderRun(partsOf(part, language), language, markup);
    case 'run':
      return renderRun(part.texts, language, markup);
    case 'user':
      return markup.user(shorten(tidyName(part.text), part.longest));
    case 'styled':
      return markup.styled(part.style, render(part.text, language, part.style === 'code' ? PLAIN : markup));
    case 'lowered': {
      const literal = (words: string): string => markup.literal(words.toLocaleLowerCase(language.locale));
      return render(part.text, language, { ...markup, literal });
    }
    case 'lines':
      return markup.lines(all(part.lines).filter(Boolean));
    case 'fitted':
      return markup.lines(thoseThatFit(part.lines, part.room, (line) => render(line, language, markup)));
    case 'list':
      return language.list(all(part.items), part.joiner);
    case 'table': {
      const cells = part.rows.map((row) => row.map((cell) => render(cell, language)));
      return markup.table(cells, part.nameColumn);
    }
    case 'number':
      return markup.literal(language.number(part.value, part.format));
    case 'date':
      return markup.literal(language.date(part.at, part.until, part.format));
    case 'moment':
      return markup.moment(part.at, part.style, language);
    case 'mention':
      return markup.mention(part.of, part.id);
    case 'command':
      return markup.command(part.name, part.options);
    case 'link':
      return markup.link(part.url, part.host);
  }
}

const styling =
  (style: Style) =>
  (texts: Text[]): Text => ({ type: 'styled', style, text: { type: 'run', texts } });
/** For a label in mid-sentence. A user's text keeps its capitals. */
const lower = (texts: Text[]): Text => ({ type: 'lowered', text: { type: 'run', texts } });
const TAGS = { b: styling('bold'), i: styling('italic'), code: styling('code'), lower };

// What any translation may use, beside its message's own values.
const IN_SPORT = { ...TAGS, sport: 'yes' };
const IN_BOARD_GAME = { ...TAGS, sport: 'no' };

/** The message in this language, with its values in their places and still to be rendered. */
function partsOf(message: Message, language: Language): Text[] {
  const always = language.isSport ? IN_SPORT : IN_BOARD_GAME;
  const values = message.values ? Object.assign({}, always, message.values) : always;
  const parts = language.message(message).formatToParts<Text>(values);
  return parts.map(({ value }) => value);
}

/** Leaves room for the line that says how many are left out. */
const ROOM_FOR_REST = 40;

function thoseThatFit(lines: readonly Text[], room: number, word: (line: Text) => string): string[] {
  const shown: string[] = [];
  let left = room - ROOM_FOR_REST;
  for (const line of lines) {
    const worded = word(line);
    left -= worded.length + 1;
    if (left < 0) return [...shown, word(andMore(lines.length - shown.length))];
    shown.push(worded);
  }
  return shown;
}
