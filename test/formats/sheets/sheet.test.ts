import { describe, expect, test } from 'vitest';
import { checkSize } from '../../../src/formats/size.js';
import { folded, VOCABULARIES } from '../../../src/formats/words/words.js';
import { answer, games, questionOn, read, told } from '../files.js';

const CLEAN = 'date,white,black,result\n2026-01-13,Zoë,René,1-0\n2026-01-20,René,Ann,1/2-1/2\n2026-02-03,Ann,Zoë,0-1\n';
const GAMES = ['2026-01-13 Zoë 1-0 René', '2026-01-20 René ½ Ann', '2026-02-03 Ann 0-1 Zoë'];
const NEUTRAL = GAMES.map((game) => `${game}~`);
const HEADER = 'date,white,black,result\n';

const withResults = (title, ...results) =>
  CLEAN.replace('result', title).replace(/1-0|1\/2-1\/2|0-1/g, () => results.shift());
const withDates = (...dates) => CLEAN.replace(/2026-\d\d-\d\d/g, () => `"${dates.shift()}"`);

describe('the same games', () => {
  test.each(
    Object.entries({
      'with semicolons and decimal commas': withResults('result', '1', '0;5', '0')
        .replaceAll(',', ';')
        .replace('0;5', '0,5'),
      'with an unquoted decimal comma': withResults('result', '1', '0,5', '0'),
      'in UTF-16 with tabs': Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le'),
      'in Windows-1252': Buffer.from(CLEAN.replace('1/2-1/2', '½-½').replaceAll('\n', '\r\n'), 'latin1'),
      'as a Markdown table': CLEAN.replaceAll(',', ' | ').replace('\n', '\n---|---|---|---\n'),
      'under a title, with a total and the header again': `sep=,\nClub 2026,,,\n,,,\n${CLEAN}\n${HEADER}Total,,3,\n`,
      'in German':
        'Ergebnis;Schwarz;Weiß;Datum\n1:0;René;Zoë;13.01.26\nremis;Ann;René;20.01.26\n0 : 1;Zoë;Ann;03.02.26',
      'in Dutch':
        'Datum;Witspeler;Rating wit;Zwartspeler;Uitslag\ndi 13 januari 2026;Zoë;1800;René;1 - 0\n20-1-2026;René;1700;Ann;½ – ½\n3 feb. 2026;Ann;1600;Zoë;0 - 1',
      'with home, away and goals': withResults('Home goals,Away goals', '3,1', '0,0', '9,10').replace(
        'white,black',
        'Home team,Away team',
      ),
      'with goals in one cell': withResults('score', '2-1', '0-0', '9-10'),
      'with a result over three cells': withResults('result,,', '1,-,0', '½,-,½', '0,-,1'),
      'with results that a spreadsheet took for times': withResults('result', '01:00:00', '01:01:00', '00:01:00'),
      'with guarded results': withResults('result', "'1-0", '"=""1/2-1/2"""', ' 0-1'),
      "with White's score alone": withResults('white score', '1.0', '0.5', '0.0'),
      'with a winner by name': withResults('winner', 'zoë', 'Draw', 'Zoë'),
      'with a winner by colour': withResults('winner', 'white', 'draw', 'black'),
      'with 1, X and 2': withResults('result', '1', 'X', '2'),
      'with results as in go': withResults('result', 'W+6.5', 'Jigo', 'B+R'),
      'with tie-breaks': withResults('score', '"7-6 (7-4), 4-6, 6-1"', 'draw', '6-3 6-7 (4) [8-10]'),
      'with slashes and spaces in sets': withResults('score', '6/3 6/4', 'draw', '5 - 11; 7 - 11'),
      'with the sets in brackets': withResults('score', '"2-1 (11-5, 9-11, 11-3)"', 'draw', '0:2 (5:11/7:11)'),
      'with H, D and A': withResults('FTR', 'H', 'D', 'A'),
      'with a colour column':
        'date,player,opponent,colour,result\n2026-01-13,René,Zoë,black,loss\n2026-01-20,René,Ann,white,draw\n2026-02-03,Zoë,Ann,black,0-1',
      'with every game from both sides':
        'date,name,opponent,colour,result\n2026-01-13,Zoë,René,w,W\n2026-02-03,Zoë,Ann,b,W\n2026-01-13,René,Zoë,b,L\n2026-01-20,René,Ann,w,D\n2026-01-20,Ann,René,b,D\n2026-02-03,Ann,Zoë,w,L',
      'with a friendly among them': `${CLEAN.replace('result', 'result,Rated?').replace('1-0', '1-0,yes')}2026-02-04,Ann,René,1-0,no`,
      'under dated headings':
        'Round 1 - 13 January 2026\nwhite,black,result\nZoë,René,1-0\nRound 2 - 20 January 2026\nRené,Ann,draw\n3 February 2026\nAnn,Zoë,0-1',
      'with the year, month and day apart': CLEAN.replace('date', 'year,month,day').replace(/2026-(..)-/g, '2026,$1,'),
      'in French':
        'Date de la partie;Blancs;Noirs;Résultat\nmar. 13 janv. 2026;Zoë;René;1-0\n20 janvier 2026 à 19h30;René;Ann;nulle\n3 févr. 2026;Ann;Zoë;0-1',
      'in Spanish':
        'Fecha;Blancas;Negras;Resultado\nmartes, 13 de enero de 2026;Zoë;René;ganan blancas\n20-ene-26;René;Ann;tablas\n3 feb 2026;Ann;Zoë;ganan negras',
      'in Italian':
        'Data;Bianco;Nero;Esito\n13 gennaio 2026;Zoë;René;1-0\n20-gen-26;René;Ann;patta\nmar 3 feb 2026;Ann;Zoë;0-1',
      'in Portuguese':
        'Data;Brancas;Pretas;Vencedor\nterça-feira, 13 de janeiro de 2026;Zoë;René;Zoë\n20/jan/26;René;Ann;empate\n3 de fev. de 2026;Ann;Zoë;Zoë',
      'with months in further languages': withDates('13 stycznia 2026', '20 января 2026 г.', '2026年2月3日'),
      'with six-digit dates': withDates(130126, 200126, '030226'),
      'under labelled dates':
        'Date,2026-01-13\nwhite,black,result\nZoë,René,1-0\nDate,2026-01-20\nRené,Ann,draw\nDatum: 3.2.2026\nAnn,Zoë,0-1'.replace(
          '3.2.2026',
          '3. Februar 2026',
        ),
      'with American dates': withDates('1/13/26', '1/20/26', '2/3/26'),
      'with dates in words': withDates('Tuesday, January 13th, 2026', '20. Januar 2026', '03-Feb-26'),
      "with a spreadsheet's day numbers": withDates(46035, 46042, 46056),
      'with Unix times and compact dates': withDates(1768305600, 20260120, 1770120000000),
      'with names in other capitals and spacing': CLEAN.replace('René,Ann', ' RENE\u0301 ,Ann'),
    }),
  )('%s', async (_, data) => expect(await games(data)).toEqual(GAMES));

  test.each(
    Object.entries({
      'player 1 and 2': CLEAN.replace('white,black', 'Player 1,Player 2'),
      'no header': CLEAN.replace(HEADER, ''),
      'no header and two scores': withResults('', '3,1', '2,2', '1,2').replace(/.*\n/, ''),
      'no header and a winner': withResults('', 'Zoë', 'draw', 'Zoë').replace(/.*\n/, ''),
      'both players in one cell': CLEAN.replace('white,black', 'game').replace(/(Zoë|René|Ann),(?=\D)/g, '$1 vs '),
      'a header in another language': CLEAN.replace(HEADER, 'päivä,valkea,musta,tulos\n'),
      sets: withResults('score', '6-3 4-6 7-6(5)', 'draw', '"9-11, 11-5, 8-11"').replace('white,black', 'Name,Name'),
    }),
  )('but neutral, with %s', async (_, data) => expect(await games(data)).toEqual(NEUTRAL));
});

test('a winner and a loser win, unless the score is level', async () => {
  const data =
    'date,winner,loser,score\n2026-01-13,Ann,Ben,3-6 7-5 ret.\n2026-01-14,Ben,Ann,½ - ½\n2026-01-15,Ann,Ben,w/o';
  expect(await games(data)).toEqual(['2026-01-13 Ann 1-0 Ben~', '2026-01-14 Ben ½ Ann~']);
});

test('players may be called like titles or results', async () => {
  expect(await games('2026-01-13,Player 1,Player 2,1\n2026-01-14,Player 2,Player 1,0')).toHaveLength(2);
  expect(await games(`${HEADER}2026-01-13,White,Black,1-0`)).toEqual(['2026-01-13 White 1-0 Black']);
  expect(await games(`${HEADER}2026-01-13,2,1,1\n2026-01-14,3,2,0`)).toEqual([
    '2026-01-13 2 1-0 1',
    '2026-01-14 3 0-1 2',
  ]);
  expect(await games('date,white,black,winner\n2026-01-13,B,W,B')).toEqual(['2026-01-13 B 1-0 W']);
});

describe('playing order', () => {
  const order = async (data, options = {}) => (await games(data, options)).map((game) => game.split(' ')[1]).join('');

  test('is reversed within a day too when the newest comes first', async () => {
    expect(await order(`${HEADER}2026-01-20,C,X,1-0\n2026-01-13,B,X,1-0\n2026-01-13,A,X,1-0`)).toBe('ABC');
  });
  test('follows the rounds when only the days were sorted newest first', async () => {
    expect(await order(`round,${HEADER}3,2026-01-20,C,X,1-0\n1,2026-01-13,A,X,1-0\n2,2026-01-13,B,X,1-0`)).toBe('ABC');
  });
  test('ignores a number that only counts the rows', async () => {
    expect(await order(`#,${HEADER}1,2026-01-20,C,X,1-0\n2,2026-01-13,B,X,1-0\n3,2026-01-13,A,X,1-0`)).toBe('ABC');
  });
  test('can be stated for a single day', async () => {
    expect(await order(`${HEADER}2026-01-13,B,X,1-0\n2026-01-13,A,X,1-0`, { order: 'newest-first' })).toBe('AB');
  });
});

test("a day is its noon and a time is the club's own, summer and winter", async () => {
  const dates = [
    '2026-01-13',
    '2026-03-29 1:30',
    '2026-03-29 7:30 PM',
    '2026-07-01T10:00:00Z',
    '2026-07-02 10:00:00-04:00',
  ];
  const file = await read(HEADER + dates.map((date) => `${date},Ann,Ben,1-0\n`).join(''), {
    timezone: 'Europe/Amsterdam',
  });
  expect(file.games.map(({ at }) => new Date(at).toISOString().slice(5, 16))).toEqual([
    '01-13T11:00',
    '03-29T00:30',
    '03-29T17:30',
    '07-01T10:00',
    '07-02T14:00',
  ]);
});

test('a date on the first game of each evening holds for the rest', async () => {
  const data = `${HEADER}2026-01-13,Ann,Ben,1-0\n,Cy,Di,1-0\n2026-01-20,Ann,Cy,1-0\n,Ben,Di,1-0`;
  expect((await games(data)).map((game) => game.slice(8, 10))).toEqual(['13', '13', '20', '20']);
});

describe('what cannot be decided is asked about, and an option settles it', () => {
  test.each([
    [
      'day and month',
      withDates('01/02/2026', '01/03/2026', '01/04/2026'),
      /Row 2: .*day, month and year.*01\/02\/2026/,
      { dates: 'month-first' },
      '2026-01-02 Zoë 1-0 René',
    ],
    ['dates in both orders', withDates('13/01/2026', '13/01/2026', '01/20/2026'), /day, month and year/, undefined, ''],
    [
      'a short year in front',
      withDates('26-01-13', '26-01-20', '26-02-03'),
      /day, month and year/,
      { dates: 'year-first' },
      GAMES[0],
    ],
    [
      'results turned into dates',
      withResults('result', 'Jan-00', '1/2-1/2', '0-1'),
      /Row 2: The result "Jan-00" is a date/,
      { results: 'day-first' },
      GAMES[0],
    ],
    [
      'scores turned into dates',
      withResults('score', '3-Jan', '1-Jan', '1-Feb'),
      /is a date/,
      { results: 'day-first' },
      GAMES[0],
    ],
    [
      'two names and nothing else',
      '2026-01-13,Zoë,René\n2026-01-14,Ann,René',
      /which column has the result/,
      { columns: 'date,winner,loser' },
      NEUTRAL[0],
    ],
    [
      'a round beside a score',
      '2026-01-13,Zoë,René,1,1\n2026-01-14,Ann,René,1,0',
      /which column has the result/,
      { columns: 'date,white,black,-,result' },
      GAMES[0],
    ],
    [
      '1 and 0 under an unknown title',
      withResults('upset', 1, 0, 0),
      /which column has the result/,
      { columns: 'result=Upset' },
      GAMES[0],
    ],
    [
      'goals with the away side first',
      'date,away,home,score\n2026-01-13,Zoë,René,3-1',
      /whose score is first/,
      { columns: 'player1=B,player2=C' },
      NEUTRAL[0],
    ],
    [
      'two results',
      withResults('result,outcome', '0-1,1-0', '1-0,1-0', '1-0,1-0'),
      /Columns D .* and E .* could each be/,
      { columns: 'result=E' },
      GAMES[0],
    ],
  ])('%s', async (_, data, question, answer, first) => {
    await expect(read(data)).rejects.toThrow(question);
    if (answer) expect((await games(data, answer))[0]).toBe(first);
  });

  test.each([
    ['2, 1 and 0', withResults('result', 2, 1, 0), '2=1-0, 1=draw, 0=0-1'],
    ['3, 1 and 0', withResults('result', 3, 1, 0), '3=1-0, 1=draw, 0=0-1'],
    ['1, 0 and -1', withResults('result', 1, 0, -1), '1=1-0, 0=draw, -1=0-1'],
    ['an empty winner', withResults('winner', 'Zoë', '', 'Zoë'), 'blank=draw'],
  ])('%s', async (_, data, results) => {
    if (!results.startsWith('blank')) expect((await read(data)).games).toEqual([]);
    expect((await read(data)).offers).toMatchObject([{ option: 'results' }]);
    expect(await games(data, { results })).toEqual(GAMES);
  });
});

test('byes, forfeits and unfinished games are counted and not rated', async () => {
  const rows = ['Ann,bye,1-0', 'Ann,,bye', 'Ann,Ben,+/-', 'Ann,Ben,1-0 ff', 'Ann,Ben,0-0', 'Ann,Ben,*', 'Ann,Ben,'];
  const file = await read(CLEAN + rows.map((row) => `2026-02-10,${row}\n`).join(''));
  expect(told(file)).toEqual(GAMES);
  expect(file.unrated).toEqual({ bye: 2, forfeit: 3, unfinished: 2 });
});

test('each bad row is named, as the spreadsheet numbers it', async () => {
  const rows = [
    '2026-02-30,Ann,Ben,1-0',
    '',
    '2026-02-10,Ann,ann,1-0',
    '2026-02-10,Ann,,1-0',
    ',Ann,Ben,1-0',
    '2062-02-10,Ann,Ben,1-0',
    '2026-02-10,Ann,Ben,1-2',
    '2026-02-10,Smith, Ann,Ben,1-0',
  ];
  const file = await read(CLEAN + rows.join('\n'), { now: Date.UTC(2026, 5) });
  expect(told(file)).toEqual(GAMES);
  expect(file.badRows.map(({ where, cause }) => `${where}: ${cause}`)).toEqual(
    [
      /^Row 5: "2026-02-30" is not/,
      /^Row 7: .* both sides/,
      /^Row 8: .* name is missing/,
      /^Row 9: The date is missing/,
      /^Row 10: .* future/,
      /^Row 11: "1-2"/,
      /^Row 12: It has more cells/,
    ].map((cause) => expect.stringMatching(cause)),
  );
});

test.each([
  ['', /empty/],
  [HEADER, /no finished game/],
  [`${CLEAN}2026-02-10,"Ann,Ben,1-0\n2026-02-11,Ann,Ben,1-0\n`, /Row 5: A quotation mark/],
  ['Player,Played,Won,Lost\nAnn,3,2,1\nBen,3,1,2', /which two columns/],
  ['Date,Black,Result,Event\n2026-01-13,Ann,1-0,Cup', /which two columns/],
  ['%PDF-1.7', /not a list of games/],
  [Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old Excel file/],
  [
    HEADER + Array.from({ length: 10_001 }, (_, at) => `2026-01-13,A${at},B${at},1-0\n`).join(''),
    /more than 20,000 players/,
  ],
])('a file that is no use is refused with its cause (%#)', (data, cause) => expect(read(data)).rejects.toThrow(cause));

describe('a result goes to the right player', () => {
  // In each, Ann beats Ben and then loses to Cy.
  const winners = async (header, first, second, options = {}) => {
    const file = await read(`date,${header}\n2026-01-13,${first}\n2026-01-14,${second}`, options);
    expect(file.badRows).toEqual([]);
    return file.games.map(({ white, black, score, neutral }) => {
      const colour = neutral ? '' : score ? ' with White' : ' with Black';
      return file.names[score ? white : black] + colour;
    });
  };

  test.each([
    ['Player,Opponent,Colour,Winner', 'Ann,Ben,Black,Black', 'Ann,Cy,Black,White'],
    ['Player,Opponent,Colour,Winner', 'Ann,Ben,B,B', 'Ann,Cy,B,W'],
    ['Player,Opponent,Colour,Result', 'Ann,Ben,B,W', 'Ann,Cy,B,L'],
    ['Player,Opponent,Colour,Result', 'Ann,Ben,Black,Black wins', 'Ann,Cy,Black,1–0'],
    ['Player,Opponent,Colour,Score', 'Ann,Ben,Away,1-0', 'Ann,Cy,Away,1-3'],
    ['Your name,Opponent,What colour did you play?,Result', 'Ann,Ben,Black,I won', 'Ann,Cy,Black,I lost'],
    ['Who played black?,Who played white?,Result', 'Ann,Ben,Black won', 'Ann,Cy,White won'],
    ['Player 1 (Black),Player 2 (White),Result', 'Ann,Ben,Black', 'Ann,Cy,White'],
    ['Player 1,Player 2,White,Result', 'Ann,Ben,Ben,0-1', 'Cy,Ann,Cy,1-0'],
    ['Winner,Loser,Winner colour', 'Ann,Ben,Black', 'Cy,Ann,White'],
    ['Away,Score,Home,Score', 'Ann,3,Ben,1', 'Ann,0,Cy,3'],
    ['Black,White,Score 1,Score 2', 'Ann,Ben,3,1', 'Ann,Cy,0,3'],
    ['Away,Home,Home goals,Away goals', 'Ann,Ben,1,3', 'Ann,Cy,3,0'],
    ['White,Black,Result,,Name,Won,Drawn,Lost', 'Ben,Ann,0-1,,Ann,1,1,1', 'Cy,Ann,1-0,,Ben,0,0,1'],
    ['White,Black,White won,Black won', 'Ben,Ann,,x', 'Cy,Ann,✓,'],
    ['white,black,white_result,black_result', 'Ben,Ann,resigned,win', 'Cy,Ann,win,timeout'],
    ['Player,Opponent,Colour,Won,Lost', 'Ann,Ben,B,2,1', 'Ann,Cy,B,1,3'],
    ['Player,Opponent,Colour,My score,Opponent score', 'Ann,Ben,B,2,1', 'Ann,Cy,B,1,3'],
    ['White,Black,Game', 'Ben,Ann,0-1', 'Cy,Ann,1-0'],
    ['White,Black,Result', 'Ben (1432),Ann (1500),0-1', 'Cy (980),Ann (1512),1-0'],
    ['White,Black,Score,Loser', 'Ben,Ann,11-5,Ben', 'Cy,Ann,11-5,Ann'],
    ['Blancs,Noirs,Vainqueur', 'Ben,Ann,Noirs', 'Cy,Ann,Blancs'],
    ['Blancas,Negras,Ganador', 'Ben,Ann,N', 'Cy,Ann,B'],
    ['Bianco,Nero,Risultato', 'Ben,Ann,Vince il nero', 'Cy,Ann,Vince il bianco'],
    ['Joueur,Adversaire,Couleur,Résultat', 'Ann,Ben,N,V', 'Ann,Cy,N,D'],
    ['Jogador,Adversário,Cor,Resultado', 'Ann,Ben,Pretas,Vitória', 'Ann,Cy,Pretas,Derrota'],
    ['Equipo local,Equipo visitante,Goles local,Goles visitante', 'Ben,Ann,0,2', 'Cy,Ann,3,1'],
    ['White,Black,Winner', 'Ben (1432),Ann (1500),Ann', 'Cy (980),Ann (1512),Cy'],
    ['Home,Away,Set 1,Set 2,Set 3', 'Ben,Ann,6-3,6-7(4),[8-10]', 'Cy,Ann,6-0,6-1,'],
    ['Home,Away,1st set,2nd set,3rd set,Winner', 'Ben,Ann,6-3,2-1,,Ann', 'Cy,Ann,6-0,6-1,,'],
    ['Heim,Gast,1. Satz,,2. Satz,,3. Satz,', 'Ben,Ann,11,3,9,11,8,11', 'Cy,Ann,11,0,11,1,,'],
    ['Home,Away,Away set 1,Away set 2,Home set 1,Home set 2', 'Ben,Ann,6,7,3,5', 'Cy,Ann,0,1,6,6'],
    ['Home,Away,Game 1,Game 2,Game 3', 'Ben,Ann,Ben,Ann,Ann', 'Cy,Ann,Cy,Cy,'],
    ['Heim,Gast,Erät 1,Erät 2', 'Ben,Ann,1,3', 'Cy,Ann,3,2'],
    ['Bianco,Nero,Chi ha vinto?', 'Ben,Ann,Ann', 'Cy,Ann,Cy'],
    ['Casa,Ospite,Set 1,Set 2', 'Ben,Ann,1,3', 'Cy,Ann,3,2'],
  ])('under %s: %s', async (header, first, second) =>
    expect(await winners(header, first, second)).toEqual(['Ann with Black', 'Cy with White']),
  );

  test.each([
    ['Defender,Challenger,Result', 'Ann,Ben,3-1', 'Ann,Cy,0-3', 'player1=B,player2=C'],
    ['Black,White,Result', 'Ann,Ben,win', 'Ann,Cy,loss', 'player1=B,player2=C'],
    ['Player 1,Player 2,Score,Champion', 'Ann,Ben,11-5,Ann', 'Ann,Cy,11-5,Cy', 'winner=E'],
  ])('under %s, once it has been asked for', async (header, first, second, columns) => {
    const { choices } = await questionOn(`date,${header}\n2026-01-13,${first}\n2026-01-14,${second}`);
    expect(choices).toContainEqual({ value: columns, label: expect.stringMatching(/^Ann beat Ben/) });
    expect(await winners(header, first, second, { columns })).toEqual(['Ann', 'Cy']);
  });

  test.each([
    ['White,Black,Result,Winner', 'Ann,Ben,0-1,Ann', /winner does not fit/],
    ['Home,Away,Home goals,Away goals,Result', 'Ann,Ben,1,2,W', /scores do not fit/],
    ['Player A,Player B,Sets A,Sets B', 'Bonus,Ann,-1,-1', /"-1" is not a score/],
    ['Player 1,Player 2,Set 1,Set 2,Set 3', 'Ann,Ben,6-3,4-6,', /sets are level/],
    ['Player 1,Player 2,Set 1,Set 2', 'Ann,Ben,6-3,2-1 ret.', /not the score of a set/],
    ['White,Black,Result', 'Ann,#N/A,1-0', /formula's error/],
  ])('or to nobody, under %s: %s', async (header, row, cause) =>
    expect((await read(`date,${header}\n2026-01-13,${row}`)).badRows[0].cause).toMatch(cause),
  );

  test('or to both, when the notes beside a winner and a loser say "draw"', async () =>
    expect(await games('date,winner,loser,notes\n2026-01-13,Ann,Ben,Draw')).toEqual(['2026-01-13 Ann ½ Ben~']));

  test('and 0 beside 0 is a double forfeit where a draw is ½ beside ½', async () => {
    const file = await read('white,black,white score,black score\nAnn,Ben,0.5,0.5\nAnn,Cy,0,0');
    expect([file.games.length, file.unrated.forfeit]).toEqual([1, 1]);
  });
});

test.each([
  ['durations', ['12:30', '05:10', '45:02'], 'ABC'],
  ['time controls', ['10:00', '3:00', '5:00'], 'ABC'],
  ['evening times', ['20:30', '19:00', '21:15'], 'BAC'],
  ['morning times', ['10:30 am', '9:00 am', '11:15 am'], 'BAC'],
  ['times, newest first', ['12:40', '12:20', '12:05'], 'CBA'],
])('a "Time" column of %s gives the right order', async (_, times, order) => {
  const rows = times.map((time, at) => `2026-01-13,${'ABC'[at]},X,1-0,${time}`);
  const found = await games(['Date,White,Black,Result,Time', ...rows].join('\n'));
  expect(found.map((game) => game.split(' ')[1]).join('')).toBe(order);
});

test('too many games are refused by a count of the rows or tags', async () => {
  await expect(read(HEADER + 'a,b,1\n'.repeat(1_000_001))).rejects.toThrow('more than 1,000,000 games');
  await expect(read('[White "A"]\n'.repeat(1_000_001))).rejects.toThrow('more than 1,000,000 games');
  expect(() => checkSize(Buffer.from(`Club,,\n,,\n${HEADER}${'a,b,1\r\n'.repeat(1_000_000)}`))).not.toThrow();
});

test("the players' points so far do not decide a game that has no result yet", async () => {
  const rows = '2026-01-13,Ann,3,Ben,2,0-1\n2026-01-20,Ann,3,Cy,2,';
  expect(await games(`Date,White,Pts White,Black,Pts Black,Result\n${rows}`)).toEqual(['2026-01-13 Ann 0-1 Ben']);
});

test('a row that may tell a game a second time is pointed out', async () => {
  const file = await read(
    'date,name,opponent,result\n2026-01-13,Ann,Ben,win\n2026-01-13,Ben,Ann,loss\n2026-01-14,Ann,Cy,win\n',
  );
  expect(told(file)).toHaveLength(3);
  expect(file.notes).toContainEqual(expect.stringContaining('count as games of their own: 3.'));
});

describe('under titles in a language that it does not know', () => {
  const sheet = (header, ...rows) => [header, ...rows.map((row, at) => `2026-01-1${at + 3},${row}`)].join('\n');

  test.each([
    ['the loser may come first', 'Päivä,Häviäjä,Voittaja,Tulos', ['Ben,Ann,11-5', 'Ann,Cy,11-7'], ['Ann beat Ben']],
    ['two names are all that there is', 'Päivä,Häviäjä,Voittaja', ['Ben,Ann', 'Ann,Cy'], ['Ann beat Ben']],
    [
      'a third name may be the loser',
      'Päivä,Eka,Toka,Häviäjä',
      ['Ann,Ben,Ben', 'Ann,Cy,Ann', 'Ben,Cy,Ben'],
      ['Ann beat Ben (The loser'],
    ],
    [
      'numbers may be ranks',
      'Päivä,Eka,Toka,Sija 1,Sija 2,Erät 1,Erät 2',
      ['Ann,Ben,4,9,3,1', 'Ann,Cy,4,2,0,3'],
      ['F "Erät 1" and G'],
    ],
    [
      'scores may be sets',
      'Päivä,Eka,Toka,Erä 1,Erä 2,Erä 3',
      ['Ann,Ben,3-6,6-1,6-2', 'Ann,Cy,1-6,2-6,'],
      ['each set'],
    ],
    [
      'clubs stand beside the players',
      'Päivä,Eka,Seura,Toka,Seura,Tulos',
      ['Ann,Oulu,Ben,Pori,3-1', 'Cy,Pori,Ann,Oulu,3-0', 'Ben,Pori,Cy,Pori,1-3'],
      ['B "Eka" and D "Toka"'],
    ],
    [
      'two columns hold dates',
      'Kirjattu,Pelattu,Eka,Toka,Tulos',
      ['2026-01-03,Ann,Ben,1-0', '2026-01-04,Ann,Cy,0-1'],
      ['B "Pelattu"'],
    ],
  ])('it asks if %s', async (_, header, rows, labels) => {
    const data = sheet(header, ...rows);
    let options = {};
    for (const label of labels) options = answer(await questionOn(data, options), label);
    const { games: found, names, badRows } = await read(data, options);
    expect(badRows).toEqual([]);
    expect(found.slice(0, 2).map(({ white, black, score }) => names[score ? white : black])).toEqual(['Ann', 'Cy']);
  });

  test('it finds the header below a preamble, and offers the date that stands there', async () => {
    const data = 'Kilpailu,Kevätcup\nPäivä,2026-01-13\nEka,Toka,Tulos\nAnn,Ben,3-1\nAnn,Cy,0-3\nBen,Cy,3-2';
    const { undated, offers } = await read(data);
    expect(undated).toBe(true);
    expect(await games(data, answer(offers[0], '13 January 2026'))).toHaveLength(3);
  });

  test('an answer means the right column also where titles are letters', async () => {
    const data = sheet('Päivä,C,D,Tulos', 'Ben,Ann,11-5', 'Ann,Cy,11-7');
    expect((await games(data, answer(await questionOn(data), 'Ann beat Ben')))[0]).toBe('2026-01-13 Ann 1-0 Ben~');
  });

  test("a form's timestamp is not taken for the day of play", async () => {
    const data = sheet('Timestamp,Milloin?,White,Black,Result', '2026-01-02,Ann,Ben,1-0');
    expect(await games(data, answer(await questionOn(data), 'Milloin'))).toEqual(['2026-01-02 Ann 1-0 Ben']);
  });
});

test.each([
  ['25/09/26', '26 September 2025', '2025-09-26'],
  ['250926', '25 September 2026', '2026-09-25'],
])('one evening dated %s is asked about', async (date, label, day) => {
  const data = `${HEADER}${date},Ann,Ben,1-0`;
  const now = Date.UTC(2026, 11);
  expect(await games(data, { now, ...answer(await questionOn(data, { now }), label) })).toEqual([`${day} Ann 1-0 Ben`]);
});

test('a first name and a surname in two columns are one name', async () => {
  const data =
    'Datum;Name Weiß;Vorname Weiß;Name Schwarz;Vorname Schwarz;Ergebnis\n13.01.2026 19.30.00;Quill;Ann;Fenn;Ann;1-0';
  expect(await games(data)).toEqual(['2026-01-13 Ann Quill 1-0 Ann Fenn']);
});

test('scores below 0 count in a game that has them', async () => {
  const rows = ['Ann,Ben,-3,5', 'Ann,Ben,-1,-7', 'Ann,Ben,12,-2'].map((row) => `2026-01-13,${row}`);
  const found = await games(['date,home,away,home score,away score', ...rows].join('\n'));
  expect(found.map((game) => game.split(' ')[2])).toEqual(['0-1', '1-0', '1-0']);
});

test('no word of a title means two things', () => {
  const meanings = new Map();
  for (const [meaning, words] of VOCABULARIES.flatMap(({ titles }) => Object.entries(titles))) {
    for (const word of folded(words).split(', ')) {
      expect(meanings.get(word) ?? meaning, word).toBe(meaning);
      meanings.set(word, meaning);
    }
  }
});
