import { Obstacle } from '../commands/core/obstacle.js';
import { answerIds, gameMessage } from '../commands/game-buttons.js';
import type { Status } from '../ladder/games/facts.js';
import { allOf, lines, type Text, t } from '../text/text.js';
import { mentionOf } from '../views/game.js';
import type { Job, JobContext } from './job.js';

function showRuling(status: Status, players: Text): Text | undefined {
  if (status === 'counted') return t('{players}, a moderator has ruled that this game counts.', { players });
  if (status !== 'rejected' && status !== 'void') return undefined;
  return t('{players}, a moderator has ruled that this game does not count.', { players });
}

/** When a report ends other than by its own buttons, brings its message up to date and tells the players of a ruling. */
export const outcomes: Job = {
  name: 'outcomes of reports',
  due: ({ reports }, now) => (reports.noticesOwed('outcome').size ? now : undefined),
  async run(context) {
    for (const number of [...context.ladder.reports.noticesOwed('outcome')]) {
      await announceOutcome(context, number).catch((error) => context.errors.push(error));
    }
  },
};

async function announceOutcome(context: JobContext, number: number): Promise<void> {
  const { source } = context.ladder.games.get(number);
  if (source.type === 'report' && source.channel) {
    await updateReport(context, number, source.channel).catch(ignoreObstacle);
    await context.attempt({ type: 'ruling', game: number }, () => tellPlayers(context, number, source.channel));
  }
  await context.write((change) => change.add({ type: 'notice', about: 'outcome', games: [number], owed: false }));
}

/** The report itself, and its reminder if there was one. */
async function updateReport(context: JobContext, number: number, channel: string): Promise<void> {
  const { ladder, outside } = context;
  const reportedAt = ladder.games.get(number).source.at;
  const remindedAt = ladder.reports.remindedAt(number);
  for (const at of remindedAt === undefined ? [reportedAt] : [reportedAt, remindedAt]) {
    for (const id of await outside.servers.findAround(channel, answerIds(context, number), at)) {
      await context.edit(channel, id, gameMessage(context, number));
    }
  }
}

async function tellPlayers(context: JobContext, number: number, channel: string): Promise<void> {
  const { ladder } = context;
  const game = ladder.games.get(number);
  const ruledAt = ladder.reports.ruledAt(number);
  const players = [game.white, game.black];
  const ruling = showRuling(game.status, allOf(players.map((player) => mentionOf(ladder, player))));
  if (!ruling || ruledAt === undefined) return;
  const { text, ...message } = gameMessage(context, number);
  const notify = players.flatMap((player) => ladder.roster.accountOf(player) ?? []);
  await context.post(channel, { ...message, text: lines(ruling, text), notify }, `ruling ${number} ${ruledAt}`);
}

/** A message that is out of reach stays as it is. Its buttons still show how the game stands. */
function ignoreObstacle(error: unknown): void {
  if (!(error instanceof Obstacle)) throw error;
}
