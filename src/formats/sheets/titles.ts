// What a column means, going by its title. The words themselves are in ../words.
import { type TitleWord, wordsIn } from '../words/words.js';

/** What one column can mean. `white` and `black` tell who moved first; `player1` and `player2` do not. */
const SINGLE_MEANINGS = [
  'date',
  'time',
  'year',
  'month',
  'day',
  'white',
  'black',
  'player1',
  'player2',
  'players',
  'winner',
  'loser',
  'result',
  'score',
  'score1',
  'score2',
  'rating1',
  'rating2',
  'draw',
  'forfeit',
  'rated',
  'colour',
  'neutral',
  'event',
  'link',
  'round',
] as const;
/** What several can mean. A `set` holds such as 6-3, and `points1` and `points2` hold its two halves. */
const LIST_MEANINGS = ['partner', 'handicap', 'set', 'points1', 'points2'] as const;
export const MEANINGS = [...SINGLE_MEANINGS, ...LIST_MEANINGS];

export type SingleMeaning = (typeof SINGLE_MEANINGS)[number];
export type ListMeaning = (typeof LIST_MEANINGS)[number];
export type Meaning = SingleMeaning | ListMeaning;

export const isListMeaning = (meaning: Meaning): meaning is ListMeaning =>
  LIST_MEANINGS.some((each) => each === meaning);

/** Of the columns that claim one meaning, those of the lowest rank have it. */
interface Claim {
  readonly meaning: Meaning;
  readonly rank: number;
  readonly set?: number;
}

const SIDES: Partial<Record<TitleWord, Claim>> = {
  white: { meaning: 'white', rank: 0 },
  black: { meaning: 'black', rank: 0 },
  home: { meaning: 'white', rank: 1 },
  away: { meaning: 'black', rank: 1 },
  first: { meaning: 'player1', rank: 0 },
  second: { meaning: 'player2', rank: 0 },
  own: { meaning: 'player1', rank: 1 },
  opponent: { meaning: 'player2', rank: 0 },
  winner: { meaning: 'winner', rank: 0 },
  loser: { meaning: 'loser', rank: 0 },
  won: { meaning: 'winner', rank: 1 },
  lost: { meaning: 'loser', rank: 1 },
};
const FIRST_SIDES: readonly Meaning[] = ['white', 'player1', 'winner'];

/** Added to a side's rank: beside "Home", "Home team" is the player's club. */
const AS_TEAM = 2;
const AS_ID = 4;
const AS_MEMBER = 10;

/** By a title's significant words, in alphabetical order. */
const OTHERS: [words: RegExp, meaning: Meaning, rank: number][] = [
  [/^result$/, 'result', 0],
  [/^(result )?score$/, 'result', 1],
  [/^score1$/, 'score1', 0],
  [/^score2$/, 'score2', 0],
  [/^date$/, 'date', 0],
  [/^(when|(clock )?date( (day|event|start|time))*)$/, 'date', 1],
  [/^timestamp$/, 'date', 2],
  [/^(clock( start)?|(start )?time)$/, 'time', 0],
  [/^(number )?round$/, 'round', 0],
  [/^(id|number)$/, 'round', 1],
  [/^(draw|forfeit)? ?third$|partner/, 'partner', 0],
  ...(['year', 'month', 'day', 'draw', 'forfeit', 'rated', 'neutral', 'event', 'link'] as const).map(
    (word): [RegExp, Meaning, number] => [new RegExp(`^${word}$`), word, 0],
  ),
];

const isAnyOf =
  (...kinds: TitleWord[]) =>
  (word: TitleWord | undefined): boolean =>
    kinds.some((kind) => kind === word);
const isOrdinal = isAnyOf('first', 'second');
const isPoints = isAnyOf('score', 'points', 'result', 'set');
const isSignificant = (word: TitleWord | undefined): boolean =>
  !isAnyOf('filler', 'played', 'person', 'team', 'game')(word);

export const titleHas = (title: string, ...kinds: TitleWord[]): boolean => wordsIn(title).some(isAnyOf(...kinds));

/** Whether a title has these words and no other that is significant. */
export function titleIs(title: string, ...kinds: TitleWord[]): boolean {
  const words = wordsIn(title);
  // P and T are words only in such as "T1 P2".
  return title.length > 1 && words.some(isAnyOf(...kinds)) && words.filter(isSignificant).every(isAnyOf(...kinds));
}

/** The words for a side, the side itself first: in "Player 2 (White)" and "Player 2, team A" it comes last. */
function sideWords(words: readonly (TitleWord | undefined)[]): TitleWord[] {
  const sides = words.filter((word): word is TitleWord => word !== undefined && word in SIDES);
  const [one, other] = sides;
  if (isAnyOf('won', 'lost')(one)) return sides.toReversed();
  const endsWithSide = isOrdinal(other) ? words.at(-2) === 'team' : !isAnyOf('won', 'lost')(other);
  return isOrdinal(one) && endsWithSide ? sides.toReversed() : sides;
}

function sideClaim(words: readonly (TitleWord | undefined)[]): Claim | undefined {
  const [first, second, third] = sideWords(words);
  const side = first && SIDES[first];
  if (!side) return undefined;
  const others = words.filter((word) => isSignificant(word) && !(word && word in SIDES));
  const isColour = others.length === 1 && others[0] === 'colour';
  if (isColour) return FIRST_SIDES.includes(side.meaning) ? { meaning: 'colour', rank: 0 } : undefined;
  const counts = others.length > 0 || isAnyOf('won', 'winner')(second);
  if (counts && others.every(isPoints) && second !== 'lost') {
    return { meaning: FIRST_SIDES.includes(side.meaning) ? 'score1' : 'score2', rank: side.rank };
  }
  if (third || !others.every(isAnyOf('id', 'neutral', 'position'))) return undefined;
  const isMember = isOrdinal(second) || others.includes('position');
  if (second && !isMember) return undefined;
  const isTeam = words.includes('team') && !words.includes('person');
  let { rank } = side;
  if (isMember) rank += AS_MEMBER + Number(second === 'second');
  else if (isTeam) rank += AS_TEAM;
  if (others.includes('id')) rank += AS_ID;
  return { meaning: side.meaning, rank };
}

const WORD_THEN_NUMBER = /(\p{L}+)[ .#_-]*([1-9])(?!\d)/gu;
const NUMBER_THEN_WORD = /(?<!\d)([1-9])(?:st|nd|rd|th|er|ème|de|[eoº°.])*[ _-]*(\p{L}+)/gu;

/** Such as "Set 2", "2nd set" or "Ann's points in game 2". */
function setClaim(title: string): Claim | undefined {
  const numbered = [
    ...[...title.matchAll(WORD_THEN_NUMBER)].map(([all, word = '', number]) => ({ all, word, number })),
    ...[...title.matchAll(NUMBER_THEN_WORD)].map(([all, number, word = '']) => ({ all, word, number })),
  ].find(({ word }) => wordsIn(word).every(isAnyOf('set', 'game')));
  if (!numbered) return undefined;
  const rest = wordsIn(title.replace(numbered.all, ' ')).filter((word) => isSignificant(word) && !isPoints(word));
  const side = rest.length === 1 && rest[0] ? SIDES[rest[0]] : undefined;
  const set = Number(numbered.number);
  if (side) return { meaning: FIRST_SIDES.includes(side.meaning) ? 'points1' : 'points2', rank: 0, set };
  return rest.length === 0 ? { meaning: 'set', rank: 0, set } : undefined;
}

function claimOf(title: string): Claim | undefined {
  const words = wordsIn(title);
  // Among unknown words, a short one such as "HA" may be anything.
  const isHandicap = words.includes('handicap') && (!words.includes(undefined) || /h[aá]ndi[ck]ap/i.test(title));
  if (isHandicap && !words.some(isAnyOf('score', 'result'))) return { meaning: 'handicap', rank: 0 };
  const claim = setClaim(title) ?? (words.includes(undefined) ? undefined : claimOfWords(words));
  // A remark in brackets is dropped, as in "Date (dd/mm)", unless it says what the column holds, as in "White (Elo)".
  const bare = title.replace(/\(.*\)|\[.*\]/, '');
  return claim ?? (bare !== title && !/elo|rating|dwz|rtg/i.test(title) ? claimOf(bare) : undefined);
}

function claimOfWords(words: readonly (TitleWord | undefined)[]): Claim | undefined {
  const significant = [...new Set(words.filter(isSignificant))].sort().join(' ');
  if (significant === 'colour') return { meaning: 'colour', rank: 0 };
  if (significant === '' && words.includes('played')) return { meaning: 'date', rank: 1 };
  if (significant === '' && words.includes('game')) return { meaning: 'round', rank: 1 };
  const [, meaning, rank = 0] = OTHERS.find(([pattern]) => pattern.test(significant)) ?? [];
  return meaning ? { meaning, rank } : sideClaim(words);
}

/** For each meaning, the columns of a header that have the best claim to it. */
export function claimsIn(header: readonly string[]): Map<Meaning, number[]> {
  const titles = header.map((title) => title.slice(0, 60));
  const all = titles.flatMap((title, column) => {
    const claim = /[\p{L}#]/u.test(title) ? claimOf(title) : undefined;
    return claim ? [{ ...claim, column }] : [];
  });
  const claims = new Map<Meaning, number[]>();
  const partners: number[] = [];
  for (const meaning of new Set(all.map((claim) => claim.meaning))) {
    const rivals = all.filter((claim) => claim.meaning === meaning).sort((a, b) => a.rank - b.rank);
    const members = rivals.filter(({ rank }) => rank >= AS_MEMBER);
    const best = members.length > 1 ? members.slice(0, 1) : rivals.filter(({ rank }) => rank === rivals[0]?.rank);
    partners.push(...members.filter((member) => !best.includes(member)).map(({ column }) => column));
    claims.set(
      meaning,
      best.sort((a, b) => (a.set ?? 0) - (b.set ?? 0)).map(({ column }) => column),
    );
  }
  if (partners.length > 0) claims.set('partner', [...(claims.get('partner') ?? []), ...partners]);
  claimByPlace(titles, claims);
  return claims;
}

/** Titles that stand twice, as in "Name, Score, Name, Score", belong to the first side and then to the second. */
function claimByPlace(titles: readonly string[], claims: Map<Meaning, number[]>): void {
  const titled = (...kinds: TitleWord[]): number[] =>
    titles.flatMap((title, column) => (titleIs(title, ...kinds) && !titleHas(title, 'game') ? [column] : []));
  const people = titled('person');
  const [player, ...others] = people.length > 0 ? people : titled('team');
  const namesakes = others.filter((column) => titles[column] === titles[player ?? 0]);
  if (player !== undefined && !claims.has('player1')) claims.set('player1', [player]);
  if (namesakes.length === 3) claims.set('partner', namesakes.toSpliced(1, 1));
  if (namesakes.length > 0 && !claims.has('player2'))
    claims.set('player2', namesakes.length === 3 ? namesakes.slice(1, 2) : namesakes);

  // White's score alone is a result.
  const own = claims.get('score1');
  if (own && !claims.has('score2') && !claims.has('result') && !claims.has('winner')) {
    claims.set('result', own).delete('score1');
  }
  const repeatsTitle = (column: number): boolean =>
    titles.indexOf(titles[column] ?? '') !== titles.lastIndexOf(titles[column] ?? '');
  const scores = [...titled('score', 'points'), ...titled('result').filter(repeatsTitle)];
  const results = claims.get('result') ?? [];
  const areTwins = scores.length === 2 && results.length !== 1 && results.every((column) => scores.includes(column));
  if (areTwins && !claims.has('score1')) {
    claims.set('score1', scores.slice(0, 1)).set('score2', scores.slice(1)).delete('result');
  }
  alignScores(titles, claims);
}

/** Under "Away, Score, Home, Score", the first score is the second player's. */
function alignScores(titles: readonly string[], claims: Map<Meaning, number[]>): void {
  const at = (meaning: Meaning): number | undefined => claims.get(meaning)?.[0];
  const first = at('white') ?? at('player1') ?? 0;
  const second = at('black') ?? at('player2') ?? Number.POSITIVE_INFINITY;
  const own = at('score1');
  const other = at('score2');
  if (own === undefined || other === undefined || first <= second) return;
  const score = titles[own] ?? '';
  const sharesNumber = titleHas(score, 'first') && titleHas(titles[first] ?? '', 'first');
  const isByPlace = titleIs(score, 'score', 'points', 'result', 'first') && !sharesNumber;
  if (isByPlace) claims.set('score1', [other]).set('score2', [own]);
}
