// Games from a site that a ladder's rules refuse, where their players would miss them.
import type { Change } from '../change.js';
import type { Played } from '../games/facts.js';
import { announcementChannel } from './channels.js';
import type { LeftOut } from './collected.js';
import { asPlayed } from './entering.js';
import type { FoundGame, Reason } from './reasons.js';

/** A casual game past the daily cap is meant not to count, so only one that came too late is remarked on. */
export function noteLeftOut(change: Change, found: FoundGame, reason: Reason, ownChannels: readonly string[]): void {
  const { ladder } = change;
  const board = reason.type === 'board' && reason.isMeant ? reason.board : undefined;
  if (!board && !ladder.seasons.isClosed(found.game.endedAt)) return;
  const channel = announcementChannel(ladder, ownChannels, board);
  if (!channel) return;
  const played = asPlayed(change, found.game, found.white.member, found.black.member);
  const { white, black, score } = played;
  const at = found.game.endedAt;
  const why = whyLeftOut(change, played);
  // Once a board's game has met a limit, the two's further games need no word.
  const from = board && why === 'limit' ? board.from : at;
  const isOfPair = (other: LeftOut): boolean =>
    [other.white, other.black].some((player) => ladder.roster.resolve(player) === black);
  const isNoted = ladder.collected
    .leftOutOf(white)
    .some((other) => isOfPair(other) && other.at >= from && other.at <= at);
  if (!isNoted) change.add({ type: 'left-out', at, white, black, score, why, channel });
}

/** The daily cap and a suspension share a wording, since the message is public. */
function whyLeftOut({ ladder }: Change, { at, score }: Played): LeftOut['why'] {
  if (ladder.seasons.isClosed(at)) return 'late';
  return score === 0.5 && !ladder.settings.draws ? 'draw' : 'limit';
}
