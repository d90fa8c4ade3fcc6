import { admit, checkRunsNight, dismiss, openNight, runningNight } from '../../ladder/fixtures/nights.js';
import { tidyName } from '../../ladder/people/names.js';
import { refuse } from '../../ladder/refusal.js';
import { nightName } from '../../views/night.js';
import { nameOf } from '../../views/text.js';
import { command } from '../core/command.js';
import type { Context } from '../core/context.js';
import { enrol, findPlayer, identify, unknown } from '../core/players.js';
import { NIGHT_ACTIONS, nightMessage } from './buttons.js';
import { scores } from './scores.js';

export const pairings = command({
  name: 'pairings',
  help: 'Open a club night for members to join, or show the one that is on',
  options: {
    name: { type: 'text', help: "A new night's name, if not Club night and the date", max: 40 },
    add: { type: 'player', help: 'Moderators: sign up a player who cannot press Join', max: 100 },
    remove: { type: 'player', help: 'Take out a player who has gone without pressing Leave', max: 100 },
  },
  actions: [...NIGHT_ACTIONS, scores],
  async run(context, { name, add, remove }) {
    const number =
      add === undefined && remove === undefined
        ? await open(context, tidyName(name ?? '') || undefined)
        : await changeField(context, add, remove);
    return nightMessage(context, [number, context.ladder.nights[number - 1]?.rounds.length ?? 0]);
  },
});

/** Gives the number of the night that is on, which is new if there was none. */
function open(context: Context, name: string | undefined): Promise<number> {
  return context.write((change) => {
    const night = runningNight(change.ladder, change.now);
    if (night && name)
      refuse(`${nightName(change.ladder, night)} is still on. \`/pairings\` alone shows it; end it first.`);
    return night?.number ?? openNight(change, context.request.member, name);
  });
}

async function changeField(context: Context, add: string | undefined, remove: string | undefined): Promise<number> {
  // A board lets a game count unconfirmed, so no member may sign up another.
  if (add !== undefined && !context.isModerator) refuse('Only a moderator can add someone. They can press `Join`.');
  const coming = add === undefined ? undefined : await identify(context, add);
  if (coming && 'name' in coming) refuse(`${unknown(context.ladder, coming.name)} \`/player seed\` adds a guest.`);
  const going = remove === undefined ? undefined : await findPlayer(context, remove);
  return context.write((change) => {
    const { ladder } = change;
    const night = runningNight(ladder, change.now) ?? refuse('No night is on. `/pairings` alone opens one.');
    checkRunsNight(ladder, night, context.me, context.isModerator);
    if (going !== undefined && !dismiss(change, night, going)) refuse(`${nameOf(ladder, going)} is not in.`);
    if (coming && !admit(change, night, enrol(change, coming))) refuse('That player is in already.');
    return night.number;
  });
}
