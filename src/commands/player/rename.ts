import { renamePlayer } from '../../ladder/people/merges.js';
import { refuse } from '../../ladder/refusal.js';
import { tidyName } from '../../text/characters.js';
import { lines, nameOf, plain } from '../../views/text.js';
import { command } from '../core/command.js';
import { findPlayer } from '../core/players.js';

export const rename = command({
  name: 'player rename',
  help: 'Change the name of a player who has no account, or has left the server',
  options: {
    player: { type: 'player', help: 'Whose name to change', required: true },
    name: { type: 'text', help: 'The new name', required: true, max: 80 },
  },
  async run(context, options) {
    const { roster } = context.ladder;
    const player = await findPlayer(context, options.player, (each) => !roster.accountOf(each));
    const [was, account] = [roster.nameOf(player), roster.accountOf(player)];
    const member = account && (await context.outside.servers.member(context.request.server, account));
    if (member && tidyName(member.name) !== tidyName(options.name)) {
      refuse(
        `A member goes by their name in this server, which is ${plain(member.name)}. Change their nickname instead.`,
      );
    }
    await context.write((change) => renamePlayer(change, change.ladder.roster.resolve(player), options.name));
    const text = lines(
      `**${plain(was)} is now ${nameOf(context.ladder, player)}.**`,
      '-# The old name still finds them, also in files that you import.',
    );
    return { text };
  },
});
