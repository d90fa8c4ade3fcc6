import { z } from 'zod';
import { scoreOf } from '../engine/game.js';
import { byPlayingOrder, isRated, type LadderGame } from '../ladder/games/games.js';
import type { Ladder } from '../ladder/ladder.js';
import { gameLine } from '../views/game.js';
import { count, day, lines, nameOf, plain } from '../views/text.js';
import { command, whole } from './core/command.js';
import { pageLabel, pageOf, pager } from './core/paging.js';
import { findPlayer } from './core/players.js';

const ANYONE = -1;

const gamesPager = pager({
  name: 'games',
  audience: 'members',
  query: z.tuple([whole, whole]),
  render({ ladder, listing }, query, wanted) {
    const [player = ANYONE, opponent = ANYONE] = query.map((each) => ladder.roster.resolve(each));
    const games = newestFirst(ladder, player, opponent);
    const page = pageOf(games, wanted, 10);
    const names = [player, opponent].filter((each) => each !== ANYONE).map((each) => nameOf(ladder, each));
    const list = page.items.map((game, index) => {
      const [date, above] = [day(ladder, game.at), page.items[index - 1]];
      return lines((!above || day(ladder, above.at) !== date) && `**${date}**`, gameLine(ladder, game));
    });
    const text = games.length
      ? lines(player !== ANYONE && record(games, player), ...list, '-# `/explain` shows the arithmetic of any game.')
      : 'No games yet. Play one and `/report` it.';
    return {
      ...page,
      reply: { card: { title: `${names.join(' v ') || plain(listing.name)} · games${pageLabel(page)}`, text } },
    };
  },
});

export const games = command({
  name: 'games',
  help: "The latest games: everyone's, one player's, or those between two",
  options: {
    player: { type: 'player', help: "Only this player's games" },
    opponent: { type: 'player', help: 'Only games against this player' },
  },
  actions: [gamesPager],
  async run(context, { player, opponent }) {
    const one = (player ?? opponent) === undefined ? ANYONE : await findPlayer(context, player);
    const other = opponent === undefined ? ANYONE : await findPlayer(context, opponent);
    return gamesPager.show(context, [one, other === one ? ANYONE : other]);
  },
});

/** Void and rejected games are listed too, so that their numbers can be found. */
function newestFirst({ games }: Ladder, player: number, opponent: number): LadderGame[] {
  const all = player === ANYONE ? games.all : opponent === ANYONE ? games.of(player) : games.between(player, opponent);
  return all
    .filter((game) => game.status !== 'withdrawn')
    .sort(byPlayingOrder)
    .reverse();
}

function record(games: LadderGame[], player: number): string {
  const scores = games.filter(isRated).map((game) => scoreOf(game, player));
  const times = (score: number): number => scores.filter((each) => each === score).length;
  return `${count(times(1), 'win')}, ${count(times(0.5), 'draw')}, ${count(times(0), 'loss', 'losses')}`;
}
