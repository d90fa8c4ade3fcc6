import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tune } from '../../../src/engine/analysis/tune.js';
import { PRESETS } from '../../../src/engine/rating/presets.js';
import { finish } from '../../../src/engine/work.js';
import { attachment, openClub } from '../../club.js';
import { csvOf, evenly, simulate } from '../../engine/forecast/simulated.js';

const chess = simulate({ strengths: evenly(12, 50), games: 900, edge: 120, drawRate: () => 0.25 });

async function clubWith(games) {
  const club = await openClub();
  await club.moderator.confirm('ladder import', { file: attachment('games.csv', csvOf(games)) });
  return club;
}

function backtest(games, ...flags) {
  const folder = mkdtempSync(join(tmpdir(), 'club-ladder-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'games.csv'), csvOf(games));
  return spawnSync(process.execPath, ['dist/main.js', 'backtest', join(folder, 'games.csv'), ...flags], {
    encoding: 'utf8',
  });
}

function eloBrier(games, k, from) {
  const ratings = Array(12).fill(0);
  const errors = games.map(({ white, black, score }) => {
    const error = score - 1 / (1 + 10 ** ((ratings[black] - ratings[white]) / 400));
    ratings[white] += k * error;
    ratings[black] -= k * error;
    return error ** 2;
  });
  return errors.slice(from).reduce((sum, error) => sum + error) / (games.length - from);
}

test('/stats forecast and backtest print the same comparison, with plain Elo as worked out here', async () => {
  const anna = (await clubWith(chess)).member('Anna');
  const summary = await anna.say('stats forecast');
  expect(summary.text).not.toContain('Brier');
  const answer = await anna.press(summary, 'Details');
  const rows = (text) => text.match(/^(The odds|Club rating|Plain Elo|Pauli) +\d.*$/gm).map((row) => row.split(/ +/));
  expect(rows(backtest(chess).stdout)).toEqual(rows(answer.text));
  expect(rows(answer.text)[2][2]).toBe(eloBrier(chess, 32, 180).toFixed(4));
  expect(answer.text).toMatch(/% more accurate than .* more than luck/);
  expect(answer.picture.alt).toMatch(/Wins: .* Draws: /);
});

test('--forecasts gives each game the odds from before it', () => {
  const games = chess.slice(0, 30);
  const lines = (each) => backtest(each, '--forecasts').stdout.trim().split('\n');
  const [real, changed] = [lines(games), lines(games.with(20, { ...games[20], score: games[20].score ? 0 : 1 }))];
  expect([real[0], real.length]).toEqual(['white,draw,black', 31]);
  expect(changed.slice(0, 22)).toEqual(real.slice(0, 22));
  expect(changed[22]).not.toBe(real[22]);
});

test('a handful of games is too few to judge or tune', async () => {
  const { moderator } = await clubWith(chess.slice(0, 9));
  expect((await moderator.say('stats forecast')).text).toContain('It takes 10 games');
  expect((await moderator.say('ladder tune')).text).toContain('too few games');
});

test('/ladder tune finds the edge, and Apply changes the rule without moving a rating', async () => {
  const club = await clubWith(chess);
  const table = async () => (await club.moderator.say('standings', { view: 'all' })).text;
  const before = await table();
  const answer = await club.moderator.say('ladder tune');
  expect(answer.text).toContain('more than luck');
  expect(answer.text).not.toContain('Brier');
  const details = await club.moderator.press(answer, 'Details');
  expect([details.text, details.picture.name]).toEqual([expect.stringContaining('Brier'), 'tuning.png']);
  expect((await club.ladder()).rule.edge).toBe(20);
  await club.moderator.press(answer, 'Apply');
  expect(Math.abs((await club.ladder()).rule.edge - 120)).toBeLessThan(30);
  expect(await table()).toBe(before);
});

test('Apply is refused once the rule has changed', async () => {
  const { moderator } = await clubWith(chess);
  const answer = await moderator.say('ladder tune');
  await moderator.confirm('ladder rules', { k: '32' });
  expect((await moderator.press(answer, 'Apply')).text).toContain('The rule has changed');
});

test('a rule that fits is not oversold', async () => {
  const { moderator } = await clubWith(simulate({ strengths: evenly(12, 50), games: 300, edge: 20 }));
  const answer = await moderator.say('ladder tune');
  expect(answer.text).toContain('Keep the rule');
  expect(answer.labels).toEqual(['Details']);
});

test('tuning never looks at the later games, and scores them as worked out here', () => {
  const rule = { ...PRESETS.classic, k: [{ k: 32 }] };
  const tuning = finish(tune(rule, chess, []));
  const otherFuture = chess.map((each, at) => (at < 600 ? each : { ...each, score: 0 }));
  expect(finish(tune(rule, otherFuture, [])).best.rule).toEqual(tuning.best.rule);
  expect(tuning.present.later.brier).toBeCloseTo(eloBrier(chess, 32, 600), 9);
});

test('players who change fast get a higher K, or a lower factor', () => {
  const [steady, changing] = [0, 90].map((drift) => simulate({ strengths: evenly(12, 30), games: 2400, drift }));
  const lastK = (rule, games) => finish(tune(rule, games, [])).best.rule.k.at(-1).k;
  expect(lastK(PRESETS.club, changing)).toBeGreaterThan(2 * lastK(PRESETS.club, steady));
  expect(lastK(PRESETS.pauli, changing)).toBeLessThan(lastK(PRESETS.pauli, steady));
});
