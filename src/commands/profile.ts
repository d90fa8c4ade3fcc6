import { nameOf } from '../ladder/naming.js';
import { refuse } from '../ladder/refusal.js';
import { paced } from '../paced.js';
import { profilePage } from '../pages/profile.js';
import { t } from '../text/text.js';
import { profileReply } from '../views/profile.js';
import { command } from './core/command.js';
import { findPlayer } from './core/players.js';
import { habitsIfReady } from './forecasts.js';

export const profile = command({
  name: 'profile',
  help: t("A player's rating, chart and results"),
  options: { player: { type: 'player', help: t('Whose, if not your own'), max: 100 } },
  async run(context, options) {
    const player = await findPlayer(context, options.player);
    const { ladder, listing, now } = context;
    if (!ladder.isPlayer(player)) refuse(t('{name} has no games here yet.', { name: nameOf(ladder, player) }));
    const page = await paced(profilePage(listing.name, ladder, player, now));
    return profileReply(page, await habitsIfReady(context, player));
  },
});
