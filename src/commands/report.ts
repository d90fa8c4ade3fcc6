import { z } from 'zod';
import { parsePlayed } from '../ladder/calendar.js';
import { gamesWithLink, type Twin } from '../ladder/games/duplicates.js';
import { kindSchema } from '../ladder/games/facts.js';
import { canonicalLink, findAddresses, LONGEST_LINK } from '../ladder/games/links.js';
import { checkReport, type Report, type ReportOutcome, reportGame, scopeOfReport } from '../ladder/games/reporting.js';
import { barToAnswer, mayUndo, reporterOf, waitsFor } from '../ladder/games/waiting.js';
import { refuse } from '../ladder/refusal.js';
import { scoreSchema } from '../ladder/schemas.js';
import { hasHomeSide, inMovingOrder, isChessByDefault } from '../ladder/settings/set-up.js';
import { gameLine } from '../views/game.js';
import type { Reply } from '../views/reply.js';
import { lines, moment, plain } from '../views/text.js';
import { withClaimOffers } from './account/claim.js';
import { command } from './core/command.js';
import { KIND, PLAYED } from './core/common-options.js';
import type { Context } from './core/context.js';
import { memberSchema } from './core/players.js';
import { CANCEL, question } from './core/question.js';
import { confirm, dispute, gameMessage, settleDispute } from './game-buttons.js';
import { findWaiting, holdingLink } from './known-links.js';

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
    return { ...(await (answer === 'confirm' ? confirm : dispute).run(context, twin)), replace: false };
  },
});

export const report = command({
  name: 'report',
  help: 'Report a game that you played',
  options: {
    opponent: { type: 'member', help: 'Who you played', required: true },
    result: {
      type: 'text',
      help: 'Your own result',
      required: true,
      choices: { win: 'win', draw: 'draw', loss: 'loss' },
    },
    colour: {
      type: 'text',
      help: 'Your own side. White is also Home. Leave it out to be asked',
      choices: { white: 'white', black: 'black' },
    },
    played: PLAYED,
    link: { type: 'text', help: 'A link to the game', max: 200 },
    kind: KIND,
  },
  actions: [confirm, dispute, settleDispute, whichColour, whichGame],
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
  const { type, game } = await (report.link ? holdingLink(context, report.link, report, write) : write());
  if (type === 'repeats' || type === 'contradicts') return askAboutTwin(context, report, { type, game });
  return withClaimOffers(context, game, gameMessage(context, game, type === 'confirmed' ? type : undefined));
}

async function askColour(context: Context, report: Report): Promise<Reply> {
  const { ladder, now, request } = context;
  checkReport(ladder, now, request.member, report);
  if (report.link) await findWaiting(context, report.link);
  const hasHome = hasHomeSide(ladder);
  const opponent = plain(report.opponent.name);
  const text = lines(
    hasHome ? `Were you at home or away against ${opponent}?` : `Which side did you have against ${opponent}?`,
    isChessByDefault(ladder) && '-# Not chess? A moderator can say what is played with `/ladder settings preset:`.',
  );
  const answers = [
    ...inMovingOrder(ladder.settings).map((side) => ({ label: ladder.settings.sides?.[side] ?? side, value: side })),
    ...(hasHome ? [{ label: 'Neutral ground', value: 'neutral' }] : []),
    CANCEL,
  ];
  return whichColour.ask(context, asked(context, report), { text }, answers);
}

function askAboutTwin(context: Context, report: Report, { type, game }: Twin): Promise<Reply> {
  const { ladder, me } = context;
  const twin = ladder.games.get(game);
  const mayAnswer = waitsFor(ladder, twin, me) && !barToAnswer(ladder, twin);
  const canUndo = type === 'contradicts' && reporterOf(ladder, twin) === me && mayUndo(ladder, twin, context.now);
  const mayBeAnother = !gamesWithLink(ladder, report.link).includes(twin);
  const text = lines(
    type === 'repeats' ? '**This game seems to be here already:**' : '**That differs from a report that still waits:**',
    `${gameLine(ladder, twin)}, entered ${moment(twin.source.at, 'R')}`,
    mayBeAnother ? 'Was yours another game?' : 'It has the same link. If it is wrong, dispute it.',
    mayBeAnother && mayAnswer && 'If it is the same game, confirm or dispute that report.',
    canUndo && `If that one is wrong, cancel and use \`/undo game:${game}\`.`,
  );
  const answers = [
    mayBeAnother && ({ label: 'Another game', value: 'another', style: 'primary' } as const),
    mayAnswer && mayBeAnother && { label: `Confirm #${game}`, value: 'confirm' },
    mayAnswer && { label: `Dispute #${game}`, value: 'dispute' },
    CANCEL,
  ].filter((answer) => answer !== false);
  return whichGame.ask(context, { report: asked(context, report), twin: game }, { text }, answers);
}

const asked = ({ ladder, now }: Context, report: Report): Report => ({
  ...report,
  asked: { at: report.asked?.at ?? now, lastGame: ladder.games.all.length },
});

function parseLink(text: string): string {
  const [address, second] = findAddresses(text);
  if (!address) refuse('That is not a link. Paste the whole address, from `https://` on.');
  if (second) refuse('A report takes one link. Report each game by itself, or paste all of the links into `/submit`.');
  const link = canonicalLink(text) ?? address.href;
  return link.length <= LONGEST_LINK ? link : refuse('That link is too long. Give a shorter one, or leave it out.');
}
