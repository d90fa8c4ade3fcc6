// What is around every page.

import { moment } from '../text/figures.js';
import { dotted, type Text, t, userText } from '../text/text.js';
import type { Content, Html } from './markup.js';
import type { Link } from './parts.js';
import { PATHS } from './paths.js';
import type { WebSite } from './site.js';

export const SECTIONS = {
  standings: { label: t('Standings'), path: PATHS.standings },
  tournaments: { label: t('Tournaments'), path: PATHS.tournaments },
  games: { label: t('Games', {}, 'a section of the web pages'), path: PATHS.games() },
  week: { label: t('The week'), path: PATHS.week },
  versus: { label: t('Head to head'), path: PATHS.headToHead },
  seasons: { label: t('Seasons'), path: PATHS.seasons },
  analyses: { label: t('Analyses'), path: PATHS.analysis('performance') },
} as const;
type Section = keyof typeof SECTIONS;

/** It stands in each page too, since files on disk or on a static host get no headers from us. */
export const CONTENT_POLICY =
  "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'";

const REFRESH_SECONDS = 15;

export interface WebPage {
  title: Text;
  /** Under the title. */
  lead?: Content;
  /** Beside the title. */
  aside?: Content;
  section: Section;
  body: Content;
}

function htmlDocument(site: WebSite, title: Text, kind: 'page' | 'embed' | 'projector', body: Html): Html {
  const { html, language } = site;
  return html`<!doctype html>
    <html lang="${language.locale}">
      <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">
        <meta name="robots" content="noindex, nofollow">
        <meta name="referrer" content="no-referrer">
        <title>${site.plain(dotted(title, userText(site.name)))}</title>
        ${kind === 'embed' && html`<base target="_blank">`}
        ${kind === 'projector' && html`<noscript><meta http-equiv="refresh" content="${REFRESH_SECONDS}"></noscript>`}
        <link rel="icon" href="${PATHS.icon}">
        <link rel="stylesheet" href="${PATHS.style}">
        <script src="${PATHS.script}" defer></script>
      </head>
      <body class="${kind}">
        <i id="light" hidden></i><i id="dark" hidden></i>
        ${body}
      </body>
    </html>`;
}

interface Tab extends Link {
  isCurrent: boolean;
}

export function tabs({ html }: WebSite, name: Text, all: readonly Tab[]): Html {
  const link = ({ label, path, isCurrent }: Tab): Html =>
    html`<a href="${path}"${isCurrent && html` aria-current="true"`}>${label}</a>`;
  return html`<nav class="tabs" aria-label="${name}">${all.map(link)}</nav>`;
}

function sectionTabs({ ladder }: WebSite, current: Section): Tab[] {
  const isEmpty: Record<string, boolean> = {
    seasons: ladder.seasons.resets.length === 0,
    tournaments: ladder.tournaments.all.length === 0,
  };
  return Object.entries(SECTIONS)
    .filter(([section]) => section === current || !isEmpty[section])
    .map(([section, tab]) => ({ ...tab, isCurrent: section === current }));
}

function heading({ html }: WebSite, { title, lead, aside }: Omit<WebPage, 'section' | 'body'>): Html {
  return html`<div class="heading"><div><h1>${title}</h1>${lead && html`<div class="lead">${lead}</div>`}</div>${aside}</div>`;
}

export function fullPage(site: WebSite, page: WebPage): Html {
  const { html } = site;
  const made = site.isLive
    ? t('Kept by club-ladder.')
    : t('Made by club-ladder on {time}.', { time: moment(site.now) });
  const body = html`
    <a class="skip" href="#main">${t('Skip to the content')}</a>
    <header class="masthead">
      <div>
        <a class="club" href="${PATHS.standings}"><img src="${PATHS.icon}" alt="" width="28" height="28">${userText(site.name)}</a>
        ${tabs(site, t('Sections'), sectionTabs(site, page.section))}
      </div>
    </header>
    <main id="main">${heading(site, page)}${page.body}</main>
    <footer>${made}</footer>`;
  return htmlDocument(site, page.title, 'page', body);
}

/** For a frame in a club's own site: no masthead, and its links open the full pages. */
export function embeddedPage(site: WebSite, title: Text, fullPath: string, body: Content): Html {
  const main = site.html`<main><h1><a href="${fullPath}">${title}</a></h1>${body}</main>`;
  return htmlDocument(site, title, 'embed', main);
}

/** Large type, and nothing to operate. It reloads itself. */
export function projectorPage(site: WebSite, page: Omit<WebPage, 'section'>): Html {
  const main = site.html`<main data-refresh="${REFRESH_SECONDS}">${heading(site, page)}${page.body}</main>`;
  return htmlDocument(site, page.title, 'projector', main);
}
