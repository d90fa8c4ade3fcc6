import { z } from 'zod';
import { History, type Turn } from '../../engine/rating/history.js';
import type { Ratings } from '../../engine/rating/ratings.js';
import type { Ladder } from '../../ladder/ladder.js';
import { refuse } from '../../ladder/refusal.js';
import type { FinalTable } from '../../ladder/seasons/final-table.js';
import { championsIn, finalTable } from '../../ladder/seasons/final-table.js';
import { checkSeasonIs, planReset, resetSeason } from '../../ladder/seasons/resets.js';
import { carrySchema } from '../../ladder/settings/settings.js';
import { paced } from '../../paced.js';
import { tidyName } from '../../text/characters.js';
import { gameLine } from '../../views/game.js';
import { showMoves, showRating } from '../../views/rating.js';
import { passedOver, rankNeeds, seasonEndLine, showCarry } from '../../views/season.js';
import { table } from '../../views/table.js';
import { count, day, firstOf, lines, listed, moment, nameOf, plain } from '../../views/text.js';
import { command } from '../core/command.js';
import type { Context } from '../core/context.js';
import { question } from '../core/question.js';
import { finalPost, mySeason } from './finale.js';

export const CARRY = {
  type: 'text',
  help: 'What happens to the ratings',
  required: true,
  choices: {
    keep: 'keep: ratings stay',
    soft: 'soft: halfway to the start rating',
    fresh: 'fresh: everyone starts again',
  },
} as const;

export const RECENTRE = {
  type: 'boolean',
  help: "Also shift everyone so that the active players' mean is the start rating",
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
  help: 'Close this season and start the next. Shows a preview first',
  options: {
    carry: CARRY,
    name: { type: 'text', help: "The new season's name", max: 40 },
    recentre: RECENTRE,
  },
  private: true,
  actions: [confirmReset, mySeason],
  async run(context, { carry, name, recentre = false }) {
    const { ladder, now } = context;
    const season = ladder.seasons.current;
    const wanted = { carry, recentre, name: tidyName(name ?? '') || undefined };
    const after = await ratingsWith(context, [...ladder.turns(), planReset(ladder, wanted, now + 1)]);
    const final = finalTable(ladder, season, now);
    const top = final.places.slice(0, 5);
    const rows = top.map(({ player, standing }) => [
      ladder.roster.nameOf(player),
      showRating(ladder.rule, standing.rating),
      showRating(ladder.rule, after.rating(player)),
    ]);
    const text = lines(
      `**Close ${plain(season.name)} and start ${plain(wanted.name ?? `Season ${season.number + 1}`)}?**`,
      rows.length > 0 && championLine(ladder, final),
      passedOver(ladder, final),
      showCarry(wanted, ladder.rule),
      rows.length ? table([['Name', 'Now', 'Then'], ...rows]) : 'No game has been played this season.',
      stillWaiting(ladder),
      ladder.settings.seasonEnd &&
        `This takes the place of the reset planned for ${moment(ladder.settings.seasonEnd.at)}.`,
      '-# The old table stays in `/standings`, and `/season undo` takes this back.',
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
    const news = `**The reset is undone, and ${plain(ladder.seasons.current.name)} goes on.**`;
    return { text: lines(news, seasonEndLine(ladder), showMoves(ladder, before, context.ratings)) };
  },
});

export const undoReset = command({
  name: 'season undo',
  help: 'Take back the latest reset. Shows a preview first',
  options: {},
  private: true,
  actions: [confirmUndo],
  async run(context) {
    const { ladder, ratings } = context;
    const { seasons, history } = ladder;
    const latest = seasons.resets.at(-1) ?? refuse('This is the first season, so there is no reset to undo.');
    const since = history.games.length - history.indexAt(latest.at);
    const after = await ratingsWith(
      context,
      ladder.turns().filter((turn) => turn !== latest),
    );
    const text = lines(
      `**Undo the reset of ${day(ladder, latest.at)}?**`,
      `${plain(seasons.at(latest.at - 1).name)} would go on${since ? `, with the ${count(since, 'game')} played since` : ''}.`,
      showMoves(ladder, ratings, after, 'would move'),
    );
    return confirmUndo.ask(context, latest.at, { text });
  },
});

function championLine(ladder: Ladder, table: FinalTable): string {
  const names = firstOf(championsIn(table), 5, ({ player }) => `**${nameOf(ladder, player)}**`);
  if (!names.length) return lines('Nobody would be champion.', rankNeeds(table.gamesNeeded));
  return names.length > 1 ? `🥇 ${listed(names)} would share the title.` : `🥇 ${names[0]} would be champion.`;
}

async function ratingsWith({ ladder, now }: Context, turns: Turn[]): Promise<Ratings> {
  const { history } = ladder;
  return (await paced(History.build(history.rule, history.games.slice(), turns, history))).at(now + 1);
}

function stillWaiting(ladder: Ladder): string | false {
  const open = ladder.games.open.filter((game) => !ladder.seasons.isClosed(game.at));
  const warning = `${count(open.length, 'game is', 'games are')} still open. After the reset, only a moderator can settle ${open.length === 1 ? 'it' : 'them'}:`;
  return open.length > 0 && lines(warning, ...firstOf(open, 5, (game) => gameLine(ladder, game)));
}
