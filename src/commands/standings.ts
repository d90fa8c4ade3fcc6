import { z } from 'zod';
import type { Ladder } from '../ladder/ladder.js';
import { refuse } from '../ladder/refusal.js';
import { finalTable } from '../ladder/seasons/final-table.js';
import type { Season } from '../ladder/seasons/seasons.js';
import { earlierRanks, latestTable, minGamesAt, type Place, standings } from '../ladder/standings.js';
import { rankNeeds, seasonEndLine } from '../views/season.js';
import { lastTableLine, ownPlace, standingsTable } from '../views/standings.js';
import { count, day, heading, lines, moment } from '../views/text.js';
import { command, whole } from './core/command.js';
import { findSeason, SEASON } from './core/common-options.js';
import type { Context } from './core/context.js';
import { OWN_PAGE, type Page, pageLabel, pageOf, pager } from './core/paging.js';

const PAGE_SIZE = 15;
/** In place of a season's number: whichever is running when the button is pressed. */
export const RUNNING = 0;

export const standingsPager = pager({
  name: 'standings',
  audience: 'members',
  query: z.tuple([z.enum(['active', 'all']), whole]),
  findsReader: true,
  render(context, [view, number], page) {
    const { seasons } = context.ladder;
    const season =
      number === RUNNING ? seasons.current : (seasons.all[number - 1] ?? refuse('That season no longer exists.'));
    return standingsPage(context, season, view, page);
  },
});

export const standingsCommand = command({
  name: 'standings',
  help: 'The table, now or as a past season ended',
  options: {
    view: { type: 'text', help: 'Whom to list', choices: { active: 'active players', all: 'everyone' } },
    season: SEASON,
  },
  actions: [standingsPager],
  run: (context, { view = 'active', season }) =>
    standingsPager.show(context, [view, season === undefined ? RUNNING : findSeason(context.ladder, season).number]),
});

function standingsPage(context: Context, season: Season, view: 'active' | 'all', wanted: number): Page {
  const { ladder, now, me } = context;
  const isClosed = season.end <= now;
  const time = isClosed ? season.end - 1 : now;
  const final = isClosed ? finalTable(ladder, season, now) : undefined;
  const latest = !final && view === 'active' ? latestTable(ladder, now) : undefined;
  const places = (final ?? latest)?.places ?? standings(ladder, now, 'all');
  const asOf = latest?.asOf;
  const title = heading(context.listing.name, ladder, time);
  if (!places.length) return { reply: { text: `**${title}**\n${whyEmpty(ladder, isClosed)}` }, page: 0, pages: 1 };

  const own = places.findIndex(({ player }) => player === me);
  const mine = places[own];
  const page = pageOf(places, wanted === OWN_PAGE ? Math.floor(own / PAGE_SIZE) : wanted, PAGE_SIZE);
  const rule = ladder.history.ruleAt(time);
  const earlier = latest && asOf === undefined ? earlierRanks(ladder, now) : undefined;
  const text = lines(
    `**${title}**${pageLabel(page)}`,
    isClosed && `Final table, ${day(ladder, time)}`,
    asOf !== undefined && lastTableLine(ladder, asOf),
    standingsTable(ladder, rule, page.items, earlier),
    mine && (!isClosed || mine.rank !== undefined) && ownPlace(ladder, rule, places, mine),
    !mine && wanted === OWN_PAGE && 'You are not in this table.',
    !isClosed && seasonEndLine(ladder),
    legend(context, page.items, final ? 0 : minGamesAt(ladder, time)),
    final && page.items.some(({ rank }) => rank === undefined) && `-# – ${rankNeeds(final.gamesNeeded)}`,
  );
  return { ...page, reply: { text } };
}

function legend({ ratings }: Context, places: Place[], minGames: number): string | false {
  const notes = [
    places.some((place) => place.provisional) && '? provisional',
    minGames > 0 && places.some(({ rank }) => rank === undefined) && `– unranked until ${count(minGames, 'game')}`,
    places.some(({ standing }) => standing.pending !== 0) &&
      `Pend. becomes official ${moment(ratings.periodEndsAt, 'R')}`,
  ].filter(Boolean);
  return notes.length > 0 && `-# ${notes.join(' · ')}`;
}

function whyEmpty(ladder: Ladder, isClosed: boolean): string {
  const last = ladder.history.games.at(-1);
  if (isClosed) return 'No games were played in that season.';
  return `No games ${last ? 'this season ' : ''}yet. Play one and \`/report\` it.`;
}
