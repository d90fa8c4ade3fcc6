import { z } from 'zod';
import { bold, code, lines, paragraph, slash, type Text, t } from '../text/text.js';
import type { Reply } from '../views/reply.js';
import { describeRule } from '../views/rule.js';
import { action, button, command } from './core/command.js';
import type { Context } from './core/context.js';

const section = (title: Text, text: Text): Text => paragraph(bold(title), text);

const PLAYING = lines(
  bold(t('Played a game?')),
  t(
    '{report} it, or {submit} its Lichess or Chess.com link. A rated loss counts at once; anything else when your opponent confirms. {undo} takes back a slip.',
    { report: slash('report'), submit: slash('submit'), undo: slash('undo') },
  ),
  section(
    t('Want a game?'),
    t('{challenge} someone, or open a club night with {pairings}. {odds} tells your chances.', {
      challenge: slash('challenge'),
      pairings: slash('pairings'),
      odds: slash('odds'),
    }),
  ),
  section(
    t('Where do you stand?'),
    t('See {standings}, your {profile} and your {games}. {stats} goes deeper.', {
      standings: slash('standings'),
      profile: slash('profile'),
      games: slash('games'),
      stats: slash('stats'),
    }),
  ),
  section(
    t('Played here before the bot?'),
    t(
      '{accountClaim} asks for your old results. {account} also links your site accounts, and hands over or erases your data.',
      { accountClaim: slash('account claim'), account: slash('account') },
    ),
  ),
);

const MODERATING = lines(
  bold(t('Getting started')),
  t(
    "For chess, nothing needs setting up; for another game, give {ladderSettings} a {presetOption}. {ladderImport} brings in old results, and {weeklySet} chooses the post's channel and time.",
    {
      ladderSettings: slash('ladder settings'),
      presetOption: code('preset'),
      ladderImport: slash('ladder import'),
      weeklySet: slash('weekly set'),
    },
  ),
  section(
    t('A game is wrong?'),
    t(
      '{gameCorrect} or {gameVoid} it, however old: everything after it is replayed. Disputes, unanswered reports and claims wait in {gamePending}.',
      { gameCorrect: slash('game correct'), gameVoid: slash('game void'), gamePending: slash('game pending') },
    ),
  ),
  section(
    t('A new season?'),
    t('{seasonReset} now, or {seasonEnd} on a date. {seasonUndo} takes either back.', {
      seasonReset: slash('season reset'),
      seasonEnd: slash('season end'),
      seasonUndo: slash('season undo'),
    }),
  ),
  section(
    t('Make it yours'),
    t(
      '{ladderSettings} and {ladderRules} show what can change, and {ladderCreate} adds a ladder. {player} seeds, merges and suspends.',
      {
        ladderSettings: slash('ladder settings'),
        ladderRules: slash('ladder rules'),
        ladderCreate: slash('ladder create'),
        player: slash('player'),
      },
    ),
  ),
  section(t('Your data'), t('{ladderExport} gives all of it, at any time.', { ladderExport: slash('ladder export') })),
);

const RATINGS = lines(
  t(
    "After a game, you gain or lose K times the difference between your score and the score expected of you. So beating someone stronger earns more. A <code>?</code> marks a newcomer's rating, which moves fast.",
  ),
  paragraph(t("{explain} shows any game's arithmetic, to check by hand.", { explain: slash('explain') })),
);

const TOPICS = { playing: PLAYING, ratings: RATINGS, moderating: MODERATING };
const TITLES = {
  playing: t('Playing', {}, 'help topic'),
  ratings: t('Ratings', {}, 'help topic'),
  moderating: t('Moderating', {}, 'help topic'),
};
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
  help: t('How the ladder works'),
  options: {},
  private: true,
  run: async (context) => guide(context, 'playing'),
});

function guide(context: Context, topic: Topic): Reply {
  const rule = topic === 'ratings' && section(t("This ladder's rule"), describeRule(context.ladder));
  const text = lines(TOPICS[topic], rule);
  const offered = topicSchema.options.filter((each) => each !== 'moderating' || context.isModerator);
  const others = offered.filter((each) => each !== topic);
  return {
    card: { title: TITLES[topic], text },
    buttons: [others.map((each) => button(context, TITLES[each], turnTo, [each]))],
  };
}
