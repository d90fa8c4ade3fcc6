// Bytes as text. No detector can tell code pages apart in a short sheet, so a person chooses by how the names come out.
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';
import { refuse } from '../ladder/refusal.js';
import type { FileQuestion } from './question.js';
import { quoted } from './wording.js';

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
  [USUAL]: 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  macintosh: 'Western European, from a Mac',
  'windows-1254': 'Turkish',
  'windows-1257': 'Baltic',
  'windows-1253': 'Greek',
  'iso-8859-2': 'Central European, from Unix',
  'koi8-r': 'Russian, from Unix',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1258': 'Vietnamese',
  'windows-874': 'Thai',
  gbk: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
  'utf-8': 'Unicode, with some damage',
};

export interface Decoded {
  readonly text: string;
  /** Undefined for Unicode. */
  readonly codePage: string | undefined;
}

export function decode(bytes: Buffer, label = USUAL): Decoded {
  const codePage = normalizeEncoding(label);
  if (!codePage || codePage === 'replacement' || codePage === 'x-user-defined') {
    refuse(`I do not know the encoding ${quoted(label)}. Give one such as \`windows-1250\` or \`macintosh\`.`);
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
    if (++tried === MOST_SAMPLES) break;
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
  const text =
    accented.length > 0
      ? `The file is not Unicode. Read as ${codePage}, it has the names ${accented.map(quoted).join(', ')}. If they look wrong, choose another encoding.`
      : `The file is not Unicode. Read as ${codePage}, it has ${spelled(codePage).map(quoted).join(', ')}. If that looks wrong, choose another encoding.`;
  const choices = Object.entries(OFFERED)
    .filter(([value]) => value !== codePage)
    .map(([value, name]) => ({ value, label: `${name} (${value}): ${spelled(value).join(' · ')}` }));
  return [{ option: 'encoding', text, choices }];
}
