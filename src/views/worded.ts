// From a reply's data to its words and pictures.

import { HOST } from '../paced.js';
import { languageForReader } from '../text/catalogues.js';
import type { Language } from '../text/language.js';
import { type Markup, render } from '../text/render.js';
import type { Text } from '../text/text.js';
import type { Card, FileToSave, Menu, Picture, Reply, ShownField } from './reply.js';

export interface DrawnPicture extends FileToSave {
  alt: string;
}

export type WordedReply = Reply<string, DrawnPicture>;

/** Whoever asked. */
export interface Asker {
  /** The code of their language, if we have it. */
  language: string | undefined;
  /** Whether the message that they pressed is a private one. */
  isPressedPrivately: boolean;
}

/** Chooses the language of a reply and of each of its follow-ups: the asker's for a private one, else the ladder's. */
export function languagesFor(reply: Reply, asker?: Asker): (message: Reply) => Language {
  return (message) => {
    const isPrivate = message.replace ? asker?.isPressedPrivately : message.private;
    const own = isPrivate ? asker?.language : undefined;
    return languageForReader(own, message.language ?? reply.language);
  };
}

export async function wordReply(
  reply: Reply,
  languageFor: (message: Reply) => Language,
  markup: Markup,
  server = HOST,
): Promise<WordedReply> {
  const language = languageFor(reply);
  const { text, card, buttons, menus, links, form, picture, followUps } = reply;
  const marked = (text: Text): string => render(text, language, markup);
  const plain = (text: Text): string => render(text, language);
  const labelled = <T extends { label: Text }>(part: T): T & { label: string } => ({
    ...part,
    label: plain(part.label),
  });
  const wordCard = ({ title, text, footer }: Card): Card<string> => ({
    title: title && marked(title),
    text: marked(text),
    footer: footer && plain(footer),
  });
  const wordMenu = ({ placeholder, choices, ...menu }: Menu): Menu<string> => ({
    ...menu,
    placeholder: plain(placeholder),
    choices: choices === 'members' ? choices : choices.map(labelled),
  });
  const wordField = (field: ShownField): ShownField<string> => ({
    ...labelled(field),
    hint: field.hint && plain(field.hint),
    choices: field.choices?.map(labelled),
  });
  const words = {
    text: text && marked(text),
    card: card && wordCard(card),
    buttons: buttons?.map((row) => row.map(labelled)),
    links: links?.map(labelled),
    form: form && { ...form, title: plain(form.title), fields: form.fields.map(wordField) },
    menus: menus?.map(wordMenu),
    picture: picture && (await drawn(picture, language, server)),
    followUps: followUps && (await Promise.all(followUps.map((next) => wordReply(next, languageFor, markup, server)))),
  };
  return Object.assign({}, reply, words);
}

async function drawn({ name, alt, draw }: Picture, language: Language, server: string): Promise<DrawnPicture> {
  return { name, alt: render(alt, language), data: await draw(language, server) };
}
