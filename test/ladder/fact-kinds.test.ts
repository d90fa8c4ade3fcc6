// A journal can arrive as an edited file. This walks every schema, so that no kind lets a field through unchecked.
import { expect, test } from 'vitest';
import { kindOfDetail, kindOfFact, playersNamedBy, sizeOf, timesIn } from '../../src/ladder/fact-kinds.js';
import { entrySchema } from '../../src/ladder/facts.js';
import { eventSchema, playerSchema, serialSchema } from '../../src/ladder/schemas.js';

const HUGE = Number.MAX_SAFE_INTEGER;
const LONG_LIST = 12_000;

/** What a row's `bounds` need not cover, and why. */
const EXEMPT = {
  ...Object.fromEntries(
    ['white', 'black', 'score', 'neutral', 'event', 'site'].map((column) => [`batch ${column}`, 'as long as `at`']),
  ),
  'open rule.k': "the rule's own schema counts the steps",
  'rule rule.k': "the rule's own schema counts the steps",
  'people count': 'the inspection compares it with the roster',
  'troubles-told count': 'it removes no more than there are',
  'left-out-told count': 'it removes no more than there are',
};

/** A value of the right shape, with every optional field and one item in each list. */
function sampleOf(schema) {
  const { def } = schema;
  switch (def.type) {
    case 'object':
      return Object.fromEntries(Object.entries(def.shape).map(([key, field]) => [key, sampleOf(field)]));
    case 'array':
      return [sampleOf(def.element)];
    case 'tuple':
      return def.items.map(sampleOf);
    case 'union':
      return sampleOf(def.options[0]);
    case 'literal':
      return def.values[0];
    case 'enum':
      return schema.options[0];
    case 'number':
    case 'custom':
      return 1;
    case 'string':
      return 'a';
    case 'boolean':
      return true;
    case 'null':
      return null;
    case 'undefined':
      return undefined;
    default:
      // An unknown type of schema fails here, and so cannot go unchecked.
      return sampleOf(def.innerType);
  }
}

/** Each number, text and list in a schema. `around` gives a sample of the whole, with another value in that place. */
function* fieldsOf(schema, path = [], around = (value) => value) {
  const { def } = schema;
  if (['number', 'custom', 'string', 'array'].includes(def.type)) yield { schema, path, around };
  if (def.innerType) yield* fieldsOf(def.innerType, path, around);
  for (const option of def.options ?? []) yield* fieldsOf(option, path, around);
  const children = def.shape ?? def.items ?? (def.element ? [def.element] : []);
  for (const [key, child] of Object.entries(children)) {
    yield* fieldsOf(child, [...path, key], (value) => around(Object.assign(sampleOf(schema), { [key]: value })));
  }
}

function extremesOf({ def }) {
  if (def.type === 'array') return [Array(LONG_LIST).fill(sampleOf(def.element))];
  return def.type === 'string' ? ['a'.repeat(200_000)] : [HUGE, -HUGE];
}

const issuesOf = (bounds, value) => bounds?.safeParse(value).error?.issues ?? [];

/** The fields in which an extreme value passes. `isChecked` knows of other checks than a schema's. */
function uncheckedFields(union, kindOf, isChecked) {
  const unchecked = [];
  for (const kind of union.options) {
    for (const { schema, path, around } of fieldsOf(kind)) {
      // These only name something else, and a fold fails on what does not exist.
      if (schema === serialSchema || schema === eventSchema) continue;
      const isCaught = (value) => {
        const whole = around(value);
        if (isChecked(whole, schema, value) || !schema.safeParse(value).success) return true;
        return issuesOf(kindOf(whole).bounds, whole).some((issue) => issue.path.join() === path.join());
      };
      if (!extremesOf(schema).every(isCaught)) unchecked.push(`${sampleOf(kind).type} ${path.join('.')}`);
    }
  }
  return unchecked;
}

test('every number, text and list of a fact has a bound, or is among its players, its times or its size', () => {
  const isChecked = (fact, schema, value) => {
    if (Array.isArray(value)) return sizeOf(fact) >= value.length;
    return schema === playerSchema ? playersNamedBy(fact).includes(value) : timesIn(fact).includes(value);
  };
  const unchecked = uncheckedFields(entrySchema.shape.facts.element, kindOfFact, isChecked);
  expect(unchecked.sort()).toEqual(Object.keys(EXEMPT).sort());
});

test('so has each of a detail, but for its players', () => {
  const isPlayer = (_, schema) => schema === playerSchema;
  expect(uncheckedFields(entrySchema.shape.details.element, kindOfDetail, isPlayer)).toEqual([]);
});
