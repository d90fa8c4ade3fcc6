import {
  type Check,
  FEWEST_GAMES,
  type PlayerCheck,
  type Reliability,
  sigmas,
} from '../engine/analysis/reliability.js';
import type { Rule } from '../engine/rating/rule.js';
import type { Ladder } from '../ladder/ladder.js';
import { drawChart } from './chart.js';
import { percent } from './figures.js';
import { sideName } from './game.js';
import type { Picture } from './reply.js';
import { table } from './table.js';
import { count, firstOf, lines, listed, nameOf, number, points, signed } from './text.js';

const PROBABLE_ERROR = 0.6745;
/** Sizes of a miss in standard deviations, and the share of players whom luck alone takes further. */
const LIMITS = [
  { name: 'Probable error', size: PROBABLE_ERROR, byLuck: 0.5 },
  { name: 'One σ', size: 1, byLuck: 0.3173 },
  { name: 'Two σ', size: 2, byLuck: 0.0455 },
];

const beyond = (misses: number[], size: number): string =>
  number(misses.filter((miss) => Math.abs(miss) > size).length);

const VERDICTS: Record<Reliability['verdict'], string> = {
  'too few': `It is too early to tell: that takes at least ${FEWEST_GAMES} games.`,
  sound: 'The ratings match the results about as well as luck allows.',
  'edge misjudged': 'The rule misjudges what the first move is worth here; `/ladder tune` finds a better edge.',
  'gaps too wide': 'The ratings overstate the gaps between players: favourites score less than they promise.',
  'gaps too narrow': 'The ratings understate the gaps between players: favourites score more than they promise.',
  'players misplaced': 'More players are under- or overrated than luck explains.',
};

type Band = Reliability['bands'][number];
const bandName = ({ from, to }: Band): string => (to === undefined ? `${from}+` : `${from}–${to - 1}`);
const actual = ({ score, games }: Check): number => score / games;
const promised = ({ expected, games }: Check): number => expected / games;

function playerLines(ladder: Ladder, found: Reliability): string | false {
  const { players } = found;
  const line = (check: PlayerCheck): string =>
    `${nameOf(ladder, check.player)} ${points(check.score)}/${check.games}, expected ${check.expected.toFixed(1)} (${signed(sigmas(check), 1)}σ)`;
  const section = (title: string, some: PlayerCheck[]): string | false =>
    some.length > 0 && lines(`**${title}**`, ...firstOf(some, 4, line));
  const rows = LIMITS.map(({ name, size, byLuck }) => [
    name,
    beyond(players.map(sigmas), size),
    number(Math.round(byLuck * players.length)),
  ]);
  return (
    players.length > 0 &&
    lines(
      `**${count(players.length, 'player')} against their expected score**`,
      table([['Off by over', 'Found', 'By luck'], ...rows]),
      '-# σ is the usual size of luck, and the probable error two thirds of it.',
      roundRobinLine(found),
      section(
        'Underrated',
        players.filter((check) => sigmas(check) > 2),
      ),
      section('Overrated', players.filter((check) => sigmas(check) < -2).reverse()),
    )
  );
}

function roundRobinLine({ roundRobin }: Reliability): string | false {
  if (!roundRobin) return false;
  const { sigma, surprises } = roundRobin;
  const counts = listed(LIMITS.map(({ size }) => beyond(surprises, size * sigma)));
  return `-# Elo's shortcut for an all-play-all, which ignores draws, gives a probable error of ${(PROBABLE_ERROR * sigma).toFixed(2)} and a σ of ${sigma.toFixed(2)}, and counts ${counts} players.`;
}

function firstMoveLine(ladder: Ladder, rule: Rule, { firstMove }: Reliability): string | false {
  if (!firstMove || !ladder.settings.sides) return false;
  const side = ladder.settings.firstMove;
  const [sign, share] =
    side === 'white' ? [1, firstMove.score / firstMove.games] : [-1, 1 - firstMove.score / firstMove.games];
  const edge = `${signed(sign * firstMove.edge)} ± ${Math.round(firstMove.margin)} points`;
  return `**${sideName(ladder, side)}** scored ${percent(share)}, a real edge of ${edge}. The rule gives ${signed(sign * rule.edge)}.`;
}

export function reliabilityView(ladder: Ladder, rule: Rule, found: Reliability): string {
  const { games, draws, leftOut, bands, verdict } = found;
  const rows = bands.map((band) => [
    bandName(band),
    number(band.games),
    percent(promised(band)),
    percent(actual(band)),
  ]);
  return lines(
    `${count(games, 'game')}${draws ? `, ${percent(draws / games)} drawn` : ''}${leftOut ? `, without ${number(leftOut)} of provisional players` : ''}.`,
    rows.length > 0 && lines("**The favourite's score**", table([['Gap', 'Games', 'Expected', 'Actual'], ...rows])),
    verdict !== 'too few' && playerLines(ladder, found),
    firstMoveLine(ladder, rule, found),
    `\n**${VERDICTS[verdict]}**`,
  );
}

export async function gapChart({ bands, verdict }: Reliability): Promise<Picture | undefined> {
  if (verdict === 'too few' || bands.length < 2) return undefined;
  const series = (label: string, share: (band: Band) => number) =>
    ({ label, style: 'bars', points: bands.map((band, x) => ({ x, y: 100 * share(band) })) }) as const;
  const data = await drawChart({
    title: 'The favourite’s score',
    series: [series('Expected', promised), series('Actual', actual)],
    x: { title: 'Rating gap', categories: bands.map(bandName) },
    y: { min: 0, max: 100, unit: '%' },
  });
  const words = bands.map(
    (band) => `${bandName(band)}: expected ${percent(promised(band))}, actual ${percent(actual(band))}`,
  );
  return {
    name: 'reliability.png',
    draw: async () => data,
    alt: `The favourite's score by rating gap. ${words.join('; ')}.`,
  };
}
