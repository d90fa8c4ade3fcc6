import { z } from 'zod';
import { PATHS } from '../html/paths.js';
import { refuse } from '../ladder/refusal.js';
import { standingsPage } from '../pages/standings.js';
import { t } from '../text/text.js';
import { standingsText } from '../views/standings.js';
import { command, whole } from './core/command.js';
import { findSeason, SEASON } from './core/common-options.js';
import { OWN_PAGE, pageLabel, pageOf, pager } from './core/paging.js';
import { pageLinks } from './page-links.js';

const PAGE_SIZE = 15;
/** In place of a season's number: whichever is running when the button is pressed. */
export const RUNNING = 0;

export const standingsPager = pager({
  name: 'standings',
  audience: 'members',
  query: z.tuple([z.enum(['active', 'all']), whole]),
  findsReader: true,
  render(context, [view, number], wanted) {
    const { ladder, listing, now, me } = context;
    const season = number === RUNNING ? ladder.seasons.current : ladder.seasons.all[number - 1];
    if (!season) refuse(t('That season no longer exists.'));
    const standings = standingsPage(listing.name, ladder, { season, view }, now);
    const ownIndex = standings.rows.findIndex(({ player }) => player === me);
    const askedForOwn = wanted === OWN_PAGE;
    const page = pageOf(standings.rows, wanted, PAGE_SIZE, ownIndex);
    const shown = { rows: page.items, pageLabel: pageLabel(page), own: standings.rows[ownIndex], askedForOwn };
    const path = standings.state.type === 'closed' ? PATHS.season(season.number) : PATHS.standings;
    return { ...page, reply: { text: standingsText(standings, shown), links: pageLinks(context, path) } };
  },
});

export const standingsCommand = command({
  name: 'standings',
  help: t('The table, now or as a past season ended'),
  options: {
    view: { type: 'text', help: t('Whom to list'), choices: { active: t('active players'), all: t('everyone') } },
    season: SEASON,
  },
  run: (context, { view = 'active', season }) =>
    standingsPager.show(context, [view, season === undefined ? RUNNING : findSeason(context.ladder, season).number]),
});
