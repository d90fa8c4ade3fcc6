import { isDeepStrictEqual } from 'node:util';
import { PRESETS, type PresetName } from '../../engine/rating/presets.js';
import {
  type EloRule,
  type FirstRating,
  faultsIn,
  type GlickoRule,
  type Rule,
  ruleSchema,
} from '../../engine/rating/rule.js';
import { code, sentences, slash, t } from '../../text/text.js';
import type { Change } from '../change.js';
import type { FactOf } from '../facts.js';
import { refuse } from '../refusal.js';
import type { Settings } from '../settings/settings.js';
import { describeRuleFault } from './faults.js';
import { parseKSteps } from './k-steps.js';

/** Null is `off`. */
type Value = number | null;

const needed = (value: Value): number => value ?? refuse(t('That setting cannot be off. Give a number.'));

function editFirstRating({ firstRating }: EloRule, changes: Partial<FirstRating>): Partial<EloRule> {
  if (!firstRating) {
    refuse(
      t('This rule has no first-rating formula. Turn one on with {option} first.', {
        option: code('setting:first-games'),
      }),
    );
  }
  return { firstRating: { ...firstRating, ...changes } };
}

function editFirstGames({ firstRating: was, start }: EloRule, games: Value): Partial<EloRule> {
  if (games === null) return { firstRating: null };
  const defaults = { draws: 0, drawsAgainst: start, min: null, max: null, dropsBlankStart: false };
  // Where K took over at once, it still does.
  const until = was && was.until > was.games ? Math.max(was.until, games) : games;
  return { firstRating: { ...defaults, ...was, games, until } };
}

function editGapExemption({ gapLimit }: EloRule, exemptFrom: Value): Partial<EloRule> {
  if (!gapLimit) refuse(t('This rule has no gap limit. Set {option} first.', { option: code('setting:gap') }));
  return { gapLimit: { ...gapLimit, exemptFrom } };
}

// The numbers that few clubs change: those of every rule, then Elo's and Glicko's own.

const COMMON_SETTINGS = {
  provisional: (value) => ({ provisionalGames: value ?? 0 }),
  floor: (floor) => ({ floor }),
  ceiling: (ceiling) => ({ ceiling }),
} satisfies Record<string, (value: Value) => Partial<Rule>>;

const ELO_SETTINGS = {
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
} satisfies Record<string, (rule: EloRule, value: Value) => Partial<EloRule>>;

const GLICKO_SETTINGS = {
  'rd-start': (value) => ({ startDeviation: needed(value) }),
  'rd-min': (value) => ({ minDeviation: needed(value) }),
  'rd-provisional': (value) => ({ provisionalDeviation: needed(value) }),
  volatility: (value) => ({ startVolatility: needed(value) }),
  'volatility-max': (value) => ({ maxVolatility: needed(value) }),
  tau: (value) => ({ tau: needed(value) }),
  'idle-periods': (value) => ({ periodsPerDay: value ?? 0 }),
  'change-limit': (changeLimit) => ({ changeLimit }),
} satisfies Record<string, (value: Value) => Partial<GlickoRule>>;

export type RareSetting = keyof typeof COMMON_SETTINGS | keyof typeof ELO_SETTINGS | keyof typeof GLICKO_SETTINGS;

const isIn = <Table extends object>(table: Table, key: PropertyKey): key is keyof Table => key in table;

/** What a moderator asks for. Anything left out stays as it is, or as the preset has it. */
interface RuleEdits extends Partial<Pick<EloRule, 'start' | 'period' | 'curve' | 'rounding'>> {
  preset?: PresetName;
  k?: string;
  /** For whoever moves first, which on some ladders is Black. */
  edge?: number;
  setting?: RareSetting;
  value?: string;
}

function refuseUnderGlicko(option: string): never {
  refuse(
    t(
      '{option} does not apply to Glicko, which rates each game at once and works out K from how certain both ratings are. For an Elo rule, add a preset such as {preset}.',
      { option: code(option), preset: code('preset:club') },
    ),
  );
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
  const number = isOff ? null : Number.parseFloat(value);
  if (isIn(COMMON_SETTINGS, setting)) return COMMON_SETTINGS[setting](number);
  const option = `setting:${setting}`;
  if (isIn(ELO_SETTINGS, setting)) {
    return rule.system === 'glicko' ? refuseUnderGlicko(option) : ELO_SETTINGS[setting](rule, number);
  }
  if (rule.system !== 'glicko') {
    refuse(
      t('{option} applies only to Glicko. Add {preset}.', { option: code(option), preset: code('preset:glicko') }),
    );
  }
  return GLICKO_SETTINGS[setting](number);
}

/** A rule holds White's edge, and a moderator gives that of whoever moves first. Turns either into the other. */
export const edgeForFirstMover = ({ firstMove }: Pick<Settings, 'firstMove'>, edge: number): number =>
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

/** The options that only Elo has a choice in. */
function editMethod(base: Rule, edits: RuleEdits): Rule {
  const { k, period = base.period, curve = base.curve, rounding = base.rounding } = edits;
  if (base.system !== 'glicko') {
    return { ...base, period, curve, rounding, k: k === undefined ? base.k : parseKSteps(k, base.k) };
  }
  if (k !== undefined) refuseUnderGlicko('k');
  if (period !== base.period) refuseUnderGlicko(`period:${period}`);
  if (curve !== base.curve) refuseUnderGlicko(`curve:${curve}`);
  if (rounding !== base.rounding) refuseUnderGlicko(`rounding:${rounding}`);
  return base;
}

/** The rule that results, or a refusal that says why it makes no sense. */
export function editRule(present: Rule, settings: Settings, edits: RuleEdits): Rule {
  const base = edits.preset ? PRESETS[edits.preset] : present;
  const rule: Rule = {
    ...editMethod(base, edits),
    start: edits.start ?? base.start,
    edge: editEdge(base, settings, edits),
    timeZone: settings.timeZone,
  };
  const checked = ruleSchema.safeParse({ ...rule, ...editRare(rule, edits) });
  if (!checked.success) refuse(sentences(...faultsIn(checked.error).slice(0, 3).map(describeRuleFault)));
  return checked.data;
}

/** Refuses a preview's answer when someone else has changed the rule since. */
export function replaceRule(change: Change, old: Rule, rule: Rule, from: FactOf<'rule'>['from']): void {
  if (!isDeepStrictEqual(change.ladder.rule, old)) {
    refuse(t('The rule has changed since this preview. Run the command again.'));
  }
  change.add({ type: 'rule', rule, from });
}
