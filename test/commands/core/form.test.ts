import { expect, test } from 'vitest';
import { z } from 'zod';
import { fillIn } from '../../../src/chat/forms.js';
import { People } from '../../../src/chat/people.js';
import { action, whole } from '../../../src/commands/core/command.js';
import { form } from '../../../src/commands/core/form.js';
import { t, userText } from '../../../src/text/text.js';
import { openClub } from '../../club.js';

const trial = form({
  name: 'trial-form',
  audience: 'moderators',
  args: z.tuple([whole]),
  title: t('Trial'),
  fields: (_, most) => ({
    rounds: { type: 'integer', label: t('Rounds'), required: true, min: 1, max: most },
    share: { type: 'number', label: t('Share') },
    rated: { type: 'boolean', label: t('Rated'), value: true },
    pace: { type: 'text', label: t('Pace'), choices: { fast: t('Quick'), slow: t('Slow') } },
  }),
  submit: async (_, filled) => ({ text: userText(Object.values(filled).join(' ')) }),
});
action({
  name: 'trial-button',
  audience: 'members',
  args: z.tuple([]),
  run: async (context) => trial.open(context, 9),
});

const opened = (person) => person.send({ type: 'press', id: 'trial-button:1' });

test.each([
  [{ rounds: ' 5 ', share: '0,5', pace: 'fast' }, '5 0.5 true fast'],
  [{ rounds: '5', rated: false }, '5 false'],
  [{}, '**Rounds** needs an answer.'],
  [{ rounds: 'five' }, '**Rounds** takes a whole number.'],
  [{ rounds: '10' }, '**Rounds** is at most 9.'],
  [{ rounds: '1', share: '1,500' }, '**Share** takes a number, such as 12.5.'],
  [{ rounds: '1', pace: 'constructor' }, 'That choice for **Pace** is no longer offered.'],
])('a form filled in with %j, after a restart', async (values, said) => {
  const club = await openClub();
  const shown = await opened(club.moderator);
  await club.restart();
  expect((await club.moderator.fill(shown, values)).text).toBe(said);
});

test('who may submit a form is checked when it comes back', async () => {
  const anna = (await openClub()).member('Anna');
  expect((await anna.fill(await opened(anna), { rounds: 1 })).text).toContain('That is for moderators');
});

test('the terminal takes a choice by its label, and keeps what was filled in', async () => {
  const { moderator } = await openClub();
  const input = fillIn((await opened(moderator)).form, 'rounds:3 pace:quick', {
    people: new People([], false),
    real: false,
  });
  expect((await moderator.send(input)).text).toBe('3 true fast');
});
