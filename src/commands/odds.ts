import { isDeepStrictEqual } from 'node:util';
import type { OddsPlayer } from '../ladder/prospect.js';
import { prospectOf } from '../ladder/prospect.js';
import { refuse } from '../ladder/refusal.js';
import { oddsView } from '../views/odds.js';
import { command } from './core/command.js';
import type { Context } from './core/context.js';
import { identify, refuseUnknown } from './core/players.js';
import { learning, withTrack } from './forecasts.js';

const RANGES = { points: [100, 4000], percent: [1, 99] } as const;

/** A player who really has a number for a name comes before the rating. */
async function entrantOf(context: Context, text: string): Promise<OddsPlayer> {
  const named = await identify(context, text);
  if ('player' in named) return named;
  if ('member' in named) return { newcomer: named.member.name };
  if (!/^-?\d+(\.\d+)?[%?]?$/.test(named.name)) refuseUnknown(context.ladder, text);
  const rating = Number.parseFloat(named.name);
  const [least, most] = RANGES[context.ladder.rule.scale];
  return rating >= least && rating <= most
    ? { rating }
    : refuse(`Name a player, or a rating from ${least} to ${most}.`);
}

export const odds = command({
  name: 'odds',
  help: 'The chances of a win, a draw and a loss, and the points at stake',
  options: {
    opponent: { type: 'player', help: 'A player, or a rating such as 1800', required: true },
    player: { type: 'player', help: 'Whose odds, if not yours: a player or a rating' },
    colour: { type: 'text', help: "The player's colour", choices: { white: 'white', black: 'black' } },
    games: { type: 'integer', help: 'The length of a match, with alternating colours', min: 1, max: 100 },
  },
  async run(context, { opponent, player, colour, games = 1 }) {
    const { ladder, request } = context;
    const own = await entrantOf(context, player ?? `<@${request.member.id}>`);
    const other = await entrantOf(context, opponent);
    if (!('rating' in own) && isDeepStrictEqual(own, other)) refuse('That is one player twice. Name another opponent.');
    const text = await withTrack(
      ladder,
      ({ forecaster }) => {
        const { now } = context;
        const asked = { colour: ladder.settings.sides ? colour : undefined, games, now };
        return oddsView(ladder, prospectOf(ladder, forecaster, [own, other], now), asked);
      },
      learning(context),
    );
    return { text };
  },
});
