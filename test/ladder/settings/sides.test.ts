import { expect, test } from 'vitest';
import { GAME_PRESETS } from '../../../src/ladder/settings/set-up.js';
import { sideName } from '../../../src/ladder/settings/sides.js';
import { Language } from '../../../src/text/language.js';
import { render } from '../../../src/text/render.js';

const SHOUTING = new Language('en-GB', (source) => source.toUpperCase());
const namesOf = (settings) => ['white', 'black'].map((side) => render(sideName(settings, side), SHOUTING));

test("every preset's sides follow the language", () => {
  const names = new Set(Object.values(GAME_PRESETS).flatMap(namesOf));
  expect([...names]).toEqual(['WHITE', 'BLACK', 'HOME', 'AWAY']);
});

test("a club's own names stay as they were typed", () => {
  expect(namesOf({ sides: { white: 'Sente', black: 'Gote' } })).toEqual(['Sente', 'Gote']);
});
