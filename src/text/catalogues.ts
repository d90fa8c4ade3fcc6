// The languages that the bot speaks: English, and one for each gettext file in locales/, such as de.po.
import { readdirSync, readFileSync } from 'node:fs';
import { po } from 'gettext-parser';
import { capitalised } from './characters.js';
import { type Catalogue, ENGLISH, Language } from './language.js';

const FOLDER = new URL('../../locales/', import.meta.url);

const translated = readdirSync(FOLDER).flatMap((file) => /^(.+)\.po$/.exec(file)?.[1] ?? []);

/** By code, English first. */
export const LANGUAGES: ReadonlyMap<string, Language> = new Map([
  ['en', ENGLISH],
  ...translated.sort().map((code) => [code, new Language(code, catalogueOf(code))] as const),
]);

/** After a code, as in `de-x-sport`, it asks for a sport's words and not a board game's. */
export const SPORT = '-x-sport';

const FOR_SPORTS = new Map([...LANGUAGES].map(([code, language]) => [code + SPORT, language.forSport()]));

/** The file is read when its first message is needed. */
function catalogueOf(code: string): Catalogue {
  let file: ReturnType<typeof po.parse> | undefined;
  return (source, context = '') => {
    file ??= po.parse(readFileSync(new URL(`${code}.po`, FOLDER)));
    return file.translations[context]?.[source]?.msgstr[0] || undefined;
  };
}

/** The code of our language for a locale such as `de` or `en-US`, if we have one. */
export function languageCodeOf(locale = ''): string | undefined {
  return [locale, locale.split('-')[0] ?? ''].find((code) => LANGUAGES.has(code));
}

/** A ladder's language may since have been removed, and is then English. */
export const languageOf = (tag = 'en'): Language => LANGUAGES.get(tag) ?? FOR_SPORTS.get(tag) ?? ENGLISH;

/** The reader's own language if we have it, still with the words of the ladder's game. */
export function languageForReader(own: string | undefined, ladderTag = 'en'): Language {
  if (!own) return languageOf(ladderTag);
  return languageOf(ladderTag.endsWith(SPORT) ? own + SPORT : own);
}

/** As its own speakers write it. */
export function languageName(code: string): string {
  const { locale } = languageOf(code);
  const name = new Intl.DisplayNames(locale, { type: 'language' }).of(LANGUAGES.has(code) ? code : 'en');
  return capitalised(name ?? code);
}
