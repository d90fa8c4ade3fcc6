import type { ChampionsPage, SeasonChampions } from '../pages/champions.js';
import { showRating } from '../pages/rating.js';
import { showSeasonEnd } from '../pages/standings-text.js';
import { day } from '../text/figures.js';
import { dotted, firstOf, inline, lines, type Text, t } from '../text/text.js';
import type { Card } from './reply.js';

const MOST_CHAMPIONS = 3;

export function championsCard(
  { seasons, seasonEnd, timeZone }: ChampionsPage,
  ladderName: Text,
  pageLabel: Text,
): Card {
  const list = lines(...seasons.map((season) => seasonLines(season, timeZone)));
  return {
    title: inline`${dotted(ladderName, t('Champions'))}${pageLabel}`,
    text: lines(list || t('No season has ended yet.'), showSeasonEnd(seasonEnd)),
  };
}

function seasonLines({ name: season, lastMoment, rule, champions }: SeasonChampions, timeZone: string): Text {
  const winners = firstOf(
    champions,
    MOST_CHAMPIONS,
    ({ name, rating }) => inline`🥇 ${name} ${showRating(rule, rating)}`,
  );
  return lines(
    t('<b>{season}</b>, to {day}', { season, day: day(lastMoment, timeZone) }),
    lines(...winners) || t('Nobody was ranked.'),
  );
}
