import { languageOf } from '../text/catalogues.js';
import { leftToRight } from '../text/characters.js';
import { inColumns } from '../text/columns.js';
import { type Markup, render, typed } from '../text/render.js';
import type { MomentStyle, Style, Text } from '../text/text.js';
import type { Reply } from '../views/reply.js';
import type { Asker, WordedReply } from '../views/worded.js';
import { languagesFor, wordReply } from '../views/worded.js';

const MENTIONS = { member: '@', role: '@&', channel: '#' };
const MOMENTS: Record<MomentStyle, string> = { dateTime: 'f', weekdayDateTime: 'F', relative: 'R' };

// A backtick would close a code span or block, and escapes do not work inside one.
const withoutBackticks = (text: string): string => text.replaceAll('`', 'ˋ');

const STYLES: Record<Style, (inner: string) => string> = {
  bold: (inner) => `**${inner}**`,
  italic: (inner) => `*${inner}*`,
  code: (inner) => `\`${withoutBackticks(inner)}\``,
  small: (inner) => `-# ${inner}`,
  bullet: (inner) => `- ${inner}`,
};

/** Also what would start a heading or a list, make an emoji or a link, or call everyone. */
function escapeUserText(text: string): string {
  const escaped = text
    .replace(/[\\*_~`|<>[\]]|^[#+-]|(?<=^\d+)\.(?= )|:(?=\S)/g, '\\$&')
    .replace(/@(?=everyone|here)|\.(?=gg\/|com\/)/gi, '$&\u200b');
  return leftToRight(escaped);
}

/** Anything else could close the brackets early, and pass for another link. */
const isPlainLink = (url: string, host: string): boolean => /^[a-z\d.-]+$/.test(host) && !/[()[\]\\]/.test(url);

export const MARKDOWN: Markup = {
  literal: (text) => text,
  user: escapeUserText,
  styled: (style, inner) => inner && STYLES[style](inner),
  lines: (lines) => lines.join('\n'),
  table: (rows, nameColumn) => `\`\`\`\n${withoutBackticks(inColumns(rows, nameColumn))}\n\`\`\``,
  moment: (at, style) => `<t:${Math.floor(at / 1000)}:${MOMENTS[style]}>`,
  mention: (of, id) => `<${MENTIONS[of]}${id}>`,
  command: (name, options) => STYLES.code(typed(name, options)),
  link: (url, host) => (host && isPlainLink(url, host) ? `[${host}](<${url}>)` : `<${url}>`),
};

/** By a command's full name. */
export type CommandIds = ReadonlyMap<string, string>;

/** A command whose id is known can be tapped. Its options are still to be typed. */
const withTappableCommands = (ids: CommandIds): Markup => ({
  ...MARKDOWN,
  command(name, options) {
    const id = ids.get(name);
    if (!id) return MARKDOWN.command(name, options);
    return options ? `</${name}:${id}> ${STYLES.code(options)}` : `</${name}:${id}>`;
  },
});

export const forDiscord = (server: string, reply: Reply, ids?: CommandIds, asker?: Asker): Promise<WordedReply> =>
  wordReply(reply, languagesFor(reply, asker), ids ? withTappableCommands(ids) : MARKDOWN, server);

export const inMarkdown = (text: Text, language?: string): string => render(text, languageOf(language), MARKDOWN);
