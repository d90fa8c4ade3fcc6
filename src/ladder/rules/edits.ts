import { PRESETS, type PresetName } from '../../engine/rating/presets.js';
import { type FirstRating, type Rule, ruleSchema } from '../../engine/rating/rule.js';
import { refuse } from '../refusal.js';
import type { Settings } from '../settings/settings.js';
import { parseKSteps } from './k-steps.js';

/** Null is `off`. */
type Value = number | null;

const needed = (value: Value): number => value ?? refuse('That setting cannot be off. Give a number.');

function editFirstRating({ firstRating }: Rule, changes: Partial<FirstRating>): Partial<Rule> {
  if (!firstRating) refuse('This rule has no first-rating formula. Turn one on with `setting:first-games` first.');
  return { firstRating: { ...firstRating, ...changes } };
}

function editFirstGames({ firstRating: was, start }: Rule, games: Value): Partial<Rule> {
  if (games === null) return { firstRating: null };
  const plain = { draws: 0, drawsAgainst: start, min: null, max: null, dropsBlankStart: false };
  // Where K took over at once, it still does.
  const until = was && was.until > was.games ? Math.max(was.until, games) : games;
  return { firstRating: { ...plain, ...was, games, until } };
}

/** The numbers that few clubs change, each with its label. */
export const RARE_SETTINGS = {
  provisional: ['Games shown as provisional', (_, value) => ({ provisionalGames: value ?? 0 })],
  floor: ['Lowest rating', (_, floor) => ({ floor })],
  ceiling: ['Highest rating', (_, ceiling) => ({ ceiling })],
  gap: [
    'Widest gap that counts',
    ({ gapLimit }, points) => ({ gapLimit: points === null ? null : { exemptFrom: null, ...gapLimit, points } }),
  ],
  'gap-exempt': [
    'Rating exempt from the gap limit',
    ({ gapLimit }, exemptFrom) => ({
      gapLimit: { ...(gapLimit ?? refuse('This rule has no gap limit. Set `setting:gap` first.')), exemptFrom },
    }),
  ],
  'k-limit': ['Most K × games in a period', (_, periodKLimit) => ({ periodKLimit })],
  'lpr-cap': ['Margin of the LPR cap', (_, lprCap) => ({ lprCap })],
  'first-games': ['First rating: games needed', editFirstGames],
  'first-until': [
    'First rating: games until K applies',
    (rule, value) =>
      editFirstRating(rule, { until: needed(value), games: Math.min(rule.firstRating?.games ?? 1, needed(value)) }),
  ],
  'first-draws': ['First rating: draws added', (rule, value) => editFirstRating(rule, { draws: value ?? 0 })],
  'first-opponent': [
    'First rating: opponent in those draws',
    (rule, value) => editFirstRating(rule, { drawsAgainst: needed(value) }),
  ],
  'first-min': ['First rating: lowest', (rule, min) => editFirstRating(rule, { min })],
  'first-max': ['First rating: highest', (rule, max) => editFirstRating(rule, { max })],
  'recount-games': [
    'Recount a period above this many games',
    ({ recompute }, games) => ({ recompute: games === null ? null : { change: 150, ...recompute, games } }),
  ],
  'recount-change': [
    'Recount a period above this change',
    ({ recompute }, change) => ({ recompute: change === null ? null : { games: 25, ...recompute, change } }),
  ],
} satisfies Record<string, [label: string, edit: (rule: Rule, value: Value) => Partial<Rule>]>;

export type RareSetting = keyof typeof RARE_SETTINGS;

/** What a moderator asks for. Anything left out stays as it is, or as the preset has it. */
interface RuleEdits extends Partial<Pick<Rule, 'start' | 'period' | 'curve' | 'rounding'>> {
  preset?: PresetName;
  k?: string;
  /** For whoever moves first, which on some ladders is Black. */
  edge?: number;
  setting?: RareSetting;
  value?: string;
}

function editRare(rule: Rule, { setting, value }: RuleEdits): Partial<Rule> {
  if (setting === undefined && value === undefined) return {};
  if (setting === undefined || value === undefined) {
    refuse('`setting` and `value` go together, as in `setting:floor value:1000` or `setting:floor value:off`.');
  }
  const isOff = /^(off|none)$/i.test(value.trim());
  if (!isOff && !/^\d+(\.\d+)?%?$/.test(value.trim())) refuse('`value` is a number, such as `1000`, or `off`.');
  return RARE_SETTINGS[setting][1](rule, isOff ? null : Number.parseFloat(value));
}

/** The rule that results, or a refusal that says why it makes no sense. */
export function editRule(present: Rule, settings: Settings, edits: RuleEdits): Rule {
  if (edits.edge && !settings.sides)
    refuse('This ladder has no sides, so nobody has the first move. `/ladder settings` can give it some.');
  const base = edits.preset ? PRESETS[edits.preset] : present;
  const firstMovers = edits.edge ?? (edits.preset && (settings.sides ? base.edge : 0));
  const rule: Rule = {
    ...base,
    start: edits.start ?? base.start,
    period: edits.period ?? base.period,
    curve: edits.curve ?? base.curve,
    rounding: edits.rounding ?? base.rounding,
    edge: firstMovers === undefined ? base.edge : settings.firstMove === 'white' ? firstMovers : 0 - firstMovers,
    k: edits.k === undefined ? base.k : parseKSteps(edits.k, base.k),
    timeZone: settings.timeZone,
  };
  const checked = ruleSchema.safeParse({ ...rule, ...editRare(rule, edits) });
  return (
    checked.data ?? refuse([...new Set(checked.error?.issues.map(({ message }) => message))].slice(0, 3).join(' '))
  );
}
