import { withoutAccents } from './date-spelling.js';

/** What a column can mean. `white` and `black` tell who moved first; `player1` and `player2` do not. */
export const MEANINGS = [
  ...[
    'date',
    'time',
    'white',
    'black',
    'player1',
    'player2',
    'players',
    'winner',
    'loser',
    'result',
    'score1',
    'score2',
  ],
  ...['draw', 'forfeit', 'rated', 'colour', 'partner', 'neutral', 'event', 'link', 'round', 'year', 'month', 'day'],
] as const;
export type Meaning = (typeof MEANINGS)[number];

const WHO =
  '(?:player|whoplayed|whohad|whowas|name|names|team|user|username|nick|nickname|full|pieces|side|club|spielerin|spieler|mannschaft|speler|naam|ploeg|p|of|the)*';
const POINTS =
  '(?:score|scores|scored|result|goals?|points?|pts|sets|games|frames|legs|racks|wins|punkte|tore|satze|ergebnis|punten|doelpunten)';
const GAME = '(?:game|match|final|spiel|partie|partij|wedstrijd|speel|the|of)*';
const SIDES = {
  white: 'white|weiss|weis|wit|witte|home|host|heim|thuis|blancs?|blancas',
  black: 'black|schwarz|zwart|zwarte|away|visitor|visiting|guest|gast|auswarts|uit|noirs?|negras',
  player1: '1|a|one|first|eins|een|challenger|herausforderer|uitdager|red|left',
  player2:
    '2|b|two|second|zwei|twee|opponents?|opp|gegner|tegenstander|defender|challenged|challengee|verdediger|blue|right',
  winner: 'winner|winning|won|wonby|whowon|victor|sieger|siegerin|gewinner|winnaar',
  loser: 'loser|looser|losing|lost|wholost|verlierer|verliererin|verliezer',
};

const side = (words: string, suffix = ''): string => `${GAME}${WHO}(?:${words})${WHO}${suffix}`;
const scoreOf = (words: string): string =>
  `${side(words)}(?:${POINTS}(?:won|count)?|win|won)|${POINTS}${side(words)}|${WHO}${POINTS}(?:${words})`;

// Of two columns with one meaning, the one that matches the earlier line is taken.
const TITLES: [Meaning, string][] = [
  [
    'score1',
    `${scoreOf(`${SIDES.white}|${SIDES.player1}|my|your|winner|winning|sieger|winnaar`)}|fthg|hg|hgoal|s1|wscore|wsets`,
  ],
  ['score2', `${scoreOf(`${SIDES.black}|${SIDES.player2}|${SIDES.loser}`)}|ftag|ag|vgoal|s2|lscore|lsets`],
  ...Object.entries(SIDES).map(([meaning, words]): [Meaning, string] => [meaning as Meaning, side(words)]),
  ['white', 'whiteplayer[12]|player[12](?:white|home)|homeneutral'],
  ['black', 'blackplayer[12]|player[12](?:black|away)|visitorneutral'],
  ['partner', '(?:player|spieler|speler|p)[34]|(?:partner|teammate)[12]?'],
  ...Object.entries(SIDES).map(([meaning, words]): [Meaning, string] => [meaning as Meaning, side(words, 'id')]),
  [
    'result',
    `${GAME}(?:results?|res|outcome|ergebnis|erg|resultat|uitslag|resultaat|resultado|ftr|winloss|wl|wld|wdl)`,
  ],
  ['result', `${GAME}(?:score|scores|endstand|eindstand|ft)`],
  ['date', `${GAME}(?:date|datum|dateplayed|played|playedon|playedat|gespieltam|gespeeldop|fecha)${GAME}`],
  ['date', `(?:utc|start|end|event|tourney|tournament)date|datetime|dateandtime|datumtijd|datumzeit|when|wann|wanneer`],
  ['date', 'timestamp|zeitstempel|tijdstempel|created|createdat'],
  ['time', `(?:utc|start|${GAME})(?:time|uhrzeit|zeit|tijd|tijdstip)`],
  ['year', 'year|jahr|jaar'],
  ['month', 'month|monat|maand'],
  ['day', 'day|tag|dag'],
  ['draw', '(?:is|was)?(?:draw|drawn|tie|tied|remis|remise|unentschieden|gelijkspel)'],
  ['forfeit', '(?:is|was)?(?:forfeit|forfeited|walkover|kampflos|reglementair)'],
  [
    'colour',
    '(?:my|your|player1?|p1|winners?|winning|what|which)?(?:colou?r|farbe|kleur)(?:played|didyouplay|wereyou)?',
  ],
  ['rated', '(?:is|was)?(?:rated|ranked|gewertet)(?:game|match)?'],
  ['neutral', '(?:is)?(?:neutral|neutraal)(?:site|venue|ground)?'],
  [
    'event',
    '(?:event|tournament|tourney|competition|turnier|veranstaltung|wettbewerb|toernooi|competitie|evenement)(?:name|naam)?',
  ],
  ['link', `${GAME}(?:link|url)`],
  ['round', '(?:round|rd|rnd|runde|ronde)(?:no|nr|number)?'],
  ['round', `#|${GAME}(?:#|no|nr|num|number|nummer|id|game|match|partie|partij|spiel)`],
];
const PATTERNS = TITLES.map(([meaning, words]) => ({ meaning, pattern: new RegExp(`^(?:${words})$`) }));
const ANY_PLAYER = /^(player|name|playername|yourname|team|spieler|speler|naam|mannschaft)$/;
const ANY_SCORE = new RegExp(`^${POINTS}$`);
const SCORE_BY_PLACE = new RegExp(`^${POINTS}[12]?$`);
const ONE_OF_A_MATCH = /^(game|match|spiel|partie|partij)\d$/;

const squashed = (title: string): string =>
  withoutAccents(title.slice(0, 60))
    .replaceAll('ß', 'ss')
    .replace(/[^\p{L}\d#+/-]|(?<=\w)[/-](?=\w)/gu, '');

function matchOf(title: string): number {
  if (ONE_OF_A_MATCH.test(squashed(title))) return -1;
  const find = (text: string): number => PATTERNS.findIndex(({ pattern }) => pattern.test(squashed(text)));
  const whole = find(title);
  // A remark in brackets is dropped, as in "Date (dd/mm)", unless it says what the column holds, as in "White (Elo)".
  return whole >= 0 || /elo|rating|dwz|rtg/i.test(title)
    ? whole
    : find(title.slice(0, 60).replace(/\(.*\)|\[.*\]/, ''));
}

/** For each meaning, the columns of a header that have the best claim to it. */
export function claimsIn(header: readonly string[]): Map<Meaning, number[]> {
  const matches = header.map(matchOf);
  const claims = new Map<Meaning, number[]>();
  const titled = (pattern: RegExp): number[] =>
    header.flatMap((title, at) => (pattern.test(squashed(title)) ? [at] : []));
  for (const [rank, { meaning }] of PATTERNS.entries()) {
    const all = matches.flatMap((match, column) => (match === rank ? [column] : []));
    // Beside "Home", "Home team" is the player's club.
    const people = all.filter((column) => !/team|club|mannschaft|ploeg/i.test(header[column] ?? ''));
    const columns = people.length > 0 ? people : all;
    if (columns.length > 0 && !claims.has(meaning)) claims.set(meaning, columns);
  }
  const [players, scores] = [titled(ANY_PLAYER), titled(ANY_SCORE)];
  if (players.length > 0 && !claims.has('player1')) claims.set('player1', players.slice(0, 1));
  const namesakes = players.filter((column) => header[column] === header[players[0] ?? 0]).slice(1);
  if (namesakes.length > 0 && !claims.has('player2')) claims.set('player2', namesakes);
  // White's score alone is a result.
  const [own, other] = [claims.get('score1'), claims.get('score2')];
  if (own && !other && !claims.has('result') && !claims.has('winner')) claims.set('result', own).delete('score1');
  const results = claims.get('result') ?? [];
  if (scores.length === 2 && !claims.has('score1') && results.every((column) => scores.includes(column))) {
    if (results.length !== 1) claims.set('score1', scores.slice(0, 1)).set('score2', scores.slice(1)).delete('result');
  }
  alignScores(header, claims);
  return claims;
}

/** Under "Away, Score, Home, Score", the first score is the second player's. */
function alignScores(header: readonly string[], claims: Map<Meaning, number[]>): void {
  const at = (meaning: Meaning): number | undefined => claims.get(meaning)?.[0];
  const [first, second] = [at('white') ?? at('player1') ?? 0, at('black') ?? at('player2') ?? Number.NaN];
  const [own, other] = [at('score1'), at('score2')];
  if (own === undefined || other === undefined || !(second < first)) return;
  const [score = '', player = ''] = [own, first].map((column) => squashed(header[column] ?? ''));
  const sharesNumber = score.endsWith('1') && player.includes('1');
  if (SCORE_BY_PLACE.test(score) && !sharesNumber) claims.set('score1', [other]).set('score2', [own]);
}
