import type { Outcomes } from '../engine/analysis/career.js';
import { isSameScale, type SiteScale } from '../engine/forecast/site-rating.js';
import { siteName } from '../ladder/games/links.js';
import { speedName } from '../ladder/games/site-games.js';
import type { MatchOdds, OddsPage, OddsRival, OddsRow } from '../pages/odds.js';
import { HEADINGS } from '../pages/wording/headings.js';
import {
  likelyScoreLine,
  nameAtStart,
  nameWithin,
  oddsLabel,
  oddsVerdict,
  surpriseLine,
} from '../pages/wording/odds.js';
import { showChange, showRating } from '../pages/wording/rating.js';
import { showOutcomes } from '../pages/wording/results.js';
import { decimal } from '../text/figures.js';
import { bold, inline, joined, lines, small, type Text, t, table } from '../text/text.js';

export function oddsView(page: OddsPage): Text {
  const { rule, match, record, surprise } = page;
  return lines(
    bold(title(page)),
    match && matchLines(match),
    oddsTable(page),
    record && recordLine(record),
    surprise && surpriseLine(rule, surprise),
    siteRatingsLine(page),
    page.isRough && small(oddsVerdict(page)),
  );
}

export function oddsDetails(page: OddsPage): Text {
  return lines(
    bold(title(page)),
    expectedScores(page.rows),
    small(t('The points that a game brings on average: 1 for a win, ½ for a draw.')),
    oddsVerdict(page),
    likelyScoreLine(page),
  );
}

function title({ rule, rivals: [own, other] }: OddsPage): Text {
  const ratingOf = ({ name, rating, provisional }: OddsRival): Text | undefined =>
    name && showRating(rule, rating, provisional);
  const first = joined(' ', nameAtStart(rule, own), ratingOf(own));
  const second = joined(' ', nameWithin(rule, other), ratingOf(other));
  return t('{first} v {second}', { first, second });
}

function matchLines({ games, startingSide, canTie, percents, expectedResult }: MatchOdds): Text {
  const [win, tie, loss] = percents;
  const [own, other] = expectedResult;
  const heading = startingSide
    ? t(
        'Match of {games, plural, one {# game} other {# games}}, starting {ground, select, home {at home} away {away} other {as {side}}}',
        { games, ground: startingSide.ground, side: startingSide.name },
      )
    : t('Match of {games, plural, one {# game} other {# games}}', { games });
  return lines(
    bold(heading),
    canTie
      ? t('Win {win}%, tie {tie}%, loss {loss}%', { win, tie, loss })
      : t('Win {win}%, loss {loss}%', { win, loss }),
    t('Expected result: {own}–{other}', { own: decimal(own, 1), other: decimal(other, 1) }),
  );
}

function oddsTable({ rule, hasDraws, rows }: OddsPage): Text {
  const line = (label: Text, win: Text, draw: Text, loss: Text): Text[] =>
    hasDraws ? [label, win, draw, loss] : [label, win, loss];
  const stakesLabel = rule.period === 'game' ? t('points', {}, 'a row of stakes') : t('pending', {}, 'a row of stakes');
  const change = (stake: number): Text => showChange(rule, stake);
  const body = rows.flatMap(({ side, percents: [win, draw, loss], stakes }) => {
    const odds = line(oddsLabel(side), `${win}%`, `${draw}%`, `${loss}%`);
    if (!stakes) return [odds];
    return [odds, line(inline` ${stakesLabel}`, change(stakes.win), change(stakes.draw), change(stakes.loss))];
  });
  const header = line('', inline`  ${HEADINGS.win}`, inline` ${HEADINGS.draw}`, inline` ${HEADINGS.loss}`);
  return table([header, ...body]);
}

function expectedScores(rows: OddsRow[]): Text {
  const scores = rows.map(({ side, expectedScore }) => {
    const score = decimal(expectedScore, 2);
    if (!side || rows.length === 1) return score;
    return t('{score} {ground, select, home {at home} away {away} other {as {side}}}', {
      score,
      ground: side.ground,
      side: side.name,
    });
  });
  return t('Expected score: {scores}', { scores: joined(', ', ...scores) });
}

function recordLine(outcomes: Outcomes): Text {
  const { wins, draws, losses } = showOutcomes(outcomes);
  const record = joined(', ', outcomes.wins > 0 && wins, outcomes.draws > 0 && draws, outcomes.losses > 0 && losses);
  return record ? t('So far: {record}', { record }) : t('So far: no games together');
}

/** Undefined if the odds lean on none. */
function siteRatingsLine({ rivals }: OddsPage): Text | undefined {
  const rated = rivals.flatMap(({ name, siteRating }) => (name && siteRating ? { name, ...siteRating } : []));
  if (!rated.length) return undefined;
  const ratings = rated.map((each, index) => {
    const figure = inline`${each.name} ${String(each.rating)}${each.provisional ? '?' : ''}`;
    const next = rated[index + 1];
    return next && isSameScale(each, next) ? figure : inline`${figure} (${scaleName(each)})`;
  });
  return t('The odds lean on {count, plural, one {a site rating} other {site ratings}}: {ratings}.', {
    count: ratings.length,
    ratings: joined(', ', ...ratings),
  });
}

const scaleName = ({ site, speed }: SiteScale): Text =>
  site ? joined(' ', siteName(site), speed && speedName(speed)) : t('from a file', {}, 'of a rating');
