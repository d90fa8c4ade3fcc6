// Whether a game is one that the ladder already has.

import { DAY, opposite, scoreOf } from '../../engine/game.js';
import type { Ladder } from '../ladder.js';
import type { Member } from '../people/roster.js';
import { refuse } from '../refusal.js';
import type { Played, Status } from './facts.js';
import { isOpen, type LadderGame, stands } from './games.js';
import { CONFIRM_WITHIN, refuseIfClosed, waitsFor } from './waiting.js';

/** An earlier game that a report may really be about. A report that `confirmed` it is the opponent's side of it. */
export interface Twin {
  type: 'confirmed' | 'repeats' | 'contradicts';
  game: number;
}

interface ReportedGame extends Played {
  reporter: number;
  link: string | undefined;
  /** Whether the reporter said when it was played. */
  isDated: boolean;
  /** The reporter has said that it is none of the games up to this number. */
  ruledOut: number;
}

export function findTwin(ladder: Ladder, told: ReportedGame, now: number): Twin | undefined {
  const between = ladder.games.between(told.white, told.black).filter(stands);
  const withLink = gamesWithLink(ladder, told.link).filter((game) => isBetween(game, told.white, told.black));
  // A false report that was struck out must not bar the true one.
  const saysTheSame = (game: LadderGame): boolean =>
    game.kind === told.kind && scoreOf(game, told.reporter) === scoreOf(told, told.reporter);
  const linked = withLink.find(stands) ?? withLink.find(saysTheSame);
  if (linked) {
    if (!between.includes(linked) || !waitsFor(ladder, linked, told.reporter)) refuseKnownGame(linked, 'here');
    refuseIfClosed(ladder, linked);
    return {
      type: isSameGame(linked, told) && linked.kind === told.kind ? 'confirmed' : 'contradicts',
      game: linked.number,
    };
  }

  // Two different links are two games, however alike.
  const candidates = between.filter(({ number }) => number > told.ruledOut && !(told.link && ladder.links.has(number)));
  const alike = candidates.filter((game) => isSameGame(game, told));
  const enteredWithin = (game: LadderGame, time: number): boolean =>
    game.source.type !== 'import' && now - game.source.at < time;

  // A report that has long gone unanswered may be last week's game.
  const answered = alike.find(
    (game) =>
      waitsFor(ladder, game, told.reporter) &&
      game.kind === told.kind &&
      !ladder.seasons.isClosed(game.at) &&
      (told.isDated ? isNear(game, told) : enteredWithin(game, CONFIRM_WITHIN)),
  );
  if (answered) return { type: 'confirmed', game: answered.number };

  const repeated =
    alike.findLast((game) => isOpen(game) || enteredWithin(game, DAY) || isNear(game, told)) ??
    candidates.findLast((game) => isEnteredByHand(game, told));
  if (repeated) return { type: 'repeats', game: repeated.number };

  const contradicted = candidates.findLast((game) => game.status === 'waiting');
  return contradicted && { type: 'contradicts', game: contradicted.number };
}

/** Another game that a moderator could take this one for: the same result, still open or within a day. */
export const findRepeat = ({ games }: Ladder, game: LadderGame): LadderGame | undefined =>
  games
    .between(game.white, game.black)
    .findLast(
      (other) => other !== game && isSameGame(other, game) && (isOpen(other) || (stands(other) && isNear(other, game))),
    );

/** A game between the same two, within a day, that was entered later: perhaps this one, told again. */
export const findRetelling = ({ games }: Ladder, game: LadderGame): LadderGame | undefined =>
  games
    .between(game.white, game.black)
    .find((other) => other.number > game.number && stands(other) && isNear(other, game));

/** The games that hold a link. One that was taken back leaves its link free. */
export function gamesWithLink(ladder: Ladder, link: string | undefined): LadderGame[] {
  return ladder.links
    .gamesWith(link)
    .map((number) => ladder.games.get(number))
    .filter((game) => game.status !== 'withdrawn');
}

/** Of several, the one that stands. */
export function gameWithLink(ladder: Ladder, link: string | undefined): LadderGame | undefined {
  const games = gamesWithLink(ladder, link);
  return games.findLast(stands) ?? games[0];
}

export const isBetween = ({ white, black }: Played, one: number | undefined, other: number | undefined): boolean =>
  (white === one && black === other) || (white === other && black === one);

/**
 * A link counts once. But anyone can put any link on a game, so a game between others cannot bar the real one:
 * not if it was struck out, the opponent played in it, or the site vouches for the report. Gives such a game if it
 * stands, and refuses the report if a game does bar it.
 */
export function rivalForLink(
  ladder: Ladder,
  link: string,
  members: [reporter: Member, opponent: Member],
  isVouched = false,
  where = 'here',
): LadderGame | undefined {
  const [reporter, opponent] = members.map(({ id }) => ladder.roster.withAccount(id));
  const games = gamesWithLink(ladder, link);
  const bars = (game: LadderGame): boolean => {
    if (game.source.type === 'import') return true;
    const plays = (player: number | undefined): boolean => player === game.white || player === game.black;
    return stands(game) && (plays(reporter) || !(plays(opponent) || isVouched));
  };
  const barring = games.find(bars);
  return barring ? refuseKnownGame(barring, where) : games.find(stands);
}

export function refuseKnownGame(game: LadderGame, where: string): never {
  const notes: Partial<Record<Status, string>> = {
    counted: 'A game counts once.',
    waiting: 'It waits for the opponent to press Confirm or Dispute.',
    disputed: 'It is disputed, and waits for a moderator.',
  };
  const note = notes[game.status] ?? 'A moderator struck it out, and only they can restore it.';
  refuse(`That game is already ${where} as #${game.number}. ${note}`);
}

/** Of two games between the same players: the same colours and result. */
function isSameGame(one: Played, other: Played): boolean {
  if (one.white === other.white) return one.score === other.score;
  return (one.neutral || other.neutral) && one.score === opposite(other.score);
}

/** Whether a linked game may have been entered after it ended, with the colours that were planned for it. */
const isEnteredByHand = (game: LadderGame, told: ReportedGame): boolean =>
  told.link !== undefined &&
  isNear(game, told) &&
  told.at < game.source.at &&
  scoreOf(game, told.reporter) === scoreOf(told, told.reporter);

const isNear = (one: Played, other: Played): boolean => Math.abs(one.at - other.at) < DAY;
