import { z } from 'zod';
import { parsePlayed } from '../ladder/calendar.js';
import { refuse } from '../ladder/refusal.js';
import { checkReport, type Outcome, type Report, reportGame } from '../ladder/reporting.js';
import { answererOf, disputeGame } from '../ladder/waiting.js';
import { gameLine } from '../views/game.js';
import type { Reply } from '../views/reply.js';
import { lines, moment, plain } from '../views/text.js';
import { command } from './core/command.js';
import { KIND, PLAYED } from './core/common-options.js';
import type { Context } from './core/context.js';
import { type Answer, CANCEL, question } from './core/question.js';
import { confirm, dispute, gameMessage } from './game-buttons.js';

const OWN_SCORES = { win: 1, draw: 0.5, loss: 0 } as const;

const reportSchema: z.ZodType<Report> = z.object({
  opponent: z.object({ id: z.string(), name: z.string() }),
  score: z.literal([0, 0.5, 1]),
  colour: z.enum(['white', 'black']).optional(),
  played: z.number().optional(),
  kind: z.enum(['rated', 'unrated', 'forfeit']).optional(),
  link: z.string().optional(),
  event: z.int().optional(),
  channel: z.string(),
  vouched: z.boolean().optional(),
});

const whichColour = question({
  name: 'colour',
  audience: 'members',
  draft: reportSchema,
  answer: (context, report, colour) =>
    enterReport(context, { ...report, colour: colour === 'black' ? 'black' : 'white' }),
});

const whichGame = question({
  name: 'twin',
  audience: 'members',
  draft: z.object({ report: reportSchema, twin: z.int() }),
  async answer(context, { report, twin }, answer) {
    if (answer === 'another') return enterReport(context, { ...report, another: true });
    await context.write((change) => disputeGame(change, change.ladder.games.get(twin)));
    return gameMessage(context, twin);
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
    colour: { type: 'text', help: 'Your own colour', choices: { white: 'white', black: 'black' } },
    played: PLAYED,
    link: { type: 'text', help: 'A link to the game', max: 200 },
    kind: KIND,
  },
  actions: [confirm, dispute, whichColour, whichGame],
  async run(context, { opponent, result, colour, played, link, kind }) {
    const { ladder, now, request } = context;
    const { sides, timeZone } = ladder.settings;
    const game: Report = {
      opponent,
      score: OWN_SCORES[result],
      colour: sides ? colour : undefined,
      played: played === undefined ? undefined : parsePlayed(played, timeZone, now),
      link: link === undefined ? undefined : parseLink(link),
      kind,
      channel: request.channel,
    };
    if (!sides || colour) return enterReport(context, game);
    checkReport(ladder, now, request.member, game);
    const text = `Which side did you have against ${plain(opponent.name)}?`;
    const answers = [{ label: sides.white, value: 'white' }, { label: sides.black, value: 'black' }, CANCEL];
    return whichColour.ask(context, { ...game, played: game.played ?? now }, { text }, answers);
  },
});

/** Enters a report, or asks first if it may be a game that the ladder already has. */
export async function enterReport(context: Context, report: Report): Promise<Reply> {
  const outcome = await context.write((change) => reportGame(change, context.request.member, report));
  if (outcome.type === 'entered') return gameMessage(context, outcome.game);
  if (outcome.type === 'confirmed') return gameMessage(context, outcome.game, 'confirmed');
  return askAboutTwin(context, { ...report, played: report.played ?? context.now }, outcome);
}

function askAboutTwin(context: Context, report: Report, { type, game }: Outcome): Promise<Reply> {
  const { ladder } = context;
  const twin = ladder.games.get(game);
  const isMineToAnswer = type === 'contradicts' && answererOf(ladder, twin) === context.me;
  const remedy = isMineToAnswer
    ? 'If it is the same game, dispute that report.'
    : 'If that one is wrong, cancel and use `/undo`.';
  const text = lines(
    type === 'repeats' ? '**This game seems to be here already:**' : '**That differs from a report that still waits:**',
    `${gameLine(ladder, twin)}, entered ${moment(twin.source.at, 'R')}`,
    type === 'repeats' ? 'Was yours another game?' : `Was yours another game? ${remedy}`,
  );
  const answers: Answer[] = [
    { label: 'Another game', value: 'another', style: 'primary' },
    ...(isMineToAnswer ? [{ label: `Dispute #${game}`, value: 'dispute' }] : []),
    CANCEL,
  ];
  return whichGame.ask(context, { report, twin: game }, { text }, answers);
}

function parseLink(text: string): string {
  const url = URL.parse(text.trim().replace(/^<|>$/g, ''));
  return url && /^https?:$/.test(url.protocol)
    ? url.href
    : refuse('That is not a link. Paste the whole address, from `https://` on.');
}
