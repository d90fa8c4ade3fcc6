import { FEWEST_GAMES, type Verdict } from '../engine/analysis/reliability.js';
import type { FirstMove, ReliabilityPage, ReliabilityRow } from '../pages/reliability.js';
import { decimal, grouped, percent, points, signed } from '../text/figures.js';
import {
  allOf,
  bold,
  firstOf,
  inline,
  joined,
  lines,
  paragraph,
  slash,
  small,
  type Text,
  t,
  table,
} from '../text/text.js';
import { chartPicture } from './chart.js';
import type { Picture } from './reply.js';

const VERDICTS: Record<Verdict, Text> = {
  'too-few': t('It is too early to tell: that takes at least {games} games.', { games: FEWEST_GAMES }),
  sound: t('The ratings match the results about as well as luck allows.'),
  'edge-misjudged': t('The rule misjudges what the first move is worth here; {command} finds a better edge.', {
    command: slash('ladder tune'),
  }),
  'gaps-too-wide': t('The ratings overstate the gaps between players: favourites score less than they promise.'),
  'gaps-too-narrow': t('The ratings understate the gaps between players: favourites score more than they promise.'),
  'players-misplaced': t('More players are under- or overrated than luck explains.'),
};

export function reliabilityView(page: ReliabilityPage): Text {
  const { bands, players, firstMove, verdict } = page;
  const header = [t('Gap'), t('Games', {}, 'a column'), t('Expected'), t('Actual')];
  const rows = bands.map(({ gaps, games, expected, actual }) => [
    gaps,
    grouped(games),
    percent(expected),
    percent(actual),
  ]);
  return lines(
    gamesLine(page),
    rows.length > 0 && lines(bold(t("The favourite's score")), table([header, ...rows])),
    players.length > 0 && playerLines(page),
    firstMove && firstMoveLine(firstMove),
    paragraph(bold(VERDICTS[verdict])),
  );
}

function gamesLine({ games, draws, leftOut }: ReliabilityPage): Text {
  const facts = joined(
    ', ',
    t('{games, plural, one {# game} other {# games}}', { games }),
    draws > 0 && t('{share} drawn', { share: percent(draws / games) }),
    leftOut > 0 && t('without {leftOut, number} of provisional players', { leftOut }, 'games'),
  );
  return inline`${facts}.`;
}

function playerLines({ players, misses, roundRobin }: ReliabilityPage): Text {
  const rows = misses.map(({ limit, found, byLuck }) => [limit, grouped(found), grouped(byLuck)]);
  const underrated = players.filter(({ verdict }) => verdict === 'underrated');
  const overrated = players.filter(({ verdict }) => verdict === 'overrated').reverse();
  return lines(
    bold(
      t('{players, plural, one {# player} other {# players}} against their expected score', {
        players: players.length,
      }),
    ),
    table([[t('Off by over'), t('Found'), t('By luck')], ...rows]),
    small(t('σ is the usual size of luck, and the probable error two thirds of it.')),
    roundRobin &&
      small(
        t(
          "Elo's shortcut for an all-play-all, which ignores draws, gives a probable error of {error} and a σ of {sigma}, and counts {counts} players.",
          {
            error: decimal(roundRobin.probableError, 2),
            sigma: decimal(roundRobin.sigma, 2),
            counts: allOf(roundRobin.found.map(grouped)),
          },
        ),
      ),
    underrated.length > 0 && lines(bold(t('Underrated')), ...firstOf(underrated, 4, playerLine)),
    overrated.length > 0 && lines(bold(t('Overrated')), ...firstOf(overrated, 4, playerLine)),
  );
}

function playerLine({ name, score, games, expected, sigmas }: ReliabilityRow): Text {
  return t('{name} {score}/{games}, expected {expected} ({sigmas}σ)', {
    name,
    score: points(score),
    games,
    expected: decimal(expected, 1),
    sigmas: signed(sigmas, 1),
  });
}

function firstMoveLine({ side, share, edge, margin, ruleEdge }: FirstMove): Text {
  return t('<b>{side}</b> scored {share}, a real edge of {edge} ± {margin} points. The rule gives {ruleEdge}.', {
    side,
    share: percent(share),
    edge: signed(edge),
    margin: decimal(margin),
    ruleEdge: signed(ruleEdge),
  });
}

export function reliabilityPicture({ bands, chart }: ReliabilityPage): Picture | undefined {
  if (!chart) return undefined;
  const figures = bands.map(({ gaps, expected, actual }) =>
    t('{gaps}: expected {expected}, actual {actual}', { gaps, expected: percent(expected), actual: percent(actual) }),
  );
  const alt = t("The favourite's score by rating gap. {figures}.", { figures: joined('; ', ...figures) });
  return chartPicture('reliability.png', alt, chart);
}
