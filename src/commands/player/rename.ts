import { nameOf } from '../../ladder/naming.js';
import { renamePlayer } from '../../ladder/people/merging.js';
import { refuse } from '../../ladder/refusal.js';
import { tidyName } from '../../text/characters.js';
import { lines, small, t, userText } from '../../text/text.js';
import { command } from '../core/command.js';
import { findPlayer } from '../core/players.js';

export const rename = command({
  name: 'player rename',
  help: t('Change the name of a player who has no account, or has left the server'),
  options: {
    player: { type: 'player', help: t('Whose name to change'), required: true },
    name: { type: 'text', help: t('The new name'), required: true, max: 80 },
  },
  async run(context, options) {
    const { roster } = context.ladder;
    const player = await findPlayer(context, options.player, (each) => !roster.accountOf(each));
    const oldName = nameOf(context.ladder, player);
    const account = roster.accountOf(player);
    const member = account && (await context.outside.servers.member(context.request.server, account));
    if (member && tidyName(member.name) !== tidyName(options.name)) {
      refuse(
        t('A member goes by their name in this server, which is {name}. Change their nickname instead.', {
          name: userText(member.name),
        }),
      );
    }
    await context.write((change) => renamePlayer(change, change.ladder.roster.resolve(player), options.name));
    const text = lines(
      t('<b>{oldName} is now {newName}.</b>', { oldName, newName: nameOf(context.ladder, player) }),
      small(t('The old name still finds them, also in files that you import.')),
    );
    return { text };
  },
});
