import type { Work } from '../engine/work.js';
import type { NamedPlayer } from '../pages/players.js';
import { HEADINGS } from '../pages/wording/headings.js';
import { type Text, t } from '../text/text.js';
import type { Content, Html } from './markup.js';
import { playerLink } from './parts.js';
import type { WebSite } from './site.js';

export interface Column<Row> {
  heading: Content;
  cell(row: Row, index: number): Content;
  /** `name` heads its row, `key` is the figure that ranks it, and `wide` is left out on a phone. */
  kind?: 'rank' | 'name' | 'key' | 'wide' | 'picture' | 'square';
  /** What to sort by, where the cell's first figure will not do. */
  order?(row: Row): number;
}

export interface Table<Row> {
  /** For a screen reader. */
  name: Text;
  columns: readonly (Column<Row> | false | undefined)[];
  rows: readonly Row[];
  isSortable?: boolean;
  rowClass?(row: Row): string | false | undefined;
}

export const nameColumn = (site: WebSite): Column<NamedPlayer> => ({
  heading: HEADINGS.name,
  kind: 'name',
  cell: (row) => playerLink(site, row),
});

export const rankColumn = <Row>(rankOf: (row: Row, index: number) => number | undefined): Column<Row> => ({
  heading: '#',
  kind: 'rank',
  cell: (row, index) => rankOf(row, index) ?? '–',
});

/** A heading that only a screen reader needs. */
export const unseen = ({ html }: WebSite, text: Text): Html => html`<span class="unseen">${text}</span>`;

/** It scrolls by itself where it is wider than the screen. */
export async function dataTable<Row>(site: WebSite, table: Table<Row>): Promise<Html> {
  const { html } = site;
  const columns = table.columns.filter((column) => column !== false && column !== undefined);
  const classOf = (name: string | false | undefined): Content => name && html` class="${name}"`;
  const classes = columns.map(({ kind }) => classOf(kind));
  // A cell's end tag is optional, and would be an eighth of the table's weight.
  const cells = (row: Row, index: number): Html[] =>
    columns.map(({ cell, kind, order }, column) => {
      if (kind === 'name') return html`<th>${cell(row, index)}`;
      return html`<td${classes[column]}${order && html` data-order="${order(row)}"`}>${cell(row, index)}`;
    });
  function* bodyRows(): Work<Html[]> {
    const rows: Html[] = [];
    for (const [index, row] of table.rows.entries()) {
      rows.push(html`<tr${classOf(table.rowClass?.(row))}>${cells(row, index)}</tr>`);
      yield;
    }
    return rows;
  }
  const headings = columns.map(({ heading }, column) => html`<th scope="col"${classes[column]}>${heading}</th>`);
  return html`
    <div class="scroller" tabindex="0" role="group" aria-label="${table.name}">
      <table${table.isSortable && html` data-sortable`}>
        <thead><tr>${headings}</tr></thead>
        <tbody>${await site.pacer.run(bodyRows())}</tbody>
      </table>
    </div>`;
}

/** It filters the tables in its card, and shows only where scripts run. */
export function searchBox({ html }: WebSite): Html {
  const label = t('Find a player');
  return html`
    <div class="search">
      <input type="search" placeholder="${label}" aria-label="${label}">
      <output data-none="${t('Nobody has that name.')}"></output>
    </div>`;
}
