import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, openClub } from '../../club.js';

async function threeMembers(options) {
  const club = await openClub(options);
  const [anna, ben, cleo] = club.members('Anna', 'Ben', 'Cleo');
  const counted = async () => (await club.ladder()).history.games.map((game) => game.number);
  return { club, anna, ben, cleo, counted };
}

const report = (member, opponent, result, more = {}) =>
  member.say('report', { opponent, result, colour: 'white', ...more });

describe('a report', () => {
  test('of a win waits for the opponent, who alone is notified', async () => {
    const { anna, ben, counted } = await threeMembers();
    const asked = await report(anna, ben, 'win');
    expect(asked.text).toContain('#1 Anna 1-0 Ben');
    expect(asked.notify).toEqual([ben.id]);
    expect(await counted()).toEqual([]);

    // 80 × (1 − 1 / (1 + 10^(−20/400))) = 37.7
    const confirmed = await ben.press(asked, 'Confirm');
    expect(confirmed.text).toContain('Anna 1500? → 1538? (+38), 1st');
    expect(confirmed.text).toContain('Ben 1500? → 1462? (−38), 2nd');
    expect(confirmed.notify).toEqual([]);
  });

  test('can be answered by nobody else, not even a moderator', async () => {
    const { club, anna, ben, cleo, counted } = await threeMembers();
    const asked = await report(anna, ben, 'draw');
    for (const member of [anna, cleo, club.moderator]) {
      for (const label of ['Confirm', 'Dispute']) expect((await member.press(asked, label)).private).toBe(true);
    }
    expect(await counted()).toEqual([]);
    expect((await club.ladder()).roster.size).toBe(2);
  });

  test('of a loss counts at once, and the winner has two days to dispute it', async () => {
    const { club, anna, ben, cleo, counted } = await threeMembers();
    const [first, second] = [await report(anna, ben, 'loss'), await report(anna, cleo, 'loss')];
    expect(await counted()).toEqual([1, 2]);
    await club.wait(2 * DAY - MINUTE);
    expect((await ben.press(first, 'Dispute')).text).toContain('disputed');
    await club.wait(2 * MINUTE);
    expect((await cleo.press(second, 'Dispute')).text).toContain('ask a moderator');
    expect(await counted()).toEqual([2]);
  });

  test("cannot be disputed again after a moderator's ruling", async () => {
    const { club, anna, ben, counted } = await threeMembers();
    const lost = await report(anna, ben, 'loss');
    await ben.press(lost, 'Dispute');
    await club.moderator.press(await club.moderator.say('game pending'), 'Accept #1');
    expect((await ben.press(lost, 'Dispute')).text).toContain('settled');
    expect(await counted()).toEqual([1]);
  });

  test('without a colour asks for it, also across a restart, and takes one answer', async () => {
    const { club, anna, ben, counted } = await threeMembers();
    const question = await anna.say('report', { opponent: ben, result: 'loss' });
    expect(question.private).toBe(true);
    await club.restart();
    expect((await ben.press(question, 'White')).text).toContain('Only the member who was asked');
    const [first, second] = await Promise.all([anna.press(question, 'Black'), anna.press(question, 'White')]);
    expect(first.text).toContain('#1 Ben 1-0 Anna');
    expect(second.text).toContain('already answered');
    expect(await counted()).toEqual([1]);
  });

  test('names the first-move edge when White loses points by drawing an equal', async () => {
    const { anna, ben } = await threeMembers();
    const drawn = await ben.press(await report(anna, ben, 'draw'), 'Confirm');
    expect(drawn.text).toContain('Anna 1500? → 1498? (−2)');
    expect(drawn.text).toContain('White has a first-move edge of 20');
  });

  test('confirmed late is rated where it was played, and says so', async () => {
    const { anna, ben, cleo, counted } = await threeMembers();
    const asked = await report(anna, ben, 'win');
    await report(cleo, anna, 'loss');
    expect((await ben.press(asked, 'Confirm')).text).toMatch(/order they were played.*Anna is now 1576/s);
    expect(await counted()).toEqual([1, 2]);
  });

  test('confirmed late says so also when the later game has the same date', async () => {
    const { anna, ben, cleo } = await threeMembers();
    const asked = await report(anna, ben, 'win', { played: 'yesterday' });
    await report(cleo, anna, 'loss', { played: 'yesterday' });
    expect((await ben.press(asked, 'Confirm')).text).toContain('Anna is now 1576');
  });

  test("in a thread goes to its channel's ladder", async () => {
    const { club, anna, ben } = await threeMembers();
    await report(anna, ben, 'draw');
    await club.moderator.say('ladder create', { name: 'Blitz', channel: { id: 'blitz', missing: [] } });
    Object.assign(anna, { channel: 'thread', parent: 'blitz' });
    expect((await report(anna, ben, 'loss')).text).toContain('Ladder: Blitz');
  });

  test('is refused against oneself or a bot', async () => {
    const { club, anna } = await threeMembers();
    expect((await report(anna, anna, 'loss')).text).toContain("can't play yourself");
    expect((await report(anna, club.member('Robot', { bot: true }), 'loss')).text).toContain("Bots don't play");
    expect((await club.ladder()).length).toBe(0);
  });

  test('is refused while twenty are unanswered, unless it is a loss', async () => {
    const { club, anna, ben } = await threeMembers();
    for (let guest = 0; guest < 20; guest++) await report(anna, club.member(`Guest ${guest}`), 'win');
    expect((await report(anna, ben, 'win')).text).toContain('20 of your reports');
    expect((await report(anna, ben, 'loss')).text).toContain('#21');
  });
});

describe('played', () => {
  test.each([
    ['yesterday', '2026-03-03T11:00Z'],
    ['2026-3-1', '2026-03-01T11:00Z'],
    ['2026-03-01 19:30', '2026-03-01T18:30Z'],
    ['yesterday 7pm', '2026-03-03T18:00Z'],
    ['2026-02-18', '2026-02-18T11:00Z'],
  ])('%s is %s in Amsterdam', async (played, expected) => {
    const { club, anna, ben } = await threeMembers();
    await club.moderator.say('weekly set', { timezone: 'europe/amsterdam' });
    await report(anna, ben, 'loss', { played });
    expect((await club.ladder()).games.get(1).at).toBe(Date.parse(expected));
  });

  test('today is now while noon is still to come', async () => {
    const { club, anna, ben } = await threeMembers({ at: '2026-03-04T08:15Z' });
    await report(anna, ben, 'loss', { played: '2026-03-04' });
    expect((await club.ladder()).games.get(1).at).toBe(club.now);
  });

  test.each([
    ['2026-03-05', 'in the future'],
    ['2026-03-04 23:00', 'in the future'],
    ['2026-02-17', 'over 14 days ago'],
    ['03/02/2026', 'year first'],
    ['2026-02-30', 'real date'],
    ['2026-03-01 25:00', 'like `18:30`'],
  ])('%s is refused', async (played, cause) => {
    const { anna, ben, counted } = await threeMembers();
    expect(await report(anna, ben, 'loss', { played })).toMatchObject({
      private: true,
      text: expect.stringContaining(cause),
    });
    expect(await counted()).toEqual([]);
  });
});

describe('a game counts once', () => {
  test('when both players report it', async () => {
    const { anna, ben, counted } = await threeMembers();
    await report(anna, ben, 'win');
    expect((await report(ben, anna, 'loss', { colour: 'black' })).text).toContain('#1 Anna 1-0 Ben, confirmed');
    expect(await counted()).toEqual([1]);
  });

  test('when both report it at the same instant', async () => {
    const { anna, ben, counted } = await threeMembers();
    await Promise.all([report(ben, anna, 'loss', { colour: 'black' }), report(anna, ben, 'win')]);
    expect(await counted()).toEqual([1]);
  });

  test('when a request is delivered again, even after a restart', async () => {
    const { club, anna, ben, counted } = await threeMembers();
    const send = () =>
      club.moderator.say('game record', { white: anna.mention, black: ben.mention, result: '1-0' }, 'same');
    await Promise.all([send(), send()]);
    await club.restart();
    expect((await send()).text).toContain('already done');
    expect(await counted()).toEqual([1]);
  });

  test('unless its repeat is called another game, or comes a day later', async () => {
    const { club, anna, ben, counted } = await threeMembers();
    await report(anna, ben, 'loss');
    await anna.press(await report(anna, ben, 'loss'), 'Cancel');
    const question = await report(anna, ben, 'loss');
    await Promise.all([anna.press(question, 'Another game'), anna.press(question, 'Another game')]);
    expect(await counted()).toEqual([1, 2]);
    await club.wait(DAY + HOUR);
    await report(anna, ben, 'loss');
    expect(await counted()).toEqual([1, 2, 3]);
  });

  test.each(['the winner', 'the loser'])('when both call a rematch another game, %s first', async (first) => {
    const { club, anna, ben, counted } = await threeMembers();
    await report(ben, anna, 'loss', { colour: 'black' });
    const asked = [
      [anna, await report(anna, ben, 'win')],
      [ben, await report(ben, anna, 'loss', { colour: 'black' })],
    ];
    for (const [member, question] of first === 'the winner' ? asked : asked.reverse())
      await member.press(question, 'Another game');
    expect(await counted()).toEqual([1, 2]);
    expect((await club.ladder()).games.all).toHaveLength(2);
  });

  test('when the opponent reports it two days later, and is asked for the colour', async () => {
    const { club, anna, ben } = await threeMembers();
    await report(anna, ben, 'win');
    await club.wait(2 * DAY);
    const question = await ben.say('report', { opponent: anna, result: 'loss' });
    expect((await ben.press(question, 'Black')).text).toContain('#1 Anna 1-0 Ben, confirmed');
  });

  test.each([
    ['Another game', [2]],
    ['Confirm #1', [1]],
  ])("but last week's unanswered report does not swallow tonight's game: %s", async (answer, expected) => {
    const { club, anna, ben, counted } = await threeMembers();
    await report(anna, ben, 'win');
    await club.wait(7 * DAY);
    const question = await report(ben, anna, 'loss', { colour: 'black' });
    expect(await counted()).toEqual([]);
    expect((await ben.press(question, answer)).private).toBe(false);
    expect(await counted()).toEqual(expected);
  });

  test('when a disputed game is entered again, which the moderator is told', async () => {
    const { club, anna, ben } = await threeMembers();
    await ben.press(await report(anna, ben, 'win'), 'Dispute');
    await anna.press(await report(ben, anna, 'draw', { colour: 'black' }), 'Confirm');
    expect((await club.moderator.say('game pending')).text).toContain('entered again, as #2 Anna ½-½ Ben');
  });

  test('when it is reported again days later with its date', async () => {
    const { club, anna, ben } = await threeMembers();
    await report(anna, ben, 'loss');
    await club.wait(3 * DAY);
    expect((await report(ben, anna, 'win', { colour: 'black', played: '2026-03-04' })).labels).toContain(
      'Another game',
    );
  });

  test('when the two disagree, and the second can dispute the first', async () => {
    const { club, anna, ben } = await threeMembers();
    await report(anna, ben, 'win');
    const question = await report(ben, anna, 'win', { colour: 'black' });
    expect((await ben.press(question, 'Dispute #1')).text).toContain('#1 Anna 1-0 Ben, disputed');
    expect((await club.ladder()).games.all).toHaveLength(1);
  });
});

describe('/undo', () => {
  test('takes back a waiting report, whose button then counts nothing', async () => {
    const { anna, ben, counted } = await threeMembers();
    const asked = await report(anna, ben, 'win');
    expect((await anna.say('undo')).text).toContain('#1 Anna 1-0 Ben, taken back');
    expect((await ben.press(asked, 'Confirm')).text).toContain('taken back');
    expect(await counted()).toEqual([]);
  });

  test('takes back the report that a question names, though it is not the last', async () => {
    const { club, anna, ben, cleo } = await threeMembers();
    await report(anna, ben, 'win');
    await report(anna, cleo, 'win');
    expect((await report(anna, ben, 'draw')).text).toContain('`/undo game:1`');
    expect((await ben.say('undo', { game: 1 })).text).toContain('no report #1');
    await anna.say('undo', { game: 1 });
    expect((await club.ladder()).games.all.map(({ status }) => status)).toEqual(['withdrawn', 'waiting']);
  });

  test('takes back a loss only within ten minutes, and only for its reporter', async () => {
    const { club, anna, ben, cleo, counted } = await threeMembers();
    await report(anna, ben, 'loss');
    await report(cleo, ben, 'loss');
    expect((await ben.say('undo')).text).toContain('no report');
    await club.wait(9 * MINUTE);
    expect((await anna.say('undo')).text).toContain('Anna 1458 → 1500');
    await club.wait(2 * MINUTE);
    expect((await cleo.say('undo')).text).toContain('Ask a moderator');
    expect(await counted()).toEqual([2]);
  });
});

describe('silence', () => {
  test('brings one reminder after a day, and a moderator two days later, and never a confirmation', async () => {
    const { club, anna, ben, counted } = await threeMembers();
    await club.moderator.say('weekly off');
    await report(anna, ben, 'win');
    await club.wait(DAY - MINUTE);
    expect(club.posts).toEqual([]);
    await club.restart();
    await club.wait(2 * MINUTE);
    expect(club.posts).toMatchObject([{ channel: 'general', notify: [ben.id], labels: ['Confirm', 'Dispute'] }]);
    await club.wait(DAY);
    expect((await club.moderator.say('game pending')).text).not.toContain('no answer to the reminder');
    await club.wait(DAY + MINUTE);
    expect((await club.moderator.say('game pending')).text).toContain('no answer to the reminder');
    await club.wait(30 * DAY);
    expect(club.posts).toHaveLength(1);
    expect(await counted()).toEqual([]);
  });
});
