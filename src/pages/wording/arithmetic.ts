// A game's sums, to check by hand.
import type { EloRule, KStep, Rule } from '../../engine/rating/rule.js';
import { siteName } from '../../ladder/games/links.js';
import { points } from '../../text/figures.js';
import { bold, inline, joined, lines, type Optional, small, type Text, t } from '../../text/text.js';
import { type ExplainedSide, type ExplanationPage, isGapLimited, type PerformanceSum } from '../explanation.js';
import { glickoExpectation, glickoLines } from './glicko-arithmetic.js';
import { withUnit } from './rating.js';
import { amount, precise, signedAmount, term } from './sums.js';

/** The normal curve's standard deviation, in rating points. */
const NORMAL_SPREAD = 285.71;

export function expectedScoreLines(page: ExplanationPage): Text {
  return lines(
    bold(t('Expected score')),
    page.odds ? fromOdds(page, page.odds) : fromGap(page),
    page.isEdgeUnused && small(t('A neutral game, so nobody has the first-move edge.')),
  );
}

const edgeNote = ({ edgeHolder }: ExplanationPage): Text => t("({side}'s first-move edge)", { side: edgeHolder });

const bothScores = ({ white, black }: ExplanationPage): Text =>
  inline`${white.name} ${precise(white.expected)}, ${black.name} ${precise(black.expected)}`;

function fromOdds(page: ExplanationPage, odds: NonNullable<ExplanationPage['odds']>): Text {
  const oddsLine = ({ name, before }: ExplainedSide, edge: Optional, result: number): Text => {
    const sum = joined(' ', amount(before), '/', amount(100 - before), edge, '=', precise(result));
    return t("{name}'s odds: {sum}", { name, sum });
  };
  const formula = inline`${precise(odds.white)} / (${precise(odds.white)} + ${precise(odds.black)})`;
  return lines(
    oddsLine(page.white, page.edge !== 0 && inline`× ${precise(odds.edgeFactor)} ${edgeNote(page)}`, odds.white),
    oddsLine(page.black, false, odds.black),
    t('{formula} gives {scores}', { formula, scores: bothScores(page) }),
  );
}

function fromGap(page: ExplanationPage): Text {
  const { rule, edge, white, black } = page;
  const terms = joined(
    ' ',
    amount(white.before),
    term(-black.before),
    edge !== 0 && inline`${term(edge)} ${edgeNote(page)}`,
  );
  const sum = joined(' = ', rule.scale === 'points' && terms, amount(white.gap));
  const gapLine = t('Gap: {sum}', { sum });
  if (rule.system === 'glicko') return lines(gapLine, glickoExpectation(page));
  return lines(gapLine, gapLimitLine(rule, page), curveLine(page));
}

function gapLimitLine(rule: EloRule, { white, black }: ExplanationPage): Text | undefined {
  const [limited, alsoLimited] = [white, black].filter(isGapLimited);
  if (!limited || !rule.gapLimit) return undefined;
  const limit = precise(rule.gapLimit.points);
  return alsoLimited
    ? t('The gap counts as {limit} at most.', { limit })
    : t('The gap counts as {limit} at most for {name}.', { limit, name: limited.name });
}

function curveLine(page: ExplanationPage): Text {
  const gap = page.white.countedGap;
  const scores = bothScores(page);
  switch (page.rule.curve) {
    case 'logistic':
      return t('{formula} gives {scores}', { formula: inline`1 / (1 + 10^(${amount(-gap)} / 400))`, scores });
    case 'normal':
      return t('The normal curve, {formula}, gives {scores}', {
        formula: inline`Φ(${amount(gap)} / ${amount(NORMAL_SPREAD)})`,
        scores,
      });
    case 'table':
      return t("FIDE's table gives {scores}", { scores });
  }
}

/** One player's way from the expected score to the new rating. */
export function sideLines(page: ExplanationPage, side: ExplainedSide): Text {
  const { rule } = page;
  const { rounding, bound } = side.settlement;
  return lines(
    rule.system === 'glicko' ? glickoLines(rule, side) : eloLines(rule, side),
    Math.abs(rounding) >= 0.005 && t('Rounding: {change}', { change: signedAmount(rounding) }),
    bound > 0 && t('The floor: {change}', { change: signedAmount(bound) }),
    bound < 0 && t('The ceiling: {change}', { change: signedAmount(bound) }),
    outcomeLine(page, side),
    pendingNote(rule, side),
    siteStartNote(rule, side),
  );
}

function siteStartNote(rule: Rule, { name, siteStart }: ExplainedSide): Text | undefined {
  if (!siteStart) return undefined;
  const start = withUnit(rule, amount(siteStart.start));
  if (!siteStart.source) return t('{name} started at {start}, from a rating on a game site.', { name, start });
  const { site, rating } = siteStart.source;
  return t("{name} started at {start}: a {site} rating of {rating}, moved to this ladder's scale.", {
    name,
    start,
    site: siteName(site),
    rating: amount(rating),
  });
}

function eloLines(rule: EloRule, side: ExplainedSide): Text {
  const { method } = side.settlement;
  const usesK = method === 'k' || method === 'recount';
  return lines(
    usesK ? kHeading(rule, side) : t('<b>{name}</b>, a newcomer, rated by performance', { name: side.name }),
    usesK ? kLines(rule, side) : newcomerLine(rule, side),
    capLine(rule, side),
  );
}

function kHeading(rule: EloRule, side: ExplainedSide): Text {
  const { name, k, basis } = side;
  const reasons = basis.system === 'elo' ? joined(', ', ...reasonsForK(rule, basis.step, side)) : '';
  return rule.scale === 'percent'
    ? t('<b>{name}</b>, factor {factor} ({reasons})', { name, factor: amount(100 / k), reasons })
    : t('<b>{name}</b>, K {k} ({reasons})', { name, k: amount(k), reasons });
}

function reasonsForK(
  rule: EloRule,
  kStep: KStep,
  { experience, period, before, isKLimited }: ExplainedSide,
): Optional[] {
  const { junior, ratingAbove, peakFrom, overRootGames, taper } = kStep;
  const k = precise(kStep.k);
  return [
    t(
      '{experience, plural, one {# game} other {# games}} {period, select, week {before this week} month {before this month} quarter {before this quarter} other {before}}',
      { experience, period: rule.period },
    ),
    junior && t('a junior'),
    ratingAbove !== undefined && t('above {rating}', { rating: precise(ratingAbove) }),
    peakFrom !== undefined && t('has reached {rating}', { rating: precise(peakFrom) }),
    overRootGames && inline`${k} / √${Math.max(1, experience)}`,
    taper &&
      before > taper.from &&
      t('sliding from {k} at {from} to {lastK} at {to}', {
        k,
        from: precise(taper.from),
        lastK: precise(taper.k),
        to: precise(taper.to),
      }),
    isKLimited &&
      t('limited to {limit} / {games} games', { limit: precise(rule.periodKLimit ?? 0), games: period.games }),
  ];
}

function kLines(rule: EloRule, side: ExplainedSide): Text {
  const { k, period, performance } = side;
  const product = ({ score, expected }: { score: number; expected: number }, change: number): Text => {
    const surprise = inline`(${points(score)} − ${precise(expected)})`;
    const sum =
      rule.scale === 'percent' ? inline`100 × ${surprise} / ${amount(100 / k)}` : inline`${amount(k)} × ${surprise}`;
    return inline`${sum} = ${signedAmount(change)}`;
  };
  const gameSum = product(side, side.gameChange);
  const hasOtherGames = period.games > 1;
  return lines(
    hasOtherGames ? t('This game: {sum}', { sum: gameSum }) : gameSum,
    hasOtherGames &&
      t('All {games} games {period, select, week {of the week} month {of the month} other {of the quarter}}: {sum}', {
        games: period.games,
        period: rule.period,
        sum: product(period, side.periodChange),
      }),
    performance &&
      rule.recompute &&
      t('That is over {change} points in over {games} games, so it is recounted: {sum}', {
        change: precise(rule.recompute.change),
        games: rule.recompute.games,
        sum: byPerformance(performance),
      }),
  );
}

function byPerformance({ games, score, meanOpponent, gap }: PerformanceSum): Text {
  const mean = amount(meanOpponent);
  return t("{score}/{games} against an average of {mean}, which FIDE's table makes {sum}", {
    score: points(score),
    games,
    mean,
    sum: inline`${mean} ${term(gap)} = ${amount(meanOpponent + gap)}`,
  });
}

function newcomerLine({ firstRating, period }: EloRule, { settlement, performance }: ExplainedSide): Text {
  if (firstRating && settlement.method === 'waiting') {
    return t('{played} of the {needed, plural, one {# game} other {# games}} needed for a first rating.', {
      played: settlement.tally.games,
      needed: firstRating.games,
    });
  }
  if (!firstRating || !performance) {
    return t(
      '{period, select, week {A first week} month {A first month} quarter {A first quarter} other {A first game}} without a point is left out.',
      { period },
    );
  }
  return t(
    "{period, select, week {All games, this week's included} month {All games, this month's included} quarter {All games, this quarter's included} other {All games so far}}{draws, plural, =0 {} one {, with # draw against {opponent} added} other {, with # draws against {opponent} added}}: {sum}",
    { period, draws: firstRating.draws, opponent: precise(firstRating.drawsAgainst), sum: byPerformance(performance) },
  );
}

function capLine({ lprCap }: EloRule, { settlement: { cap, lpr } }: ExplainedSide): Text | undefined {
  if (cap === 0) return undefined;
  const change = signedAmount(cap);
  if (lpr !== null && lprCap !== null) {
    return t('The cap, {margin} past the LPR of {lpr}: {change}', {
      margin: precise(lprCap),
      lpr: precise(lpr),
      change,
    });
  }
  return cap > 0
    ? t('The lowest first rating: {change}', { change })
    : t('The highest first rating: {change}', { change });
}

function outcomeLine({ rule, isOfficial }: ExplanationPage, side: ExplainedSide): Text {
  const { method } = side.settlement;
  const before = withUnit(rule, amount(side.before));
  const after = withUnit(rule, amount(side.settlement.after));
  if (method === 'waiting' || method === 'dropped') return t('Counts as {after} until then.', { after });
  return isOfficial ? inline`${before} → ${bold(after)}` : t('{before} → <b>{after}</b> so far', { before, after });
}

/** A report shows what its game did to the pending change. A limit or a formula can make that differ from K × surprise. */
function pendingNote(rule: Rule, { change, gameChange, pending }: ExplainedSide): Text | undefined {
  if (rule.period === 'game' || Math.abs(change - gameChange) <= 1) return undefined;
  const before = signedAmount(pending - change);
  const after = signedAmount(pending);
  return small(t('When it was played, this game took the pending change from {before} to {after}.', { before, after }));
}
