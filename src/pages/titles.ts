// Who has won which tournament.
import type { Work } from '../engine/work.js';
import { tournamentName } from '../ladder/competitions/tournaments/hosting.js';
import { finishedTournaments, firstPrizesOf } from '../ladder/competitions/tournaments/prizes.js';
import type { Tournament } from '../ladder/competitions/tournaments/tournament.js';
import type { Ladder } from '../ladder/ladder.js';
import { dotted, type Text } from '../text/text.js';
import { type NamedPlayer, named } from './players.js';
import { groupName } from './wording/tournament.js';

export interface TournamentTitle {
  /** The tournament's. */
  number: number;
  /** With the group, if it had several. */
  name: Text;
  endedAt: number;
  winners: NamedPlayer[];
}

export function* titlesIn(ladder: Ladder, tournaments: readonly Tournament[]): Work<TournamentTitle[]> {
  const titles: TournamentTitle[] = [];
  for (const tournament of tournaments) {
    for (const { group, players } of yield* firstPrizesOf(ladder, tournament)) {
      titles.push({
        number: tournament.number,
        name: dotted(tournamentName(ladder, tournament), group !== undefined && groupName(group)),
        endedAt: tournament.ends,
        winners: players.map((player) => named(ladder, player)),
      });
    }
  }
  return titles;
}

/** The latest first. */
export function* titlesWonBy(ladder: Ladder, player: number): Work<TournamentTitle[]> {
  const numbers = ladder.roster.numbersOf(player);
  const entered: Tournament[] = [];
  for (const tournament of finishedTournaments(ladder)) {
    if (tournament.entries.some((entry) => numbers.includes(entry.player))) entered.push(tournament);
    yield;
  }
  const titles = yield* titlesIn(ladder, entered);
  return titles.filter(({ winners }) => winners.some((winner) => winner.player === player));
}
