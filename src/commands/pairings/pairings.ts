import { z } from 'zod';
import { admit, dismiss } from '../../ladder/competitions/tournaments/entries.js';
import { openNight, runningNight, tournamentName } from '../../ladder/competitions/tournaments/hosting.js';
import type { Tournament } from '../../ladder/competitions/tournaments/tournament.js';
import { nameOf } from '../../ladder/naming.js';
import { checkNotBarred } from '../../ladder/people/fair-play.js';
import { refuse } from '../../ladder/refusal.js';
import { tidyName } from '../../text/characters.js';
import { lines, sentences, slash, t } from '../../text/text.js';
import type { Reply } from '../../views/reply.js';
import { command } from '../core/command.js';
import type { Context } from '../core/context.js';
import { memberPicker } from '../core/member-picker.js';
import { enrol, findPlayer, identify, type Named, unknown } from '../core/players.js';
import { type Answer, CANCEL, question } from '../core/question.js';
import { findField, findHosted } from '../tournament/find.js';
import { messageAt } from '../tournament/messages.js';

const addGuest = question({
  name: 'guest',
  audience: 'moderators',
  draft: z.object({ name: z.string(), going: z.int().optional() }),
  answer: (context, { name, going }) => addOrRemove(context, { name }, going),
});

export const pairings = command({
  name: 'pairings',
  help: t('Open a club night for members to join, or show the one that is on'),
  options: {
    name: { type: 'text', help: t("A new night's name, if not Club night and the date"), max: 40 },
    add: { type: 'player', help: t('Moderators: sign up a guest, or a member who cannot press Join'), max: 100 },
    remove: { type: 'player', help: t('Take out a player who has gone without pressing Leave'), max: 100 },
  },
  async run(context, { name, add, remove }) {
    if (add === undefined && remove === undefined) return showOrOpen(context, tidyName(name ?? '') || undefined);
    // A board lets a game count unconfirmed, so no member may sign up another.
    if (add !== undefined && !context.isModerator)
      refuse(t('Only a moderator can add someone. They can press <code>Join</code>.'));
    // Before any question about a name.
    requireRunningNight(context);
    const coming = add === undefined ? undefined : await identify(context, add);
    const going = remove === undefined ? undefined : await findPlayer(context, remove);
    if (!coming || !('name' in coming)) return addOrRemove(context, coming, going);
    const text = lines(
      unknown(context.ladder, coming.name),
      t('Confirm to add a guest without an account under that name.'),
    );
    return addGuest.ask(context, { name: coming.name, going }, { text, menus: await memberPicker(context, add ?? '') });
  },
});

const requireRunningNight = ({ ladder, now }: Context): Tournament =>
  runningNight(ladder, now) ??
  refuse(t('No night is on. {pairings} alone opens one.', { pairings: slash('pairings') }));

const latestMessage = (context: Context, night: number): Promise<Reply> =>
  messageAt(context, [night, findField(context, night).tournament.published]);

/** A member's night does not stand in the way of a moderator's. */
function mayOpenBeside({ ladder, isModerator, me }: Context, night: Tournament): boolean {
  return isModerator && !night.byModerator && ladder.roster.resolve(night.host) !== me;
}

const OPEN_A_NIGHT: Answer = { label: t('Open a night'), value: 'open', style: 'primary' };

const confirmOpening = question({
  name: 'open-night',
  audience: 'members',
  draft: z.null(),
  answer: (context) => open(context, undefined),
});

async function showOrOpen(context: Context, name: string | undefined): Promise<Reply> {
  const { ladder, now, isModerator, request } = context;
  const night = runningNight(ladder, now);
  if (name !== undefined || (!night && isModerator)) return open(context, name);
  if (!night) {
    // Many who type it only want to see who plays whom.
    checkNotBarred(ladder, request.member);
    const text = sentences(
      t('No night is on. Open one? Everyone here will see its sign-up, and you will be its host.'),
      ladder.tournaments.running.length > 0 && t('For a tournament, see {show}.', { show: slash('tournament show') }),
    );
    return confirmOpening.ask(context, null, { text }, [OPEN_A_NIGHT, CANCEL]);
  }
  if (!mayOpenBeside(context, night)) return latestMessage(context, night.number);
  if (!night.rounds.length && night.present.size < 2) return open(context, undefined);
  const text = t('A member opened this night. You can run it, or open your own beside it.');
  const offer = await confirmOpening.ask(context, null, { text }, [OPEN_A_NIGHT]);
  return { ...(await latestMessage(context, night.number)), followUps: [offer] };
}

/** Shows the new night, or one that somebody has opened meanwhile. */
async function open(context: Context, name: string | undefined): Promise<Reply> {
  const { member, channel } = context.request;
  const number = await context.write((change) => {
    const night = runningNight(change.ladder, change.now);
    if (!night || mayOpenBeside(context, night)) {
      checkNotBarred(change.ladder, member);
      return openNight(change, name, context.isModerator, channel);
    }
    if (name === undefined) return night.number;
    return refuse(
      t('{night} is still on. {pairings} alone shows it; end it first.', {
        night: tournamentName(change.ladder, night),
        pairings: slash('pairings'),
      }),
    );
  });
  return latestMessage(context, number);
}

async function addOrRemove(context: Context, coming: Named | undefined, going: number | undefined): Promise<Reply> {
  const number = await context.write((change) => {
    const field = findHosted(context, requireRunningNight(context).number);
    if (going !== undefined) {
      const removed = dismiss(change, field, [going]);
      if (!removed) refuse(t('{name} is not in.', { name: nameOf(change.ladder, going) }));
    }
    if (coming) {
      const added = admit(change, field, [enrol(change, coming)]);
      if (!added) refuse(t('That player is in already.'));
    }
    return field.tournament.number;
  });
  return latestMessage(context, number);
}
