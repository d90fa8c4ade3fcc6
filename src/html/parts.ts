// Small pieces that several pages use.

import type { Outcomes } from '../engine/analysis/career.js';
import type { Rule } from '../engine/rating/rule.js';
import { shownRating } from '../ladder/standings.js';
import type { NamedPlayer } from '../pages/players.js';
import { showChange } from '../pages/wording/rating.js';
import { points } from '../text/figures.js';
import { type Text, t } from '../text/text.js';
import type { Content, Html } from './markup.js';
import { PATHS } from './paths.js';
import type { WebSite } from './site.js';

export const NO_GAMES_TEXT = t('No rated games yet.');

export function playerLink(site: WebSite, { player, name }: NamedPlayer): Html {
  const { html } = site;
  const known = site.playerLinks.get(player);
  if (known) return known;
  const link = site.hasPage(player) ? html`<a href="${PATHS.player(player)}">${name}</a>` : html`<span>${name}</span>`;
  site.playerLinks.set(player, link);
  return link;
}

export function playerLinks(site: WebSite, players: readonly NamedPlayer[]): Content {
  return players.map((player, index) => [index > 0 && ', ', playerLink(site, player)]);
}

export function card({ html }: WebSite, title: Text | undefined, ...body: Content[]): Html {
  return html`<section class="card">${title && html`<h2>${title}</h2>`}${body}</section>`;
}

/** Sentences in a card. Nothing if there are none. */
export const prose = ({ html }: WebSite, text: Content): Content => text && html`<div class="prose">${text}</div>`;

export const proseCard = (site: WebSite, text: Text): Html => card(site, undefined, prose(site, text));

/** Small print at the foot of a card. */
export const notes = ({ html }: WebSite, text: Content): Content => text && html`<div class="notes">${text}</div>`;

/** Side by side on a wide screen, and one below the other on a phone. */
export function columns({ html }: WebSite, main: Content, side: Content, split: 'aside' | 'halves' = 'aside'): Html {
  return html`<div class="columns ${split}"><div>${main}</div><div>${side}</div></div>`;
}

export interface Tile {
  label: Text;
  value: Content;
  note?: Content;
}

export function tiles({ html }: WebSite, all: readonly (Tile | false | undefined)[]): Html {
  const tile = ({ label, value, note }: Tile): Html =>
    html`<div><dt>${label}</dt><dd>${value}</dd>${note && html`<dd class="note">${note}</dd>`}</div>`;
  return html`<dl class="tiles">${all.map((each) => each && tile(each))}</dl>`;
}

export function toneOf(change: number): string {
  if (change === 0) return 'level';
  return change > 0 ? 'up' : 'down';
}

export function ratingChange({ html }: WebSite, rule: Rule, change: number): Html {
  const shown = shownRating(rule, change);
  return html`<span class="${toneOf(shown)}">${shown === 0 && '±'}${showChange(rule, change)}</span>`;
}

export const percentage = (share: number): string => `${Number((100 * share).toFixed(1))}%`;

/** The shares of wins, draws and losses. The figures stand beside it. */
export function outcomesBar({ html }: WebSite, { wins, draws, losses }: Outcomes): Html {
  const all = wins + draws + losses || 1;
  return html`
    <svg class="bar" aria-hidden="true">
      <rect class="loss" width="${losses + draws + wins ? '100%' : 0}"/>
      <rect class="draw" width="${percentage((wins + draws) / all)}"/>
      <rect class="win" width="${percentage(wins / all)}"/>
    </svg>`;
}

export interface Link {
  label: Text;
  path: string;
}

export const buttons = ({ html }: WebSite, links: readonly Link[]): Html =>
  html`<div class="buttons">${links.map(({ label, path }) => html`<a href="${path}">${label}</a>`)}</div>`;

export const sharingLinks = (embed: string, json: string): Link[] => [
  { label: t('Embed', {}, 'a version to put into another web site'), path: embed },
  { label: t('JSON'), path: json },
];

/** The first and last pages, and those near this one. Pages count from 1. */
export function pagination({ html }: WebSite, page: number, pages: number, pathOf: (page: number) => string): Content {
  if (pages < 2) return undefined;
  const near = [1, page - 10, page - 1, page, page + 1, page + 10, pages].filter((each) => each >= 1 && each <= pages);
  const shown = [...new Set(near)];
  const links = shown.map((each, index) => {
    const gap = each > (shown[index - 1] ?? 0) + 1 && html`<span>…</span>`;
    return html`${gap}<a href="${pathOf(each)}"${each === page && html` aria-current="page"`}>${each}</a>`;
  });
  return html`<nav class="pages" aria-label="${t('Pages')}">${links}</nav>`;
}

/** For a share of the points. */
export function shareClass(share: number): string {
  if (share === 0.5) return 'draw';
  return share > 0.5 ? 'win' : 'loss';
}

/** A crosstable's square: one player's points against another. */
export function meetingsCell(
  { html }: WebSite,
  { games, score }: { games: number; score: number },
  isSelf: boolean,
): Content {
  if (isSelf) return html`<span class="self"></span>`;
  return games > 0 && html`<span class="${shareClass(score / games)}">${points(score)}</span>`;
}
