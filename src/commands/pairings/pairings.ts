import { z } from 'zod';
import type { Night } from '../../ladder/competitions/night-list.js';
import { admit, checkRunsNight, dismiss, openNight, runningNight } from '../../ladder/competitions/nights.js';
import { refuse } from '../../ladder/refusal.js';
import { tidyName } from '../../text/characters.js';
import { nightName } from '../../views/night.js';
import type { Reply } from '../../views/reply.js';
import { lines, nameOf } from '../../views/text.js';
import { command } from '../core/command.js';
import type { Context } from '../core/context.js';
import { memberPicker } from '../core/member-picker.js';
import { enrol, findPlayer, identify, type Named, unknown } from '../core/players.js';
import { question } from '../core/question.js';
import { BOARD_ACTIONS } from './boards.js';
import { NIGHT_ACTIONS, nightMessage } from './buttons.js';
import { scores } from './scores.js';

const addGuest = question({
  name: 'guest',
  audience: 'moderators',
  draft: z.object({ name: z.string(), going: z.int().optional() }),
  answer: (context, { name, going }) => changeField(context, { name }, going),
});

export const pairings = command({
  name: 'pairings',
  help: 'Open a club night for members to join, or show the one that is on',
  options: {
    name: { type: 'text', help: "A new night's name, if not Club night and the date", max: 40 },
    add: { type: 'player', help: 'Moderators: sign up a guest, or a member who cannot press Join', max: 100 },
    remove: { type: 'player', help: 'Take out a player who has gone without pressing Leave', max: 100 },
  },
  actions: [...NIGHT_ACTIONS, ...BOARD_ACTIONS, scores, addGuest],
  async run(context, { name, add, remove }) {
    if (add === undefined && remove === undefined) return open(context, tidyName(name ?? '') || undefined);
    // A board lets a game count unconfirmed, so no member may sign up another.
    if (add !== undefined && !context.isModerator) refuse('Only a moderator can add someone. They can press `Join`.');
    tonight(context);
    const coming = add === undefined ? undefined : await identify(context, add);
    const going = remove === undefined ? undefined : await findPlayer(context, remove);
    if (!coming || !('name' in coming)) return changeField(context, coming, going);
    const text = lines(
      unknown(context.ladder, coming.name),
      'Confirm to add a guest without an account under that name.',
    );
    return addGuest.ask(context, { name: coming.name, going }, { text, menus: await memberPicker(context, add ?? '') });
  },
});

const tonight = ({ ladder, now }: Context): Night =>
  runningNight(ladder, now) ?? refuse('No night is on. `/pairings` alone opens one.');

const latestMessage = (context: Context, night: number): Reply =>
  nightMessage(context, [night, context.ladder.nights.all[night - 1]?.rounds.length ?? 0]);

/** Shows the night that is on, which is new if there was none. */
async function open(context: Context, name: string | undefined): Promise<Reply> {
  const number = await context.write((change) => {
    const night = runningNight(change.ladder, change.now);
    if (night && name)
      refuse(`${nightName(change.ladder, night)} is still on. \`/pairings\` alone shows it; end it first.`);
    return night?.number ?? openNight(change, context.request.member, name);
  });
  return latestMessage(context, number);
}

async function changeField(context: Context, coming: Named | undefined, going: number | undefined): Promise<Reply> {
  const number = await context.write((change) => {
    const [{ ladder }, night] = [change, tonight(context)];
    checkRunsNight(ladder, night, context.me, context.isModerator);
    if (going !== undefined && !dismiss(change, night, going)) refuse(`${nameOf(ladder, going)} is not in.`);
    if (coming && !admit(change, night, enrol(change, coming))) refuse('That player is in already.');
    return night.number;
  });
  return latestMessage(context, number);
}
