import { button } from '../commands/core/command.js';
import { findField } from '../commands/tournament/find.js';
import type { Post } from '../commands/tournament/messages.js';
import { noticePost, stuckPost } from '../commands/tournament/notices.js';
import { pairingServices } from '../commands/tournament/services.js';
import { openTournamentMessage } from '../commands/tournament/show.js';
import { noteChannel } from '../ladder/collecting/channels.js';
import {
  addDeciders,
  nextStep,
  noticesOwed,
  stuckKey,
  withNotices,
} from '../ladder/competitions/tournaments/agenda.js';
import { draftRound, isPublishable, NO_WISHES, publishRounds } from '../ladder/competitions/tournaments/drafts.js';
import { Field } from '../ladder/competitions/tournaments/field.js';
import { endTournament } from '../ladder/competitions/tournaments/hosting.js';
import { forfeitUnanswered, unansweredChallenges } from '../ladder/competitions/tournaments/place-challenges.js';
import { Refusal, refuse } from '../ladder/refusal.js';
import { weeklyChannel } from '../ladder/week.js';
import { t } from '../text/text.js';
import { UNPAIRABLE } from '../views/tournament/draft.js';
import { earliest, type Job, type JobContext } from './job.js';

/** Adds a knockout's deciders and, where the host has asked for that, publishes the next round or ends it. */
export const tournamentSteps: Job = {
  name: "tournaments' next steps",
  due: (ladder, now) => (ladder.tournaments.running.some((each) => nextStep(ladder, each, now)) ? now : undefined),
  async run(context) {
    for (const { number } of context.ladder.tournaments.running) {
      await takeStep(context, number).catch((error) => context.errors.push(error));
    }
  },
};

async function takeStep(context: JobContext, number: number): Promise<void> {
  const stepNow = (): ReturnType<typeof nextStep> =>
    nextStep(context.ladder, findField(context, number).tournament, context.now);
  const step = stepNow();
  if (!step) return;
  try {
    const draft =
      step === 'pair' && (await draftRound(findField(context, number), NO_WISHES, pairingServices(context)));
    if (draft && !draft.rounds.length) refuse(UNPAIRABLE);
    await context.write(async (change) => {
      const field = findField(context, number);
      if (field.tournament.endedBy || stepNow() !== step) return;
      if (step === 'end') return endTournament(change, field);
      noteChannel(change, field.tournament.channel);
      if (!draft) return addDeciders(change, field);
      if (await context.pacer.run(isPublishable(field, draft))) publishRounds(change, field, draft);
    });
  } catch (error) {
    if (step !== 'pair' || !(error instanceof Refusal)) throw error;
    const field = findField(context, number);
    await postOnce(context, field, stuckKey(field.tournament), async () => stuckPost(context, field, error.text));
  }
  await postWhatIsDue(context, number);
}

/** Reminders, the host's list of open boards, challenges that nobody answered, and what a step left unposted. */
export const tournamentNotices: Job = {
  name: "tournaments' notices",
  due(ladder, now) {
    const fields = withNotices(ladder).map((tournament) => new Field(ladder, tournament, now));
    const forfeits = fields.flatMap(unansweredChallenges).map(({ board }) => board.until);
    return earliest([...forfeits, ...fields.flatMap(noticesOwed).map(({ at }) => at)]);
  },
  needsGames: true,
  async run(context) {
    await context.write((change) => {
      for (const { number } of change.ladder.tournaments.running) forfeitUnanswered(change, findField(change, number));
    });
    for (const { number } of withNotices(context.ladder)) {
      await postWhatIsDue(context, number).catch((error) => context.errors.push(error));
    }
  },
};

async function postWhatIsDue(context: JobContext, number: number): Promise<void> {
  for (;;) {
    const field = findField(context, number);
    const notice = noticesOwed(field).find(({ at }) => at <= field.now);
    if (!notice) return;
    await postOnce(context, field, notice.key, () => noticePost(context, field, notice));
  }
}

async function postOnce(
  context: JobContext,
  { tournament }: Field,
  key: string,
  compose: () => Promise<Post>,
): Promise<void> {
  const channel = tournament.channel || weeklyChannel(context.ladder);
  if (channel) {
    const [message, ...more] = await compose();
    const open = button(context, t('Tournament'), openTournamentMessage, [tournament.number, key]);
    const buttons = [...(message.buttons ?? []), [open]];
    await context.attempt({ type: 'tournament-post' }, async () => {
      await context.postOnce('tournament', channel, open.id, async () => ({ ...message, buttons }));
      for (const [index, each] of more.entries()) await context.post(channel, each, `${open.id} ${index}`);
    });
  }
  await context.write((change) => change.add({ type: 'tournament-notice', tournament: tournament.number, key }));
}
