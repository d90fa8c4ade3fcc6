import type { TournamentSummary } from '../pages/tournament.js';
import { FORMAT_NAMES } from '../pages/wording/tournament.js';
import { day } from '../text/figures.js';
import { dotted, t } from '../text/text.js';
import type { Content, Html } from './markup.js';
import { card } from './parts.js';
import { PATHS } from './paths.js';
import type { WebSite } from './site.js';

const MOST_OPEN = 3;

export const stageBadge = ({ html }: WebSite, { stage, progress }: TournamentSummary): Html =>
  html`<span class="badge ${stage}">${progress}</span>`;

export function tournamentRows(site: WebSite, tournaments: readonly TournamentSummary[]): Html {
  const { html, timeZone } = site;
  const item = (each: TournamentSummary): Html => html`
    <li>
      <div><a href="${PATHS.tournament(each.number)}">${each.name}</a><small>${dotted(FORMAT_NAMES[each.format], day(each.at, timeZone))}</small></div>
      ${stageBadge(site, each)}
    </li>`;
  return html`<ul class="rows">${tournaments.map(item)}</ul>`;
}

export function openTournaments(site: WebSite): Content {
  const open = site.tournaments.filter(({ stage }) => stage !== 'finished').slice(0, MOST_OPEN);
  return open.length > 0 && card(site, t('Tournaments'), tournamentRows(site, open));
}
