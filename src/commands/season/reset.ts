import { z } from 'zod';
import type { Ladder } from '../../ladder/ladder.js';
import { dayOn, nameOf, seasonName } from '../../ladder/naming.js';
import { refuse } from '../../ladder/refusal.js';
import { championsIn, type FinalTable, finalTable } from '../../ladder/seasons/final-table.js';
import { checkSeasonIs, planReset, resetSeason } from '../../ladder/seasons/resets.js';
import { carrySchema } from '../../ladder/settings/settings.js';
import { seasonEndOf } from '../../pages/standings.js';
import { showRating } from '../../pages/wording/rating.js';
import { rankNeeds, showSeasonEnd } from '../../pages/wording/standings.js';
import { tidyName } from '../../text/characters.js';
import { moment } from '../../text/figures.js';
import { allOf, bold, firstOf, lines, type Optional, slash, small, type Text, t, table } from '../../text/text.js';
import { gameLine } from '../../views/game.js';
import { showMoves } from '../../views/moves.js';
import { nextSeasonName, passedOver, showCarry } from '../../views/season.js';
import { command } from '../core/command.js';
import { question } from '../core/question.js';
import { finalPost } from './finale.js';

export const CARRY = {
  type: 'text',
  help: t('What happens to the ratings'),
  required: true,
  choices: {
    keep: t('keep: ratings stay'),
    soft: t('soft: halfway to the start rating'),
    fresh: t('fresh: everyone starts again'),
  },
} as const;

export const RECENTRE = {
  type: 'boolean',
  help: t("Also shift everyone so that the active players' mean is the start rating"),
} as const;

const confirmReset = question({
  name: 'reset',
  audience: 'moderators',
  draft: z.object({ season: z.number(), carry: carrySchema, recentre: z.boolean(), name: z.string().optional() }),
  async answer(context, { season, ...reset }) {
    await context.write((change) => {
      checkSeasonIs(change.ladder, season);
      resetSeason(change, reset);
    });
    return finalPost(context, context.listing.name, context.ladder.seasons.at(season));
  },
});

export const reset = command({
  name: 'season reset',
  help: t('Close this season and start the next. Shows a preview first'),
  options: {
    carry: CARRY,
    name: { type: 'text', help: t("The new season's name"), max: 40 },
    recentre: RECENTRE,
  },
  private: true,
  async run(context, { carry, name, recentre = false }) {
    const { ladder, now } = context;
    const season = ladder.seasons.current;
    const wanted = { carry, recentre, name: tidyName(name ?? '') || undefined };
    const after = await context.ratingsWith([...ladder.turns(), planReset(ladder, wanted, now + 1)]);
    const final = finalTable(ladder, season, now);
    const top = final.places.slice(0, 5);
    const rows = top.map(({ player, standing }) => [
      nameOf(ladder, player),
      showRating(ladder.rule, standing.rating),
      showRating(ladder.rule, after.rating(player)),
    ]);
    const header = [
      t('Name', {}, 'a column'),
      t('Now', {}, 'rating before a change'),
      t('Then', {}, 'rating after a change'),
    ];
    const planned = ladder.settings.seasonEnd;
    const hint = t('The old table stays in {standings}, and {undo} takes this back.', {
      standings: slash('standings'),
      undo: slash('season undo'),
    });
    const text = lines(
      bold(
        t('Close {season} and start {next}?', {
          season: seasonName(season),
          next: nextSeasonName(ladder, wanted.name),
        }),
      ),
      rows.length > 0 && championLine(ladder, final),
      passedOver(ladder, final),
      showCarry(wanted, ladder.rule),
      rows.length ? table([header, ...rows]) : t('No game has been played this season.'),
      openGamesWarning(ladder),
      planned && t('This takes the place of the reset planned for {date}.', { date: moment(planned.at) }),
      small(hint),
    );
    return confirmReset.ask(context, { ...wanted, season: season.start }, { text });
  },
});

const confirmUndo = question({
  name: 'unreset',
  audience: 'moderators',
  draft: z.number(),
  async answer(context, season) {
    const { before } = await context.writeWithRatings((change) => {
      checkSeasonIs(change.ladder, season);
      change.add({ type: 'reset-undo' });
    });
    const { ladder } = context;
    const news = bold(t('The reset is undone, and {season} goes on.', { season: seasonName(ladder.seasons.current) }));
    return { text: lines(news, showSeasonEnd(seasonEndOf(ladder)), showMoves(ladder, before, context.ratings)) };
  },
});

export const undoReset = command({
  name: 'season undo',
  help: t('Take back the latest reset. Shows a preview first'),
  options: {},
  private: true,
  async run(context) {
    const { ladder, ratings } = context;
    const { seasons, history } = ladder;
    const latest = seasons.resets.at(-1) ?? refuse(t('This is the first season, so there is no reset to undo.'));
    const since = history.games.length - history.indexAt(latest.at);
    const after = await context.ratingsWith(ladder.turns().filter((turn) => turn !== latest));
    const season = seasonName(seasons.at(latest.at - 1));
    const text = lines(
      bold(t('Undo the reset of {day}?', { day: dayOn(ladder, latest.at) })),
      since
        ? t('{season} would go on, with the {since, plural, one {# game} other {# games}} played since.', {
            season,
            since,
          })
        : t('{season} would go on.', { season }),
      showMoves(ladder, ratings, after, 'would move'),
    );
    return confirmUndo.ask(context, latest.at, { text });
  },
});

function championLine(ladder: Ladder, final: FinalTable): Text {
  const names = firstOf(championsIn(final), 5, ({ player }) => bold(nameOf(ladder, player)));
  if (!names.length) return lines(t('Nobody would be champion.'), rankNeeds(final.gamesNeeded));
  return t('🥇 {count, plural, one {{names} would be champion.} other {{names} would share the title.}}', {
    count: names.length,
    names: allOf(names),
  });
}

function openGamesWarning(ladder: Ladder): Optional {
  const open = ladder.games.open.filter((game) => !ladder.seasons.isClosed(game.at));
  const warning = t(
    '{count, plural, one {# game is still open. After the reset, only a moderator can settle it:} other {# games are still open. After the reset, only a moderator can settle them:}}',
    { count: open.length },
  );
  return open.length > 0 && lines(warning, ...firstOf(open, 5, (game) => gameLine(ladder, game)));
}
