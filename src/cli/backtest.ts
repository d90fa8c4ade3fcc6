import { LEAST_GAMES_TO_SCORE, scorecard } from '../engine/forecast/scorecard.js';
import { RATINGS_IN_GAMES } from '../engine/forecast/site-rating.js';
import { Track } from '../engine/forecast/track.js';
import { PRESETS } from '../engine/rating/presets.js';
import type { IncomingGame } from '../ladder/imports/known-games.js';
import { refuse } from '../ladder/refusal.js';
import { HOST, Pacer } from '../paced.js';
import { type CalibrationRow, type ScorecardPage, scorecardPage } from '../pages/scorecard.js';
import { MARKS_EXPLAINED, marksRows, scorecardVerdict, scoredGamesLine } from '../pages/wording/scorecard.js';
import { grouped, percent } from '../text/figures.js';
import { inEnglish } from '../text/render.js';
import { lines, type Text } from '../text/text.js';
import { terminalTable } from './columns.js';
import { type FileFlags, gamesFrom, withProgress } from './games-file.js';

function report(page: ScorecardPage): string {
  const rows = (label: string, bands: CalibrationRow[]): Text[][] =>
    bands.map(({ cases, given, happened }) => [label, percent(given), percent(happened), grouped(cases)]);
  const bands = [...rows('Win', page.wins), ...rows('Draw', page.draws)];
  return inEnglish(
    lines(
      scoredGamesLine(page),
      `\n${terminalTable(marksRows(page))}\n`,
      scorecardVerdict(page),
      ...MARKS_EXPLAINED,
      bands.length > 0 && `\n${terminalTable([['Result', 'Chance given', 'Happened', 'Cases'], ...bands])}`,
    ),
  );
}

function forecastsCsv(track: Track<IncomingGame>): string {
  const rows = Array.from({ length: track.length }, (_, index) => {
    const { win, draw, loss } = track.oddsBefore(index);
    return [win, draw, loss].map((chance) => chance.toFixed(7)).join();
  });
  return ['white,draw,black', ...rows].join('\n');
}

export async function backtest(path: string, flags: FileFlags & { forecasts?: boolean }): Promise<void> {
  const { games } = await gamesFrom(path, flags);
  if (!flags.forecasts && games.length < LEAST_GAMES_TO_SCORE) {
    const found = games.length === 1 ? '1 game' : `${games.length} games`;
    refuse(`It takes ${LEAST_GAMES_TO_SCORE} games to judge the odds, and ${path} has ${found}.`);
  }
  const history = { rule: PRESETS.club, games, turns: [], ruleAt: () => PRESETS.club };
  const track = new Track<IncomingGame>();
  const pacer = new Pacer(HOST);
  await withProgress('Forecasting', (onProgress) => pacer.run(track.follow(history, RATINGS_IN_GAMES), onProgress));
  if (flags.forecasts) return console.log(forecastsCsv(track));
  const card = await pacer.run(scorecard<IncomingGame>(history, track.snapshot(), RATINGS_IN_GAMES));
  console.log(report(scorecardPage(card)));
}
