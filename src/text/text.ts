// What the bot says, as plain data. A front door words it in a language, for Discord, the terminal or the web.

/** A string is figures or punctuation, never words: those are a message, or a user's text. */
export type Text = string | Part;

export type Part =
  | Message
  | { type: 'user'; text: string; longest: number }
  | { type: 'styled'; style: Style; text: Text }
  | { type: 'lowered'; text: Text }
  | { type: 'run'; texts: readonly Text[] }
  | { type: 'lines'; lines: readonly Text[] }
  | { type: 'fitted'; lines: readonly Text[]; room: number }
  | { type: 'list'; items: readonly Text[]; joiner: 'conjunction' | 'disjunction' }
  | { type: 'table'; rows: readonly (readonly Text[])[]; nameColumn: number }
  | { type: 'number'; value: number; format: Intl.NumberFormatOptions }
  | { type: 'date'; at: number; until?: number; format: Intl.DateTimeFormatOptions }
  | { type: 'moment'; at: number; style: MomentStyle }
  | { type: 'mention'; of: 'member' | 'role' | 'channel'; id: string }
  | { type: 'command'; name: string; options: string }
  | { type: 'link'; url: string; host?: string | undefined };

export type Style = 'bold' | 'italic' | 'code' | 'small' | 'bullet';
export type MomentStyle = 'dateTime' | 'weekdayDateTime' | 'relative';

/** A whole sentence or label. Its English, in ICU's message syntax, is also its key in the catalogues. */
export interface Message {
  type: 'message';
  source: string;
  values?: Values;
  /** Tells a translator apart two messages that are the same in English. */
  context?: string;
}

/** A bare `{number}` is never grouped, which suits ratings and years. `{number, number}` and `#` in a plural are. */
export type Values = Readonly<Record<string, Text | number>>;

/** What a list of lines or words may leave out. */
export type Optional = Text | false | undefined | null;

/**
 * `npm run messages` finds these calls, so give the source and the context as literals, and the values by name.
 * The source may mark text with `<b>`, `<i>` and `<code>`.
 */
export const t = (source: string, values?: Values, context?: string): Message => ({
  type: 'message',
  source,
  values,
  context,
});

const LONGEST_NAME = 40;

/** A name or any other text from a user or a file. It cannot format, mention or link. */
export const userText = (text: string, longest = LONGEST_NAME): Text => ({ type: 'user', text, longest });

/** Sets texts side by side with figures and punctuation, as in inline`${rank}. ${name}`. Words belong in `t`. */
export function inline(between: TemplateStringsArray, ...values: (Text | number)[]): Text {
  const asText = (value: Text | number = ''): Text => (typeof value === 'number' ? String(value) : value);
  // Not `flatMap`, which is slow enough to show in a site's export.
  const texts: Text[] = [];
  for (const [index, text] of between.entries()) texts.push(text, asText(values[index]));
  return { type: 'run', texts };
}

export const bold = (text: Text): Text => ({ type: 'styled', style: 'bold', text });

/** Something to type, which is the same in every language. */
export const code = (text: string): Text => ({ type: 'styled', style: 'code', text });

/** A line of small print. */
export const small = (text: Text): Text => ({ type: 'styled', style: 'small', text });

/** A line of a list. */
export const bullet = (text: Text): Text => ({ type: 'styled', style: 'bullet', text });

const present = (items: readonly Optional[]): Text[] => items.filter((item): item is Text => Boolean(item));

/** One below the other. Those that are left out or empty take no line, and none at all give `''`. */
export function lines(...items: Optional[]): Text {
  const shown = present(items);
  return shown.length ? { type: 'lines', lines: shown } : '';
}

/** The same, after an empty line. */
export function paragraph(...items: Optional[]): Text {
  return present(items).length ? inline`\n${lines(...items)}` : '';
}

export function joined(separator: string, ...items: Optional[]): Text {
  const texts = present(items).flatMap((item, index) => (index ? [separator, item] : [item]));
  return texts.length ? { type: 'run', texts } : '';
}

/** Whole sentences on one line. */
export const sentences = (...items: Optional[]): Text => joined(' ', ...items);

/** The parts of a title, such as `Rapid · Spring`. */
export const dotted = (...items: Optional[]): Text => joined(' · ', ...items);

export const allOf = (items: readonly Text[]): Text => ({ type: 'list', items, joiner: 'conjunction' });
export const anyOf = (items: readonly Text[]): Text => ({ type: 'list', items, joiner: 'disjunction' });

export const andMore = (count: number): Text => t('…and {count, number} more', { count });

/** The first few items, and how many are left out. */
export function firstOf<T>(items: readonly T[], most: number, show: (item: T) => Text): Text[] {
  const shown = items.slice(0, most).map(show);
  return items.length > most ? [...shown, andMore(items.length - most)] : shown;
}

/** As many of the lines as fit so many characters once they are worded, and how many are left out. */
export const fittingLines = (items: readonly Text[], room: number): Text => ({ type: 'fitted', lines: items, room });

/** The column of names is set left, and gives way until the table fits a phone. The others are set right. */
export const table = (rows: readonly (readonly Text[])[], nameColumn = 0): Text => ({
  type: 'table',
  rows,
  nameColumn,
});

/** Discord makes it tappable. Options follow it as they are typed, such as `/undo game:12`. */
export function slash(name: string, options: Readonly<Record<string, string | number>> = {}): Text {
  const typed = Object.entries(options).map(([option, value]) => `${option}:${value}`);
  return { type: 'command', name, options: typed.join(' ') };
}

export const memberMention = (id: string): Text => ({ type: 'mention', of: 'member', id });
export const roleMention = (id: string): Text => ({ type: 'mention', of: 'role', id });
export const channelMention = (id: string): Text => ({ type: 'mention', of: 'channel', id });

/** With its `host`, only that is shown where a link can be tapped. */
export const webLink = (url: string, host?: string): Text => ({ type: 'link', url, host });
