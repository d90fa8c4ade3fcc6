// Bytes as text. No detector can tell code pages apart in a short sheet, so a person chooses by how the names come out.

import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';
import { refuse } from '../ladder/refusal.js';
import { anyOf, code, dotted, inline, t, userText } from '../text/text.js';
import type { FileQuestion } from './question.js';
import { quoted, withCommas } from './wording.js';

const USUAL = 'windows-1252';
/** The detector's names, and the decoder's. The decoder finds a byte-order mark by itself. */
const UNICODE: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
};
const OFFERED = {
  [USUAL]: t('Western European', {}, 'code page'),
  'windows-1250': t('Central European', {}, 'code page'),
  'windows-1251': t('Cyrillic', {}, 'code page'),
  macintosh: t('Western European, from a Mac', {}, 'code page'),
  'windows-1254': t('Turkish', {}, 'code page'),
  'windows-1257': t('Baltic', {}, 'code page'),
  'windows-1253': t('Greek', {}, 'code page'),
  'iso-8859-2': t('Central European, from Unix', {}, 'code page'),
  'koi8-r': t('Russian, from Unix', {}, 'code page'),
  'windows-1255': t('Hebrew', {}, 'code page'),
  'windows-1256': t('Arabic', {}, 'code page'),
  'windows-1258': t('Vietnamese', {}, 'code page'),
  'windows-874': t('Thai', {}, 'code page'),
  gbk: t('Simplified Chinese', {}, 'code page'),
  big5: t('Traditional Chinese', {}, 'code page'),
  shift_jis: t('Japanese', {}, 'code page'),
  'euc-kr': t('Korean', {}, 'code page'),
  'utf-8': t('Unicode, with some damage', {}, 'code page'),
};

export interface Decoded {
  readonly text: string;
  /** Undefined for Unicode. */
  readonly codePage: string | undefined;
}

export function decode(bytes: Buffer, label = USUAL): Decoded {
  const codePage = normalizeEncoding(label);
  if (!codePage || codePage === 'replacement' || codePage === 'x-user-defined') {
    const examples = anyOf([code('windows-1250'), code('macintosh')]);
    refuse(t('I do not know the encoding {label}. Give one such as {examples}.', { label: quoted(label), examples }));
  }
  const { encoding } = chardet.detect(bytes, {
    maxBytes: bytes.length || 1,
    includeEncodings: [...Object.keys(UNICODE), codePage],
    noMatchEncoding: codePage,
  });
  const unicode = UNICODE[(encoding ?? 'utf-8').toLowerCase()];
  return { text: legacyHookDecode(bytes, unicode ?? codePage), codePage: unicode ? undefined : codePage };
}

const NOT_ASCII = /[^\0-\x7f]/;
const NAMES_SHOWN = 8;
const NAMES_IN_CHOICE = 3;
const MOST_SAMPLES = 20_000;

/** The cells and tags that have an accent, with a character for each byte. */
function samplesIn(bytes: Buffer): string[] {
  const text = bytes.toString('latin1');
  const samples = new Set<string>();
  let tried = 0;
  for (const { index, 0: rest } of text.matchAll(/[\x80-\xff](?:(?! {2})[^,;|"\t\r\n]){0,40}/g)) {
    const start = text
      .slice(Math.max(0, index - 40), index)
      .split(/[,;|"\t\r\n]| {2}/)
      .at(-1);
    samples.add(start + rest);
    tried++;
    if (tried === MOST_SAMPLES) break;
  }
  return [...samples];
}

/** Shows the accented names as they were read, and as each other code page would give them. */
export function encodingQuestions(bytes: Buffer, codePage: string, names: readonly string[]): FileQuestion[] {
  const accented = names.filter((name) => NOT_ASCII.test(name)).slice(0, NAMES_SHOWN);
  const samples = samplesIn(bytes);
  if (samples.length === 0) return [];
  const readAs = (sample: string, encoding: string): string =>
    legacyHookDecode(Buffer.from(sample, 'latin1'), encoding).trim();
  const inNames = samples.filter((sample) => accented.some((name) => name.includes(readAs(sample, codePage))));
  const shown = (inNames.length > 0 ? inNames : samples).slice(0, NAMES_IN_CHOICE);
  const spelled = (encoding: string): string[] => shown.map((sample) => readAs(sample, encoding).slice(0, 20));
  const encoding = userText(codePage);
  const examples = withCommas((accented.length > 0 ? accented : spelled(codePage)).map((each) => quoted(each)));
  const text =
    accented.length > 0
      ? t(
          'The file is not Unicode. Read as {encoding}, it has the names {examples}. If they look wrong, choose another encoding.',
          { encoding, examples },
        )
      : t(
          'The file is not Unicode. Read as {encoding}, it has {examples}. If that looks wrong, choose another encoding.',
          { encoding, examples },
        );
  const choices = Object.entries(OFFERED)
    .filter(([value]) => value !== codePage)
    .map(([value, name]) => {
      const spellings = dotted(...spelled(value).map((each) => userText(each)));
      return { value, label: inline`${name} (${userText(value)}): ${spellings}` };
    });
  return [{ option: 'encoding', text, choices }];
}
