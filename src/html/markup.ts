// Templates that escape whatever is put into them, and word a `Text` as HTML.
import { html as escaping, raw } from 'hono/html';
import { escapeToBuffer, type HtmlEscapedString } from 'hono/utils/html';
import { DAY, HOUR } from '../engine/game.js';
import { leftToRight } from '../text/characters.js';
import type { Language } from '../text/language.js';
import { type Markup, render, typed } from '../text/render.js';
import type { MomentStyle, Part, Style, Text } from '../text/text.js';

export type Html = HtmlEscapedString;
export type Content = Html | Text | number | false | undefined | readonly Content[];

/** Line breaks and indentation in a template are dropped, so keep each tag on one line. */
export type Template = (strings: TemplateStringsArray, ...values: Content[]) => Html;

function escaped(text: string): string {
  const buffer: [string] = [''];
  escapeToBuffer(text, buffer);
  return buffer[0];
}

const TAGS: Record<Style, string> = { bold: 'b', italic: 'i', code: 'code', small: 'small', bullet: 'span' };

function tableRow(cells: string[], nameColumn: number): string {
  const cell = (text: string, column: number): string =>
    column === nameColumn ? `<th>${escaped(text)}</th>` : `<td>${escaped(text)}</td>`;
  return `<tr>${cells.map(cell).join('')}</tr>`;
}

function fromNow(ms: number, { locale }: Language): string {
  const format = new Intl.RelativeTimeFormat(locale);
  return Math.abs(ms) < 2 * DAY
    ? format.format(Math.round(ms / HOUR), 'hour')
    : format.format(Math.round(ms / DAY), 'day');
}

/** A page cannot know its reader's clock, so it gives times on the club's. */
function htmlMarkup(timeZone: string, now: number): Markup {
  const onClock = (at: number, style: MomentStyle, language: Language): string =>
    language.date(at, undefined, {
      weekday: style === 'weekdayDateTime' ? 'long' : undefined,
      day: 'numeric',
      month: 'short',
      year: 'numeric',
      hour: '2-digit',
      minute: '2-digit',
      timeZoneName: 'short',
      timeZone,
    });
  return {
    literal: (text) => (text === '\n' ? '<br>' : escaped(text)),
    user: (text) => escaped(leftToRight(text)),
    styled: (style, inner) => `<${TAGS[style]}>${style === 'code' ? escaped(inner) : inner}</${TAGS[style]}>`,
    lines: (lines) => lines.reduce((all, line) => `${all}<div>${line}</div>`, ''),
    table: (rows, nameColumn) => `<table class="sums">${rows.map((row) => tableRow(row, nameColumn)).join('')}</table>`,
    moment: (at, style, language) =>
      escaped(style === 'relative' ? fromNow(at - now, language) : onClock(at, style, language)),
    // Discord's ids never reach a page.
    mention: () => '',
    command: (name, options) => `<code>${escaped(typed(name, options))}</code>`,
    link: escaped,
  };
}

const compacted = new WeakMap<TemplateStringsArray, TemplateStringsArray>();

function withoutIndentation(strings: TemplateStringsArray): TemplateStringsArray {
  const known = compacted.get(strings);
  if (known) return known;
  const compact = Object.assign(
    strings.map((each) => each.replace(/\n\s*/g, '')),
    { raw: strings.raw },
  );
  compacted.set(strings, compact);
  return compact;
}

const isPart = (value: Content): value is Part => typeof value === 'object' && 'type' in value;

export function templateFor(language: Language, timeZone: string, now: number): Template {
  const markup = htmlMarkup(timeZone, now);
  const worded = (value: Content): unknown => {
    if (Array.isArray(value)) return value.map(worded);
    return isPart(value) ? raw(render(value, language, markup)) : value;
  };
  // It gives a promise only when it is handed one.
  return (strings, ...values) => escaping(withoutIndentation(strings), ...values.map(worded)) as Html;
}

/** For what is kept. V8 holds a string that was put together as a tree of its pieces, which the collector must walk. */
export const flattened = (html: Html): Html => raw(Buffer.from(String(html)).toString());
