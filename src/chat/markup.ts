// Texts as a terminal shows them.

import { styleText } from 'node:util';
import { DateTime } from 'luxon';
import type { Language } from '../text/language.js';
import { type Markup, PLAIN, render, typed } from '../text/render.js';
import type { MomentStyle, Style } from '../text/text.js';
import { t } from '../text/text.js';
import type { Reply } from '../views/reply.js';
import { languagesFor, type WordedReply, wordReply } from '../views/worded.js';

export interface Reader {
  nameOf(account: string): string | undefined;
  now(): number;
  /** Whether to use the terminal's bold and italics. */
  styled: boolean;
}

const STYLES = { bold: 'bold', italic: 'italic', small: 'dim' } as const;

/** A name must not be able to move the cursor or recolour the screen. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n]|[\u200b\u202a-\u202e\u2066-\u2069]/gu, '');

export const styled = (style: Parameters<typeof styleText>[0], text: string, reader: Reader): string =>
  reader.styled ? styleText(style, text) : text;

const terminalMarkup = (reader: Reader): Markup => ({
  ...PLAIN,
  literal: printable,
  styled: (style, inner) => inStyle(style, inner, reader),
  moment: (at, style, language) => showMoment(at, style, language, reader.now()),
  mention: (of, id) => printable(of === 'member' ? `@${reader.nameOf(id) ?? id}` : PLAIN.mention(of, id)),
  command: (name, options) => printable(typed(name, options)),
  link: printable,
});

export const forTerminal = (reply: Reply, reader: Reader): Promise<WordedReply> =>
  wordReply(reply, languagesFor(reply), terminalMarkup(reader));

function inStyle(style: Style, inner: string, reader: Reader): string {
  if (style === 'code') return printable(inner);
  return style === 'bullet' ? `- ${inner}` : styled(STYLES[style], inner, reader);
}

function showMoment(at: number, style: MomentStyle, language: Language, now: number): string {
  const time = DateTime.fromMillis(at, { locale: language.locale });
  if (style === 'dateTime') return time.toFormat('d MMMM yyyy HH:mm');
  if (style === 'weekdayDateTime') return time.toFormat('cccc d MMMM yyyy HH:mm');
  if (Math.abs(at - now) < 60_000) return render(t('just now'), language);
  return time.toRelative({ base: DateTime.fromMillis(now), rounding: 'round' }) ?? '';
}
