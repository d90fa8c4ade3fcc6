import { describe, expect, test } from 'vitest';
import { DAY, HOUR, openClub } from '../../club.js';

const ROUND = [
  ['Anna', 'Ben', '1-0'],
  ['Ben', 'Cleo', '1/2-1/2'],
  ['Cleo', 'Anna', '1-0'],
  ['Anna', 'Ben', '0-1'],
];

async function clubAfter(games) {
  const club = await openClub();
  for (const [white, black, result] of games) {
    await club.record(club.member(white), club.member(black), result);
    await club.wait(HOUR);
  }
  return club;
}

async function ratings(club) {
  const { history, roster } = await club.ladder();
  const players = [...history.at(club.now + 1000).players()];
  return Object.fromEntries(players.map(([player, { rating }]) => [roster.nameOf(player), rating]));
}

describe('fixing a game', () => {
  test('voiding it gives everyone the rating they would have had without it, and restoring undoes that', async () => {
    const club = await clubAfter(ROUND);
    const before = await ratings(club);
    const voided = await club.moderator.say('game void', { game: 1 });
    expect(voided.text).toMatch(/ratings moved:\nAnna \d+ → \d+ \(−\d+\)\nBen \d+ → \d+ \(\+\d+\)/);
    expect(await ratings(club)).toEqual(await ratings(await clubAfter(ROUND.slice(1))));
    expect((await club.moderator.say('game void', { game: 1 })).text).toContain('already does not count');
    await club.moderator.say('game restore', { game: 1 });
    expect(await ratings(club)).toEqual(before);
  });

  test.each([
    [{ result: '0-1' }, ['Anna', 'Ben', '0-1']],
    [{ swap: true }, ['Ben', 'Anna', '0-1']],
    [{ white: 'ben' }, ['Ben', 'Anna', '0-1']],
    [{ white: 'Ben', black: 'Anna', result: '1-0' }, ['Ben', 'Anna', '1-0']],
    [{ black: 'Cleo' }, ['Anna', 'Cleo', '1-0']],
  ])('correcting %o equals having entered %o', async (change, entered) => {
    const club = await clubAfter(ROUND);
    expect((await club.moderator.say('game correct', { game: 1, ...change })).text).toContain('It was Anna 1-0 Ben');
    await club.restart();
    expect(await ratings(club)).toEqual(await ratings(await clubAfter([entered, ...ROUND.slice(1)])));
  });

  test('a new date moves it in the order, and it keeps its number', async () => {
    const club = await clubAfter(ROUND);
    await club.moderator.say('game correct', { game: 4, played: '2025-01-01' });
    expect(await ratings(club)).toEqual(await ratings(await clubAfter([ROUND[3], ...ROUND.slice(0, 3)])));
    expect((await club.ladder()).history.games.map((game) => game.number)).toEqual([4, 1, 2, 3]);
  });

  test.each([
    [{ game: 9, result: '1-0' }, 'run from #1 to #4'],
    [{ game: 1 }, 'already says that'],
    [{ game: 1, white: 'Cleo', black: 'Cleo' }, 'same player'],
    [{ game: 1, white: 'Clea' }, 'Did you mean **Cleo**?'],
  ])('correcting %o is refused', async (options, cause) => {
    const club = await clubAfter(ROUND);
    expect(await club.moderator.say('game correct', options)).toMatchObject({
      private: true,
      text: expect.stringContaining(cause),
    });
  });

  test('the log says who did it and why', async () => {
    const club = await clubAfter(ROUND);
    await club.moderator.say('game void', { game: 2, reason: 'a *friendly*' });
    const { text } = await club.moderator.say('game log', { game: 2 });
    expect(text).toContain('Mod voided #2 Ben ½-½ Cleo. Reason: a \\*friendly\\*');
    expect(text).not.toContain('#1');
  });
});

describe('/game record', () => {
  test('asks about an unknown name before creating it', async () => {
    const club = await clubAfter(ROUND);
    const asked = await club.moderator.say('game record', { white: 'Ana', black: 'Ben', result: '1-0' });
    expect(asked.text).toContain('Did you mean **Anna**?');
    expect((await club.ladder()).games.all).toHaveLength(4);
    expect((await club.moderator.press(asked, 'Confirm')).text).toContain('#5 Ana 1-0 Ben');
  });

  test('does not guess between two members of one name', async () => {
    const club = await clubAfter(ROUND);
    await club.record(club.member('Anna', { id: '77' }), club.member('Ben'), '1-0');
    const record = (white) => club.moderator.say('game record', { white, black: 'Cleo', result: '1-0' });
    expect((await record('Anna')).text).toContain('Several players have that name');
    expect((await record('Anna (2)')).text).toContain('#6 Anna (2) 1-0 Cleo');
  });
});

describe('seasons', () => {
  test.each([
    ['keep', 1538],
    ['soft', 1519],
    ['fresh', 1500],
  ])('carry %s takes 1538 to %i, as the preview says', async (carry, rating) => {
    const club = await clubAfter(ROUND.slice(0, 1));
    const preview = await club.moderator.say('season reset', { carry });
    expect(preview.text).toMatch(new RegExp(`Anna +1538 +${rating}`));
    expect(Math.round((await ratings(club)).Anna)).toBe(1538);
    await club.moderator.press(preview, 'Confirm');
    expect(Math.round((await ratings(club)).Anna)).toBe(rating);
  });

  test('every past season can still be shown', async () => {
    const club = await clubAfter(ROUND.slice(0, 1));
    await club.moderator.confirm('season reset', { carry: 'fresh', name: 'Summer' });
    await club.record(club.member('Cleo'), club.member('Anna'), '1-0');
    await club.moderator.confirm('season reset', { carry: 'fresh', name: 'Autumn' });
    await club.wait(400 * DAY);
    await club.restart();
    expect((await club.moderator.say('standings', { season: '1' })).text).toMatch(/1 Anna +1538\?.*\n2 Ben +1462\?/);
    expect((await club.moderator.say('standings', { season: 'summer' })).text).toMatch(
      /1 Cleo +1538\?.*\n2 Anna +1462\?/,
    );
  });

  test('undoing a reset joins the later games to the season before', async () => {
    const club = await clubAfter(ROUND.slice(0, 3));
    await club.moderator.confirm('season reset', { carry: 'fresh' });
    await club.record(club.member('Anna'), club.member('Ben'), '0-1');
    await club.moderator.confirm('season undo');
    expect(await ratings(club)).toEqual(await ratings(await clubAfter(ROUND)));
  });

  test('two moderators who both confirm a preview reset once', async () => {
    const club = await clubAfter(ROUND);
    const moderators = [club.moderator, club.member('Deputy', { moderator: true })];
    const previews = await Promise.all(moderators.map((each) => each.say('season reset', { carry: 'soft' })));
    await Promise.all(moderators.map((each, index) => each.press(previews[index], 'Confirm')));
    expect((await club.ladder()).seasons.all).toHaveLength(2);
  });

  test('only a moderator adds to a closed season, and the game lands there', async () => {
    const club = await openClub();
    const [anna, ben] = club.members('Anna', 'Ben');
    const asked = await anna.say('report', { opponent: ben, result: 'win', colour: 'white' });
    const preview = await club.moderator.say('season reset', { carry: 'soft' });
    expect(preview.text).toContain('#1 Anna 1-0 Ben, waiting');
    await club.moderator.press(preview, 'Confirm');
    expect((await ben.press(asked, 'Confirm')).text).toContain('closed season');
    const late = await ben.say('report', { opponent: anna, result: 'loss', colour: 'white', played: 'yesterday' });
    expect(late.text).toContain('before this season');
    await club.moderator.press(await club.moderator.say('game pending'), 'Accept #1');
    expect(Math.round((await ratings(club)).Anna)).toBe(1519);
  });
});

describe('who may', () => {
  test('a member cannot moderate, nor can a former moderator confirm', async () => {
    const club = await clubAfter(ROUND);
    expect((await club.member('Anna').say('game void', { game: 1 })).text).toContain('for moderators');
    const preview = await club.moderator.say('season reset', { carry: 'fresh' });
    club.moderator.moderator = false;
    expect((await club.moderator.press(preview, 'Confirm')).text).toContain('for moderators');
    expect((await club.ladder()).history).toMatchObject({ turns: [], games: { length: 4 } });
  });

  test('nothing crosses servers, by a button or by a suggestion', async () => {
    const club = await openClub();
    const [anna, ben] = club.members('Anna', 'Ben');
    const asked = await anna.say('report', { opponent: ben, result: 'win', colour: 'white' });
    const preview = await club.moderator.say('season reset', { carry: 'fresh' });
    const [benElsewhere, modElsewhere] = ['Ben', 'Mod'].map((name) =>
      club.member(name, { server: 'other', moderator: true }),
    );
    expect((await benElsewhere.press(asked, 'Confirm')).text).toContain('no game #1');
    expect((await modElsewhere.press(preview, 'Confirm')).text).toContain('already answered');
    expect(await benElsewhere.type('games', 'player', '')).toEqual([]);
    expect(await ben.type('games', 'player', 'an')).toEqual([{ label: 'Anna', value: 'Anna' }]);
  });

  test.each(['nonsense', 'confirm:1:x', 'confirm:7:1', 'confirm:1:%', 'standings:1::0:sideways:0'])(
    'the button id %s gets a private refusal',
    async (id) => {
      const club = await clubAfter(ROUND);
      expect(await club.member('Ben').send({ type: 'press', id })).toMatchObject({
        private: true,
        text: expect.stringContaining('no longer'),
      });
    },
  );
});

test('a suspension leaves the tables of earlier seasons as they were', async () => {
  const club = await clubAfter(ROUND.slice(0, 1));
  await club.moderator.confirm('season reset', { carry: 'keep' });
  await club.moderator.say('player suspend', { player: 'Anna' });
  expect((await club.moderator.say('standings')).text).not.toContain('Anna');
  expect((await club.moderator.say('standings', { season: '1' })).text).toMatch(/1 Anna +1538/);
});

test('a mistyped year is refused, and moves nothing', async () => {
  const club = await clubAfter(ROUND);
  expect((await club.moderator.say('game correct', { game: 4, played: '0026-03-04' })).text).toContain('real date');
});

test('a draw can still be corrected once draws are off, and no game gets a side where there are none', async () => {
  const club = await clubAfter(ROUND);
  await club.moderator.say('ladder settings', { draws: false, sides: 'none' });
  expect((await club.moderator.say('game correct', { game: 2, neutral: true })).text).toContain('now neutral');
  expect((await club.moderator.say('game correct', { game: 2, neutral: false })).text).toContain('no sides');
});

test('the log keeps a whole reason', async () => {
  const club = await clubAfter(ROUND);
  const reason = `${'a'.repeat(196)} end`;
  await club.moderator.say('game void', { game: 1, reason });
  expect((await club.moderator.say('game log')).text).toContain(reason);
});
