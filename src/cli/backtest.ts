import { type Band, LEAST_GAMES_TO_SCORE, type Scorecard, scorecard } from '../engine/forecast/scorecard.js';
import { Track } from '../engine/forecast/track.js';
import { PRESETS } from '../engine/rating/presets.js';
import { refuse } from '../ladder/refusal.js';
import { paced } from '../paced.js';
import { percent } from '../views/figures.js';
import { MARKS_EXPLAINED, marksRows, scope, telling, verdict } from '../views/scorecard.js';
import { count, lines, number } from '../views/text.js';
import { columns } from './columns.js';
import { type FileFlags, gamesFrom, withProgress } from './games-file.js';

function report(card: Scorecard): string {
  const rows = (label: string, bands: readonly Band[]): string[][] =>
    telling(bands).map(({ cases, promised, happened }) => [
      label,
      percent(promised / cases),
      percent(happened / cases),
      number(cases),
    ]);
  const hasDraws = card.draws.some(({ happened }) => happened > 0);
  const bands = [...rows('Win', card.wins), ...rows('Draw', hasDraws ? card.draws : [])];
  return lines(
    scope(card),
    `\n${columns(marksRows(card))}\n`,
    verdict(card),
    ...MARKS_EXPLAINED,
    bands.length > 0 && `\n${columns([['Result', 'Chance given', 'Happened', 'Cases'], ...bands])}`,
  );
}

function forecastsCsv(track: Track): string {
  const rows = Array.from({ length: track.length }, (_, index) => {
    const { win, draw, loss } = track.oddsBefore(index);
    return [win, draw, loss].map((chance) => chance.toFixed(7)).join();
  });
  return ['white,draw,black', ...rows].join('\n');
}

export async function backtest(path: string, flags: FileFlags & { forecasts?: boolean }): Promise<void> {
  const { games } = await gamesFrom(path, flags);
  if (!flags.forecasts && games.length < LEAST_GAMES_TO_SCORE) {
    refuse(`It takes ${LEAST_GAMES_TO_SCORE} games to judge the odds, and ${path} has ${count(games.length, 'game')}.`);
  }
  const history = { rule: PRESETS.club, games, turns: [], ruleAt: () => PRESETS.club };
  const track = new Track();
  await withProgress('Forecasting', (onProgress) => paced(track.follow(history), onProgress));
  if (flags.forecasts) return console.log(forecastsCsv(track));
  console.log(report(await paced(scorecard(history, track.snapshot()))));
}
