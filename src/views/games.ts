import { local } from '../ladder/calendar.js';
import type { GamesPage, ListedGame } from '../pages/games.js';
import { showGameLine, sidesInLine } from '../pages/wording/game-line.js';
import { winsAndLosses } from '../pages/wording/results.js';
import { day } from '../text/figures.js';
import type { Optional } from '../text/text.js';
import { bold, dotted, inline, joined, lines, slash, small, type Text, t, userText, webLink } from '../text/text.js';
import type { Card } from './reply.js';

export function gamesCard(page: GamesPage, ladderName: Text, pageLabel: Text): Card {
  const [first, second] = page.players.map(({ name }) => name);
  const whose = first && second ? t('{first} v {second}', { first, second }) : (first ?? ladderName);
  const title = dotted(whose, t('games', {}, 'the title of a list'));
  return { title: inline`${title}${pageLabel}`, text: gamesList(page) };
}

function gamesList({ players, games, record, timeZone }: GamesPage): Text {
  if (!games.length) return t('No games yet. Play one and {report} it.', { report: slash('report') });
  const dates = games.map(({ at }) => local(at, timeZone).toISODate());
  const list = games.map((game, index) => {
    const startsDay = dates[index] !== dates[index - 1];
    return lines(startsDay && bold(day(game.at, timeZone)), showGameLine(game), details(game, players[0]?.player));
  });
  return lines(
    record && winsAndLosses(record),
    ...list,
    small(t('{explain} shows the arithmetic of any game.', { explain: slash('explain') })),
  );
}

/** Ten games with longer links would not fit a card. */
const LONGEST_LISTED_LINK = 120;

function details(game: ListedGame, player: number | undefined): Optional {
  const { event, link = '' } = game;
  const host = link.length <= LONGEST_LISTED_LINK && URL.parse(link)?.hostname;
  const text = dotted(showChanges(game, player), event && userText(event), host && webLink(link, host));
  return text && small(text);
}

/** The player's own change in a list of theirs, and else both, in the order of the game's line. */
function showChanges({ changes, white, score, isChess }: ListedGame, player: number | undefined): Optional {
  if (!changes) return undefined;
  if (player !== undefined) return player === white.player ? changes.white : changes.black;
  return joined(' / ', ...sidesInLine(score, isChess).map((side) => changes[side]));
}
