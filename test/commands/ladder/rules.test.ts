import { describe, expect, test } from 'vitest';
import { PRESETS } from '../../../src/engine/rating/presets.js';
import { formatKSteps, parseKSteps } from '../../../src/ladder/rules/k-steps.js';
import { DAY, openClub } from '../../club.js';

async function clubWithOneWin() {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  await club.record(anna, ben, '1-0');
  return { club, anna, ben, mod: club.moderator };
}

describe('/ladder rules', () => {
  test('shows the rule, and is for moderators', async () => {
    const { mod, anna } = await clubWithOneWin();
    expect((await mod.say('ladder rules')).text).toContain('`80 until 10 games, 40 until 30 games, 24`');
    expect((await anna.say('ladder rules', { k: '800' })).text).toContain('for moderators');
  });

  test('previews the table, and changes nothing until it is confirmed', async () => {
    const { club, mod, anna } = await clubWithOneWin();
    const preview = await mod.say('ladder rules', { preset: 'classic', apply: 'history' });
    expect(preview.text).toMatch(/Anna +1 1538\? +1 1513\?/);
    expect((await anna.say('profile')).text).toContain('**1538?**');
    await club.restart();
    expect((await mod.press(preview, 'Confirm')).text).toContain('Anna 1538 → 1513 (−25)');
  });

  test('from now on, leaves old games under their old rule', async () => {
    const { club, mod, anna, ben } = await clubWithOneWin();
    await mod.confirm('ladder rules', { k: '60/30/20' });
    await club.record(anna, ben, '1-0');
    expect((await anna.say('explain', { game: 1 })).text).toContain('K 80 (0 games before)');
    expect((await anna.say('explain', { game: 2 })).text).toContain('K 60 (1 game before)');
  });

  test('on an empty ladder, also rates older games that come later', async () => {
    const club = await openClub();
    const [anna, ben] = club.members('Anna', 'Ben');
    await club.moderator.confirm('ladder rules', { preset: 'classic' });
    await club.record(anna, ben, '1-0', { played: '2025-01-01' });
    expect((await anna.say('explain', { game: 1 })).text).toContain('1500 → **1512.50**');
  });

  test('gives no edge on a ladder without sides', async () => {
    const { moderator } = await openClub();
    await moderator.say('ladder create', { name: 'Pool', preset: 'win-lose' });
    expect((await moderator.say('ladder rules', { preset: 'club' })).text).toContain('the rule already');
  });

  test('refuses a preview that another change has overtaken', async () => {
    const { mod } = await clubWithOneWin();
    const stale = await mod.say('ladder rules', { k: '32' });
    await mod.confirm('ladder rules', { edge: 30 });
    expect((await mod.press(stale, 'Confirm')).text).toContain('has changed since this preview');
  });

  test('changes a rare setting, and turns it off again', async () => {
    const { mod, anna } = await clubWithOneWin();
    await mod.confirm('ladder rules', { setting: 'floor', value: '1480', apply: 'history' });
    expect((await anna.say('explain', { game: 1 })).text).toContain('The floor: +17.70\n1500 → **1480**');
    expect((await mod.say('ladder rules', { setting: 'floor', value: 'off' })).text).toContain(
      '**Floor:** off (was 1480)',
    );
  });

  test.each([
    [{ k: 'fast' }, 'cannot read step 1'],
    [{ k: '0' }, 'K must be a number from 1 to 800'],
    [{ k: '40/20' }, 'say when each applies'],
    [{ k: '40 until 30, 80 until 10, 20' }, 'step 2 would never apply'],
    [{ k: '40 until 30' }, 'so that everyone has a K'],
    [{ start: -5 }, 'The start rating must be'],
    [{ setting: 'floor' }, 'go together'],
    [{ setting: 'floor', value: '1,000' }, 'is a number'],
    [{ setting: 'first-max', value: '2000' }, 'no first-rating formula'],
    [{ preset: 'knsb', period: 'game' }, 'needs a rating period'],
    [{ preset: 'pauli', start: 1500 }, 'between 1% and 99%'],
    [{ preset: 'club' }, 'the rule already'],
  ])('refuses %j with the reason', async (options, reason) => {
    const answer = await (await openClub()).moderator.say('ladder rules', options);
    expect([answer.text, answer.labels]).toEqual([expect.stringContaining(reason), []]);
  });

  test.each(Object.values(PRESETS).filter(({ k }) => k))('reads back the K steps that it shows for $name', ({ k }) => {
    expect(parseKSteps(formatKSteps(k), [])).toEqual(k);
  });
});

describe('/explain', () => {
  test('shows the ratings, the edge, the expected score and each K', async () => {
    const club = await openClub();
    const [anna, ben] = club.members('Anna', 'Ben');
    await club.moderator.say('player seed', { player: anna.mention, rating: 1612, games: 50 });
    await club.moderator.say('player seed', { player: ben.mention, rating: 1540, games: 5 });
    const why = await ben.press(await club.record(anna, ben, '1-0'), 'Why?');
    expect(why.private).toBe(true);
    expect(why.text).toContain("1612 − 1540 + 20 (White's first-move edge) = 92");
    expect(why.text).toContain('K 24 (50 games before)\n24 × (1 − 0.6294) = +8.89\n1612 → **1620.89**');
    expect(why.text).toContain('K 80 (5 games before)\n80 × (0 − 0.3706) = −29.65\n1540 → **1510.35**');
  });

  test('says so when a game does not count, or does not exist', async () => {
    const { mod, anna } = await clubWithOneWin();
    await mod.say('game void', { game: 1 });
    expect((await anna.say('explain', { game: 1 })).text).toContain('It does not count.');
    expect((await anna.say('explain', { game: 2 })).text).toContain('There is no game #2');
  });

  /** Anna plays fresh opponents of one rating, so that nobody else's rating matters. */
  async function month(preset, seeding, opponent, results) {
    const club = await openClub();
    const anna = club.member('Anna');
    await club.moderator.confirm('ladder rules', { preset });
    if (seeding) await club.moderator.say('player seed', { player: anna.mention, ...seeding });
    const ben = club.member('Ben');
    await club.moderator.say('player seed', { player: ben.mention, rating: opponent, games: 100 });
    for (const result of results) await club.record(anna, ben, result);
    return { club, anna, explained: async () => (await anna.say('explain', { game: 1 })).text };
  }

  test('under FIDE’s rule, shows the gap limit, the month’s total and its rounding', async () => {
    const { club, anna, explained } = await month('fide', { rating: 2000, games: 50 }, 1500, ['1-0', '1-0', '1-0']);
    expect(await explained()).toContain("The gap counts as 400 at most.\nFIDE's table gives Anna 0.92, Ben 0.08");
    expect(await explained()).toContain(
      'All 3 games of the month: 20 × (3 − 2.76) = +4.80\nRounding: +0.20\n2000 → **2005** so far',
    );
    expect((await anna.say('profile')).text).toContain('**2000**, 1st\n+5 pending');
    await club.wait(30 * DAY);
    expect(await explained()).toContain('became official');
    expect((await anna.say('profile')).text).toMatch(/\*\*2005\*\*, 1st\n(?!Provisional)/);
  });

  test('under FIDE’s rule, shows a first rating', async () => {
    const { explained } = await month('fide', null, 1500, Array(5).fill('1-0'));
    expect(await explained()).toContain(
      "6/7 against an average of 1585.71, which FIDE's table makes 1585.71 + 309 = 1894.71",
    );
    expect(await explained()).toContain('**1895**');
  });

  test('under the Belgian rule, counts down to a first rating', async () => {
    const { explained } = await month('belgium', null, 1500, ['1-0', '0-1']);
    expect(await explained()).toContain('2 of the 10 games needed for a first rating.');
  });

  test('under the KNSB-style rule, shows the LPR cap', async () => {
    const { explained } = await month('knsb', { rating: 1500, games: 6 }, 1500, [
      ...Array(7).fill('1-0'),
      ...Array(3).fill('0-1'),
    ]);
    expect(await explained()).toContain('K 88.18 (6 games before this month, 216 / √6)');
    expect(await explained()).toContain('The cap, 20 past the LPR of 1650: −6.36\n1500 → **1670**');
  });

  test('under Pauli’s rule, works in percentages', async () => {
    const { anna, explained } = await month('pauli', { rating: 82 }, 64, ['1/2-1/2']);
    expect(await explained()).toContain('4.5556 / (4.5556 + 1.7778) gives Anna 0.7193');
    expect(await explained()).toContain('100 × (½ − 0.7193) / 30 = −0.73\n82% → **81.27%**');
    expect((await anna.say('profile')).text).toContain('**81.3%?**');
  });

  test('gives a junior the junior’s K', async () => {
    const { explained } = await month('fide', { rating: 1800, games: 99, junior: 2026 }, 1800, ['1-0']);
    expect(await explained()).toContain('K 40 (99 games before this month, a junior)');
  });
});

describe('/player seed', () => {
  test('rates the season again, and says who moved', async () => {
    const { mod } = await clubWithOneWin();
    const { text } = await mod.say('player seed', { player: 'Anna', rating: 1880, games: 40 });
    expect(text).toContain('**Anna** starts this season at 1880 and has 40 games from elsewhere.');
    expect(text).toContain('Anna 1538 → 1882 (+344)\nBen 1462 → 1493 (+31)');
  });

  test('leaves a closed season alone', async () => {
    const { mod, anna } = await clubWithOneWin();
    await mod.confirm('season reset', { carry: 'fresh' });
    await mod.say('player seed', { player: 'Anna', rating: 1900 });
    expect((await anna.say('standings', { season: '1' })).text).toContain('1538');
    expect((await anna.say('profile')).text).toMatch(/\*\*1900\?\*\*.*Peak since the fresh start:\*\* 1900\n/s);
  });

  test('can be corrected or cleared without a trace', async () => {
    const { mod, anna } = await clubWithOneWin();
    await mod.say('player seed', { player: 'Anna', rating: 2880, games: 40 });
    await mod.say('player seed', { player: 'Anna', rating: 1880 });
    expect((await anna.say('profile')).text).toContain('**Peak:** 1882');
    await mod.say('player seed', { player: 'Anna', clear: true });
    expect((await anna.say('profile')).text).toContain('**1538?**');
  });

  test('keeps its meaning when the whole history turns into percentages', async () => {
    const { club, mod } = await clubWithOneWin();
    const cleo = club.member('Cleo');
    await mod.say('player seed', { player: cleo.mention, rating: 1900 });
    await mod.confirm('ladder rules', { preset: 'pauli', apply: 'history' });
    expect((await cleo.say('profile')).text).toContain('**90.9%?**');
    expect((await mod.say('player seed', { player: 'Cleo', rating: 1900 })).text).toContain('from 1% to 99%');
  });

  test('asks before adding an unknown name, and keeps a junior’s age out of the channel', async () => {
    const { mod } = await clubWithOneWin();
    const question = await mod.say('player seed', { player: 'Ana', rating: 1400 });
    expect(question.text).toContain('Did you mean **Anna**?');
    expect((await mod.press(question, 'Confirm')).text).toContain('**Ana** starts this season at 1400.');
    expect(await mod.say('player seed', { player: 'Ana', junior: 2030 })).toMatchObject({ private: true });
    expect((await mod.say('player seed', { player: 'Ana', games: 3 })).text).not.toContain('junior');
    expect((await mod.say('player seed', { player: 'Ana', junior: 14 })).text).toContain('last year as a junior');
  });
});
