// Games that a ladder of singles on even terms cannot rate.
import { describe, expect, test } from 'vitest';
import { answer, games, pgn, questionOn, read, told } from './files.js';

const sheet = (header, ...rows) => [`Date;${header}`, ...rows.map((row) => `2026-01-13;${row}`)].join('\n');
const tally = async (data, options) => {
  const file = await read(data, options);
  expect(file.badRows).toEqual([]);
  return { rated: file.games.length, ...file.unrated };
};

describe('doubles', () => {
  test.each(['/', ' & ', '+', ' and ', ' und ', ' y ', ', ', ' - '])(
    'are left out with "%s" between partners',
    async (and) => {
      const rows = ['Ann;Ben', `Ann${and}Cy;Ben${and}Di`, `Ed${and}Ann;Cy${and}Ben`, 'Cy;Di'];
      const file = await read(sheet('Winner;Loser', ...rows));
      expect(file).toMatchObject({ names: ['Ann', 'Ben', 'Cy', 'Di'], unrated: { doubles: 2 } });
    },
  );

  test.each([
    ['Bodø/Glimt;Brighton & Hove Albion', 'Brighton & Hove Albion U21;Bodø/Glimt 2'],
    ['Trinidad and Tobago;Serbia and Montenegro', 'Serbia;Bosnia and Herzegovina'],
    ['Smith, Ann;Smith, Ben', 'Jones, Ann;Jones, Ben'],
  ])('are not seen in %s', async (...rows) =>
    expect(await tally(sheet('Winner;Loser', ...rows))).toEqual({ rated: 2 }),
  );

  test.each([
    ['Team 1 Player 1;Team 1 Player 2;Team 2 Player 1;Team 2 Player 2;Score'],
    ['Player 1 Team A;Player 2 Team A;Player 1 Team B;Player 2 Team B;Score'],
    ['Spieler 1 Heim;Spieler 2 Heim;Spieler 1 Gast;Spieler 2 Gast;Ergebnis'],
    ['Player 1;Player 2;Player 3;Player 4;Score'],
    ['Winner 1;Winner 2;Loser 1;Loser 2;Score'],
    ['Winner;Winner partner;Loser;Loser partner;Score'],
    ['Player;Partner;Opponent 1;Opponent 2;Score'],
    ['Red defense;Red offense;Blue defense;Blue offense;Score'],
    ['A1;A2;B1;B2;Score'],
    ['Jugador 1A;Jugador 1B;Jugador 2A;Jugador 2B;Resultado'],
    ['Name;Name;Name;Name;Score'],
    ['Team 1;;Team 2;;Score'],
  ])('are told from singles under %s', async (header) => {
    const data = sheet(header, 'Ann;Ben;Cy;Di;10-4', 'Ann;;Cy;;10-7', 'Di;Ann;Ben;;10-2');
    expect(await games(data)).toEqual([expect.stringContaining('Ann 1-0 Cy')]);
    expect((await read(data)).unrated).toEqual({ doubles: 2 });
  });

  test('are seen or asked about under unknown titles', async () => {
    const header = 'Eka;Toka;Kolmas;Neljäs;Tulos';
    const mixing = sheet(header, 'Ann;Ben;Cy;Di;10-4', 'Ben;Cy;Di;Ann;3-10', 'Cy;Di;Ann;Ben;10-8');
    await expect(read(mixing)).rejects.toThrow('3 games of doubles');
    const apart = sheet(header, 'Ann;Ben;Ed;Flo;10-4', 'Ben;Cy;Gus;Hal;3-10');
    await expect(read(apart, answer(await questionOn(apart), 'Doubles'))).rejects.toThrow('2 games of doubles');
  });

  test('are marked by a word, and a referee is no partner', async () => {
    const rows = ['Ann;Ben;Singles;Cy;Di', 'Aces;Kings;Doubles;Ann;Ben'];
    expect(await tally(sheet('Winner;Loser;Type;Referee;Scorer', ...rows))).toEqual({ rated: 1, doubles: 1 });
  });
});

describe('a handicap', () => {
  test.each([
    ['Handicap', ['', '0', '-', 'even', 'No handicap', 'Even game', 'Hirate'], ['2', '-1', 'H9']],
    ['Vorgabe', ['keine', '0:0'], ['0:3']],
    ['Odds', ['', 'none'], ['knight', 'pawn and move', 'rook']],
    ['Hcp A;Hcp B', ['0;0', '7;7', ';'], ['0;14', '7;']],
  ])('under %s leaves a game out', async (title, even, uneven) => {
    const data = sheet(`Winner;Loser;${title}`, ...[...even, ...uneven].map((cell) => `Ann;Ben;${cell}`));
    expect(await tally(data)).toEqual({ rated: even.length, handicap: uneven.length });
  });

  test("is not a bookmaker's odds, nor in a column that is to be ignored", async () => {
    expect(await tally(sheet('Winner;Loser;Odds', 'Ann;Ben;1.85'))).toEqual({ rated: 1 });
    expect(await tally(sheet('Winner;Loser;Handicap', 'Ann;Ben;4'), { columns: '-=Handicap' })).toEqual({ rated: 1 });
  });

  test.each([
    { Handicap: '3' },
    { Odds: 'Knight' },
    { Variant: 'Odds Chess' },
    { WhiteTimeControl: '60', BlackTimeControl: '300' },
    { FEN: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1' },
  ])('in a PGN is %o', async (tags) =>
    expect(await tally(pgn(tags) + pgn({ Handicap: '0' }))).toEqual({ rated: 1, handicap: 1 }),
  );
});

describe("a site's PGN", () => {
  let made = 0;
  const lichess = (tags, moves) =>
    pgn({ Site: `https://lichess.org/game${1000 + made++}`, TimeControl: '300+0', ...tags }, moves);
  const chesscom = (tags) => pgn({ Event: 'Live Chess', Site: 'Chess.com', TimeControl: '300', ...tags });
  const ladder = (variant, ...speeds) => ({ siteGames: { variant, speeds } });

  test.each([
    ['aborted', lichess({ Termination: 'Abandoned' }, '1. e4 1-0')],
    ['irregular', lichess({ Termination: 'Rules infraction' })],
    ['computer', lichess({ Black: 'lichess AI level 3' })],
    ['computer', lichess({ BlackTitle: 'BOT' })],
    ['computer', chesscom({ Event: 'Play vs Bot' })],
    ['computer', chesscom({ Link: 'https://www.chess.com/game/computer/12345' })],
    ['anonymous', lichess({ White: 'Anonymous' })],
    ['anonymous', chesscom({ White: 'Guest0123456789' })],
    ['variant', lichess({ Variant: 'King of the Hill' })],
    ['variant', chesscom({ FEN: '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1' })],
    ['doubles', chesscom({ Variant: 'Bughouse' })],
  ])('leaves out what is %s (%#)', async (kind, game) =>
    expect(await tally(game + lichess({}), ladder('standard'))).toEqual({ rated: 1, [kind]: 1 }),
  );

  test('keeps a game that was left midway, and over the board one lost to a phone', async () => {
    const text =
      chesscom({ Termination: 'Ann won - game abandoned' }) +
      pgn({ Termination: 'Rules infraction', TimeControl: '60' });
    expect(await tally(text, ladder('standard', 'blitz'))).toEqual({ rated: 2 });
  });

  test("gives the ladder's variant, or else the commonest, and offers the others", async () => {
    const text =
      lichess({ Variant: 'Standard' }) + lichess({ Variant: 'Three-check' }) + chesscom({ Variant: '3-Check' });
    expect(await tally(text)).toEqual({ rated: 2, variant: 1 });
    expect(await tally(text, ladder('standard'))).toEqual({ rated: 1, variant: 2 });
    const asked = await questionOn(text, ladder('chess960'));
    expect(await tally(text, { ...ladder('chess960'), ...answer(asked, 'All variants') })).toEqual({ rated: 3 });
  });

  test.each([
    ['bullet', lichess({ TimeControl: '120+1' })],
    ['blitz', lichess({ TimeControl: '180+0' })],
    ['rapid', lichess({ TimeControl: '300+5' })],
    ['blitz', chesscom({ TimeControl: '300+5' })],
    ['classical', lichess({ TimeControl: '1800+0' })],
    ['rapid', chesscom({ TimeControl: '1800' })],
    ['classical', chesscom({ TimeControl: '1800' })],
    ['correspondence', lichess({ TimeControl: '-' })],
    ['correspondence', chesscom({ TimeControl: '1/86400' })],
  ])('knows %s as its site does (%#)', async (speed, game) => {
    expect(await tally(game, ladder('standard', speed))).toEqual({ rated: 1 });
    await expect(read(game, ladder('standard', speed === 'bullet' ? 'blitz' : 'bullet'))).rejects.toThrow(
      'another speed',
    );
  });

  test.each([
    ['2025.10.01', '2025-10-01'],
    ['2026.01.12', '2026-01-13'],
    ['2025.??.??', '2026-01-13'],
  ])('with the Date %s beside a UTCDate was played on %s', async (date, day) => {
    const file = await read(pgn({ Date: date, UTCDate: '2026.01.13', UTCTime: '01:00:00' }));
    expect(told(file)).toEqual([`${day} Ann 1-0 Ben`]);
  });
});

test('ratings are no part of a name, but a year that tells namesakes apart is', async () => {
  const rated = pgn({ White: 'Ann (1500)', Black: 'Ben [980?]' }) + pgn({ White: 'Ann (1512)', Black: 'Ben (975)' });
  expect((await read(rated)).names).toEqual(['Ann', 'Ben']);
  expect((await read(pgn({ White: 'Jo (1961)', Black: 'Jo (1994)' }))).names).toEqual(['Jo (1961)', 'Jo (1994)']);
});
