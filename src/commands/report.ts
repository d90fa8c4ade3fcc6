import { z } from 'zod';
import { parsePlayed } from '../ladder/calendar.js';
import { type Duplicate, gamesWithLink } from '../ladder/games/duplicates.js';
import { kindSchema } from '../ladder/games/facts.js';
import { canonicalLink, findAddresses, LONGEST_LINK } from '../ladder/games/links.js';
import { checkReport, type Report, type ReportOutcome, reportGame, scopeOfReport } from '../ladder/games/reporting.js';
import { barToAnswer, mayUndo, reporterOf, waitsFor } from '../ladder/games/waiting.js';
import { refuse } from '../ladder/refusal.js';
import { scoreSchema } from '../ladder/schemas.js';
import { hasHomeSide, inMovingOrder, isChessByDefault } from '../ladder/settings/set-up.js';
import { sideName } from '../ladder/settings/sides.js';
import { moment } from '../text/figures.js';
import { bold, code, lines, slash, small, t, userText } from '../text/text.js';
import { GAME_STATES, gameLine } from '../views/game.js';
import type { Reply } from '../views/reply.js';
import { withClaimOffers } from './account/claim.js';
import { command } from './core/command.js';
import { KIND, PLAYED } from './core/common-options.js';
import type { Context } from './core/context.js';
import { memberSchema } from './core/players.js';
import { type Answer, CANCEL, question } from './core/question.js';
import { confirm, dispute, gameMessage } from './game-buttons.js';
import { findWaiting, withLinkLocked } from './known-links.js';

const OWN_SCORES = { win: 1, draw: 0.5, loss: 0 } as const;

const reportSchema: z.ZodType<Report> = z.object({
  opponent: memberSchema,
  score: scoreSchema,
  colour: z.enum(['white', 'black']).optional(),
  played: z.number().optional(),
  kind: kindSchema.optional(),
  link: z.string().optional(),
  event: z.int().optional(),
  channel: z.string(),
  asked: z.object({ at: z.number(), lastGame: z.int() }).optional(),
  vouched: z.boolean().optional(),
});

const whichColour = question({
  name: 'colour',
  audience: 'members',
  draft: reportSchema,
  answer: (context, report, colour) =>
    enterReport(context, { ...report, colour: colour === 'white' || colour === 'black' ? colour : undefined }),
});

const whichGame = question({
  name: 'twin',
  audience: 'members',
  draft: z.object({ report: reportSchema, twin: z.int() }),
  async answer(context, { report, twin }, answer) {
    if (answer === 'another') return enterReport(context, { ...report, another: true });
    const chosen = answer === 'confirm' ? confirm : dispute;
    return { ...(await chosen.run(context, twin)), replace: false };
  },
});

export const report = command({
  name: 'report',
  help: t('Report a game that you played'),
  options: {
    opponent: { type: 'member', help: t('Who you played'), required: true },
    result: {
      type: 'text',
      help: t('Your own result'),
      required: true,
      choices: { win: t('win', {}, 'result'), draw: t('draw', {}, 'result'), loss: t('loss', {}, 'result') },
    },
    colour: {
      type: 'text',
      help: t('Your own side. White is also Home. Leave it out to be asked'),
      choices: { white: t('white', {}, 'side'), black: t('black', {}, 'side') },
    },
    played: PLAYED,
    link: { type: 'text', help: t('A link to the game'), max: 200 },
    kind: KIND,
  },
  async run(context, { opponent, result, colour, played, link, kind }) {
    const { sides, timeZone } = context.ladder.settings;
    const report: Report = {
      opponent,
      score: OWN_SCORES[result],
      colour: sides ? colour : undefined,
      played: played === undefined ? undefined : parsePlayed(played, timeZone, context.now),
      link: link === undefined ? undefined : parseLink(link),
      kind,
      channel: context.request.channel,
    };
    return sides && !colour ? askColour(context, report) : enterReport(context, report);
  },
});

/** Enters a report, or asks first if it may be a game that the ladder already has. */
export async function enterReport(context: Context, report: Report): Promise<Reply> {
  const { member } = context.request;
  const write = (contested = false): Promise<ReportOutcome> =>
    context.write(
      (change) => reportGame(change, member, { ...report, contested }),
      (ladder) => scopeOfReport(ladder, member, report),
    );
  const { type, game } = await (report.link ? withLinkLocked(context, report.link, report, write) : write());
  if (type === 'repeats' || type === 'contradicts') return askAboutDuplicate(context, report, { type, game });
  const state = type === 'confirmed' ? GAME_STATES.confirmed : undefined;
  return withClaimOffers(context, game, gameMessage(context, game, state));
}

async function askColour(context: Context, report: Report): Promise<Reply> {
  const { ladder, now, request } = context;
  checkReport(ladder, now, request.member, report);
  if (report.link) await findWaiting(context, report.link);
  const hasHome = hasHomeSide(ladder);
  const opponent = userText(report.opponent.name);
  const preset = slash('ladder settings', { preset: '' });
  const text = lines(
    hasHome
      ? t('Were you at home or away against {opponent}?', { opponent })
      : t('Which side did you have against {opponent}?', { opponent }),
    isChessByDefault(ladder) && small(t('Not chess? A moderator can say what is played with {preset}.', { preset })),
  );
  const answers: Answer[] = inMovingOrder(ladder.settings).map((side) => ({
    label: sideName(ladder.settings, side),
    value: side,
  }));
  if (hasHome) answers.push({ label: t('Neutral ground'), value: 'neutral' });
  return whichColour.ask(context, asDraft(context, report), { text }, [...answers, CANCEL]);
}

function askAboutDuplicate(context: Context, report: Report, { type, game }: Duplicate): Promise<Reply> {
  const { ladder, me, now } = context;
  const earlier = ladder.games.get(game);
  const mayAnswer = waitsFor(ladder, earlier, me) && !barToAnswer(ladder, earlier);
  const canUndo = type === 'contradicts' && reporterOf(ladder, earlier) === me && mayUndo(ladder, earlier, now);
  const mayBeAnother = !gamesWithLink(ladder, report.link).includes(earlier);
  const timeAgo = moment(earlier.source.at, 'relative');
  const text = lines(
    type === 'repeats'
      ? bold(t('This game seems to be here already:'))
      : bold(t('That differs from a report that still waits:')),
    t('{game}, entered {timeAgo}', { game: gameLine(ladder, earlier), timeAgo }),
    mayBeAnother ? t('Was yours another game?') : t('It has the same link. If it is wrong, dispute it.'),
    mayBeAnother && mayAnswer && t('If it is the same game, confirm or dispute that report.'),
    canUndo && t('If that one is wrong, cancel and use {undo}.', { undo: slash('undo', { game }) }),
  );
  const answers: Answer[] = [];
  if (mayBeAnother) answers.push({ label: t('Another game'), value: 'another', style: 'primary' });
  if (mayAnswer && mayBeAnother) answers.push({ label: t('Confirm #{game}', { game }), value: 'confirm' });
  if (mayAnswer) answers.push({ label: t('Dispute #{game}', { game }), value: 'dispute' });
  return whichGame.ask(context, { report: asDraft(context, report), twin: game }, { text }, [...answers, CANCEL]);
}

const asDraft = ({ ladder, now }: Context, report: Report): Report => ({
  ...report,
  asked: { at: report.asked?.at ?? now, lastGame: ladder.games.all.length },
});

function parseLink(text: string): string {
  const [address, second] = findAddresses(text);
  if (!address) refuse(t('That is not a link. Paste the whole address, from {https} on.', { https: code('https://') }));
  if (second)
    refuse(
      t('A report takes one link. Report each game by itself, or paste all of the links into {submit}.', {
        submit: slash('submit'),
      }),
    );
  const link = canonicalLink(text) ?? address.href;
  return link.length <= LONGEST_LINK ? link : refuse(t('That link is too long. Give a shorter one, or leave it out.'));
}
