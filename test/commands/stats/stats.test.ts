import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { randomFrom } from '../../../src/engine/random.js';
import { PRESET_NAMES } from '../../../src/engine/rating/presets.js';
import { DAY, openClub } from '../../club.js';
import { allPlayAll, published, simulate } from '../../engine/histories.js';
import { importRows } from '../imported.js';

const isPng = ({ data }) => data.subarray(1, 4).toString() === 'PNG';
const tableRows = (text) => text.split('```').flatMap((part, index) => (index % 2 ? part.trim().split('\n') : []));

const details = async (person, name, options) => person.press(await person.say(name, options), 'Details');

async function clubWith(rows, preset = 'classic') {
  const club = await openClub();
  await importRows(club, rows);
  if (preset !== 'club') await club.moderator.confirm('ladder rules', { preset, apply: 'history' });
  const say = (name, options) => club.moderator.say(name, options);
  return { club, say, details: (name, options) => details(club.moderator, name, options) };
}

/** 600 simulated games from January on, between 40 players with awkward names. */
function season() {
  const strengths = Array.from({ length: 40 }, (_, player) => 1100 + 20 * player);
  const name = (player) => `${['గుకేష్', '**Konstantinos** `Papadopoulos`', '@everyone 🐴'][player % 3]} ${player}`;
  return simulate(strengths, 600, randomFrom(9)).map(({ at, white, black, score }) => [
    new Date(at).toISOString().slice(0, 10),
    name(white),
    name(black),
    score,
  ]);
}

describe('/stats performance', () => {
  const rows = [
    ['2026-02-01', 'Anna', 'Ben', 1, 'Winter Cup'],
    ['2026-03-02', 'Cleo', 'Dan', 0.5],
  ];

  test('says whom each played like, with whole names', async () => {
    const { text } = await (await clubWith([['2026-02-01', 'Henk van der Berg', 'Henk van Dijk', 1]])).say(
      'stats performance',
    );
    expect(text).toContain('Henk van der Berg played like 1691 (1/1)');
    expect(text).toMatch(/Henk van Dijk +1309 +0\/1/);
    expect(text).not.toMatch(/LPR|TPR/);
  });

  test('has the LPR and the TPR behind Details, also at 100% and 0%', async () => {
    const { text } = await (await clubWith(rows)).details('stats performance');
    expect(text).toContain('Anna 1/1, expected 0.5\n-# LPR >1691, TPR 2300');
    expect(text).toContain('Ben 0/1, expected 0.5\n-# LPR <1309, TPR 700');
  });

  test('opens the details of the page that is shown', async () => {
    const { club, say } = await clubWith(season());
    const second = await club.moderator.press(await say('stats performance'), 'Next');
    expect((await club.moderator.press(second, 'Details')).text).toContain('page 2/3');
  });

  test.each([
    [{ period: 'week' }, 'Cleo', 'Anna'],
    [{ event: 'winter cup' }, 'Anna', 'Cleo'],
    [{ from: '2026-02-01', to: '2026-02-01' }, 'Anna', 'Cleo'],
    [{ from: '2026-02-02' }, 'Cleo', 'Anna'],
  ])('with %j lists %s and not %s', async (options, listed, left) => {
    const { text } = await (await clubWith(rows)).say('stats performance', options);
    expect([text.includes(listed), text.includes(left)]).toEqual([true, false]);
  });

  test('keeps seasons apart', async () => {
    const { club, say } = await clubWith(rows);
    await club.moderator.confirm('season reset', { carry: 'soft', name: 'Spring' });
    expect((await say('stats performance')).text).toContain('No rated games in **Spring**');
    expect((await say('stats performance', { season: '1' })).text).toMatch(/Anna played like 1691/);
  });

  test.each([
    [{ event: 'Open' }, 'such as **Winter Cup**'],
    [{ from: '2026-03-02', to: '2026-02-01' }, 'must come before'],
    [{ from: '1/2/2026' }, 'with the year first'],
    [{ period: 'week', season: '1' }, 'in one way'],
  ])('refuses %j with the reason', async (options, reason) => {
    expect((await (await clubWith(rows)).say('stats performance', options)).text).toContain(reason);
  });
});

describe('/stats relative', () => {
  const match = (one, other, ...scores) => scores.map((score) => ['2026-03-01', one, other, score]);

  test('gives exact ratings with margins', async () => {
    const { say, details } = await clubWith(match('Anna', 'Ben', 1, 1, 1, 0));
    expect((await say('stats relative')).text).toMatch(/Anna comes first.*1 Anna +1595 +4\n2 Ben +1405 +4\n```$/s);
    const { text } = await details('stats relative');
    expect(text).toMatch(/1 Anna +1595 197 +4\n2 Ben +1405 197 +4/);
    expect(text).not.toMatch(/extra draw|never met/);
  });

  test('stays finite for the unbeaten, and says when groups never met', async () => {
    const { text } = await (
      await clubWith([...match('Anna', 'Ben', 1, 1), ...match('Ben', 'Anna', 0), ...match('Cleo', 'Dan', 1, 0)])
    ).details('stats relative');
    expect(text).toContain('These 2 groups never met');
    expect(text).toMatch(/Anna +1703/);
    expect(text).toContain('an extra draw against 1500');
  });

  test('gives a percentage a range that stays on the scale', async () => {
    const { text } = await (await clubWith(match('Anna', 'Ben', 1, 1, 1, 0), 'pauli')).details('stats relative');
    expect(text).toMatch(/Anna +63\.4% +36–84/);
  });

  test('sets Elo’s approximations beside them, on every page', async () => {
    const { club, say } = await clubWith(season());
    const { text } = await club.moderator.press(await say('stats relative', { compare: true }), 'Next');
    expect(text).toMatch(/Rating +Elo Games\n16 .* \d{4} \d{4} +\d+\n/);
  });

  test('turns its pages', async () => {
    const { club, say } = await clubWith(season());
    expect((await club.moderator.press(await say('stats relative'), 'Next')).text).toMatch(/page 2\/3.*\n16 /s);
  });
});

describe('/stats crosstable', () => {
  test('is text while it fits a phone', async () => {
    const rows = [
      ['Anna', 'Ben', 1],
      ['Ben', 'Cleo', 1],
      ['Cleo', 'Anna', 0.5],
    ].map((row) => ['2026-03-01', ...row]);
    const { text, picture } = await (await clubWith(rows)).say('stats crosstable');
    expect(tableRows(text)).toEqual([
      '# Name 1 2 3 Total',
      '1 Anna × 1 ½  1½/2',
      '2 Ben  0 × 1   1/2',
      '3 Cleo ½ 0 ×   ½/2',
    ]);
    expect(picture).toBeUndefined();
  });

  test('is a picture when wider, with a key to names that its fonts draw badly', async () => {
    const { text, picture } = await (await clubWith(season())).say('stats crosstable', { players: 30 });
    expect(isPng(picture)).toBe(true);
    expect(picture.alt).toMatch(/^Crosstable\. 1\. /);
    expect(text).toMatch(/\d+: గుకేష్/);
  });
});

describe('/stats reliability', () => {
  test('reproduces Elo’s test of Hoogovens 1975', async () => {
    const { players, ratings, scores } = published.hoogovens1975;
    const rows = allPlayAll(scores).map(({ white, black, score }) => [
      '1975-01-20',
      players[white],
      players[black],
      score,
      'Hoogovens',
    ]);
    const { say, details } = await clubWith([...rows, ['1975-03-01', 'Hort', 'Ree', 1]], 'fide');
    for (const [at, player] of players.entries()) await say('player seed', { player, rating: ratings[at] });
    const { text } = await details('stats reliability', { event: 'Hoogovens' });
    expect(text).toContain('a probable error of 1.29 and a σ of 1.91, and counts 5, 2 and 0 players');
    expect((await details('stats reliability')).text).not.toContain('all-play-all');
  });

  test('sees no favourite between equal ratings', async () => {
    const { details } = await clubWith(
      Array(20)
        .fill([
          ['2026-03-01', 'Anna', 'Ben', 1],
          ['2026-03-01', 'Ben', 'Anna', 0],
        ])
        .flat(),
      'fide',
    );
    const { text } = await details('stats reliability');
    expect(text).not.toContain('favourite');
    expect(text).toMatch(/More players are under- or overrated than luck explains\./);
  });

  test('leads with one plain sentence, and keeps σ behind Details', async () => {
    const few = await (await clubWith([['2026-03-01', 'Anna', 'Ben', 1]])).say('stats reliability');
    expect(few.reply.card.text).toMatch(/^\*\*It is too early to tell/);
    const { say, details } = await clubWith(season());
    const answer = (await say('stats reliability')).reply.card.text;
    expect(answer).toMatch(/^\*\*The ratings understate the gaps.*\*\*Underrated\*\*/s);
    expect(answer).not.toContain('σ');
    const { text, picture } = await details('stats reliability');
    expect(text).toMatch(/\*\*Underrated\*\*.*σ.*\*\*White\*\* scored /s);
    expect(isPng(picture)).toBe(true);
  });
});

describe('/stats inflation', () => {
  test('names unequal K, and a reset can re-centre the average', async () => {
    const club = await openClub();
    const [anna, ben] = club.members('Anna', 'Ben');
    await club.moderator.say('player seed', { player: ben.mention, games: 100 });
    await club.record(anna, ben, '1-0', { neutral: true });
    expect((await details(anna, 'stats inflation')).text).toMatch(
      /2 players are up 14\.0.*games gave some players more.*Average after +1514\.0/s,
    );
    expect((await anna.say('stats inflation')).text).toMatch(/Ratings drifted up 14\.0.*average is 1514\./s);
    await club.moderator.confirm('season reset', { carry: 'keep', recentre: true });
    expect((await details(anna, 'stats inflation')).text).toMatch(
      /down 14\.0.*reset lowered ratings.*Average after +1500\.0/s,
    );
  });

  test.each([
    ['the first game after a break', true],
    ['a break that still goes on', false],
  ])('with %s, the average and a re-centring are about the whole table', async (_, isBack) => {
    const club = await openClub();
    const [anna, ben, cleo, dev, gone] = club.members('Anna', 'Ben', 'Cleo', 'Dev', 'Gone');
    await club.moderator.say('player seed', { player: gone.mention, rating: 900 });
    for (const { mention } of [anna, ben]) await club.moderator.say('player seed', { player: mention, rating: 1900 });
    await club.record(gone, cleo, '0-1', { neutral: true });
    for (let month = 0; month < 3; month++) {
      await club.wait(25 * DAY);
      await club.record(anna, ben, '1/2-1/2', { neutral: true });
      await club.record(cleo, dev, '1/2-1/2', { neutral: true });
    }
    await club.wait(100 * DAY);
    if (isBack) await club.record(anna, ben, '1/2-1/2', { neutral: true });
    const tableMean = async () => {
      const rows = [...(await anna.say('standings')).text.matchAll(/^\d \w+ +(\d+)/gm)];
      expect(rows).toHaveLength(4);
      return rows.reduce((sum, [, rating]) => sum + Number(rating), 0) / 4;
    };
    const [, average] = /Average after +(\d+\.\d)/.exec((await details(anna, 'stats inflation')).text);
    expect(Math.abs(average - (await tableMean()))).toBeLessThan(1);
    await club.moderator.confirm('season reset', { carry: 'keep', recentre: true });
    expect(Math.abs(1500 - (await tableMean()))).toBeLessThan(1);
  });

  test('counts only those who played as arriving or leaving', async () => {
    const club = await openClub();
    const [anna, ben, cleo] = club.members('Anna', 'Ben', 'Cleo');
    await club.moderator.say('player seed', { player: cleo.mention, rating: 2000 });
    await club.record(anna, ben, '1-0');
    const { text } = await details(anna, 'stats inflation');
    expect(text).toContain('Arrivals (2)');
    expect(text).not.toMatch(/Seeds|Departures/);
  });

  test('of a club that has stopped playing ends with its last game', async () => {
    const { club, say } = await clubWith(season());
    await club.wait(200 * DAY);
    expect((await say('stats inflation')).text).toMatch(/average is \d+.*Up to the last game, on 29 Jan 2026/s);
    expect((await say('stats inflation', { period: 'week' })).text).toContain('No rated games in **last 7 days**');
  });
});

describe('/profile', () => {
  test('names a draw habit and a colour edge once there are enough games', async () => {
    const rows = season();
    const { text } = await (await clubWith(rows)).details('profile', { player: rows[0][1] });
    expect(text).toMatch(/\*\*Draws[^\n]+\n\*\*Colour edge/);
  });

  test('has the best win, the longest streak and the closest rival, and a correction keeps them true', async () => {
    const against = (name, ...scores) => scores.map((score) => ['2026-03-01', 'Anna', name, score]);
    const { say } = await clubWith(
      [
        ...Array(10).fill(['2026-02-01', 'Cleo', 'Eve', 1]),
        ...against('Ben', 0, 1, 0, 0.5, 1),
        ...against('Dirk', 1, 1, 1),
        ...against('Cleo', 1, 0),
      ],
      'club',
    );
    const profile = async () => (await say('profile', { player: 'Anna' })).text;
    expect(await profile()).toMatch(/Best win:\*\* Cleo 1\d{3} \(#19\)\n.*streak:\*\* 5 wins\n.*rival:\*\* Ben, 2½–2½/);
    await say('game void', { game: 19 });
    expect(await profile()).toMatch(/Best win:\*\* Ben 1\d{3}\? .*\n.*streak:\*\* 4 wins/);
  });

  test('does not count a blank first month towards a FIDE rating', async () => {
    const { say } = await clubWith([['2026-03-01', 'Anna', 'Ben', 1]], 'fide');
    expect((await say('profile', { player: 'Anna' })).text).toContain('Provisional for 4 more games');
    expect((await say('profile', { player: 'Ben' })).text).toContain('Provisional for 5 more games');
  });

  test('has the rank, strength, peak, results by colour and a chart', async () => {
    const club = await openClub();
    const [anna, ben] = club.members('Anna', 'Ben');
    await club.moderator.confirm('ladder rules', { k: '200', edge: 0 });
    await club.record(anna, ben, '1-0');
    const { text, picture } = await ben.say('profile', { player: 'anna' });
    expect(text).toContain('**1600?**, 1st\nProvisional for 9 more games.\n**All games:** 1 win, 0 losses');
    expect((await details(anna, 'profile')).text).toContain('would take 64% of the points');
    expect([isPng(picture), picture.alt]).toEqual([true, 'Rating over 1 game since 4 Mar 2026, from 1500 to 1600.']);
    await club.record(ben, anna, '1/2-1/2');
    expect((await anna.say('profile')).text).toContain('Peak:** 1600, 4 Mar 2026');
    expect((await details(anna, 'profile')).text).toMatch(/White +1 +0 +0 +100%\n Black +0 +1 +0 +50%/);
    expect((await club.member('Cleo').say('profile')).text).toContain('You have no games here yet');
  });
});

test.each(PRESET_NAMES)('under %s, every table fits a phone and inflation adds up as shown', async (preset) => {
  const rows = season();
  const { say, details } = await clubWith(rows, preset);
  const answers = [
    await details('stats inflation'),
    await say('profile', { player: rows[0][1] }),
    await details('profile', { player: rows[0][1] }),
    await details('stats reliability'),
    await details('stats relative'),
    await say('explain', { game: 400 }),
  ];
  for (const name of ['performance', 'relative']) answers.push(await say(`stats ${name}`));
  for (const { text, notify } of answers) {
    expect(text).not.toMatch(/NaN|Infinity|undefined|null|went wrong/);
    expect([tableRows(text).filter((row) => stringWidth(row) > 32), notify]).toEqual([[], []]);
  }
  const last = tableRows(answers[0].text.slice(answers[0].text.indexOf('comes and goes')));
  const figures = last.map((row) => Number.parseFloat(row.split(' ').at(-1).replace('−', '-')));
  const after = figures.pop();
  expect(figures.reduce((sum, figure) => sum + figure)).toBeCloseTo(after, 6);
});
