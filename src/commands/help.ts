import { z } from 'zod';
import type { Reply } from '../views/reply.js';
import { describeRule } from '../views/rule.js';
import { action, button, command } from './core/command.js';
import type { Context } from './core/context.js';

const PLAYING = `**Played a game?**
\`/report\` it, or \`/submit\` its Lichess or Chess.com link. A rated loss counts at once; anything else when your opponent confirms. \`/undo\` takes back a slip.

**Want a game?**
\`/challenge\` someone, or open a club night with \`/pairings\`. \`/odds\` tells your chances.

**Where do you stand?**
See \`/standings\`, your \`/profile\` and your \`/games\`. \`/stats\` goes deeper.

**Played here before the bot?**
\`/account claim\` asks for your old results. \`/account\` also links your site accounts, and hands over or erases your data.`;

const MODERATING = `**Getting started**
For chess, nothing needs setting up; for another game, give \`/ladder settings\` a \`preset\`. \`/ladder import\` brings in old results, and \`/weekly set\` chooses the post's channel and time.

**A game is wrong?**
\`/game correct\` or \`/game void\` it, however old: everything after it is replayed. Disputes, unanswered reports and claims wait in \`/game pending\`.

**A new season?**
\`/season reset\` now, or \`/season end\` on a date. \`/season undo\` takes either back.

**Make it yours**
\`/ladder settings\` and \`/ladder rules\` show what can change, and \`/ladder create\` adds a ladder. \`/player\` seeds, merges and suspends.

**Your data**
\`/ladder export\` gives all of it, at any time.`;

const RATINGS = `After a game, you gain or lose K times the difference between your score and the score expected of you. So beating someone stronger earns more. A \`?\` marks a newcomer's rating, which moves fast.

\`/explain\` shows any game's arithmetic, to check by hand.`;

const TITLES = { playing: 'Playing', ratings: 'Ratings', moderating: 'Moderating' } as const;
const topicSchema = z.enum(['playing', 'ratings', 'moderating']);
type Topic = z.infer<typeof topicSchema>;

const turnTo = action({
  name: 'help',
  audience: 'members',
  args: z.tuple([topicSchema]),
  run: async (context, topic): Promise<Reply> => ({ ...guide(context, topic), replace: true }),
});

export const help = command({
  name: 'help',
  help: 'How the ladder works',
  options: {},
  private: true,
  actions: [turnTo],
  run: async (context) => guide(context, 'playing'),
});

function guide(context: Context, topic: Topic): Reply {
  const ratings = (): string => `${RATINGS}\n\n**This ladder's rule**\n${describeRule(context.ladder)}`;
  const text = topic === 'ratings' ? ratings() : topic === 'playing' ? PLAYING : MODERATING;
  const others = topicSchema.options.filter((each) => each !== topic && (each !== 'moderating' || context.isModerator));
  return {
    card: { title: TITLES[topic], text },
    buttons: [others.map((each) => button(context, TITLES[each], turnTo, [each]))],
  };
}
