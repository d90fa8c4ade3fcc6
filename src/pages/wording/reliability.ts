import { FEWEST_GAMES, type Verdict } from '../../engine/analysis/reliability.js';
import { decimal, grouped, percent, signed } from '../../text/figures.js';
import { allOf, inline, joined, lines, slash, small, type Text, t } from '../../text/text.js';
import type { FirstMove, ReliabilityPage } from '../reliability.js';
import { HEADINGS } from './headings.js';

export const tooEarly = (games: number): Text =>
  t('It is too early to tell: that takes at least {games} games.', { games });

export const RELIABILITY_VERDICTS: Record<Verdict, Text> = {
  'too-few': tooEarly(FEWEST_GAMES),
  sound: t('The ratings match the results about as well as luck allows.'),
  'edge-misjudged': t('The rule misjudges what the first move is worth here; {command} finds a better edge.', {
    command: slash('ladder tune'),
  }),
  'gaps-too-wide': t('The ratings overstate the gaps between players: favourites score less than they promise.'),
  'gaps-too-narrow': t('The ratings understate the gaps between players: favourites score more than they promise.'),
  'players-misplaced': t('More players are under- or overrated than luck explains.'),
};

export const MISPLACED = { underrated: t('Underrated'), overrated: t('Overrated') };

export function checkedGamesLine({ games, draws, leftOut }: ReliabilityPage): Text {
  const facts = joined(
    ', ',
    t('{games, plural, one {# game} other {# games}}', { games }),
    draws > 0 && t('{share} drawn', { share: percent(draws / games) }),
    leftOut > 0 && t('and {leftOut, number} left out for a provisional rating', { leftOut }, 'games'),
  );
  return inline`${facts}.`;
}

export function firstMoveLine({ side, share, edge, margin, ruleEdge }: FirstMove): Text {
  return t('<b>{side}</b> scored {share}, a real edge of {edge} ± {margin} points. The rule gives {ruleEdge}.', {
    side,
    share: percent(share),
    edge: signed(edge),
    margin: decimal(margin),
    ruleEdge: signed(ruleEdge),
  });
}

export const GAPS_HEADING = t("The favourite's score");

/** A table's cells, with a heading row. */
export const gapRows = ({ bands }: ReliabilityPage): Text[][] => [
  [t('Gap'), HEADINGS.games, HEADINGS.expected, t('Actual')],
  ...bands.map(({ gaps, games, expected, actual }) => [gaps, grouped(games), percent(expected), percent(actual)]),
];

export const missesRows = ({ misses }: ReliabilityPage): Text[][] => [
  [t('Off by over'), t('Found'), t('By luck')],
  ...misses.map(({ limit, found, byLuck }) => [limit, grouped(found), grouped(byLuck)]),
];

export const missesHeading = ({ players }: ReliabilityPage): Text =>
  t('{players, plural, one {# player} other {# players}} against their expected score', { players: players.length });

export const missesNotes = ({ roundRobin }: ReliabilityPage): Text =>
  lines(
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
  );
