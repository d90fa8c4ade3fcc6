import { Obstacle } from '../commands/core/outside.js';
import { answerIds, gameMessage } from '../commands/game-buttons.js';
import type { Status } from '../ladder/facts.js';
import { call } from '../views/game.js';
import { lines, listed } from '../views/text.js';
import type { Job, Visit } from './job.js';

const RULINGS: Partial<Record<Status, string>> = {
  counted: 'a moderator has ruled that this game counts.',
  rejected: 'a moderator has ruled that this game does not count.',
  void: 'a moderator has ruled that this game does not count.',
};

/** When a report ends other than by its own buttons, brings its message up to date and tells the players of a ruling. */
export const outcomes: Job = {
  name: 'outcomes of reports',
  due: ({ notices }, now) => (notices.outcome.size ? now : undefined),
  async run(visit) {
    for (const number of [...visit.ladder.notices.outcome]) {
      await settle(visit, number).catch((error) => visit.errors.push(error));
    }
  },
};

async function settle(visit: Visit, number: number): Promise<void> {
  const { source } = visit.ladder.games.get(number);
  if (source.type === 'report' && source.channel) {
    await updateReport(visit, number, source.channel).catch(ignoreObstacle);
    await visit.attempt(`The players of #${number} were not told the ruling.`, () =>
      tellPlayers(visit, number, source.channel),
    );
  }
  await visit.write((change) => change.add({ type: 'notice', about: 'outcome', games: [number], owed: false }));
}

/** The report itself, and its reminder if there was one. */
async function updateReport(visit: Visit, number: number, channel: string): Promise<void> {
  const { ladder, outside } = visit;
  const times = [ladder.games.get(number).source.at, ladder.reminders.get(number)].filter((at) => at !== undefined);
  for (const at of times) {
    for (const id of await outside.servers.findAround(channel, answerIds(visit, number), at)) {
      await outside.servers.edit(channel, id, gameMessage(visit, number));
    }
  }
}

async function tellPlayers(visit: Visit, number: number, channel: string): Promise<void> {
  const { ladder } = visit;
  const game = ladder.games.get(number);
  const ruling = ladder.log.findLast((line) => line.game?.number === number && line.fact.type === 'status');
  const verdict = RULINGS[game.status];
  if (!verdict || ruling?.by === undefined) return;
  const players = [game.white, game.black];
  const { text, ...message } = gameMessage(visit, number);
  const notify = players.flatMap((player) => ladder.roster.accountOf(player) ?? []);
  const lead = `${listed(players.map((player) => call(ladder, player)))}, ${verdict}`;
  await visit.post(channel, { ...message, text: lines(lead, text), notify }, `ruling ${number} ${ruling.at}`);
}

/** A message that is out of reach stays as it is. Its buttons still show how the game stands. */
function ignoreObstacle(error: unknown): void {
  if (!(error instanceof Obstacle)) throw error;
}
