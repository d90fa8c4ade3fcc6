import { expect, test } from 'vitest';
import { withTrack } from '../../src/commands/forecasts.js';
import { finish } from '../../src/engine/work.js';
import { closedSeasons } from '../../src/ladder/seasons/champions.js';
import { allTime } from '../../src/ladder/spans.js';
import { Pacer } from '../../src/paced.js';
import { championsPage } from '../../src/pages/champions.js';
import { crosstablePage } from '../../src/pages/crosstable.js';
import { explanationPage } from '../../src/pages/explanation.js';
import { gamesOf, gamesPage } from '../../src/pages/games.js';
import { oddsPage } from '../../src/pages/odds.js';
import { profilePage } from '../../src/pages/profile.js';
import { standingsPage } from '../../src/pages/standings.js';
import { inEnglish } from '../../src/text/render.js';
import { DAY, openClub } from '../club.js';

test('every page survives JSON, and the standings hold more than a chat shows', async () => {
  const club = await openClub();
  const [anna, ...others] = club.members('Anna', ...Array.from({ length: 16 }, (_, index) => `Member ${index}`));
  await club.record(anna, others[0], '1-0');
  await club.moderator.confirm('season reset', { carry: 'keep' });
  await club.wait(DAY);
  for (const other of others) await club.record(anna, other, '1-0');
  await club.wait(DAY);
  const ladder = await club.ladder();
  const { now, store } = club;
  const player = ladder.roster.named('Anna')[0];
  const standingsOf = (season) => standingsPage('Rapid', ladder, { season, view: 'active' }, now);
  const query = { players: [{ player }, { rating: 1800 }], colour: 'black', games: 3 };
  const pages = {
    standings: standingsOf(ladder.seasons.current),
    finalTable: standingsOf(ladder.seasons.all[0]),
    profile: finish(profilePage('Rapid', ladder, player, now)),
    games: gamesPage(ladder, [player], gamesOf(ladder, [player])),
    explanation: finish(explanationPage(ladder, ladder.games.get(2), now)),
    odds: await withTrack({ ladder, store, pacer: new Pacer('club') }, ({ forecaster }) =>
      oddsPage(ladder, forecaster, query, now),
    ),
    crosstable: finish(crosstablePage(ladder, allTime(now), 30)),
    champions: finish(championsPage(ladder, closedSeasons(ladder))),
  };

  expect(JSON.parse(JSON.stringify(pages))).toEqual(pages);
  expect(pages.standings.rows).toHaveLength(17);
  expect(pages.games.record).toEqual({ wins: 17, draws: 0, losses: 0 });
  expect(pages.profile.played.chart.series[0].points).toHaveLength(18);
  expect(pages.champions.seasons[0].champions.map(({ name }) => inEnglish(name))).toEqual(['Anna']);
});
