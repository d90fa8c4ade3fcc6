import { z } from 'zod';
import { parsePlayed } from '../ladder/calendar.js';
import type { LadderGame } from '../ladder/games/games.js';
import { canonicalLink, findAddress } from '../ladder/games/links.js';
import {
  checkReport,
  gameWithLink,
  type Outcome,
  type Report,
  refuseKnownGame,
  reportGame,
  scopeOfReport,
  waitsFor,
} from '../ladder/games/reporting.js';
import { answererOf, disputeGame } from '../ladder/games/waiting.js';
import { refuse } from '../ladder/refusal.js';
import { inMovingOrder } from '../ladder/set-up.js';
import { findListing } from '../storage/listings.js';
import { gameLine, hasHomeSide } from '../views/game.js';
import type { Reply } from '../views/reply.js';
import { lines, moment, plain } from '../views/text.js';
import { withClaimOffers } from './account/claim.js';
import { command } from './core/command.js';
import { KIND, PLAYED } from './core/common-options.js';
import type { Context } from './core/context.js';
import { type Listed, readLadders } from './core/ladders.js';
import { type Answer, CANCEL, question } from './core/question.js';
import { confirm, dispute, gameMessage } from './game-buttons.js';

const OWN_SCORES = { win: 1, draw: 0.5, loss: 0 } as const;

export const memberSchema = z.object({ id: z.string(), name: z.string() });

const reportSchema: z.ZodType<Report> = z.object({
  opponent: memberSchema,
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
    enterReport(context, { ...report, colour: colour === 'white' || colour === 'black' ? colour : undefined }),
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
    colour: {
      type: 'text',
      help: 'Your own side. White is also Home. Leave it out to be asked',
      choices: { white: 'white', black: 'black' },
    },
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
    if (game.link) findWaiting(context, await readLadders(context, context.directory), game.link);
    const hasHome = hasHomeSide(ladder);
    const text = `${hasHome ? 'Were you at home or away' : 'Which side did you have'} against ${plain(opponent.name)}?`;
    const answers = [
      ...inMovingOrder(ladder.settings).map((side) => ({ label: sides[side], value: side })),
      ...(hasHome ? [{ label: 'Neutral ground', value: 'neutral' }] : []),
      CANCEL,
    ];
    return whichColour.ask(context, { ...game, played: game.played ?? now }, { text }, answers);
  },
});

/** A game that one of the server's ladders has already. */
export type Known = Listed & { game: LadderGame };

/** Refuses a link that the server has already, unless its game waits for this very member's answer. */
export function findWaiting({ request, ladderId }: Context, ladders: Listed[], link: string): Known | undefined {
  for (const { listing, ladder } of ladders) {
    const game = gameWithLink(ladder, link);
    if (game && waitsFor(ladder, game, ladder.roster.withAccount(request.member.id))) return { listing, ladder, game };
    if (game) refuseKnownGame(game, listing.id === ladderId ? 'here' : `on ${plain(listing.name)}`);
  }
  return undefined;
}

/** Enters a report, or asks first if it may be a game that the ladder already has. */
export async function enterReport(context: Context, report: Report): Promise<Reply> {
  const outcome = await writeReport(context, report);
  if (outcome.type === 'repeats' || outcome.type === 'contradicts') {
    return askAboutTwin(context, { ...report, played: report.played ?? context.now }, outcome);
  }
  const message = gameMessage(context, outcome.game, outcome.type === 'confirmed' ? 'confirmed' : undefined);
  return withClaimOffers(context, outcome.game, message);
}

/** Reports with a link take turns across the server, so that no two ladders can accept the same game at once. */
function writeReport(context: Context, report: Report): Promise<Outcome> {
  const { request, store, ladderId } = context;
  const { link } = report;
  const write = (): Promise<Outcome> =>
    context.write(
      (change) => reportGame(change, request.member, report),
      (ladder) => scopeOfReport(ladder, request.member, report),
    );
  if (link === undefined) return write();
  return store.directories.hold(request.server, async (directory) => {
    const own = findListing(directory, ladderId);
    for (const { listing, ladder } of await readLadders(context, directory)) {
      const known = listing !== own && gameWithLink(ladder, link);
      if (known) refuseKnownGame(known, `on ${plain(listing.name)}`);
    }
    return write();
  });
}

function askAboutTwin(context: Context, report: Report, { type, game }: Outcome): Promise<Reply> {
  const { ladder } = context;
  const twin = ladder.games.get(game);
  const isMineToAnswer = type === 'contradicts' && answererOf(ladder, twin) === context.me;
  const remedy = isMineToAnswer
    ? 'If it is the same game, dispute that report.'
    : 'If that one is wrong, cancel and use `/undo`.';
  const mayBeAnother = report.link === undefined || gameWithLink(ladder, report.link) !== twin;
  const isAnother = type === 'repeats' ? 'Was yours another game?' : `Was yours another game? ${remedy}`;
  const text = lines(
    type === 'repeats' ? '**This game seems to be here already:**' : '**That differs from a report that still waits:**',
    `${gameLine(ladder, twin)}, entered ${moment(twin.source.at, 'R')}`,
    mayBeAnother ? isAnother : 'It has the same link. If it is wrong, dispute it.',
  );
  const answers: Answer[] = [
    ...(mayBeAnother ? [{ label: 'Another game', value: 'another', style: 'primary' } as const] : []),
    ...(isMineToAnswer ? [{ label: `Dispute #${game}`, value: 'dispute' }] : []),
    CANCEL,
  ];
  return whichGame.ask(context, { report, twin: game }, { text }, answers);
}

function parseLink(text: string): string {
  return (
    canonicalLink(text) ??
    findAddress(text)?.href ??
    refuse('That is not a link. Paste the whole address, from `https://` on.')
  );
}
