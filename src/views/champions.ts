import type { ChampionsPage, SeasonChampions } from '../pages/champions.js';
import type { TournamentTitle } from '../pages/titles.js';
import { showRating } from '../pages/wording/rating.js';
import { showSeasonEnd } from '../pages/wording/standings.js';
import { day } from '../text/figures.js';
import { firstOf, fittingLines, inline, lines, type Text, t } from '../text/text.js';
import { titleLines } from './tournament/titles.js';

const MOST_CHAMPIONS = 3;
const TITLES_ROOM = 1500;

/** `won` has the tournaments on this page. */
export function championsText({ seasons, seasonEnd, timeZone }: ChampionsPage, won: readonly TournamentTitle[]): Text {
  const titles = won.map((title) => titleLines(title, timeZone));
  return lines(
    ...seasons.map((season) => seasonLines(season, timeZone)),
    !seasons.length && !won.length && t('No season has ended yet.'),
    showSeasonEnd(seasonEnd),
    won.length > 0 && fittingLines(titles, TITLES_ROOM),
  );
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
