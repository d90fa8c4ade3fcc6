import { local } from '../ladder/calendar.js';
import { showGameLine } from '../pages/game-line.js';
import { type GamesPage, showOutcomes } from '../pages/games.js';
import { day } from '../text/figures.js';
import { bold, dotted, inline, joined, lines, slash, small, type Text, t } from '../text/text.js';
import type { Card } from './reply.js';

export function gamesCard(page: GamesPage, ladderName: Text, pageLabel: Text): Card {
  const [first, second] = page.players.map(({ name }) => name);
  const whose = first && second ? t('{first} v {second}', { first, second }) : (first ?? ladderName);
  const title = dotted(whose, t('games', {}, 'the title of a list'));
  return { title: inline`${title}${pageLabel}`, text: gamesList(page) };
}

function gamesList({ games, record, timeZone }: GamesPage): Text {
  if (!games.length) return t('No games yet. Play one and {report} it.', { report: slash('report') });
  const dates = games.map(({ at }) => local(at, timeZone).toISODate());
  const list = games.map((game, index) => {
    const startsDay = dates[index] !== dates[index - 1];
    return lines(startsDay && bold(day(game.at, timeZone)), showGameLine(game));
  });
  return lines(
    record && joined(', ', ...Object.values(showOutcomes(record))),
    ...list,
    small(t('{explain} shows the arithmetic of any game.', { explain: slash('explain') })),
  );
}
