// Patterns that may mean rating farming. They are grounds for a look, never proof.

import { type Game, opponentOf, scoreOf } from '../../engine/game.js';
import type { History } from '../../engine/rating/history.js';
import type { Work } from '../../engine/work.js';
import type { LadderGame } from '../games/games.js';
import type { ReadOnly } from '../parts.js';
import type { Roster } from './roster.js';

export const FEWEST_AUDITED_GAMES = 6;
const ONE_SIDED = 0.8;
const MAIN_OPPONENT = 1 / 3;
/** In standard deviations. Chance alone takes about one in a hundred this far. */
const UNLIKELY = 2.6;

/** A player's games against one opponent. */
export interface Rivalry {
  player: number;
  opponent: number;
  games: number;
  score: number;
  expected: number;
  variance: number;
  whites: number;
  blacks: number;
}

export interface ColourRecord {
  player: number;
  games: number;
  whites: number;
  blacks: number;
}

export interface Audit {
  /** Seen from the winner, the largest unexpected gain first. */
  pairs: Rivalry[];
  /** The least likely first. */
  colours: ColourRecord[];
  totals: ReadonlyMap<number, ColourRecord>;
}

/** In place of a player's number: all who were forgotten, since one member can be any number of them. */
export const FORMER_PLAYERS = -1;

/** Looks at the rated games from `since` on. */
export function* audit(history: History<LadderGame>, since: number, roster: ReadOnly<Roster>): Work<Audit> {
  const seenAs = (player: number): number => (roster.isForgotten(player) ? FORMER_PLAYERS : player);
  const pooled = ({ at, white, black, score, neutral }: Game): Game => ({
    at,
    white: seenAs(white),
    black: seenAs(black),
    score,
    neutral,
  });
  const from = history.indexAt(since);
  const to = history.games.length;
  const totals = new Map<number, ColourRecord>();
  const whiteExpected = new Float32Array(to);
  // Each game goes to its higher-numbered player, so that only one player's pairs are in memory at a time.
  const indexes = new Map<number, number[]>();
  yield* history.walk(from, to, (played, before, index) => {
    const game = pooled(played);
    if (game.white === game.black) return;
    for (const player of [game.white, game.black]) {
      const own = getOrAdd(totals, player, () => ({ player, games: 0, whites: 0, blacks: 0 }));
      countGame(own, game);
    }
    whiteExpected[index] = before.expected(played.white, played.black, game.neutral);
    getOrAdd(indexes, Math.max(game.white, game.black), () => []).push(index);
  });
  const pairs: Rivalry[] = [];
  for (const [player, own] of indexes) {
    const rivalries = new Map<number, Rivalry>();
    for (const [step, index] of own.entries()) {
      const game = history.games[index];
      if (game) countRivalry(rivalries, player, pooled(game), whiteExpected[index] ?? 0);
      if (step % 1024 === 0) yield;
    }
    const frequent = [...rivalries.values()].filter(({ games }) => games >= FEWEST_AUDITED_GAMES);
    pairs.push(...frequent.map(fromWinner).filter((pair) => isLopsided(pair, totals)));
  }
  const surplus = ({ score, expected }: Rivalry): number => score - expected;
  pairs.sort((a, b) => surplus(b) - surplus(a));
  const colours = [...totals.values()].filter((each) => each.player !== FORMER_PLAYERS && imbalance(each) >= UNLIKELY);
  return { pairs, colours: colours.sort((a, b) => imbalance(b) - imbalance(a)), totals };
}

function countRivalry(rivalries: Map<number, Rivalry>, player: number, game: Game, whiteExpected: number): void {
  const opponent = opponentOf(game, player);
  const create = (): Rivalry => ({
    player,
    opponent,
    games: 0,
    whites: 0,
    blacks: 0,
    score: 0,
    expected: 0,
    variance: 0,
  });
  const rivalry = getOrAdd(rivalries, opponent, create);
  countGame(rivalry, game);
  rivalry.score += scoreOf(game, player);
  rivalry.expected += player === game.white ? whiteExpected : 1 - whiteExpected;
  rivalry.variance += whiteExpected * (1 - whiteExpected);
}

/** One took nearly all the points, and either the ratings do not explain it or one of them plays few others. */
function isLopsided(pair: Rivalry, totals: Audit['totals']): boolean {
  const fewest = Math.min(...[pair.player, pair.opponent].map((player) => totals.get(player)?.games ?? 0));
  const isSurprising = pair.score - pair.expected >= UNLIKELY * Math.sqrt(pair.variance);
  return pair.score >= ONE_SIDED * pair.games && (isSurprising || pair.games >= MAIN_OPPONENT * fewest);
}

const imbalance = ({ whites, blacks }: ColourRecord): number =>
  Math.abs(whites - blacks) / Math.sqrt(whites + blacks || 1);

function fromWinner(pair: Rivalry): Rivalry {
  const { player, opponent, games, score, expected, whites, blacks } = pair;
  if (score >= games / 2) return pair;
  const reversed = { score: games - score, expected: games - expected, whites: blacks, blacks: whites };
  return { ...pair, ...reversed, player: opponent, opponent: player };
}

function countGame(tally: ColourRecord, game: Game): void {
  tally.games++;
  if (game.neutral) return;
  if (game.white === tally.player) tally.whites++;
  else tally.blacks++;
}

function getOrAdd<Value>(map: Map<number, Value>, key: number, create: () => Value): Value {
  const value = map.get(key) ?? create();
  map.set(key, value);
  return value;
}
