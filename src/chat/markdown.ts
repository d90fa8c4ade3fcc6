import { styleText } from 'node:util';
import { DateTime } from 'luxon';

export interface Reader {
  nameOf(account: string): string | undefined;
  now(): number;
  /** Whether to use the terminal's bold and italics. */
  styled: boolean;
}

const STYLES = { '**': 'bold', __: 'underline', '~~': 'strikethrough', '*': 'italic', _: 'italic' } as const;

// One pass, so that what an escape or a code span protects is never looked at again.
const MARKUP = new RegExp(
  [
    /\\(?<escaped>[^\p{L}\p{N}\s])/u,
    /```(?:\w*\n)?(?<block>.*?)\n?```/su,
    /`(?<code>[^`]+)`/u,
    /<t:(?<seconds>-?\d+)(?::(?<form>\w))?>/u,
    /<@!?(?<account>\d+)>/u,
    /<(?<place>(?:#|@&)[^\s<>]+|\/[\w -]+(?=:\d+>))(?::\d+)?>/u,
    /\[(?<label>[^\]\n]+)\]\(<?(?<target>https?:[^\s)>]+)>?\)/u,
    /<?(?<url>https?:\/\/[^\s>]+)>?/u,
    /^(?<heading>#{1,3}|-#) (?<line>[^\n]*)/u,
    /(?<mark>\*\*|__|~~|\*(?=\S)|(?<!\w)_)(?<marked>(?:\\.|[^\\\n])+?)\k<mark>/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gmsu',
);

/** A name must not be able to move the cursor or recolour the screen. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n]|[\u200b\u202a-\u202e\u2066-\u2069]/gu, '');

export const styled = (style: Parameters<typeof styleText>[0], text: string, reader: Reader): string =>
  reader.styled ? styleText(style, text) : text;

/** Discord's Markdown as a terminal shows it. */
export function render(markdown: string, reader: Reader): string {
  return printable(markdown).replace(MARKUP, (...match) => renderMarkup(match.at(-1), reader));
}

function renderMarkup(parts: Record<string, string | undefined>, reader: Reader): string {
  const { seconds, form, account, place, label, target, heading, line = '', mark, marked = '' } = parts;
  if (seconds) return renderTime(Number(seconds), form, reader);
  if (account) return `@${printable(reader.nameOf(account) ?? account)}`;
  if (place) return place.replace('@&', '@');
  if (label) return `${render(label, reader)} (${target})`;
  if (heading) return styled(heading === '-#' ? 'dim' : 'bold', render(line, reader), reader);
  if (mark) return styled(STYLES[mark as keyof typeof STYLES], render(marked, reader), reader);
  return parts.escaped ?? parts.block ?? parts.code ?? parts.url ?? '';
}

const TIME_FORMS: Record<string, string> = {
  t: 'HH:mm',
  T: 'HH:mm:ss',
  d: 'yyyy-MM-dd',
  D: 'd MMMM yyyy',
  F: 'cccc d MMMM yyyy HH:mm',
};

function renderTime(seconds: number, form: string | undefined, reader: Reader): string {
  const time = DateTime.fromSeconds(seconds, { locale: 'en' });
  if (form !== 'R') return time.toFormat(TIME_FORMS[form ?? ''] ?? 'd MMMM yyyy HH:mm');
  if (Math.abs(time.toMillis() - reader.now()) < 60_000) return 'just now';
  return time.toRelative({ base: DateTime.fromMillis(reader.now()), rounding: 'round' }) ?? '';
}
