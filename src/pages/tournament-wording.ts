// A tournament's formats, rules, rounds and results, as a chat and a web page both word them.
import type { Result } from '../engine/pairing/results.js';
import { clockName } from '../ladder/collecting/clocks.js';
import type { Field } from '../ladder/competitions/tournaments/field.js';
import type { FigureName } from '../ladder/competitions/tournaments/format.js';
import type { Award } from '../ladder/competitions/tournaments/prizes.js';
import { formatOf } from '../ladder/competitions/tournaments/progress.js';
import type { FormatName, TournamentRules } from '../ladder/competitions/tournaments/rules.js';
import { hasEnded, isNight, type Tournament } from '../ladder/competitions/tournaments/tournament.js';
import { decimal, ordinal, points } from '../text/figures.js';
import { type Optional, type Text, t } from '../text/text.js';

export const FORMAT_NAMES: Record<FormatName, Text> = {
  night: t('Club night'),
  swiss: t('Swiss', {}, 'format of a tournament'),
  'round-robin': t('Round robin'),
  knockout: t('Knockout'),
  keizer: t('Keizer'),
  ladder: t('Position ladder'),
};

export interface TableColumn {
  /** Such as `SB`. */
  short: Text;
  name: Text;
}

export const COLUMNS: Record<FigureName, TableColumn> = {
  points: { short: t('Pts', {}, 'column'), name: t('Points', {}, 'column') },
  games: { short: t('G', {}, 'column: games'), name: t('Games', {}, 'column') },
  buchholzCut1: { short: t('BC1', {}, 'column'), name: t('Buchholz cut 1') },
  buchholz: { short: t('Bh', {}, 'column'), name: t('Buchholz') },
  sonnebornBerger: { short: t('SB', {}, 'column'), name: t('Sonneborn-Berger') },
  keizer: { short: t('Score', {}, 'column'), name: t('Keizer score') },
  value: { short: t('Val', {}, 'column: value'), name: t('Value', {}, 'column') },
};

const QUARTERS = ['', '¼', '½', '¾'];

export function showFigure(column: FigureName, figure: number): Text {
  if (column === 'keizer' || column === 'value') return decimal(figure, 1);
  if (Number.isInteger(figure)) return String(figure);
  return `${Math.floor(figure) || ''}${QUARTERS[Math.round(4 * figure) % 4]}`;
}

function forfeitSign(score: number): string {
  if (score === 0.5) return '=';
  return score ? '+' : '-';
}

export const showCellScore = (score: number, played: boolean): string => (played ? points(score) : forfeitSign(score));

/** Such as `1-0`, or `+/-` for a forfeit. */
export const showBoardResult = ({ white, black, played }: Result): string =>
  [showCellScore(white, played), showCellScore(black, played)].join(played ? '-' : '/');

export const groupName = (index: number): Text => t('Group {number}', { number: index + 1 });

export function roundName(field: Field, round: number): Text {
  const { format } = field.rules;
  if (format === 'ladder') return t('Challenges');
  if (format !== 'knockout') return t('Round {round}', { round });
  const left = (formatOf(field).length(field) ?? round) - round;
  const lastStages = [t('Final', {}, 'of a knockout'), t('Semi-finals'), t('Quarter-finals')];
  return lastStages[left] ?? t('Round of {players}', { players: 2 ** (left + 1) });
}

export type Stage = 'sign-up' | 'running' | 'finished';

export function tournamentStage(tournament: Tournament, now: number): Stage {
  if (hasEnded(tournament, now)) return 'finished';
  return tournament.rounds.length ? 'running' : 'sign-up';
}

/** Such as `Round 3 of 7`. It reads no results, so it suits a long list. */
export function progressOf(tournament: Tournament, now: number): Text {
  const { rules, rounds } = tournament;
  const stage = tournamentStage(tournament, now);
  if (stage === 'sign-up') return t('Sign-up');
  if (stage === 'finished') return rounds.length ? t('Finished') : t('Called off');
  if (rules.format === 'ladder' || rules.format === 'round-robin') return t('Under way');
  const round = rounds.length;
  return 'rounds' in rules && rules.rounds
    ? t('Round {round} of {rounds}', { round, rounds: rules.rounds })
    : t('Round {round}', { round });
}

function aboutRules(rules: TournamentRules): Optional[] {
  const rounds = 'rounds' in rules && rules.rounds;
  const length = rounds ? t('{rounds, plural, one {# round} other {# rounds}}', { rounds }) : undefined;
  switch (rules.format) {
    case 'swiss':
      return [length, rules.firstTieBreak === 'direct' && t('direct encounter first')];
    case 'round-robin':
      return [
        rules.cycles === 2 && t('two games against each'),
        rules.firstTieBreak === 'direct' && t('direct encounter first'),
      ];
    case 'knockout':
      return [t('{games, plural, one {# game} other {# games}} a tie', { games: rules.games })];
    case 'ladder':
      return [
        t('challenge up to {reach, plural, one {# place} other {# places}} above', { reach: rules.reach }),
        rules.move === 'swap' && t('winner and loser swap'),
        t('{days, plural, one {# day} other {# days}} to answer', { days: rules.answerDays }),
      ];
    default:
      return [length];
  }
}

/** Its rules, in short phrases. */
export function aboutTournament(tournament: Tournament): Text[] {
  const { rules, terms } = tournament;
  if (isNight(tournament)) return [];
  const phrases = [
    ...aboutRules(rules),
    terms.online ? t('online') : t('in person'),
    terms.clock && clockName(terms.clock),
    terms.rated ? t('rated') : t('unrated'),
    terms.roundDays !== null && t('{days, plural, one {# day} other {# days}} a round', { days: terms.roundDays }),
  ];
  return phrases.filter((phrase): phrase is Text => Boolean(phrase));
}

export function prizeTitle(award: Award): Text {
  if (award.group !== undefined) return groupName(award.group);
  return 'place' in award.for ? ordinal(award.for.place) : t('Best under {rating}', { rating: award.for.under });
}
