import { isDeepStrictEqual } from 'node:util';
import type { OddsPlayer } from '../ladder/prospect.js';
import { refuse } from '../ladder/refusal.js';
import { oddsPage } from '../pages/odds.js';
import { t } from '../text/text.js';
import { oddsView } from '../views/odds.js';
import { command } from './core/command.js';
import type { Context } from './core/context.js';
import { identify, refuseUnknown } from './core/players.js';
import { learning, withTrack } from './forecasts.js';
import { playerPageLinks } from './page-links.js';

const RANGES = { points: [100, 4000], percent: [1, 99] } as const;

/** A player who really has a number for a name comes before the rating. */
async function playerOrRating(context: Context, text: string): Promise<OddsPlayer> {
  const named = await identify(context, text);
  if ('player' in named) return named;
  if ('member' in named) return { newcomer: named.member.name };
  if (!/^-?\d+(\.\d+)?[%?]?$/.test(named.name)) refuseUnknown(context.ladder, text);
  const rating = Number.parseFloat(named.name);
  const [least, most] = RANGES[context.ladder.rule.scale];
  if (rating < least || rating > most) refuse(t('Name a player, or a rating from {least} to {most}.', { least, most }));
  return { rating };
}

export const odds = command({
  name: 'odds',
  help: t('The chances of a win, a draw and a loss, and the points at stake'),
  options: {
    opponent: { type: 'player', help: t('A player, or a rating such as 1800'), required: true },
    player: { type: 'player', help: t('Whose odds, if not yours: a player or a rating') },
    colour: {
      type: 'text',
      help: t("The player's colour"),
      choices: { white: t('white', {}, 'side'), black: t('black', {}, 'side') },
    },
    games: { type: 'integer', help: t('The length of a match, with alternating colours'), min: 1, max: 100 },
  },
  async run(context, { opponent, player, colour, games = 1 }) {
    const { ladder, request } = context;
    const own = await playerOrRating(context, player ?? `<@${request.member.id}>`);
    const other = await playerOrRating(context, opponent);
    if (!('rating' in own) && isDeepStrictEqual(own, other)) {
      refuse(t('That is one player twice. Name another opponent.'));
    }
    const query = { players: [own, other] as const, colour, games };
    const page = await withTrack(
      context,
      ({ forecaster }) => oddsPage(ladder, forecaster, query, context.now),
      learning(context),
    );
    const isOnRoster = 'player' in own && 'player' in other;
    const links = isOnRoster ? playerPageLinks(context, [own.player, other.player]) : undefined;
    return { text: oddsView(page), links };
  },
});
