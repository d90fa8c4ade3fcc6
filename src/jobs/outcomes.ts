import { Obstacle } from '../commands/core/outside.js';
import { answerIds, gameMessage } from '../commands/game-buttons.js';
import type { Status } from '../ladder/games/facts.js';
import { call } from '../views/game.js';
import { lines, listed } from '../views/text.js';
import type { Job, JobContext } from './job.js';

const RULINGS: Partial<Record<Status, string>> = {
  counted: 'a moderator has ruled that this game counts.',
  rejected: 'a moderator has ruled that this game does not count.',
  void: 'a moderator has ruled that this game does not count.',
};

/** When a report ends other than by its own buttons, brings its message up to date and tells the players of a ruling. */
export const outcomes: Job = {
  name: 'outcomes of reports',
  due: ({ reports }, now) => (reports.noticesOwed('outcome').size ? now : undefined),
  async run(context) {
    for (const number of [...context.ladder.reports.noticesOwed('outcome')]) {
      await settle(context, number).catch((error) => context.errors.push(error));
    }
  },
};

async function settle(context: JobContext, number: number): Promise<void> {
  const { source } = context.ladder.games.get(number);
  if (source.type === 'report' && source.channel) {
    await updateReport(context, number, source.channel).catch(ignoreObstacle);
    await context.attempt(`The players of #${number} were not told the ruling.`, () =>
      tellPlayers(context, number, source.channel),
    );
  }
  await context.write((change) => change.add({ type: 'notice', about: 'outcome', games: [number], owed: false }));
}

/** The report itself, and its reminder if there was one. */
async function updateReport(context: JobContext, number: number, channel: string): Promise<void> {
  const { ladder, outside } = context;
  const times = [ladder.games.get(number).source.at, ladder.reports.remindedAt(number)].filter(
    (at) => at !== undefined,
  );
  for (const at of times) {
    for (const id of await outside.servers.findAround(channel, answerIds(context, number), at)) {
      await outside.servers.edit(channel, id, gameMessage(context, number));
    }
  }
}

async function tellPlayers(context: JobContext, number: number, channel: string): Promise<void> {
  const { ladder } = context;
  const game = ladder.games.get(number);
  const ruledAt = ladder.reports.ruledAt(number);
  const verdict = RULINGS[game.status];
  if (!verdict || ruledAt === undefined) return;
  const players = [game.white, game.black];
  const { text, ...message } = gameMessage(context, number);
  const notify = players.flatMap((player) => ladder.roster.accountOf(player) ?? []);
  const lead = `${listed(players.map((player) => call(ladder, player)))}, ${verdict}`;
  await context.post(channel, { ...message, text: lines(lead, text), notify }, `ruling ${number} ${ruledAt}`);
}

/** A message that is out of reach stays as it is. Its buttons still show how the game stands. */
function ignoreObstacle(error: unknown): void {
  if (!(error instanceof Obstacle)) throw error;
}
