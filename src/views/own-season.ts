// One member's season, as a few lines and a picture.

import type { Highlight } from '../pages/highlights.js';
import type { OwnSeasonPage } from '../pages/own-season.js';
import { PLAYED_LIKE } from '../pages/wording/performance.js';
import { showChange, showRating } from '../pages/wording/rating.js';
import { outOfGames } from '../pages/wording/results.js';
import { ordinal } from '../text/figures.js';
import type { Language } from '../text/language.js';
import { render } from '../text/render.js';
import { bold, dotted, inline, joined, lines, type Text, t } from '../text/text.js';
import { wordChart } from './chart.js';
import type { DrawnSeason } from './drawing/season.js';
import { draw } from './drawing/thread.js';
import { ownPerformanceLine } from './played-like.js';
import { className } from './rating-classes.js';
import type { Picture } from './reply.js';
import { showOwnPlace } from './standings.js';

export function ownSeasonText({ season, rule, rows, own, performance }: OwnSeasonPage): Text {
  return lines(
    bold(t('Your {season}', { season })),
    own.rank === undefined ? t('You were not ranked.') : showOwnPlace(rule, rows, own),
    ownPerformanceLine(rule, performance),
  );
}

function figuresOf({ rule, rows, own, performance }: OwnSeasonPage): Highlight[] {
  const ranked = rows.filter(({ rank }) => rank !== undefined).length;
  return [
    own.rank === undefined
      ? { value: '–', label: t('not ranked') }
      : { value: ordinal(own.rank), label: t('of {ranked, number}', { ranked }, 'after a rank') },
    {
      value: showRating(rule, own.rating, own.provisional),
      label: t('rating, {change}', { change: showChange(rule, performance.gain) }),
    },
    { value: outOfGames(performance), label: t('points', {}, 'after a score such as 7/27') },
  ];
}

function highlightsOf({ rule, performance, classWon, highlights }: OwnSeasonPage): Highlight[] {
  return [
    ...(classWon ? [{ label: t('Best in class'), value: className(rule, classWon) }] : []),
    ...(performance.score > 0 ? [{ label: PLAYED_LIKE, value: showRating(rule, performance.lpr) }] : []),
    ...highlights,
  ];
}

export function seasonPicture(ladderName: Text, page: OwnSeasonPage): Picture {
  const subtitle = dotted(ladderName, page.season);
  const figures = figuresOf(page);
  const highlights = highlightsOf(page);
  const worded = (language: Language): DrawnSeason => {
    const word = ({ label, value }: Highlight): DrawnSeason['figures'][number] => ({
      label: render(label, language),
      value: render(value, language),
    });
    return {
      name: render(page.own.name, language),
      subtitle: render(subtitle, language),
      figures: figures.map(word),
      chart: wordChart(page.chart, language),
      highlights: highlights.map(word),
    };
  };
  const alt = joined(
    '. ',
    dotted(page.own.name, subtitle),
    ...figures.map(({ label, value }) => inline`${value} ${label}`),
    ...highlights.map(({ label, value }) => inline`${label}: ${value}`),
  );
  return { name: 'season.png', alt, draw: (language, server) => draw(server, 'season', worded(language)) };
}
