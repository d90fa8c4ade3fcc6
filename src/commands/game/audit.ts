import { z } from 'zod';
import { DAY } from '../../engine/game.js';
import type { Ladder } from '../../ladder/ladder.js';
import {
  type Audit,
  audit,
  type ColourRecord,
  FEWEST_AUDITED_GAMES,
  FORMER_PLAYERS,
  type Rivalry,
} from '../../ladder/people/audit.js';
import { paced } from '../../paced.js';
import { shorten } from '../../text/characters.js';
import { sideName } from '../../views/game.js';
import { table } from '../../views/table.js';
import { count, lines, nameOf, number, points } from '../../views/text.js';
import { command, whole } from '../core/command.js';
import { pageLabel, pageOf, pager } from '../core/paging.js';

const USUAL_DAYS = 90;
const [PAIRS_A_PAGE, COLOURS_A_PAGE] = [5, 10];

const auditPager = pager({
  name: 'audit',
  audience: 'moderators',
  query: z.tuple([whole]),
  async render({ ladder, now }, [days], wanted) {
    const since = now - days * DAY;
    const { history } = ladder;
    const games = history.games.length - history.indexAt(since);
    const found = await paced(audit(history, since, ladder.roster));
    const [pairs, colours] = [pageOf(found.pairs, wanted, PAIRS_A_PAGE), pageOf(found.colours, wanted, COLOURS_A_PAGE)];
    const page = pairs.pages >= colours.pages ? pairs : colours;
    const text = games
      ? lines(
          `${count(games, 'rated game')} in the last ${count(days, 'day')}.`,
          pairs.page === page.page && showPairs(ladder, pairs.items, found),
          colours.page === page.page && ladder.settings.sides && showColours(ladder, colours.items),
          found.pairs.length + found.colours.length > 0 &&
            '\n-# Grounds for a look, not proof: friends and chance do this too. `/games` lists the games, and `/ladder settings` can cap a pair’s games a day.',
        )
      : `No rated games in the last ${count(days, 'day')}. The \`days\` option looks further back.`;
    return { ...page, reply: { card: { title: `Audit${pageLabel(page)}`, text } } };
  },
});

export const auditGames = command({
  name: 'game audit',
  help: 'Lopsided pairings and colours, which may mean rating farming',
  options: { days: { type: 'integer', help: `How far to look back, if not ${USUAL_DAYS} days`, min: 1, max: 36_500 } },
  private: true,
  actions: [auditPager],
  run: (context, { days = USUAL_DAYS }) => auditPager.show(context, [days]),
});

function showPairs(ladder: Ladder, pairs: Rivalry[], { totals }: Audit): string {
  if (!pairs.length) return `\n**No lopsided pairings** of ${FEWEST_AUDITED_GAMES} games or more.`;
  const name = (player: number): string => (player === FORMER_PLAYERS ? 'Former players' : nameOf(ladder, player));
  const shown = ({ player, opponent, games, score, expected, whites, blacks }: Rivalry): string => {
    const share = (each: number): string =>
      `${Math.round((100 * games) / (totals.get(each)?.games ?? games))}% of ${each === FORMER_PLAYERS ? "former players'" : `${name(each)}'s`}`;
    const sides = whites + blacks > 0 ? ` ${name(player)} had ${sideName(ladder, 'white')} in ${number(whites)}.` : '';
    return lines(
      `${name(player)} ${points(score)}–${points(games - score)} ${name(opponent)}`,
      `-# Ratings expected ${expected.toFixed(1)}–${(games - expected).toFixed(1)}. These are ${share(player)} games, and ${share(opponent)}.${sides}`,
    );
  };
  return lines('\n**Lopsided pairings**', ...pairs.map(shown));
}

function showColours(ladder: Ladder, players: ColourRecord[]): string {
  if (!players.length) return '\n**No lopsided colours.**';
  const { white = '', black = '' } = ladder.settings.sides ?? {};
  const rows = players.map(({ player, whites, blacks }) => [
    ladder.roster.nameOf(player),
    String(whites),
    String(blacks),
  ]);
  return lines('\n**Lopsided colours**', table([['Name', shorten(white, 7), shorten(black, 7)], ...rows]));
}
