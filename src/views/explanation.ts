// One game's arithmetic, with enough decimals that a calculator gives the same.
import { gapOfScore } from '../engine/rating/curves.js';
import type { RatedGame, RatedSide } from '../engine/rating/history.js';
import type { Rule } from '../engine/rating/rule.js';
import { withAddedDraws } from '../engine/rating/settlement.js';
import type { Tally } from '../engine/rating/standing.js';
import type { LadderGame } from '../ladder/games/games.js';
import type { Ladder } from '../ladder/ladder.js';
import { decimal } from './figures.js';
import { edgeHolder, ruleName } from './rule.js';
import { count, day, lines, moment, nameOf, points, signed } from './text.js';

const trimmed = (value: number, decimals: number): string =>
  decimal(value, decimals).replace(/\.0+$|(\.\d*[1-9])0+$/, '$1');
const share = (value: number): string => trimmed(value, 4);
const amount = (value: number): string => decimal(value, 2).replace(/\.00$/, '');
const change = (value: number): string => signed(value, 2).replace(/\.00$/, '');
const rating = ({ scale }: Rule, value: number): string => `${amount(value)}${scale === 'percent' ? '%' : ''}`;
const plus = (value: number): string => `${value < 0 ? '−' : '+'} ${amount(Math.abs(value))}`;

export function explanation(ladder: Ladder, game: LadderGame, rated: RatedGame, now: number): string {
  const { rule, periodEndsAt, white, black } = rated;
  const names = [nameOf(ladder, game.white), nameOf(ladder, game.black)] as const;
  const isOver = periodEndsAt !== null && periodEndsAt <= now;
  const paragraphs = [
    `Played ${day(ladder, game.at)}, under the ${ruleName(rule)} rule.`,
    lines('**Expected score**', ...expectation(ladder, rated, names), edgeNote(ladder, game, rated)),
    sideLines(rule, names[0], white, isOver),
    sideLines(rule, names[1], black, isOver),
    periodEndsAt !== null &&
      `Ratings stand still within a ${rule.period}. These ${isOver ? 'became' : 'become'} official on ${moment(periodEndsAt)}.`,
  ];
  const isExact = rule.rounding === 'whole';
  return lines(
    paragraphs.filter(Boolean).join('\n\n'),
    !isExact && '-# Figures are rounded here; the ratings keep every decimal.',
  );
}

function expectation(
  ladder: Ladder,
  { rule, edge, white, black }: RatedGame,
  names: readonly [string, string],
): (string | false)[] {
  const edgeWords = `${edgeHolder(ladder, edge)}'s first-move edge`;
  const result = `${names[0]} ${share(white.expected)}, ${names[1]} ${share(black.expected)}`;
  const limited = ([white, black] as const).flatMap((side, index) =>
    side.gap === side.limitedGap ? [] : (names[index] ?? []),
  );
  const limit =
    limited.length > 0 &&
    `The gap counts as ${rule.gapLimit?.points} at most${limited.length === 1 ? ` for ${limited[0]}` : ''}.`;
  if (rule.scale === 'percent' && !limit) {
    const odds = ({ before }: RatedSide): number => before / (100 - before);
    const [one, other] = [odds(white) * 10 ** (edge / 400), odds(black)];
    const oddsOf = ({ before }: RatedSide): string => `${amount(before)} / ${amount(100 - before)}`;
    return [
      `${names[0]}'s odds: ${oddsOf(white)}${edge ? ` × ${share(10 ** (edge / 400))} (${edgeWords})` : ''} = ${share(one)}`,
      `${names[1]}'s odds: ${oddsOf(black)} = ${share(other)}`,
      `${share(one)} / (${share(one)} + ${share(other)}) gives ${result}`,
    ];
  }
  const sum = `${amount(white.before)} ${plus(-black.before)}${edge ? ` ${plus(edge)} (${edgeWords})` : ''} = `;
  const formula = {
    logistic: `1 / (1 + 10^(${amount(-white.limitedGap)} / 400))`,
    normal: `The normal curve, Φ(${amount(white.limitedGap)} / 285.71),`,
    table: "FIDE's table",
  }[rule.curve];
  return [`Gap: ${rule.scale === 'points' ? sum : ''}${amount(white.gap)}`, limit, `${formula} gives ${result}`];
}

function edgeNote(ladder: Ladder, game: LadderGame, { rule }: RatedGame): string | false {
  return (
    game.neutral &&
    rule.edge !== 0 &&
    ladder.settings.sides !== null &&
    '-# A neutral game, so nobody has the first-move edge.'
  );
}

/** Why a player has this K. */
function kLine(rule: Rule, { k, kStep, experience, period, before }: RatedSide): string {
  const isPercent = rule.scale === 'percent';
  const isLimited = rule.periodKLimit !== null && (k + 1) * period.games > rule.periodKLimit && k < kStep.k;
  const reasons = [
    `${count(experience, 'game')} before${rule.period === 'game' ? '' : ` this ${rule.period}`}`,
    kStep.junior && 'a junior',
    kStep.ratingAbove !== undefined && `above ${kStep.ratingAbove}`,
    kStep.peakFrom !== undefined && `has reached ${kStep.peakFrom}`,
    kStep.overRootGames && `${kStep.k} / √${Math.max(1, experience)}`,
    kStep.taper &&
      before > kStep.taper.from &&
      `sliding from ${kStep.k} at ${kStep.taper.from} to ${kStep.taper.k} at ${kStep.taper.to}`,
    isLimited && `limited to ${rule.periodKLimit} / ${period.games} games`,
  ];
  return `${isPercent ? `factor ${amount(100 / k)}` : `K ${amount(k)}`} (${reasons.filter(Boolean).join(', ')})`;
}

function product({ scale }: Rule, k: number, score: number, expected: number): string {
  const surprise = `(${points(score)} − ${share(expected)})`;
  const sum = scale === 'percent' ? `100 × ${surprise} / ${amount(100 / k)}` : `${amount(k)} × ${surprise}`;
  return `${sum} = ${change(k * (score - expected))}`;
}

function byPerformance({ games, score, opponents }: Tally): string {
  const [mean, gap] = [opponents / games, gapOfScore(score, games)];
  return `${points(score)}/${games} against an average of ${amount(mean)}, which FIDE's table makes ${amount(mean)} ${plus(gap)} = ${amount(mean + gap)}`;
}

function newcomerLines(rule: Rule, { settlement: { method, tally } }: RatedSide): (string | false)[] {
  const first = rule.firstRating;
  if (!first || method === 'dropped') return [`A first ${rule.period} without a point is left out.`];
  if (method === 'waiting') return [`${tally.games} of the ${count(first.games, 'game')} needed for a first rating.`];
  const added = first.draws > 0 ? `, with ${count(first.draws, 'draw')} against ${first.drawsAgainst} added` : '';
  return [
    `All games${rule.period === 'game' ? ' so far' : `, this ${rule.period}'s included`}${added}: ${byPerformance(withAddedDraws(tally, first))}`,
  ];
}

function kLines(rule: Rule, { k, score, expected, period, settlement }: RatedSide): (string | false)[] {
  const whole =
    period.games > 1 &&
    `All ${period.games} games of the ${rule.period}: ${product(rule, k, period.score, period.expected)}`;
  return [
    `${whole ? 'This game: ' : ''}${product(rule, k, score, expected)}`,
    whole,
    settlement.method === 'recount' &&
      `That is over ${rule.recompute?.change} points in over ${rule.recompute?.games} games, so it is recounted: ${byPerformance(settlement.tally)}`,
  ];
}

/** A report shows what its game did to the pending change, which a limit or a formula can set apart from K × surprise. */
function pendingNote(rule: Rule, { change: moved, pending, k, score, expected }: RatedSide): string | false {
  const differs = rule.period !== 'game' && Math.abs(moved - k * (score - expected)) > 1;
  return (
    differs &&
    `-# When it was played, this game took the pending change from ${change(pending - moved)} to ${change(pending)}.`
  );
}

function sideLines(rule: Rule, name: string, side: RatedSide, isOver: boolean): string {
  const { method, cap, lpr, rounding, bound, after } = side.settlement;
  const usesK = method === 'k' || method === 'recount';
  const capName =
    lpr !== null
      ? `The cap, ${rule.lprCap} past the LPR of ${lpr}`
      : `The ${cap > 0 ? 'lowest' : 'highest'} first rating`;
  const outcome =
    method === 'waiting' || method === 'dropped'
      ? `Counts as ${rating(rule, after)} until then.`
      : `${rating(rule, side.before)} → **${rating(rule, after)}**${rule.period === 'game' || isOver ? '' : ' so far'}`;
  return lines(
    `**${name}**, ${usesK ? kLine(rule, side) : 'a newcomer, rated by performance'}`,
    ...(usesK ? kLines(rule, side) : newcomerLines(rule, side)),
    cap !== 0 && `${capName}: ${change(cap)}`,
    Math.abs(rounding) >= 0.005 && `Rounding: ${change(rounding)}`,
    bound !== 0 && `The ${bound > 0 ? 'floor' : 'ceiling'}: ${change(bound)}`,
    outcome,
    pendingNote(rule, side),
  );
}
