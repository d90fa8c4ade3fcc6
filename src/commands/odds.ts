import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { OddsPlayer } from '../ladder/prospect.js';
import { refuse } from '../ladder/refusal.js';
import { oddsPage } from '../pages/odds.js';
import { t } from '../text/text.js';
import { oddsDetails, oddsView } from '../views/odds.js';
import { command, whole } from './core/command.js';
import type { Context } from './core/context.js';
import { withDetails } from './core/details.js';
import { findPerson, identify, refuseUnknown } from './core/players.js';
import { learning, withTrack } from './forecasts.js';
import { playerPageLinks } from './page-links.js';

const MOST_GAMES = 100;
const RANGES = { points: [100, 4000], percent: [1, 99] } as const;

/** A player's number, a member's account or a rating, after a letter that says which. It fits a button's id. */
const rivalSchema = z.string().regex(/^(p\d+|m\w+|r[\d.]+)$/);

/** A player who really has a number for a name comes before the rating. */
async function findRival(context: Context, text: string): Promise<string> {
  const named = await identify(context, text);
  if ('player' in named) return `p${named.player}`;
  if ('member' in named) return `m${named.member.id}`;
  if (!/^-?\d+(\.\d+)?[%?]?$/.test(named.name)) refuseUnknown(context.ladder, text);
  return `r${checkRating(context, Number.parseFloat(named.name))}`;
}

function checkRating({ ladder }: Context, rating: number): number {
  const [least, most] = RANGES[ladder.rule.scale];
  if (rating >= least && rating <= most) return rating;
  return refuse(t('Name a player, or a rating from {least} to {most}.', { least, most }));
}

async function asOddsPlayer(context: Context, rival: string): Promise<OddsPlayer> {
  const value = rival.slice(1);
  if (rival.startsWith('r')) return { rating: checkRating(context, Number(value)) };
  if (rival.startsWith('p')) return { player: context.ladder.roster.resolve(Number(value)) };
  const person = await findPerson(context, `<@${value}>`);
  return 'player' in person ? person : { newcomer: person.member.name };
}

const showOdds = withDetails({
  name: 'odds-details',
  args: z.tuple([rivalSchema, rivalSchema, z.enum(['white', 'black', 'either']), whole.min(1).max(MOST_GAMES)]),
  async render(context, first, second, colour, games) {
    const own = await asOddsPlayer(context, first);
    const other = await asOddsPlayer(context, second);
    if (!('rating' in own) && isDeepStrictEqual(own, other)) {
      refuse(t('That is one player twice. Name another opponent.'));
    }
    const query = { players: [own, other] as const, colour: colour === 'either' ? undefined : colour, games };
    const page = await withTrack(
      context,
      ({ forecaster }) => oddsPage(context.ladder, forecaster, query, context.now),
      learning(context),
    );
    const isOnRoster = 'player' in own && 'player' in other;
    const links = isOnRoster ? playerPageLinks(context, [own.player, other.player]) : undefined;
    return { answer: { text: oddsView(page), links }, details: () => ({ text: oddsDetails(page) }) };
  },
});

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
    games: { type: 'integer', help: t('The length of a match, with alternating colours'), min: 1, max: MOST_GAMES },
  },
  async run(context, { opponent, player, colour, games = 1 }) {
    const own = await findRival(context, player ?? `<@${context.request.member.id}>`);
    return showOdds(context, own, await findRival(context, opponent), colour ?? 'either', games);
  },
});
