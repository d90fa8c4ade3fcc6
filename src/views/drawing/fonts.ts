// A host may have no fonts at all, so the bot brings its own. Each file is loaded when a picture first needs it.
import { createRequire } from 'node:module';
import { parse } from 'node:path';
import { GlobalFonts } from '@napi-rs/canvas';

const require = createRequire(import.meta.url);

/** In order of preference. The one for simplified Chinese also has kana, and the usual traditional characters. */
const NOTO = ['emoji', 'sans-sc', 'sans-kr', 'sans-thai', 'sans-devanagari', 'sans-bengali', 'sans-tamil'];

interface Font {
  file: string;
  /** Matches a text that it may be needed for. */
  covers: RegExp;
}

const MAIN_FONT = 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf';
/** What the main font is sure to have: Latin, Greek, Cyrillic and punctuation. */
const PLAIN = /[\u0020-\u052f\u2010-\u2027\u2212]/gu;

const FALLBACKS: Font[] = [
  ...NOTO.flatMap(partsOf),
  // Coarse, but it has nearly every script.
  { file: '@fontsource/unifont/files/unifont-latin-400-normal.woff2', covers: /./u },
];

/** Fontsource cuts a font into files, and lists their characters as CSS does: `U+e01-e5b,U+25cc`. */
function partsOf(name: string): Font[] {
  const folder = `@fontsource-variable/noto-${name}`;
  const parts: Record<string, string> = require(`${folder}/unicode.json`);
  return Object.entries(parts).map(([part, ranges]) => ({
    file: `${folder}/files/noto-${name}-${part.replace(/[[\]]/g, '')}-wght-normal.woff2`,
    covers: new RegExp(`[${ranges.replace(/(?:,?U\+)?([\da-f]+)/gi, '\\u{$1}')}]`, 'u'),
  }));
}

function familyOf(file: string): string {
  const family = parse(file).name;
  if (!GlobalFonts.has(family)) GlobalFonts.registerFromPath(require.resolve(file), family);
  return `"${family}"`;
}

/** The font families that can draw this text, as a CSS list. */
export function fontsFor(text: string): string {
  const unusual = text.replace(PLAIN, '');
  const needed = FALLBACKS.filter(({ covers }) => covers.test(unusual));
  return [MAIN_FONT, ...needed.map(({ file }) => file)].map(familyOf).join(', ');
}
