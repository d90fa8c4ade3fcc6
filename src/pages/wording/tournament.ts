// A tournament's formats, rules, rounds and results, as a chat and a web page both word them.

import type { Result } from '../../engine/pairing/results.js';
import { clockName } from '../../ladder/collecting/clocks.js';
import type { Field } from '../../ladder/competitions/tournaments/field.js';
import type { Award } from '../../ladder/competitions/tournaments/prizes.js';
import { formatOf } from '../../ladder/competitions/tournaments/progress.js';
import { type FormatName, isDrawnOnce, type TournamentRules } from '../../ladder/competitions/tournaments/rules.js';
import { hasEnded, type Tournament } from '../../ladder/competitions/tournaments/tournament.js';
import { ordinal, points } from '../../text/figures.js';
import { dotted, type Optional, type Text, t } from '../../text/text.js';

export const FORMAT_NAMES: Record<FormatName, Text> = {
  night: t('Club night'),
  swiss: t('Swiss', {}, 'format of a tournament'),
  'round-robin': t('Round robin'),
  knockout: t('Knockout'),
  keizer: t('Keizer'),
  ladder: t('Position ladder'),
};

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
  if (isDrawnOnce(rules)) return t('Under way');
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

/** Its format and rules, in short phrases. */
export function aboutTournament({ rules, terms }: Tournament): Text {
  if (rules.format === 'night') return FORMAT_NAMES.night;
  return dotted(
    FORMAT_NAMES[rules.format],
    ...aboutRules(rules),
    terms.online ? t('online') : t('in person'),
    terms.clock && clockName(terms.clock),
    terms.rated ? t('rated') : t('unrated'),
    terms.roundDays !== null && t('{days, plural, one {# day} other {# days}} a round', { days: terms.roundDays }),
  );
}

export function prizeTitle(award: Award): Text {
  if (award.group !== undefined) return groupName(award.group);
  return 'place' in award.for ? ordinal(award.for.place) : t('Best under {rating}', { rating: award.for.under });
}
