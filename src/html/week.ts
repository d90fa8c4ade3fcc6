import { lastWeek, type Span } from '../ladder/spans.js';
import { upsetRow } from '../pages/upset.js';
import { type WeekPage, weekPage } from '../pages/week.js';
import { ANALYSIS_TITLES } from '../pages/wording/headings.js';
import { showUpset } from '../pages/wording/odds.js';
import { showRating } from '../pages/wording/rating.js';
import { outOfGames } from '../pages/wording/results.js';
import { day, days, grouped } from '../text/figures.js';
import { t } from '../text/text.js';
import { inflationCard, performanceCard } from './analyses.js';
import { fullPage, SECTIONS } from './layout.js';
import type { Html } from './markup.js';
import { NO_GAMES_TEXT, playerLink, proseCard, ratingChange, tiles } from './parts.js';
import type { WebSite } from './site.js';

/** The last seven days or, after a quiet spell, the seven up to the last game. */
function latestWeek({ ladder, now }: WebSite, lastGameAt: number): Span {
  const week = lastWeek(ladder, now);
  return lastGameAt < week.from ? lastWeek(ladder, lastGameAt) : week;
}

function weekTiles(site: WebSite, { rule, games, performances, best, biggestGain }: WeekPage): Html {
  const [top] = best.rows;
  return tiles(site, [
    { label: SECTIONS.games.label, value: grouped(games) },
    { label: t('Players'), value: grouped(performances.length) },
    top && {
      label: t('Best performance'),
      value: showRating(rule, top.lpr),
      note: [playerLink(site, top), ` · ${outOfGames(top)}`],
    },
    biggestGain && {
      label: t('Biggest gain'),
      value: ratingChange(site, rule, biggestGain.gain),
      note: playerLink(site, biggestGain),
    },
  ]);
}

export async function weekHtml(site: WebSite): Promise<Html> {
  const { ladder, now, timeZone } = site;
  const page = { title: SECTIONS.week.label, section: 'week' } as const;
  const lastGame = ladder.history.games.at(-1);
  if (!lastGame) return fullPage(site, { ...page, body: proseCard(site, NO_GAMES_TEXT) });
  const span = latestWeek(site, lastGame.at);
  const upset = await site.withTrack((track, history) => site.pacer.run(upsetRow(ladder, track, history, span)));
  const week = await site.pacer.run(weekPage(ladder, span.to, upset));
  const dates = days(span.from, span.to - 1, timeZone);
  const isPast = span.to <= now;
  return fullPage(site, {
    ...page,
    lead: isPast ? t('The seven days up to the last game, on {day}', { day: day(lastGame.at, timeZone) }) : dates,
    body: [
      weekTiles(site, week),
      upset && proseCard(site, showUpset(upset)),
      await performanceCard(site, span, ANALYSIS_TITLES.performance),
      await inflationCard(site, span, ANALYSIS_TITLES.inflation),
    ],
  });
}
