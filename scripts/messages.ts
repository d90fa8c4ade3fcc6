// Extracts every `t('…')` in the source into locales/messages.pot, and checks that each has the values that it names.
// Each language's file keeps its translations, gains an empty one for each new message, and loses those that are gone.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { type GetTextTranslationRecord, po } from 'gettext-parser';
import { type Argument, type CallExpression, parseSync, Visitor } from 'oxc-parser';

export const TEMPLATE = 'locales/messages.pot';
const TAGS = ['b', 'i', 'code'];

export interface Extracted {
  source: string;
  context: string;
  files: string[];
}

/** The names of a message's values and tags. Throws if it is not in ICU's syntax. */
export function placeholders(pattern: string): string[] {
  return [...new Set(namesIn(parse(pattern)))].sort();
}

function namesIn(elements: MessageFormatElement[]): string[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    if (element.type === TYPE.tag) return [`<${element.value}>`, ...namesIn(element.children)];
    const branches = 'options' in element ? Object.values(element.options) : [];
    return [element.value, ...branches.flatMap(({ value }) => namesIn(value))];
  });
}

function literal(node: Argument | undefined): string | undefined {
  if (node?.type === 'Literal' && typeof node.value === 'string') return node.value;
  const isPlainTemplate = node?.type === 'TemplateLiteral' && !node.expressions.length;
  return isPlainTemplate ? (node.quasis[0]?.value.cooked ?? undefined) : undefined;
}

function valueNames(node: Argument | undefined): string[] {
  if (!node) return [];
  if (node.type !== 'ObjectExpression') throw new Error('its values must be written out as an object');
  return node.properties.map((property) => {
    if (property.type === 'Property' && property.key.type === 'Identifier') return property.key.name;
    throw new Error('each of its values must be named');
  });
}

function messageOf({ arguments: [first, values, third] }: CallExpression): Omit<Extracted, 'files'> {
  const source = literal(first);
  const context = third ? literal(third) : '';
  if (source === undefined || context === undefined) throw new Error('its source and context must be literals');
  const used = placeholders(source).filter((name) => !TAGS.some((tag) => name === `<${tag}>`));
  const given = valueNames(values).sort();
  if (used.join() !== given.join()) throw new Error(`it names {${used}}, and is given {${given}}`);
  if (/[`*]|^-# /m.test(source)) throw new Error('it holds Markdown');
  if (/(?<![\w<}])\/[a-z]{4}/.test(source)) throw new Error('it names a command, which must be a value');
  return { source, context };
}

export function extractMessages(): Extracted[] {
  const found = new Map<string, Extracted>();
  const problems: string[] = [];
  const names = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.ts'));
  for (const file of names.map((name) => join('src', name).replaceAll('\\', '/')).sort()) {
    const code = readFileSync(file, 'utf8');
    const visit = (call: CallExpression): void => {
      if (call.callee.type !== 'Identifier' || call.callee.name !== 't') return;
      try {
        const message = messageOf(call);
        const key = `${message.context}\0${message.source}`;
        const files = new Set([...(found.get(key)?.files ?? []), file]);
        found.set(key, { ...message, files: [...files] });
      } catch (error) {
        problems.push(`${file}:${code.slice(0, call.start).split('\n').length}: ${(error as Error).message}`);
      }
    };
    new Visitor({ CallExpression: visit }).visit(parseSync(file, code).program);
  }
  if (problems.length) throw new Error(`Some messages cannot be extracted:\n${problems.join('\n')}`);
  return [...found.values()];
}

/** The template, or with a language's file, that file brought up to date. */
export function template(messages: Extracted[], earlier?: Buffer): string {
  const known = earlier && po.parse(earlier);
  const translations: GetTextTranslationRecord = {};
  for (const { source, context, files } of messages) {
    translations[context] ??= {};
    const translation = known?.translations[context]?.[source];
    // Only the template says where a message is used, so that moving code does not touch every language.
    const comments = known ? translation?.comments : { reference: files.join('\n') };
    translations[context][source] = {
      msgid: source,
      msgctxt: context || undefined,
      msgstr: translation?.msgstr ?? [''],
      comments,
    };
  }
  const headers = { ...known?.headers, 'Content-Type': 'text/plain; charset=utf-8' };
  return `${po.compile({ charset: 'utf-8', headers, translations }, { foldLength: 0 })}`;
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href) {
  const messages = extractMessages();
  writeFileSync(TEMPLATE, template(messages));
  for (const name of readdirSync('locales').filter((name) => name.endsWith('.po'))) {
    const path = join('locales', name);
    writeFileSync(path, template(messages, readFileSync(path)));
  }
}
