// Users' text at the level of characters.

// Controls, soft hyphens, zero-width spaces and direction marks. Joiners stay: emoji and Persian need them.
const INVISIBLE = /[\p{Cc}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

const graphemes = new Intl.Segmenter();

/** A name as it is stored and shown. */
export const tidyName = (name: string): string =>
  name.replace(/\s/g, ' ').replace(INVISIBLE, '').replace(/ {2,}/g, ' ').trim().normalize('NFC');

export const characters = (text: string): string[] => Array.from(graphemes.segment(text), ({ segment }) => segment);

/** Cuts between characters, to at most `length` UTF-16 units. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const cut = graphemes.segment(text.slice(0, length + 1)).containing(length - 1)?.index;
  return `${text.slice(0, cut).trimEnd()}…`;
}

/** Keeps a right-to-left name from turning the figures after it around. */
export const leftToRight = (text: string): string => (RIGHT_TO_LEFT.test(text) ? `\u200e${text}\u200e` : text);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
