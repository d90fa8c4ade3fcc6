// What common errands cost on a phone: by typed commands, and by buttons and forms. docs/members.md quotes two of the figures.
import { expect, test } from 'vitest';
import { greeting } from '../../src/commands/ladder/set-up.js';
import { openClub } from '../club.js';

/** Counts for everyone who takes part. Searching or scrolling in a picker is not counted. */
class Thumbs {
  taps = 0;
  characters = 0;

  /** The message box, the command in the list and Send, and one tap for each value. `chips` are optional options. */
  say(person, name, options = {}, { chips = 0, typed = '' } = {}) {
    this.taps += 3 + Object.keys(options).length + chips;
    this.characters += `/${name}${typed}`.length;
    return person.say(name, options);
  }

  press(person, message, label) {
    this.taps++;
    return person.press(message, label);
  }

  /** A text box or a radio button takes one tap, a menu two, and Submit one. */
  fill(person, opened, given) {
    for (const [name, value] of Object.entries(given)) {
      const { type, choices } = opened.form.fields.find((field) => field.name === name);
      this.taps += type === 'text' || choices?.length <= 4 ? 1 : 2;
      if (type === 'text') this.characters += value.length;
    }
    this.taps++;
    return person.fill(opened, given);
  }
}

/** Gives the taps and the characters. */
async function cost(errand) {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  const panel = await club.moderator.say('ladder panel');
  const thumbs = new Thumbs();
  await errand({ club, anna, ben, panel, thumbs });
  return [thumbs.taps, thumbs.characters];
}

async function typeWin({ anna, ben, thumbs }, side) {
  const asked = await thumbs.say(anna, 'report', { opponent: ben, result: 'win' });
  const report = await thumbs.press(anna, asked, side);
  expect((await thumbs.press(ben, report, 'Confirm')).text).toContain('confirmed');
}

const firstGame = ({ anna, ben }) => anna.say('report', { opponent: ben, result: 'loss', colour: 'white' });

test('a first report, confirmed', async () => {
  expect(await cost((table) => typeWin(table, 'White'))).toEqual([7, 7]);
  const tapped = await cost(async ({ anna, ben, panel, thumbs }) => {
    const form = await thumbs.press(anna, panel, 'Report');
    const report = await thumbs.fill(anna, form, { opponent: ben, result: 'win', colour: 'white' });
    expect((await thumbs.press(ben, report, 'Confirm')).text).toContain('#1 Anna 1-0 Ben, confirmed');
  });
  expect(tapped).toEqual([7, 0]);
});

test('a rematch, confirmed', async () => {
  expect(await cost((table) => firstGame(table).then(() => typeWin(table, 'Black')))).toEqual([7, 7]);
  const tapped = await cost(async ({ anna, ben, thumbs }) => {
    const rematch = await thumbs.press(anna, await firstGame({ anna, ben }), 'Rematch');
    const report = await thumbs.press(anna, rematch, 'I won');
    expect((await thumbs.press(ben, report, 'Confirm')).text).toContain('#2 Ben 0-1 Anna, confirmed');
  });
  expect(tapped).toEqual([3, 0]);
});

test('finding a game, accepted', async () => {
  const typed = await cost(async ({ anna, ben, thumbs }) => {
    await thumbs.say(anna, 'standings');
    const asked = await thumbs.say(anna, 'challenge', { opponent: ben });
    expect((await thumbs.press(ben, asked, 'Accept')).labels).toContain('I won');
  });
  expect(typed).toEqual([8, 20]);
  const tapped = await cost(async ({ anna, ben, panel, thumbs }) => {
    await firstGame({ anna, ben });
    const asked = await thumbs.press(anna, await thumbs.press(anna, panel, 'Find a game'), 'Challenge Ben');
    expect((await thumbs.press(ben, asked, 'Accept')).labels).toContain('I won');
  });
  expect(tapped).toEqual([3, 0]);
});

test('setting up a go club in Amsterdam, with its post on Sunday', async () => {
  const expected = { firstMove: 'black', timeZone: 'Europe/Amsterdam', weekly: { day: 'sunday', channel: 'general' } };
  const typed = await cost(async ({ club, thumbs }) => {
    const options = { preset: 'go', timezone: 'Europe/Amsterdam' };
    await thumbs.say(club.moderator, 'ladder settings', options, { chips: 2, typed: 'Amsterdam' });
    await thumbs.say(club.moderator, 'weekly set', { day: 'sunday' }, { chips: 1 });
    expect((await club.ladder()).settings).toMatchObject(expected);
  });
  expect(typed).toEqual([12, 36]);
  const tapped = await cost(async ({ club, thumbs }) => {
    await club.outside.servers.post('general', greeting(1), 'greeting');
    const form = await thumbs.press(club.moderator, club.posts[0], 'Set up');
    await thumbs.fill(club.moderator, form, { game: 'go', timezone: 'Amsterdam', day: 'sunday' });
    expect((await club.ladder()).settings).toMatchObject(expected);
  });
  expect(tapped).toEqual([7, 9]);
});
