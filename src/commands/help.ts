import { lines } from '../views/text.js';
import { command } from './core/command.js';

const FOR_MEMBERS = `**Played a game?** \`/report\` it. A loss counts at once; a win or a draw when your opponent confirms. \`/undo\` takes back a slip.

**Where do I stand?** \`/standings\`, \`/profile\` and \`/games\`.`;

export const help = command({
  name: 'help',
  help: 'How the ladder works',
  options: {},
  private: true,
  run: async () => ({ card: { title: 'How the ladder works', text: lines(FOR_MEMBERS) } }),
});
