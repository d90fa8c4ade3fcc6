// K as a moderator types and reads it: `80 until 10 games, 40 until 30 games, 24`.
import type { KStep } from '../../engine/rating/rule.js';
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

const EXAMPLE =
  'Write steps like `80 until 10 games, 40 until 30 games, 24`; the first that fits a player applies. ' +
  'A step can also say `above 2400`, `once 2400`, `never 2300`, `junior`, `/root` or `sliding to 10 from 2100 to 2400`.';

function parseStep(text: string, place: number): KStep {
  const unreadable = (): never => refuse(`I cannot read step ${place} of K. ${EXAMPLE}`);
  const [, k = unreadable(), conditions = ''] = new RegExp(`^(?:then |else )?${NUMBER} ?(.*)$`).exec(text) ?? [];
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
      refuse(`That is ${values.length} values for \`${formatKSteps(present)}\`, so say when each applies. ${EXAMPLE}`);
    }
    return present.map((step, index) => ({ ...step, k: values[index] ?? step.k }));
  }
  return tidy.split(/ ?[,;] ?/).map((step, index) => parseStep(step, index + 1));
}

/** What `parseKSteps` reads back. */
export function formatKSteps(steps: readonly KStep[]): string {
  const words = ({
    k,
    overRootGames,
    junior,
    gamesBelow,
    ratingAbove,
    peakFrom,
    peakBelow,
    taper,
  }: KStep): unknown[] => [
    `${k}${overRootGames ? '/root' : ''}`,
    junior && 'junior',
    gamesBelow !== undefined && `until ${gamesBelow} games`,
    ratingAbove !== undefined && `above ${ratingAbove}`,
    peakFrom !== undefined && `once ${peakFrom}`,
    peakBelow !== undefined && `never ${peakBelow}`,
    taper && `sliding to ${taper.k} from ${taper.from} to ${taper.to}`,
  ];
  return steps.map((step) => words(step).filter(Boolean).join(' ')).join(', ');
}
