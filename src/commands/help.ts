import { z } from 'zod';
import { bold, lines, paragraph, sentences, slash, type Text, t } from '../text/text.js';
import type { Reply } from '../views/reply.js';
import { describeRule } from '../views/rule.js';
import { action, button, buttonRows, command } from './core/command.js';
import type { Context } from './core/context.js';
import { memberButtons } from './ladder/panel.js';
import { setUpButton } from './ladder/set-up.js';

const section = (title: Text, text: Text): Text => paragraph(bold(title), text);

/** A ladder that takes no games from the sites does not mention them. */
const reporting = (hasSites: boolean): Text =>
  lines(
    bold(t('Played a game?')),
    sentences(
      hasSites
        ? t('{report} it, or {submit} its Lichess or Chess.com link.', {
            report: slash('report'),
            submit: slash('submit'),
          })
        : t('{report} it.', { report: slash('report') }),
      t('A rated loss counts at once; anything else when your opponent confirms. {undo} takes back a slip.', {
        undo: slash('undo'),
      }),
    ),
  );

const PLAYING = lines(
  section(
    t('Want a game?'),
    t('{challenge} someone or anyone, or open a club night with {pairings}. {odds} tells your chances.', {
      challenge: slash('challenge'),
      pairings: slash('pairings'),
      odds: slash('odds'),
    }),
  ),
  t('{show} has the tournaments, and your games in them.', { show: slash('tournament show') }),
  section(
    t('Where do you stand?'),
    t('See {standings}, your {profile} and your {games}. {stats} tells who played best.', {
      standings: slash('standings'),
      profile: slash('profile'),
      games: slash('games'),
      stats: slash('stats performance'),
    }),
  ),
  section(
    t('Played here before the bot?'),
    t(
      '{accountClaim} asks for your old results. {link} proves a site account, {export} hands over your data, and {forget} erases it.',
      {
        accountClaim: slash('account claim'),
        link: slash('account link'),
        export: slash('account export'),
        forget: slash('account forget'),
      },
    ),
  ),
);

const MODERATING = lines(
  bold(t('Getting started')),
  t(
    "<code>Set up</code> says what is played here, and {ladderPanel} posts buttons to pin. {ladderImport} brings in old results, and {weeklySet} chooses the post's channel and time.",
    {
      ladderPanel: slash('ladder panel'),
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
      '{ladderSettings} and {ladderRules} show what can change, and {ladderCreate} adds a ladder. For players there are {seed}, {merge} and {suspend}.',
      {
        ladderSettings: slash('ladder settings'),
        ladderRules: slash('ladder rules'),
        ladderCreate: slash('ladder create'),
        seed: slash('player seed'),
        merge: slash('player merge'),
        suspend: slash('player suspend'),
      },
    ),
  ),
  section(t('Your data'), t('{ladderExport} gives all of it, at any time.', { ladderExport: slash('ladder export') })),
);

const RATINGS = lines(
  t(
    "Do better than expected and your rating rises, so beating someone stronger earns more. K is the most that one game can move it. A <code>?</code> marks a newcomer's rating, which moves fast.",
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
  const hasSites = context.isOpen && context.ladder.settings.siteGames.variant !== null;
  const text = lines(topic === 'playing' && reporting(hasSites), TOPICS[topic], rule);
  const offered = topicSchema.options.filter((each) => each !== 'moderating' || context.isModerator);
  const others = offered.filter((each) => each !== topic);
  const shortcuts = { playing: memberButtons(context), ratings: [], moderating: [setUpButton(context)] };
  const rows = [shortcuts[topic], others.map((each) => button(context, TITLES[each], turnTo, [each]))];
  return {
    card: { title: TITLES[topic], text },
    buttons: buttonRows(...rows),
  };
}
