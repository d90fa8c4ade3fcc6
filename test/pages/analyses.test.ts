import { expect, test } from 'vitest';
import { randomFrom } from '../../src/engine/random.js';
import { finish } from '../../src/engine/work.js';
import { allTime } from '../../src/ladder/spans.js';
import { inflationPage } from '../../src/pages/inflation.js';
import { performancePage } from '../../src/pages/performance.js';
import { relativePage, solveRelative } from '../../src/pages/relative.js';
import { reliabilityPage } from '../../src/pages/reliability.js';
import { weekPage } from '../../src/pages/week.js';
import { DAY, openClub } from '../club.js';
import { importRows } from '../commands/imported.js';
import { JANUARY, simulate } from '../engine/histories.js';

const PLAYERS = 20;

async function simulatedPages() {
  const club = await openClub();
  const strengths = Array.from({ length: PLAYERS }, (_, player) => 1300 + 20 * player);
  const games = simulate(strengths, 400, randomFrom(3));
  const dateOf = (at) => new Date(at).toISOString().slice(0, 10);
  await importRows(
    club,
    games.map(({ at, white, black, score }) => [dateOf(at), `P${white}`, `P${black}`, score]),
  );
  const ladder = await club.store.read({ server: 'club', ladder: 1 });
  const span = allTime(club.now);
  return {
    performance: finish(performancePage(ladder, span)),
    relative: relativePage(ladder, span, finish(solveRelative(ladder, span))),
    reliability: finish(reliabilityPage(ladder, span)),
    inflation: finish(inflationPage(ladder, span)),
    week: finish(weekPage(ladder, JANUARY + 14 * DAY)),
  };
}

test('the analyses are plain data, with a row for everyone', async () => {
  const pages = await simulatedPages();
  expect(JSON.parse(JSON.stringify(pages))).toEqual(pages);
  const { performance, relative, reliability, week } = pages;
  for (const rows of [performance.rows, relative.rows, reliability.players, week.standings, week.best.rows]) {
    expect(rows).toHaveLength(PLAYERS);
  }
});

test("inflation's rounded figures add up", async () => {
  const { before, after, samePlayers, parts, arrivals, departures } = (await simulatedPages()).inflation;
  expect(parts.reduce((sum, { amount }) => sum + amount, 0)).toBeCloseTo(samePlayers.change, 9);
  expect(before.average + samePlayers.change + arrivals.effect + departures.effect).toBeCloseTo(after.average, 9);
});
