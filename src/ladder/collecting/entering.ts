// How a game from a site goes on a ladder when neither of its players has reported it.
import { DAY, scoreOf } from '../../engine/game.js';
import type { Change } from '../change.js';
import type { Board } from '../competitions/boards.js';
import { gamesWithLink, isBetween } from '../games/duplicates.js';
import type { Played } from '../games/facts.js';
import { isCollected, type LadderGame, stands } from '../games/games.js';
import { checkPairCap, checkReport } from '../games/reporting.js';
import type { SiteGame } from '../games/site-games.js';
import type { Ladder } from '../ladder.js';
import { MAX_OPEN_GAMES } from '../limits.js';
import type { Member } from '../people/roster.js';
import { announcementChannel } from './channels.js';
import { boardOf } from './friendlies.js';
import { gamesOn, isUnsettled } from './open-boards.js';
import { takeGameRatings } from './ratings.js';
import { type FoundGame, type Reason, takesAnyGame } from './reasons.js';

/** Two who go on playing for fun are not asked about every game. */
const MOST_WAITING_ON_A_BOARD = 3;

/**
 * Whether the ladder has had this game, whatever became of it. Anyone can put any link on a report,
 * so another pair's report is not taken for it. Nor is a true report that waits, since the site can confirm that.
 */
export function hasHadGame(ladder: Ladder, { game, white, black }: FoundGame): boolean {
  const [one, other] = [white, black].map(({ member }) => ladder.roster.withAccount(member.id));
  return ladder.links
    .gamesWith(game.link)
    .map((number) => ladder.games.get(number))
    .some((known) => {
      const isReport = known.source.type === 'report' && !isCollected(known) && !known.original;
      if (!isReport) return true;
      if (one === undefined || !isBetween(known, one, other)) return false;
      return known.status !== 'waiting' || scoreOf(known, one) !== game.score;
    });
}

/** Forgetting a player erases the links of their games. Such a game is still known by the moment at which it ended. */
export function gameOfForgotten({ games, roster }: Ladder, { endedAt }: SiteGame): LadderGame | undefined {
  const hasForgotten = ({ white, black }: LadderGame): boolean =>
    roster.isForgotten(white) || roster.isForgotten(black);
  return games.all.find((known) => known.at === endedAt && known.status !== 'withdrawn' && hasForgotten(known));
}

export const asPlayed = (change: Change, game: SiteGame, white: Member, black: Member): Played => ({
  at: Math.min(game.endedAt, change.now),
  white: change.playerFor(white),
  black: change.playerFor(black),
  score: game.score,
  neutral: !change.ladder.settings.sides,
  kind: 'rated',
});

/** The two's games that may be this one: with its link, or else entered without any after it began. */
function enteredByHand(ladder: Ladder, game: SiteGame, one: Member, other: Member): LadderGame[] {
  const [white, black] = [one, other].map(({ id }) => ladder.roster.withAccount(id));
  if (white === undefined || black === undefined) return [];
  const between = ladder.games.between(white, black);
  const linked = gamesWithLink(ladder, game.link).filter((known) => between.includes(known));
  if (linked.length) return linked;
  return between.filter((known) => {
    const { number, status, source, at } = known;
    const wasOverTheBoard = boardOf(ladder, known)?.terms?.online === false;
    const isInTime = source.at >= game.startedAt && Math.abs(at - game.endedAt) < DAY;
    return isInTime && !wasOverTheBoard && status !== 'withdrawn' && !ladder.links.has(number);
  });
}

/** Of those, the first with this result. Its colours may be those that were planned. */
export function sameByHand(ladder: Ladder, game: SiteGame, white: Member, black: Member): LadderGame | undefined {
  const player = ladder.roster.withAccount(white.id);
  return enteredByHand(ladder, game, white, black).find(
    (other) => player !== undefined && scoreOf(other, player) === game.score,
  );
}

/** Gives a game that was entered by hand its link, so that it stays one game. */
export function addLink(change: Change, known: LadderGame, game: SiteGame, white: Member, confirms: boolean): void {
  const { ladder } = change;
  const { number } = known;
  if (!ladder.links.has(number)) {
    change.addDetail({ type: 'link', game: number, link: game.link });
    const hasSameColours = known.white === ladder.roster.withAccount(white.id);
    if (hasSameColours) takeGameRatings(change, number, known, game.ratings, false);
  }
  const isFree =
    !ladder.seasons.isClosed(known.at) && !ladder.isSuspended(known.white) && !ladder.isSuspended(known.black);
  if (!confirms || !isFree || known.status !== 'waiting' || known.kind !== 'rated') return;
  change.add({ type: 'status', games: [number], status: 'counted', ruling: false });
  change.add({ type: 'notice', about: 'outcome', games: [number], owed: true });
}

/** Refuses what `/submit` would. `ownChannels` are the ladder's. Gives the new game's number, if there is one. */
export function enterCollected(
  change: Change,
  found: FoundGame,
  reason: Reason,
  ownChannels: readonly string[],
): number | undefined {
  const { ladder } = change;
  const { game } = found;
  const white = found.white.member;
  const black = found.black.member;
  const place = placeFor(ladder, found, reason);
  if (!place) return undefined;
  const { board, status } = place;
  const channel = announcementChannel(ladder, ownChannels, board) ?? '';
  const played = asPlayed(change, game, white, black);
  // As if it had been reported when it ended, since a delay is not its players' doing.
  checkReport(ladder, played.at, white, { opponent: black, score: game.score, channel });
  // A moderator has called for a tournament's games, however many there are in a day.
  if (!board?.terms) checkPairCap(ladder, played, white, black);

  const event = reason.type === 'event' ? change.eventNamed(reason.name) : undefined;
  const number = change.addGame({ ...played, status, event, source: { type: 'report', channel } }, game.link);
  if (board) change.add({ type: 'board-game', board: board.number, game: number });
  change.add({ type: 'announcement', games: [number], owed: true });
  takeGameRatings(change, number, played, game.ratings, true);
  return number;
}

interface Place {
  board?: Board;
  status: 'counted' | 'waiting';
}

function placeFor(ladder: Ladder, found: FoundGame, reason: Reason): Place | undefined {
  const mayWait = ladder.games.openCount < MAX_OPEN_GAMES;
  if (reason.type === 'board') {
    const { board, isMeant } = reason;
    const waiting = gamesOn(ladder, board).filter(({ status }) => status === 'waiting');
    const isFree = isUnsettled(ladder, board);
    if (isFree && isMeant) return { board, status: 'counted' };
    if (isFree && mayWait && waiting.length < MOST_WAITING_ON_A_BOARD) return { board, status: 'waiting' };
    if (!takesAnyGame(ladder, found)) return undefined;
  }
  // A result that was entered by hand may be this game's, with a slip.
  const isInDoubt = enteredByHand(ladder, found.game, found.white.member, found.black.member).some(stands);
  if (!isInDoubt) return { status: 'counted' };
  return mayWait ? { status: 'waiting' } : undefined;
}
