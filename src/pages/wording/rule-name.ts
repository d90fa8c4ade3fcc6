import { isDeepStrictEqual } from 'node:util';
import { PRESET_NAMES, PRESETS, type PresetName } from '../../engine/rating/presets.js';
import type { Rule } from '../../engine/rating/rule.js';
import { type Text, t, userText } from '../../text/text.js';

const RULE_NAMES: Record<PresetName, Text> = {
  club: t('club', {}, 'name of a rating rule'),
  classic: t('classic', {}, 'name of a rating rule'),
  fide: t('FIDE', {}, 'name of a rating rule'),
  belgium: t('Belgian', {}, 'name of a rating rule'),
  knsb: t('KNSB-style', {}, 'name of a rating rule'),
  pauli: t('Pauli', {}, 'name of a rating rule'),
  glicko: t('Glicko', {}, 'name of a rating rule'),
};

/** The web pages name the rule of every game. */
const known = new WeakMap<Rule, Text>();

/** Such as `FIDE` or `club (adjusted)`. */
export function ruleName(rule: Rule): Text {
  const name = known.get(rule) ?? findName(rule);
  known.set(rule, name);
  return name;
}

function findName(rule: Rule): Text {
  const preset = PRESET_NAMES.find((name) => name === rule.name);
  if (!preset) return userText(rule.name);
  // Where a preset has an edge, its size belongs to the game: football has more, and a game without sides none.
  const edge = PRESETS[preset].edge || rule.edge;
  const isUnchanged = isDeepStrictEqual({ ...rule, edge, timeZone: 'UTC' }, PRESETS[preset]);
  const name = RULE_NAMES[preset];
  return isUnchanged ? name : t('{name} (adjusted)', { name }, 'name of a rating rule');
}
