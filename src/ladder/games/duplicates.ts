// Whether a game is one that the ladder already has.

import { DAY, opposite, scoreOf } from '../../engine/game.js';
import { sentences, type Text, t, userText } from '../../text/text.js';
import type { Ladder } from '../ladder.js';
import type { Member } from '../people/roster.js';
import { refuse } from '../refusal.js';
import type { Played, Status } from './facts.js';
import { isOpen, type LadderGame, playsIn, stands } from './games.js';
import { numberOf, type Opponent } from './guests.js';
import { CONFIRM_WITHIN, refuseIfClosed, waitsFor } from './waiting.js';

/** An earlier game that a report may really be about. `confirmed` means that both players have now reported it. */
export interface Duplicate {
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

export function findDuplicate(ladder: Ladder, reported: ReportedGame, now: number): Duplicate | undefined {
  const between = ladder.games.between(reported.white, reported.black).filter(stands);
  const withLink = gamesWithLink(ladder, reported.link).filter((game) =>
    isBetween(game, reported.white, reported.black),
  );
  // An unrated tournament's game is unrated, though neither player says so.
  const isSameKind = ({ kind, number }: LadderGame): boolean =>
    kind === reported.kind || (reported.kind === 'rated' && ladder.boards.wasMadeUnrated(number));
  // A false report that was struck out must not bar the true one.
  const saysTheSame = (game: LadderGame): boolean =>
    isSameKind(game) && scoreOf(game, reported.reporter) === scoreOf(reported, reported.reporter);
  const linked = withLink.find(stands) ?? withLink.find(saysTheSame);
  if (linked) {
    const mayAnswer = between.includes(linked) && waitsFor(ladder, linked, reported.reporter);
    if (!mayAnswer) refuseKnownGame(linked);
    refuseIfClosed(ladder, linked);
    return {
      type: isSameGame(linked, reported) && isSameKind(linked) ? 'confirmed' : 'contradicts',
      game: linked.number,
    };
  }

  // Two different links are two games, however alike.
  const hasOtherLink = (game: LadderGame): boolean => Boolean(reported.link) && ladder.links.has(game.number);
  const candidates = between.filter((game) => game.number > reported.ruledOut && !hasOtherLink(game));
  const alike = candidates.filter((game) => isSameGame(game, reported));
  const enteredWithin = (game: LadderGame, time: number): boolean =>
    game.source.type !== 'import' && now - game.source.at < time;

  // A report that has long gone unanswered may be last week's game.
  const answered = alike.find(
    (game) =>
      waitsFor(ladder, game, reported.reporter) &&
      isSameKind(game) &&
      !ladder.seasons.isClosed(game.at) &&
      (reported.isDated ? isNear(game, reported) : enteredWithin(game, CONFIRM_WITHIN)),
  );
  if (answered) return { type: 'confirmed', game: answered.number };

  const repeated =
    alike.findLast((game) => isOpen(game) || enteredWithin(game, DAY) || isNear(game, reported)) ??
    candidates.findLast((game) => isEnteredByHand(game, reported));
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

/** A game between the same two, within a day, that was entered later: perhaps this one, reported again. */
export const findLaterDuplicate = ({ games }: Ladder, game: LadderGame): LadderGame | undefined =>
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
 * A link counts once, so this refuses a report whose link is on another game. But anyone can put any link on a game,
 * and a false one must not block the real one. So the report passes if the other game was struck out, or if the
 * reporter did not play in it and either the opponent did or the site vouches for the report.
 * Gives the other game if it still stands. `ladderName` is for a ladder other than the report's.
 */
export function rivalForLink(
  ladder: Ladder,
  link: string,
  members: [reporter: Member, opponent: Opponent],
  isVouched = false,
  ladderName?: string,
): LadderGame | undefined {
  const [reporter, opponent] = members.map((each) => numberOf(ladder, each));
  const games = gamesWithLink(ladder, link);
  const blocks = (game: LadderGame): boolean => {
    if (game.source.type === 'import') return true;
    const mayBeFalse = !playsIn(game, reporter) && (playsIn(game, opponent) || isVouched);
    return stands(game) && !mayBeFalse;
  };
  const blocking = games.find(blocks);
  return blocking ? refuseKnownGame(blocking, ladderName) : games.find(stands);
}

const STATUS_NOTES: Partial<Record<Status, Text>> = {
  counted: t('A game counts once.'),
  waiting: t('It waits for the opponent to press Confirm or Dispute.'),
  disputed: t('It is disputed, and waits for a moderator.'),
};

/** `ladderName` says where the game is, if not on the ladder that was asked. */
export function refuseKnownGame({ number, status }: LadderGame, ladderName?: string): never {
  const where =
    ladderName === undefined
      ? t('That game is already here as #{number}.', { number })
      : t('That game is already on {ladder} as #{number}.', { ladder: userText(ladderName), number });
  const note = STATUS_NOTES[status] ?? t('A moderator struck it out, and only they can restore it.');
  refuse(sentences(where, note));
}

/** Of two games between the same players: the same colours and result. */
function isSameGame(one: Played, other: Played): boolean {
  if (one.white === other.white) return one.score === other.score;
  return (one.neutral || other.neutral) && one.score === opposite(other.score);
}

/** Whether a linked game may have been entered after it ended, with the colours that were planned for it. */
const isEnteredByHand = (game: LadderGame, reported: ReportedGame): boolean =>
  reported.link !== undefined &&
  isNear(game, reported) &&
  reported.at < game.source.at &&
  scoreOf(game, reported.reporter) === scoreOf(reported, reported.reporter);

const isNear = (one: Played, other: Played): boolean => Math.abs(one.at - other.at) < DAY;
