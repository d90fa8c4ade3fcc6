// Who has won which tournament.
import { tournamentName } from '../ladder/competitions/tournaments/hosting.js';
import { finishedTournaments, firstPrizesOf } from '../ladder/competitions/tournaments/prizes.js';
import type { Tournament } from '../ladder/competitions/tournaments/tournament.js';
import type { Ladder } from '../ladder/ladder.js';
import { dotted, type Text } from '../text/text.js';
import { type NamedPlayer, named } from './players.js';
import { groupName } from './tournament-wording.js';

export interface TournamentTitle {
  /** The tournament's. */
  number: number;
  /** With the group, if it had several. */
  name: Text;
  endedAt: number;
  winners: NamedPlayer[];
}

/** A profile looks at no more than these, the latest that the player was in. */
const MOST_SEARCHED = 50;

export const titlesIn = (ladder: Ladder, tournament: Tournament): TournamentTitle[] =>
  firstPrizesOf(ladder, tournament).map(({ group, players }) => ({
    number: tournament.number,
    name: dotted(tournamentName(ladder, tournament), group !== undefined && groupName(group)),
    endedAt: tournament.ends,
    winners: players.map((player) => named(ladder, player)),
  }));

/** The latest first. */
export function titlesOf(ladder: Ladder, player: number): TournamentTitle[] {
  const numbers = ladder.roster.numbersOf(player);
  return finishedTournaments(ladder)
    .filter(({ entries }) => entries.some((entry) => numbers.includes(entry.player)))
    .slice(0, MOST_SEARCHED)
    .flatMap((tournament) => titlesIn(ladder, tournament))
    .filter(({ winners }) => winners.some((winner) => winner.player === player));
}
