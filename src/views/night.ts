// A club night's sign-up, rounds and scores.

import type { Board } from '../ladder/competitions/board-list.js';
import { isPlayable, seated } from '../ladder/competitions/boards.js';
import type { Night, Round } from '../ladder/competitions/night-list.js';
import type { NightScores } from '../ladder/competitions/night-scores.js';
import { entrants, playersIn } from '../ladder/competitions/nights.js';
import type { Ladder } from '../ladder/ladder.js';
import { nameOf } from '../ladder/naming.js';
import { sideName } from '../ladder/settings/sides.js';
import { showResult } from '../pages/game-line.js';
import { showRating } from '../pages/rating.js';
import { points } from '../text/figures.js';
import {
  bold,
  dotted,
  firstOf,
  inline,
  joined,
  lines,
  sentences,
  slash,
  small,
  type Text,
  t,
  table,
  userText,
} from '../text/text.js';
import { GAME_STATES } from './game.js';
import type { Card } from './reply.js';

/** A name's length in a list that has to hold a full night. */
const SHORT_NAME = 16;
const FEW_BOARDS = 12;
const MOST_SCORES = 40;
const MOST_NAMED = 6;
const MOST_UNFINISHED = 8;

export function nightName(ladder: Ladder, night: Night): Text {
  const name = ladder.events.nameOf(night.event);
  return name === undefined ? t('Club night') : userText(name, 64);
}

export const shortName = (ladder: Ladder, player: number, longest: number | undefined): Text =>
  ladder.roster.isForgotten(player) ? nameOf(ladder, player) : userText(ladder.roster.nameOf(player), longest);

const nameList = (ladder: Ladder, players: number[], most: number): Text =>
  joined(', ', ...firstOf(players, most, (player) => shortName(ladder, player, SHORT_NAME)));

const roundTitle = (ladder: Ladder, night: Night, round: Round): Text =>
  dotted(nightName(ladder, night), t('Round {round}', { round: round.number }));

export function signUpCard(ladder: Ladder, night: Night, now: number): Card {
  const title = dotted(nightName(ladder, night), t('Sign-up'));
  if (now >= night.ends)
    return { title, text: t('This night is over. {pairings} opens another.', { pairings: slash('pairings') }) };
  const present = entrants(ladder, night);
  const count = present.length;
  const host = nameOf(ladder, ladder.roster.resolve(night.host));
  const text = lines(
    count
      ? t('<b>{count} in:</b> {names}', { count, names: nameList(ladder, present, count) })
      : t('Nobody is in yet.'),
    night.rounds.length
      ? t('Round {round} is paired. Join to play in the next.', { round: night.rounds.length })
      : t('Join to play. {host} presses Pair when everyone is in.', { host }),
  );
  return { title, text };
}

/** Such as `Anna v Ben`, with the result in the middle once it is reported. */
function boardLine(ladder: Ladder, board: Board, nameLength?: number): Text {
  const game = ladder.boards.gameOf(board);
  const seats = game ?? seated(ladder, board);
  const white = shortName(ladder, seats.white, nameLength);
  const black = shortName(ladder, seats.black, nameLength);
  if (game) {
    const line = inline`${white} ${bold(showResult(game.score))} ${black}`;
    return joined(', ', line, game.status === 'disputed' && GAME_STATES.disputed);
  }
  return isPlayable(ladder, board)
    ? t('{white} v {black}', { white, black })
    : t('{white} v {black}, off', { white, black });
}

export function roundCard(ladder: Ladder, night: Night, round: Round, now: number): Card {
  const nameLength = round.boards.length > FEW_BOARDS ? SHORT_NAME : undefined;
  const isCurrent = round === night.rounds.at(-1) && now < night.ends;
  const notes = sentences(
    ladder.settings.sides && t('{side} is named first.', { side: sideName(ladder.settings, 'white') }),
    isCurrent && t('{pairings} shows this again.', { pairings: slash('pairings') }),
  );
  const text = lines(
    ...round.boards.map((board, index) => inline`${index + 1}. ${boardLine(ladder, board, nameLength)}`),
    round.bye !== undefined && t('Bye: {name}', { name: nameOf(ladder, ladder.roster.resolve(round.bye)) }),
    isCurrent && arrivalsAndDepartures(ladder, night, round),
    notes && small(notes),
  );
  return { title: roundTitle(ladder, night, round), text };
}

/** Some of a round's boards, for whoever enters their results. */
export function boardsCard(ladder: Ladder, night: Night, round: Round, boards: Board[], isModerator: boolean): Card {
  const line = (board: Board): Text => {
    const numbered = inline`${round.boards.indexOf(board) + 1}. ${boardLine(ladder, board)}`;
    return joined(', ', numbered, ladder.boards.gameOf(board)?.status === 'waiting' && GAME_STATES.waiting);
  };
  const note = isModerator
    ? t("Tap each board's winner. It counts at once, and another tap corrects it.")
    : t("Tap each board's winner. A player then confirms.");
  return { title: roundTitle(ladder, night, round), text: lines(...boards.map(line), small(note)) };
}

/** Asks the host whether to go on while these boards have no result. */
export function unfinishedWarning(ladder: Ladder, boards: Board[], question: Text): Text {
  return lines(
    bold(t('{count, plural, one {# board has} other {# boards have}} no result yet:', { count: boards.length })),
    ...firstOf(boards, MOST_UNFINISHED, (board) => boardLine(ladder, board)),
    sentences(question, t('Results can still come in afterwards.')),
  );
}

function arrivalsAndDepartures(ladder: Ladder, night: Night, round: Round): Text {
  const present = entrants(ladder, night);
  const paired = playersIn(ladder, round);
  const coming = present.filter((player) => !paired.includes(player));
  const going = paired.filter((player) => !present.includes(player));
  return lines(
    coming.length > 0 && t('In for the next round: {names}', { names: nameList(ladder, coming, MOST_NAMED) }),
    going.length > 0 && t('Out after this round: {names}', { names: nameList(ladder, going, MOST_NAMED) }),
  );
}

export function scoresCard(ladder: Ladder, night: Night, scores: NightScores, now: number): Card {
  const { rows, unconfirmed, unfinished, lastGameAt } = scores;
  const rule = ladder.history.ruleAt(lastGameAt);
  const header = ['#', t('Name', {}, 'column'), t('Score', {}, 'column'), t('Perf.', {}, 'column')];
  const cells = rows
    .slice(0, MOST_SCORES)
    .map(({ player, score, games, lpr }) => [
      String(rows.findIndex((row) => row.score === score) + 1),
      nameOf(ladder, player),
      `${points(score)}/${games}`,
      lpr === undefined ? '' : showRating(rule, lpr),
    ]);
  const more = rows.length - MOST_SCORES;
  const text = lines(
    rows.length ? table([header, ...cells], 1) : t('No game counts yet.'),
    more > 0 && t('…and {more, plural, one {# more player} other {# more players}}', { more }),
    unconfirmed > 0 &&
      t('{unconfirmed, plural, one {# result awaits} other {# results await}} confirmation.', { unconfirmed }),
    unfinished > 0 && t('{unfinished, plural, one {# board has} other {# boards have}} no result.', { unfinished }),
  );
  const rounds = night.rounds.length;
  const title =
    now < night.ends
      ? t('Scores in round {round}', { round: rounds })
      : t('Final scores after {rounds, plural, one {# round} other {# rounds}}', { rounds });
  return { title: dotted(nightName(ladder, night), title), text };
}
