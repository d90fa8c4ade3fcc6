import { career } from '../engine/analysis/career.js';
import { refuse } from '../ladder/refusal.js';
import { paced } from '../paced.js';
import { profileCard, ratingChart } from '../views/profile.js';
import { nameOf } from '../views/text.js';
import { command } from './core/command.js';
import { findPlayer } from './core/players.js';
import { habitLines } from './forecasts.js';

export const profile = command({
  name: 'profile',
  help: "A player's rating, chart and results",
  options: { player: { type: 'player', help: 'Whose, if not your own', max: 100 } },
  async run(context, options) {
    const player = await findPlayer(context, options.player);
    const { ladder, now, ratings } = context;
    if (!ladder.isPlayer(player)) refuse(`${nameOf(ladder, player)} has no games here yet.`);
    const since = ladder.games.of(player).reduce((first, { at }) => Math.min(first, at), now);
    const found = await paced(career(ladder.history, player, since, now));
    return {
      card: profileCard(context.listing.name, ladder, ratings, player, found, await habitLines(ladder, player), now),
      picture: await ratingChart(ladder, ratings.rule, found),
    };
  },
});
