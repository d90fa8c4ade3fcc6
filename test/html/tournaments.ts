import { pairingServices } from '../../src/commands/tournament/services.js';
import { HOUR } from '../../src/engine/game.js';
import { draftRound, NO_WISHES, publishRounds } from '../../src/ladder/competitions/tournaments/drafts.js';
import { admit, markAttendance } from '../../src/ladder/competitions/tournaments/entries.js';
import { Field } from '../../src/ladder/competitions/tournaments/field.js';
import { Pacer } from '../../src/paced.js';

const RESULTS = ['1-0', '0-1', '1-0', '1/2-1/2', '0-1', '1-0', '1-0'];

/** Among the ladder's first players. It stops after so many games, or at its end. Gives its number. */
export async function playTournament(club, mod, { name, format, rounds = undefined, players, games }) {
  const address = { server: mod.server, ladder: 1 };
  await mod.say('tournament create', { name, format, ...(rounds && { rounds }) });
  const ladder = await club.store.read(address);
  const tournament = ladder.tournaments.all.at(-1);
  const field = () => new Field(ladder, tournament, Math.max(club.now, ladder.lastEntryAt));
  const write = (decide) => club.store.write(address, { now: club.now, member: mod.account }, decide);
  const entrants = ladder.roster.numbers.filter((player) => ladder.isPlayer(player)).slice(0, players);
  await write((change) => admit(change, field(), entrants));

  const results = format === 'knockout' ? RESULTS.filter((result) => result.length === 3) : RESULTS;
  const openBoard = () =>
    tournament.rounds.flatMap(({ boards }) => boards).find((board) => !ladder.boards.gameOf(board));
  for (let game = 0; game < games; game++) {
    if (!openBoard()) {
      club.now += HOUR;
      if (format === 'keizer')
        await write((change) => markAttendance(change, field(), field().nextRound, entrants, 'here'));
      const draft = await draftRound(
        field(),
        NO_WISHES,
        pairingServices({ ladder, store: club.store, pacer: new Pacer('club') }),
      );
      await write((change) => publishRounds(change, field(), draft));
    }
    const { white, black } = openBoard();
    const [whiteName, blackName] = [white, black].map((player) => ladder.roster.exactName(player));
    club.now += 1000;
    await mod.say('game record', {
      white: whiteName,
      black: blackName,
      result: results[game % results.length],
      event: name,
    });
  }
  return tournament.number;
}
