// A club night's sign-up and scores.

import type { Field } from '../../ladder/competitions/tournaments/field.js';
import { NIGHT_IS_OVER } from '../../ladder/competitions/tournaments/hosting.js';
import { hasEnded } from '../../ladder/competitions/tournaments/tournament.js';
import { nameOf } from '../../ladder/naming.js';
import type { NightScores } from '../../pages/night.js';
import { showRating } from '../../pages/wording/rating.js';
import { points } from '../../text/figures.js';
import { lines, t, table } from '../../text/text.js';
import type { Card } from '../reply.js';
import { tournamentTitle } from './boards.js';
import { entrantsLine } from './overview.js';

const MOST_SCORES = 40;

export function signUpCard(field: Field): Card {
  const { ladder, tournament, now } = field;
  const title = tournamentTitle(field, t('Sign-up'));
  if (hasEnded(tournament, now)) return { title, text: NIGHT_IS_OVER };
  // In the order in which they came.
  const came = new Set([...tournament.present].map((player) => ladder.roster.resolve(player)));
  const present = [...came].filter((player) => field.find(player)?.isIn);

  const host = nameOf(ladder, ladder.roster.resolve(tournament.host));
  const text = lines(
    entrantsLine(field, present, present.length),
    tournament.rounds.length
      ? t('Round {round} is paired. Join to play in the next.', { round: tournament.rounds.length })
      : t('Join to play. {host} presses Pair when everyone is in.', { host }),
  );
  return { title, text };
}

export function scoresCard(field: Field, { rows, rule, unconfirmed, unfinished }: NightScores): Card {
  const header = ['#', t('Name', {}, 'column'), t('Score', {}, 'column'), t('Perf.', {}, 'column')];
  const cells = rows
    .slice(0, MOST_SCORES)
    .map(({ place, name, score, rounds, lpr }) => [
      String(place),
      name,
      `${points(score)}/${rounds}`,
      lpr === undefined ? '' : showRating(rule, lpr),
    ]);
  const more = rows.length - MOST_SCORES;
  const text = lines(
    rows.length ? table([header, ...cells], 1) : t('No game counts yet.'),
    more > 0 && t('…and {more, plural, one {# more player} other {# more players}}', { more }),
    unconfirmed > 0 &&
      t('{unconfirmed, plural, one {# result awaits} other {# results await}} confirmation.', { unconfirmed }),
    unfinished > 0 && t('{count, plural, one {# board has} other {# boards have}} no result.', { count: unfinished }),
  );
  const rounds = field.tournament.rounds.length;
  const title = hasEnded(field.tournament, field.now)
    ? t('Final scores after {rounds, plural, one {# round} other {# rounds}}', { rounds })
    : t('Scores in round {round}', { round: rounds });
  return { title: tournamentTitle(field, title), text };
}
