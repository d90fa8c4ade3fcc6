// A club night's sign-up, rounds and scores.
import type { Board } from '../ladder/competitions/board-list.js';
import { isPlayable, seated } from '../ladder/competitions/boards.js';
import type { Night, Round } from '../ladder/competitions/night-list.js';
import type { NightScores } from '../ladder/competitions/night-scores.js';
import { entrants } from '../ladder/competitions/nights.js';
import type { Ladder } from '../ladder/ladder.js';
import { showResult, sideName } from './game.js';
import { showRating } from './rating.js';
import type { Card } from './reply.js';
import { table } from './table.js';
import { count, firstOf, lines, nameOf, plain, points } from './text.js';

/** A name's length in a list that has to hold a full night. */
const SHORT_NAME = 16;
const FEW_BOARDS = 12;
const MOST_SCORES = 40;

export const nightName = (ladder: Ladder, night: Night): string =>
  plain(ladder.events.nameOf(night.event) ?? 'Club night', 64);

const names = (ladder: Ladder, players: number[], most: number): string =>
  firstOf(players, most, (player) => plain(ladder.roster.nameOf(player), SHORT_NAME)).join(', ');

export function signUpCard(ladder: Ladder, night: Night, now: number): Card {
  const present = entrants(ladder, night);
  const title = `${nightName(ladder, night)} · Sign-up`;
  if (now >= night.ends) return { title, text: 'This night is over. `/pairings` opens another.' };
  const text = lines(
    present.length ? `**${present.length} in:** ${names(ladder, present, present.length)}` : 'Nobody is in yet.',
    night.rounds.length
      ? `Round ${night.rounds.length} is paired. Join to play in the next.`
      : `Join to play. ${nameOf(ladder, ladder.roster.resolve(night.host))} presses Pair when everyone is in.`,
  );
  return { title, text };
}

/** Such as `Anna v Ben`, or `Anna **1-0** Ben` once it is reported. */
export function boardLine(ladder: Ladder, board: Board, nameLength?: number): string {
  const game = ladder.boards.gameOf(board);
  const { white, black } = game ?? seated(ladder, board);
  const name = (player: number): string => plain(ladder.roster.nameOf(player), nameLength);
  const note = game ? game.status === 'disputed' && ', disputed' : !isPlayable(ladder, board) && ', off';
  return `${name(white)} ${game ? `**${showResult(game.score)}**` : 'v'} ${name(black)}${note || ''}`;
}

export function roundCard(ladder: Ladder, night: Night, round: Round, now: number): Card {
  const nameLength = round.boards.length > FEW_BOARDS ? SHORT_NAME : undefined;
  const isOn = round === night.rounds.at(-1) && now < night.ends;
  const notes = [
    ladder.settings.sides && `${sideName(ladder, 'white')} is named first.`,
    isOn && '`/pairings` shows this again.',
  ].filter(Boolean);
  const text = lines(
    ...round.boards.map((board, index) => `${index + 1}. ${boardLine(ladder, board, nameLength)}`),
    round.bye !== undefined && `Bye: ${nameOf(ladder, ladder.roster.resolve(round.bye))}`,
    ...(isOn ? comingsAndGoings(ladder, night, round) : []),
    notes.length > 0 && `-# ${notes.join(' ')}`,
  );
  return { title: `${nightName(ladder, night)} · Round ${round.number}`, text };
}

/** Some of a round's boards, for whoever enters their results. */
export function boardsCard(ladder: Ladder, night: Night, round: Round, boards: Board[], isModerator: boolean): Card {
  const line = (board: Board): string => {
    const waits = ladder.boards.gameOf(board)?.status === 'waiting' ? ', waiting' : '';
    return `${round.boards.indexOf(board) + 1}. ${boardLine(ladder, board)}${waits}`;
  };
  const note = isModerator ? 'It counts at once, and another tap corrects it.' : 'A player then confirms.';
  return {
    title: `${nightName(ladder, night)} · Round ${round.number}`,
    text: lines(...boards.map(line), `-# Tap each board's winner. ${note}`),
  };
}

/** Those with a board or the bye. */
export function playersIn(ladder: Ladder, { boards, bye }: Round): number[] {
  const players = [...boards.flatMap(({ white, black }) => [white, black]), ...(bye === undefined ? [] : [bye])];
  return [...new Set(players.map((player) => ladder.roster.resolve(player)))];
}

function comingsAndGoings(ladder: Ladder, night: Night, round: Round): (string | false)[] {
  const [present, paired] = [entrants(ladder, night), playersIn(ladder, round)];
  const coming = present.filter((player) => !paired.includes(player));
  const going = paired.filter((player) => !present.includes(player));
  return [
    coming.length > 0 && `In for the next round: ${names(ladder, coming, 6)}`,
    going.length > 0 && `Out after this round: ${names(ladder, going, 6)}`,
  ];
}

export function scoresCard(ladder: Ladder, night: Night, scores: NightScores, now: number): Card {
  const { rows, unconfirmed, unfinished, to } = scores;
  const rule = ladder.history.ruleAt(to - 1);
  const cells = rows
    .slice(0, MOST_SCORES)
    .map(({ player, score, games, lpr }) => [
      String(rows.findIndex((row) => row.score === score) + 1),
      ladder.roster.nameOf(player),
      `${points(score)}/${games}`,
      lpr === undefined ? '' : showRating(rule, lpr),
    ]);
  const text = lines(
    rows.length ? table([['#', 'Name', 'Score', 'Perf.'], ...cells], 1) : 'No game counts yet.',
    rows.length > MOST_SCORES && `…and ${count(rows.length - MOST_SCORES, 'more player')}`,
    unconfirmed > 0 && `${count(unconfirmed, 'result awaits', 'results await')} confirmation.`,
    unfinished > 0 && `${count(unfinished, 'board has', 'boards have')} no result.`,
  );
  const rounds = night.rounds.length;
  const when = now < night.ends ? `Scores in round ${rounds}` : `Final scores after ${count(rounds, 'round')}`;
  return { title: `${nightName(ladder, night)} · ${when}`, text };
}
