import type { Score } from '../engine/game.js';
import type { Unrated } from './file.js';
import { withoutAccents } from './sheets/date-spelling.js';

/** The first player's score, or why the game is not rated. */
export type Outcome = Score | Unrated;

/** One spelling for dashes, halves and capitals. */
export const plain = (text: string): string =>
  withoutAccents(text.slice(0, 80).replace(/(\d)½/g, '$1.5').replaceAll('½', '0.5'))
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/(?<!\d)1\/2(?!\d)/g, '0.5')
    .replace(/(\d),(\d)/g, '$1.$2')
    .replaceAll('ß', 'ss')
    .replace(/\s+/g, ' ')
    .trim();

const WINS = '( ?(wins?|won|gewinnt|wint))?';
const WIN = /^((i )?(win|won)|w|victory|sieg|gewonnen|gewinn|winst|\+|true)$/;
const LOSS = /^((i )?(lost|lose)|l|loss|defeat|niederlage|verloren|verlust|verlies|false)$/;
const COLOURED = new RegExp(`^((white|weiss|wit|home|heim|thuis|black|schwarz|zwart|away|gast|uit)${WINS}|[wb]\\+.*)$`);
const WORDS: [RegExp, Outcome][] = [
  [
    /^(draw|drawn|tie|tied|none|nobody|d|t|x|=|= ?[-:] ?=|rem|remis|remise|r|unentschieden|gelijk|gelijkspel|stalemate|patt?|agreed|repetition|(timevs)?insufficient|50move)$/,
    0.5,
  ],
  [WIN, 1],
  [LOSS, 0],
  [new RegExp(`^(white|weiss|wit|home|h|heim|heimsieg|thuis|(p|player|spieler|speler|team) ?[1a])${WINS}$`), 1],
  [new RegExp(`^(black|b|schwarz|zwart|z|away|gast|auswartssieg|uit|(p|player|spieler|speler|team) ?[2b])${WINS}$`), 0],
  [
    /^(|\*|\?+|-|[?_] ?[-:] ?[?_]|:|n\/?a|tb[ad]|unfinished|ongoing|pending|adjourned|postponed|aborted)$/,
    'unfinished',
  ],
  [
    /^(cancell?ed|not played|no result|abandoned|unplayed|offen|verlegt|abgebrochen|uitgesteld|afgebroken|niet gespeeld)$/,
    'unfinished',
  ],
  // Go.
  [/^w\+(r|resign|t|time|[\d.]+)?$/, 1],
  [/^b\+(r|resign|t|time|[\d.]+)?$/, 0],
  [/\b(bye|spielfrei|freilos|oneven|vrij)\b/, 'bye'],
  [/^[+-] ?[-/:]? ?[+-]$|^[01] ?[frx] ?[-:] ?[01] ?[frx]$|^[01] ?[-:] ?[01] ?\(?(ff?|r|k|kl|def)\.?\)?$/, 'forfeit'],
  [
    /(?<!time )\b(forfeit(ed)?|forfait|ff|w\/o|w\.o|walkover|default(ed)?|no.?show|kampflos|regl(ementair)?)\b/,
    'forfeit',
  ],
];

const NUMBER = String.raw`(\d{1,4}(?:\.\d+)?|\.5)`;
// A spreadsheet makes a time of 1:0 and writes it back as 01:00:00. Half-time scores follow in brackets.
const PAIR = new RegExp(
  String.raw`^${NUMBER} ?(?:--?|[:/x_ ]|to) ?${NUMBER}(?::00)?(?: aet| ot| n\.? ?v\.?)?(?: ?\([\d :-]+\))?$`,
);
const SETS = /^\d+[-:]\d+(\(\d+\))?([ ,;/]+\d+[-:]\d+(\(\d+\))?)+$/;

export const compared = (first: number, second: number): Score => (first > second ? 1 : first < second ? 0 : 0.5);

export function numberIn(text: string): number | undefined {
  const number = plain(text);
  return /^-?(\d+(\.\d+)?|\.\d+)(e[-+]?\d\d?)?$/.test(number) ? Number(number) : undefined;
}

export function pairIn(text: string): [number, number] | undefined {
  const match = PAIR.exec(text);
  if (match) return [Number(match[1]), Number(match[2])];
  if (!SETS.test(text)) return undefined;
  const sets = [...text.matchAll(/(\d+)[-:](\d+)/g)].map(([, a, b]) => compared(Number(a), Number(b)));
  const [won = 0, lost = 0] = [1, 0].map((score) => sets.filter((set) => set === score).length);
  // Level sets are an unfinished match or a slip, and no draw.
  return won === lost ? undefined : [won, lost];
}

/** Whether a result gives both sides' points, as `1-0` does and `win` does not. */
export const isPair = (text: string): boolean => pairIn(plain(text)) !== undefined;

/** Whether a result is one player's own, as `win` and `lost` are. */
export const isOwnResult = (text: string): boolean => WIN.test(plain(text)) || LOSS.test(plain(text));

/** Whether a result names the side that won, as `Black wins` and `W+R` do. */
export const namesColour = (text: string): boolean => COLOURED.test(plain(text));

/** A result that needs no other to be understood. As in chess, 0-0 means that neither player came. */
export function outcomeOf(text: string): Outcome | undefined {
  const result = plain(text);
  const pair = pairIn(result);
  if (pair) return pair[0] + pair[1] === 0 ? 'forfeit' : compared(...pair);
  const number = numberIn(result);
  if (number === 0 || number === 0.5 || number === 1) return number;
  return WORDS.find(([spelling]) => spelling.test(result))?.[1];
}

export const isBye = (name: string): boolean =>
  /^[-(* ]*(bye|(half|full|zero).point bye|spielfrei|freilos|oneven|vrij|not paired)[-)* ]*$/i.test(name);
