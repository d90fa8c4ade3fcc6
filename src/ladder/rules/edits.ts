import { PRESETS, type PresetName } from '../../engine/rating/presets.js';
import { type FirstRating, faultsIn, type Rule, ruleSchema } from '../../engine/rating/rule.js';
import { code, sentences, slash, t } from '../../text/text.js';
import { refuse } from '../refusal.js';
import type { Settings } from '../settings/settings.js';
import { describeRuleFault } from './faults.js';
import { parseKSteps } from './k-steps.js';

/** Null is `off`. */
type Value = number | null;

const needed = (value: Value): number => value ?? refuse(t('That setting cannot be off. Give a number.'));

function editFirstRating({ firstRating }: Rule, changes: Partial<FirstRating>): Partial<Rule> {
  if (!firstRating) {
    refuse(
      t('This rule has no first-rating formula. Turn one on with {option} first.', {
        option: code('setting:first-games'),
      }),
    );
  }
  return { firstRating: { ...firstRating, ...changes } };
}

function editFirstGames({ firstRating: was, start }: Rule, games: Value): Partial<Rule> {
  if (games === null) return { firstRating: null };
  const defaults = { draws: 0, drawsAgainst: start, min: null, max: null, dropsBlankStart: false };
  // Where K took over at once, it still does.
  const until = was && was.until > was.games ? Math.max(was.until, games) : games;
  return { firstRating: { ...defaults, ...was, games, until } };
}

function editGapExemption({ gapLimit }: Rule, exemptFrom: Value): Partial<Rule> {
  if (!gapLimit) refuse(t('This rule has no gap limit. Set {option} first.', { option: code('setting:gap') }));
  return { gapLimit: { ...gapLimit, exemptFrom } };
}

/** The numbers that few clubs change. */
const RARE_SETTINGS = {
  provisional: (_, value) => ({ provisionalGames: value ?? 0 }),
  floor: (_, floor) => ({ floor }),
  ceiling: (_, ceiling) => ({ ceiling }),
  gap: ({ gapLimit }, points) => ({ gapLimit: points === null ? null : { exemptFrom: null, ...gapLimit, points } }),
  'gap-exempt': editGapExemption,
  'k-limit': (_, periodKLimit) => ({ periodKLimit }),
  'lpr-cap': (_, lprCap) => ({ lprCap }),
  'first-games': editFirstGames,
  'first-until': (rule, value) =>
    editFirstRating(rule, { until: needed(value), games: Math.min(rule.firstRating?.games ?? 1, needed(value)) }),
  'first-draws': (rule, value) => editFirstRating(rule, { draws: value ?? 0 }),
  'first-opponent': (rule, value) => editFirstRating(rule, { drawsAgainst: needed(value) }),
  'first-min': (rule, min) => editFirstRating(rule, { min }),
  'first-max': (rule, max) => editFirstRating(rule, { max }),
  'recount-games': ({ recompute }, games) => ({
    recompute: games === null ? null : { change: 150, ...recompute, games },
  }),
  'recount-change': ({ recompute }, change) => ({
    recompute: change === null ? null : { games: 25, ...recompute, change },
  }),
} satisfies Record<string, (rule: Rule, value: Value) => Partial<Rule>>;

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
    refuse(
      t('{setting} and {value} go together, as in {withNumber} or {withOff}.', {
        setting: code('setting'),
        value: code('value'),
        withNumber: code('setting:floor value:1000'),
        withOff: code('setting:floor value:off'),
      }),
    );
  }
  const isOff = /^(off|none)$/i.test(value.trim());
  if (!isOff && !/^\d+(\.\d+)?%?$/.test(value.trim())) {
    refuse(
      t('{value} is a number, such as {example}, or {off}.', {
        value: code('value'),
        example: code('1000'),
        off: code('off'),
      }),
    );
  }
  return RARE_SETTINGS[setting](rule, isOff ? null : Number.parseFloat(value));
}

/** A rule holds White's edge, and a moderator gives that of whoever moves first. Turns either into the other. */
export const edgeForFirstMover = ({ firstMove }: Settings, edge: number): number =>
  // Unlike `-edge`, this never gives −0.
  firstMove === 'white' ? edge : 0 - edge;

function editEdge(base: Rule, settings: Settings, { edge, preset }: RuleEdits): number {
  if (edge && !settings.sides) {
    refuse(
      t('This ladder has no sides, so nobody has the first move. {command} can give it some.', {
        command: slash('ladder settings'),
      }),
    );
  }
  if (edge !== undefined) return edgeForFirstMover(settings, edge);
  if (!preset) return base.edge;
  return settings.sides ? edgeForFirstMover(settings, base.edge) : 0;
}

/** The rule that results, or a refusal that says why it makes no sense. */
export function editRule(present: Rule, settings: Settings, edits: RuleEdits): Rule {
  const base = edits.preset ? PRESETS[edits.preset] : present;
  const rule: Rule = {
    ...base,
    start: edits.start ?? base.start,
    period: edits.period ?? base.period,
    curve: edits.curve ?? base.curve,
    rounding: edits.rounding ?? base.rounding,
    edge: editEdge(base, settings, edits),
    k: edits.k === undefined ? base.k : parseKSteps(edits.k, base.k),
    timeZone: settings.timeZone,
  };
  const checked = ruleSchema.safeParse({ ...rule, ...editRare(rule, edits) });
  if (!checked.success) refuse(sentences(...faultsIn(checked.error).slice(0, 3).map(describeRuleFault)));
  return checked.data;
}
