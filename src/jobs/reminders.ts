import { singleMessage } from '../commands/collected-games.js';
import type { LadderGame } from '../ladder/games/games.js';
import { settleGames } from '../ladder/games/rulings.js';
import { barToAnswer, overdueAt, reminderDue } from '../ladder/games/waiting.js';
import type { Ladder } from '../ladder/ladder.js';
import { weeklyChannel } from '../ladder/week.js';
import { lines, small, t } from '../text/text.js';
import { earliest, type Job, type JobContext } from './job.js';

/** Asks the opponent once more, a day after the report. */
export const reminders: Job = {
  name: 'reminders',
  due: (ladder) => earliest(ladder.games.open.map((game) => reminderDue(ladder, game))),
  async run(context) {
    const blocked = new Set<string>();
    for (const { number } of context.ladder.games.open) {
      await remind(context, number, blocked).catch((error) => context.errors.push(error));
    }
  },
};

/** `blocked` gathers the channels that the bot may not post in, so that each is tried once. */
async function remind(context: JobContext, number: number, blocked: Set<string>): Promise<void> {
  const game = context.ladder.games.get(number);
  const due = reminderDue(context.ladder, game);
  if (due === undefined || due > context.now || game.source.type !== 'report') return;
  const message = singleMessage(context, game, t('still waiting', {}, 'state of a game'));
  const warning = context.ladder.settings.autoConfirm
    ? t('Without an answer in two days, it counts.')
    : t('Without an answer in two days, it goes to the moderators.');
  // A game reported from the terminal has no channel of its own.
  const channel = game.source.channel || weeklyChannel(context.ladder);
  if (channel && !blocked.has(channel)) {
    const text = lines(message.text, small(warning));
    const send = (): Promise<string> => context.post(channel, { ...message, text }, `reminder ${number}`);
    const isSent = await context.attempt({ type: 'reminder' }, send);
    if (!isSent) blocked.add(channel);
  }
  await context.write((change) => change.add({ type: 'reminder', game: number }));
}

const countsAt = (ladder: Ladder, game: LadderGame): number | undefined =>
  ladder.settings.autoConfirm && !barToAnswer(ladder, game) ? overdueAt(ladder, game) : undefined;

/** Counts unanswered reports, where a moderator has asked for that. */
export const confirmations: Job = {
  name: 'confirmation by waiting',
  due: (ladder) => earliest(ladder.games.open.map((game) => countsAt(ladder, game))),
  run: (context) =>
    context.write((change) => {
      const { ladder, now } = change;
      const games = ladder.games.open
        .filter((game) => (countsAt(ladder, game) ?? Infinity) <= now)
        .map(({ number }) => number);
      settleGames(change, games, 'counted');
    }),
};
