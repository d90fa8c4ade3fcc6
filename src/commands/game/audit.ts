import { z } from 'zod';
import { DAY } from '../../engine/game.js';
import { audit } from '../../ladder/people/audit.js';
import { code, inline, lines, paragraph, slash, small, t } from '../../text/text.js';
import { showLopsidedColours, showLopsidedPairs } from '../../views/audit.js';
import { command, whole } from '../core/command.js';
import { pageLabel, pageOf, pager } from '../core/paging.js';

const USUAL_DAYS = 90;
const PAIRS_A_PAGE = 5;
const COLOURS_A_PAGE = 10;
const CAUTION = t(
  'Grounds for a look, not proof: friends and chance do this too. {games} lists the games, and {ladderSettings} can cap a pair’s games a day.',
  { games: slash('games'), ladderSettings: slash('ladder settings') },
);

const auditPager = pager({
  name: 'audit',
  audience: 'moderators',
  query: z.tuple([whole]),
  async render({ ladder, now, pacer }, [days], wanted) {
    const since = now - days * DAY;
    const { history } = ladder;
    const games = history.games.length - history.indexAt(since);
    const found = await pacer.run(audit(history, since, ladder.roster));
    const pairs = pageOf(found.pairs, wanted, PAIRS_A_PAGE);
    const colours = pageOf(found.colours, wanted, COLOURS_A_PAGE);
    const page = pairs.pages >= colours.pages ? pairs : colours;
    const text = games
      ? lines(
          t(
            '{games, plural, one {# rated game} other {# rated games}} in the last {days, plural, one {# day} other {# days}}.',
            { games, days },
          ),
          pairs.page === page.page && showLopsidedPairs(ladder, pairs.items, found),
          colours.page === page.page && ladder.settings.sides && showLopsidedColours(ladder, colours.items),
          found.pairs.length + found.colours.length > 0 && paragraph(small(CAUTION)),
        )
      : t(
          'No rated games in the last {days, plural, one {# day} other {# days}}. The {daysOption} option looks further back.',
          { days, daysOption: code('days') },
        );
    const title = inline`${t('Audit')}${pageLabel(page)}`;
    return { ...page, reply: { card: { title, text } } };
  },
});

export const auditGames = command({
  name: 'game audit',
  help: t('Lopsided pairings and colours, which may mean rating farming'),
  options: {
    days: {
      type: 'integer',
      help: t('How far to look back, if not {days} days', { days: USUAL_DAYS }),
      min: 1,
      max: 36_500,
    },
  },
  private: true,
  run: (context, { days = USUAL_DAYS }) => auditPager.show(context, [days]),
});
