// K as a moderator types and reads it: `80 until 10 games, 40 until 30 games, 24`.

import type { KStep } from '../../engine/rating/rule.js';
import { anyOf, code, sentences, t } from '../../text/text.js';
import { refuse } from '../refusal.js';

const NUMBER = String.raw`(\d+(?:\.\d+)?)`;
const clause = (pattern: string): RegExp => new RegExp(`^(?:${pattern.replaceAll('#', NUMBER)})(?: |$)`);

const CLAUSES: [RegExp, (...numbers: number[]) => Partial<KStep>][] = [
  [clause('(?:until|up to|for|for the first) #(?: games?)?'), (gamesBelow) => ({ gamesBelow })],
  [clause('above #'), (ratingAbove) => ({ ratingAbove })],
  [clause('once #'), (peakFrom) => ({ peakFrom })],
  [clause('never #'), (peakBelow) => ({ peakBelow })],
  [clause('(?:for )?juniors?'), () => ({ junior: true })],
  [clause('/ ?(?:root|sqrt|√)(?: ?games)?'), () => ({ overRootGames: true })],
  [clause('sliding to # from # to #'), (k, from, to) => ({ taper: { from, to, k } })],
];

const HOW_TO_WRITE = t(
  'Write steps like {example}; the first that fits a player applies. A step can also say {conditions}.',
  {
    example: code('80 until 10 games, 40 until 30 games, 24'),
    conditions: anyOf(
      ['above 2400', 'once 2400', 'never 2300', 'junior', '/root', 'sliding to 10 from 2100 to 2400'].map(code),
    ),
  },
);

function parseStep(text: string, number: number): KStep {
  const unreadable = (): never => refuse(sentences(t('I cannot read step {number} of K.', { number }), HOW_TO_WRITE));
  const [, k, conditions = ''] = new RegExp(`^(?:then |else )?${NUMBER} ?(.*)$`).exec(text) ?? unreadable();
  const step: KStep = { k: Number(k) };
  for (let rest = conditions; rest; ) {
    const [pattern, meaning] = CLAUSES.find(([each]) => each.test(rest)) ?? unreadable();
    const condition = meaning(...(pattern.exec(rest) ?? []).slice(1).map(Number));
    if (Object.keys(condition).some((name) => name in step)) unreadable();
    Object.assign(step, condition);
    rest = rest.replace(pattern, '');
  }
  return step;
}

/** Several bare numbers, such as `60/40/20`, are new values for the `present` steps. */
export function parseKSteps(text: string, present: readonly KStep[]): KStep[] {
  const tidy = text.toLowerCase().replace(/\s+/g, ' ').trim();
  if (/^\d+(\.\d+)?( ?[/,;] ?\d+(\.\d+)?)+$/.test(tidy)) {
    const values = tidy.split(/[/,;]/).map(Number);
    if (values.length !== present.length) {
      const mismatch = t('That is {count} values for {steps}, so say when each applies.', {
        count: values.length,
        steps: code(formatKSteps(present)),
      });
      refuse(sentences(mismatch, HOW_TO_WRITE));
    }
    return present.map((step, index) => ({ ...step, k: values[index] ?? step.k }));
  }
  return tidy.split(/ ?[,;] ?/).map((step, index) => parseStep(step, index + 1));
}

function formatStep({ k, overRootGames, junior, gamesBelow, ratingAbove, peakFrom, peakBelow, taper }: KStep): string {
  const words = [
    overRootGames ? `${k}/root` : k,
    junior && 'junior',
    gamesBelow !== undefined && `until ${gamesBelow} games`,
    ratingAbove !== undefined && `above ${ratingAbove}`,
    peakFrom !== undefined && `once ${peakFrom}`,
    peakBelow !== undefined && `never ${peakBelow}`,
    taper && `sliding to ${taper.k} from ${taper.from} to ${taper.to}`,
  ];
  return words.filter(Boolean).join(' ');
}

/** What `parseKSteps` reads back. It is typed, so it is the same in every language. */
export const formatKSteps = (steps: readonly KStep[]): string => steps.map(formatStep).join(', ');
