// A rating rule in words.
import { isDeepStrictEqual } from 'node:util';
import { PRESET_NAMES, PRESETS } from '../engine/rating/presets.js';
import type { FirstRating, Rule } from '../engine/rating/rule.js';
import type { Ladder } from '../ladder/ladder.js';
import { formatKSteps } from '../ladder/rules/k-steps.js';
import { sideName } from './game.js';
import { showRating } from './rating.js';
import { count, lines, plain } from './text.js';

const RULE_NAMES = {
  club: 'club',
  classic: 'classic',
  fide: 'FIDE',
  belgium: 'Belgian',
  knsb: 'KNSB-style',
  pauli: 'Pauli',
} as const;

export const CURVE_NAMES = { logistic: 'logistic curve', normal: 'normal curve', table: "FIDE's table" } as const;

/** Such as `FIDE` or `club (adjusted)`. */
export function ruleName(rule: Rule): string {
  const preset = PRESET_NAMES.find((name) => name === rule.name);
  if (!preset) return plain(rule.name);
  // Where a preset has an edge, its size belongs to the game: football has more, and a game without sides none.
  const edge = PRESETS[preset].edge || rule.edge;
  const isAsIssued = isDeepStrictEqual({ ...rule, edge, timeZone: 'UTC' }, PRESETS[preset]);
  return `${RULE_NAMES[preset]}${isAsIssued ? '' : ' (adjusted)'}`;
}

/** Whose edge it is: a negative one is Black's. */
export const edgeHolder = (ladder: Ladder, edge: number): string => sideName(ladder, edge < 0 ? 'black' : 'white');

function firstRatingWords({ games, until, draws, drawsAgainst, min, max, dropsBlankStart }: FirstRating): string {
  return [
    `by performance after ${count(games, 'game')}`,
    draws > 0 && `with ${count(draws, 'draw')} against ${drawsAgainst} added`,
    dropsBlankStart && 'leaving out a first period without a point',
    max !== null && `at most ${max}`,
    until > games && `K takes over after ${until} games`,
    min !== null && `by then at least ${min}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** Each part of a rule by its label. Parts that are off are left out. */
function partsOf(ladder: Ladder, rule: Rule): Map<string, string> {
  const { gapLimit, firstRating, recompute, lprCap, floor, ceiling } = rule;
  const exemption = gapLimit?.exemptFrom ? `, except from ${showRating(rule, gapLimit.exemptFrom)} up` : '';
  const parts = {
    Start: showRating(rule, rule.start),
    [rule.scale === 'percent' ? 'Factor' : 'K']: `\`${formatKSteps(rule.k)}\``,
    'First move':
      ladder.settings.sides && rule.edge !== 0 && `${Math.abs(rule.edge)} points for ${edgeHolder(ladder, rule.edge)}`,
    Rated: rule.period === 'game' ? 'after each game' : `at the end of each ${rule.period} (${plain(rule.timeZone)})`,
    'Expected score': CURVE_NAMES[rule.curve],
    Provisional: rule.provisionalGames > 0 && `for ${count(rule.provisionalGames, 'game')}`,
    'First rating': firstRating && firstRatingWords(firstRating),
    'Gap limit': gapLimit && `${gapLimit.points} points${exemption}`,
    'K × games': rule.periodKLimit !== null && `at most ${rule.periodKLimit} in a period`,
    Recount: recompute && `by performance, above ${recompute.games} games and ${recompute.change} points in a period`,
    'LPR cap': lprCap !== null && `${lprCap} points past the period's LPR`,
    Floor: floor !== null && showRating(rule, floor),
    Ceiling: ceiling !== null && showRating(rule, ceiling),
    Rounding: rule.rounding === 'whole' && 'to whole points',
  };
  return new Map(Object.entries(parts).flatMap(([label, words]) => (words ? [[label, words] as const] : [])));
}

/** A rule, by default the one in force, with a line for each part. */
export function describeRule(ladder: Ladder, rule = ladder.rule): string {
  return lines(
    ...[...partsOf(ladder, rule)].map(([label, words]) => `**${label}:** ${words}`),
    rule.name === 'knsb' && "-# The cap and K follow an unofficial calculator, not the KNSB's own text.",
  );
}

/** Only what differs, unless it is another preset altogether. */
export function describeRuleChange(ladder: Ladder, old: Rule, rule: Rule): string {
  if (old.name !== rule.name) return describeRule(ladder, rule);
  const [was, is] = [partsOf(ladder, old), partsOf(ladder, rule)];
  const changed = [...new Set([...is.keys(), ...was.keys()])].filter((label) => was.get(label) !== is.get(label));
  const line = (label: string): string =>
    `**${label}:** ${is.get(label) ?? 'off'}${was.has(label) ? ` (was ${was.get(label)})` : ''}`;
  return lines(...changed.map(line));
}
