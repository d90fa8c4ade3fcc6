import { z } from 'zod';
import { inline, type Text, t } from '../../text/text.js';
import type { Button, Reply } from '../../views/reply.js';
import { type Action, type Audience, action, button, whole } from './command.js';
import type { Context } from './context.js';

export interface PagePosition {
  /** From 0. */
  page: number;
  pages: number;
}

export interface Page extends PagePosition {
  reply: Reply;
}

export interface PageOf<T> extends PagePosition {
  items: T[];
}

/** Asks for the page that the reader is on. */
export const OWN_PAGE = -1;

/** One page of a list. A page past either end gives the nearest. `own` is the index of the reader's item. */
export function pageOf<T>(items: readonly T[], wanted: number, size: number, own = 0): PageOf<T> {
  const pages = Math.max(1, Math.ceil(items.length / size));
  const asked = wanted === OWN_PAGE ? Math.floor(own / size) : wanted;
  const page = Math.min(Math.max(asked, 0), pages - 1);
  return { items: items.slice(page * size, (page + 1) * size), page, pages };
}

/** What follows a title, such as ` · page 2/5`. Nothing if there is one page. */
export const pageLabel = ({ page, pages }: PagePosition): Text =>
  pages > 1 ? inline` · ${t('page {page}/{pages}', { page: page + 1, pages })}` : '';

/** `Previous` and `Next`, or none if there is one page. A list with buttons of its own can use this without `pager`. */
export function pageButtons({ page, pages }: PagePosition, buttonTo: (label: Text, page: number) => Button): Button[] {
  if (pages === 1) return [];
  return [
    { ...buttonTo(t('Previous', {}, 'page'), Math.max(0, page - 1)), disabled: page === 0 },
    { ...buttonTo(t('Next', {}, 'page'), page + 1), disabled: page === pages - 1 },
  ];
}

interface PagerDefinition<Query> {
  name: string;
  audience: Audience;
  /** What is listed, as a few short values: they travel in the buttons' ids. */
  query: z.ZodType<Query>;
  /** Offers `Me`, which asks `render` for `OWN_PAGE`. */
  findsReader?: boolean;
  render(context: Context, query: Query, page: number): Page | Promise<Page>;
}

export interface Pager<Query> extends Action<[string, number, ...string[]]> {
  show(context: Context, query: Query, page?: number): Promise<Reply>;
  /** A button that opens a private copy for whoever presses it. */
  opener(place: { ladderId: number }, label: Text, query: Query, page?: number): Button;
}

/** `Previous` and `Next`. The asker turns the page in place; anyone else gets a private copy. */
export function pager<Query extends (string | number)[]>(definition: PagerDefinition<Query>): Pager<Query> {
  const render = async (context: Context, query: Query, wanted: number): Promise<Reply> => {
    const { reply, ...position } = await definition.render(context, query, wanted);
    if (position.pages === 1) return reply;
    const buttonTo = (label: Text, page: number): Button =>
      button(context, label, turn, [context.request.member.id, page, ...query.map(String)]);
    const row = pageButtons(position, buttonTo);
    if (definition.findsReader) row.splice(1, 0, buttonTo(t('Me', {}, 'the page that the reader is on'), OWN_PAGE));
    return { ...reply, buttons: [row, ...(reply.buttons ?? [])] };
  };
  const turn: Action<[string, number, ...string[]]> = action({
    name: definition.name,
    audience: definition.audience,
    args: z
      .tuple([z.string(), whole], z.string())
      .refine(([, , ...query]) => definition.query.safeParse(query).success),
    async run(context, reader, page, ...query) {
      const reply = await render(context, definition.query.parse(query), page);
      return reader === context.request.member.id ? { ...reply, replace: true } : { ...reply, private: true };
    },
  });
  return {
    ...turn,
    show: (context, query, page = 0) => render(context, query, page),
    opener: (place, label, query, page = 0) => button(place, label, turn, ['', page, ...query.map(String)]),
  };
}
