import { z } from 'zod';
import type { Night } from '../../ladder/competitions/night-list.js';
import { admit, checkRunsNight, dismiss, openNight, runningNight } from '../../ladder/competitions/nights.js';
import { nameOf } from '../../ladder/naming.js';
import { refuse } from '../../ladder/refusal.js';
import { tidyName } from '../../text/characters.js';
import { lines, slash, t } from '../../text/text.js';
import { nightName } from '../../views/night.js';
import type { Reply } from '../../views/reply.js';
import { command } from '../core/command.js';
import type { Context } from '../core/context.js';
import { memberPicker } from '../core/member-picker.js';
import { enrol, findPlayer, identify, type Named, unknown } from '../core/players.js';
import { question } from '../core/question.js';
import { nightMessage } from './buttons.js';
import { findNight } from './find-night.js';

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
    if (add === undefined && remove === undefined) return open(context, tidyName(name ?? '') || undefined);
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

const requireRunningNight = ({ ladder, now }: Context): Night =>
  runningNight(ladder, now) ??
  refuse(t('No night is on. {pairings} alone opens one.', { pairings: slash('pairings') }));

const latestMessage = (context: Context, night: number): Reply =>
  nightMessage(context, night, findNight(context, night).rounds.length);

/** Shows the night that is on, which is new if there was none. */
async function open(context: Context, name: string | undefined): Promise<Reply> {
  const number = await context.write((change) => {
    const night = runningNight(change.ladder, change.now);
    if (night && name) {
      refuse(
        t('{night} is still on. {pairings} alone shows it; end it first.', {
          night: nightName(change.ladder, night),
          pairings: slash('pairings'),
        }),
      );
    }
    return night?.number ?? openNight(change, context.request.member, name);
  });
  return latestMessage(context, number);
}

async function addOrRemove(context: Context, coming: Named | undefined, going: number | undefined): Promise<Reply> {
  const number = await context.write((change) => {
    const { ladder } = change;
    const night = requireRunningNight(context);
    checkRunsNight(ladder, night, context.me, context.isModerator);
    if (going !== undefined) {
      const isRemoved = dismiss(change, night, going);
      if (!isRemoved) refuse(t('{name} is not in.', { name: nameOf(ladder, going) }));
    }
    if (coming) {
      const isAdded = admit(change, night, enrol(change, coming));
      if (!isAdded) refuse(t('That player is in already.'));
    }
    return night.number;
  });
  return latestMessage(context, number);
}
