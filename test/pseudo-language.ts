// A made-up language in Greek letters. Any Latin word that is left in a reply did not go through a message.
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { Language } from '../src/text/language.js';
import { PLAIN } from '../src/text/render.js';
import { wordReply } from '../src/views/worded.js';

const inGreek = (text) => text.replace(/[a-z]/gi, (letter) => String.fromCharCode(0x3b0 + (letter.charCodeAt(0) % 32)));

function translate(elements) {
  for (const element of elements) {
    if (element.type === TYPE.literal) element.value = inGreek(element.value);
    if (element.type === TYPE.tag) translate(element.children);
    for (const option of Object.values(element.options ?? {})) translate(option.value);
  }
  return elements;
}

const translations = new Map();

export const PSEUDO = new Language('el', (source) => {
  if (!translations.has(source)) translations.set(source, printAST(translate(parse(source))));
  return translations.get(source);
});

/** What users wrote, or have to type, is the same in every language. */
function withoutFixedParts(value) {
  if (Array.isArray(value)) return value.map(withoutFixedParts);
  if (value?.constructor !== Object) return value;
  if (['user', 'command', 'link', 'mention', 'moment'].includes(value.type) || value.style === 'code') return '…';
  if (typeof value.draw === 'function') return { alt: withoutFixedParts(value.alt), draw: () => {} };
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, withoutFixedParts(each)]));
}

const textsOf = ({ text, card, buttons = [], menus = [], links = [], form, picture, followUps = [] }) => [
  text,
  ...Object.values(card ?? {}),
  form?.title,
  ...(form?.fields ?? []).flatMap(({ label, hint, choices = [] }) => [
    label,
    hint,
    ...choices.map((each) => each.label),
  ]),
  ...[...buttons.flat(), ...links].map(({ label }) => label),
  ...menus.flatMap(({ placeholder, choices }) => [placeholder, ...[...choices].map(({ label }) => label)]),
  picture?.alt,
  ...followUps.flatMap(textsOf),
];

/** The first line of a reply that still has English or raw Markdown in it. */
export async function strayWords(reply) {
  const worded = await wordReply(withoutFixedParts(reply), () => PSEUDO, PLAIN);
  const lines = textsOf(worded).flatMap((text) => text?.split('\n') ?? []);
  return lines.find((line) => /[a-z]{2}|\*\*|^-# |<[@#]|\[object/i.test(line));
}
