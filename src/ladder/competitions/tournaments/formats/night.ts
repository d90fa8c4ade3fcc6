// A club night, the simplest format. It pairs those of like strength whatever their scores, for as long as the host likes.

import { opponentOf, scoreOf, WEEK } from '../../../../engine/game.js';
import { sum } from '../../../../engine/lists.js';
import type { Pairing } from '../../../../engine/pairing/criteria.js';
import type { Seats } from '../../../../engine/pairing/results.js';
import type { Work } from '../../../../engine/work.js';
import { inBatches } from '../../../../engine/work.js';
import { type LadderGame, stands } from '../../../games/games.js';
import type { Ladder } from '../../../ladder.js';
import type { Board } from '../../boards.js';
import { chooseColours, coloursIn } from '../../colours.js';
import { isPlayable, seated } from '../../seating.js';
import type { Field } from '../field.js';
import type { Format, NextRound } from '../format.js';
import type { NightPlayer } from '../pairers.js';
import type { RulesOf } from '../rules.js';
import { boardsOf, isNight, type Tournament } from '../tournament.js';

const REMATCH_FADES_IN = 4 * WEEK;
const BYE_FADES_IN_NIGHTS = 20;

export const night: Format<RulesOf<'night'>> = {
  async pair(field, { present }, services) {
    const players = present.map((index) => field.at(index).player);
    const strengths = await services.strengths(players, field.now);
    const described = await services.run(describePlayers(field, players, strengths));
    const pairing = await services.inThread('pairNight', described);
    return [await services.run(withColours(field, pairing))];
  },
  /** Any game in the night's event scores, also one that had no board, or a player who never joined. */
  *table(field) {
    const { rounds: published, rules } = field;
    const totals = new Map<number, { points: number; rounds: number }>();
    const add = (player: number, score: number): void => {
      const { points = 0, rounds = 0 } = totals.get(player) ?? {};
      totals.set(player, { points: points + score, rounds: rounds + 1 });
    };
    const byes = rules.byeScores ? published.flatMap((round) => round.byes) : [];
    const withBye = byes.map((bye) => field.get(bye).player);
    const counted = (yield* gamesOfNight(field)).filter(({ status }) => status === 'counted');
    for (const game of counted.sort((one, other) => one.at - other.at)) {
      add(game.white, scoreOf(game, game.white));
      add(game.black, scoreOf(game, game.black));
    }
    for (const player of withBye) add(player, 1);
    const rows = [...totals].sort(([, one], [, other]) => other.points - one.points);
    const lines = rows.map(([player, { points, rounds }], row) => ({
      entrant: field.find(player) ?? field.visitor(player, row),
      place: rows.findIndex(([, other]) => other.points === points) + 1,
      figures: [points, rounds],
    }));
    return { columns: ['points', 'games'], groups: [lines] };
  },
  *results(field) {
    const all = yield* field.results();
    return field.rules.byeScores ? all : { ...all, rounds: all.rounds.map(({ boards }) => ({ boards, byes: [] })) };
  },
  length: () => undefined,
  /** Boards without a result whose two players are still present, and have not been paired again since. */
  awaited(field) {
    const { ladder, tournament } = field;
    const boards = boardsOf(tournament);
    const latest = new Map<number, Board>();
    for (const board of boards) {
      const { white, black } = seated(ladder, board);
      latest.set(white, board).set(black, board);
    }
    const isAt = (board: Board, player: number): boolean =>
      field.find(player)?.isIn === true && latest.get(player) === board;
    return boards.filter((board) => {
      const { white, black } = seated(ladder, board);
      return isUnfinished(ladder, board) && isAt(board, white) && isAt(board, black);
    });
  },
};

export const isUnfinished = (ladder: Ladder, board: Board): boolean =>
  isPlayable(ladder, board) && !ladder.boards.gameOf(board);

export function* gamesOfNight({ ladder, tournament }: Field): Work<LadderGame[]> {
  const since = ladder.games.all.slice(tournament.gamesBefore);
  const games: LadderGame[] = [];
  yield* inBatches(since.length, (from, to) => {
    games.push(...since.slice(from, to).filter(({ event }) => event === tournament.event));
  });
  return games;
}

const seatsTonight = ({ ladder, tournament }: Field): Seats[] =>
  boardsOf(tournament).map((board) => seated(ladder, board));

/** Strongest first. `strengths` are the players', in rating points. */
function* describePlayers(field: Field, players: number[], strengths: number[]): Work<NightPlayer[]> {
  const { ladder, tournament, now } = field;
  const tonight = seatsTonight(field);
  const described: NightPlayer[] = [];
  for (const [place, player] of players.entries()) {
    const own = tonight.filter(({ white, black }) => white === player || black === player);
    described.push({
      player,
      strength: strengths[place] ?? 0,
      whites: ladder.settings.sides ? sum(coloursIn(own, player)) : 0,
      satOut: tournament.rounds.length - own.length,
      recentBye: recentBye(field, player),
      lately: recentOpponents(ladder, player, now),
      met: own.map(({ white, black }) => (white === player ? black : white)),
    });
    yield;
  }
  return described.sort((a, b) => b.strength - a.strength);
}

function* withColours(field: Field, { pairs, bye }: Pairing<NightPlayer>): Work<NextRound> {
  const tonight = seatsTonight(field);
  const boards: Seats[] = [];
  for (const [stronger, weaker] of pairs) {
    const seats = chooseColours(field.ladder, weaker.player, stronger.player, tonight);
    boards.push({ white: field.get(seats.white).index, black: field.get(seats.black).index });
    yield;
  }
  return { boards, byes: bye ? [field.get(bye.player).index] : [] };
}

function recentOpponents(ladder: Ladder, player: number, now: number): Map<number, number> {
  const recent = ladder.games.of(player).filter((game) => stands(game) && now - game.at < REMATCH_FADES_IN);
  recent.sort((a, b) => a.at - b.at);
  return new Map(recent.map((game) => [opponentOf(game, player), 1 - (now - game.at) / REMATCH_FADES_IN]));
}

function recentBye({ ladder, tournament }: Field, player: number): number {
  const earlier = ladder.tournaments.all
    .slice(0, tournament.number - 1)
    .filter((each) => isNight(each) && each.rounds.length);
  const hadBye = ({ rounds }: Tournament): boolean =>
    rounds.some(({ byes }) => byes.some((bye) => ladder.roster.resolve(bye) === player));
  const nightsAgo = earlier.slice(-BYE_FADES_IN_NIGHTS).reverse().findIndex(hadBye);
  return nightsAgo < 0 ? 0 : 1 - nightsAgo / BYE_FADES_IN_NIGHTS;
}
