import { z } from 'zod';
import type { Text } from '../../text/text.js';
import type { Button, Reply } from '../../views/reply.js';
import { type Action, type Audience, action, button, whole } from './command.js';
import type { Context } from './context.js';

export interface Page {
  reply: Reply;
  /** From 0. */
  page: number;
  pages: number;
}

/** One page of a list. A page past either end gives the nearest. */
export function pageOf<T>(
  items: readonly T[],
  wanted: number,
  size: number,
): { items: T[]; page: number; pages: number } {
  const pages = Math.max(1, Math.ceil(items.length / size));
  const page = Math.min(Math.max(wanted, 0), pages - 1);
  return { items: items.slice(page * size, (page + 1) * size), page, pages };
}

export const pageLabel = ({ page, pages }: { page: number; pages: number }): string =>
  pages > 1 ? ` · page ${page + 1}/${pages}` : '';

/** Asks for the page that the reader is on. */
export const OWN_PAGE = -1;

interface Declared<Query> {
  name: string;
  audience: Audience;
  /** What is listed, as a few short values: they travel in the buttons' ids. */
  query: z.ZodType<Query>;
  /** Offers `Me`, which asks `render` for `OWN_PAGE`. */
  findsReader?: boolean;
  render(context: Context, query: Query, page: number): Page | Promise<Page>;
}

/** List it among its command's `actions`. */
export interface Pager<Query> extends Action<[string, number, ...string[]]> {
  show(context: Context, query: Query): Promise<Reply>;
  /** A button that opens a private copy for whoever presses it. */
  opener(place: { ladderId: number }, label: Text, query: Query): Button;
}

/** `Previous` and `Next`. The asker turns the page in place; anyone else gets a private copy. */
export function pager<Query extends (string | number)[]>(declared: Declared<Query>): Pager<Query> {
  const render = async (context: Context, query: Query, wanted: number): Promise<Reply> => {
    const { reply, page, pages } = await declared.render(context, query, wanted);
    if (pages === 1) return reply;
    const to = (label: string, target: number, disabled: boolean): Button => ({
      ...button(context, label, turn, [context.request.member.id, target, ...query.map(String)]),
      disabled,
    });
    const row = [
      to('Previous', page === 0 ? 0 : page - 1, page === 0),
      ...(declared.findsReader ? [to('Me', OWN_PAGE, false)] : []),
      to('Next', page + 1, page === pages - 1),
    ];
    return { ...reply, buttons: [row, ...(reply.buttons ?? [])] };
  };
  const turn: Action<[string, number, ...string[]]> = action({
    name: declared.name,
    audience: declared.audience,
    args: z.tuple([z.string(), whole], z.string()).refine(([, , ...query]) => declared.query.safeParse(query).success),
    async run(context, reader, page, ...query) {
      const reply = await render(context, declared.query.parse(query), page);
      return reader === context.request.member.id ? { ...reply, replace: true } : { ...reply, private: true };
    },
  });
  return {
    ...turn,
    show: (context, query) => render(context, query, 0),
    opener: (place, label, query) => button(place, label, turn, ['', 0, ...query.map(String)]),
  };
}
