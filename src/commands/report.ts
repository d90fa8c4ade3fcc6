import { z } from 'zod';
import { SIDES } from '../engine/game.js';
import { parsePlayed } from '../ladder/calendar.js';
import { type Duplicate, gamesWithLink } from '../ladder/games/duplicates.js';
import type { Side } from '../ladder/games/games.js';
import { asOpponent, guestsOf, type Opponent } from '../ladder/games/guests.js';
import { canonicalLink, findAddresses, LONGEST_LINK } from '../ladder/games/links.js';
import {
  checkReport,
  contradiction,
  type Report,
  type ReportOutcome,
  reportGame,
  reportSchema,
  scopeOfReport,
} from '../ladder/games/reporting.js';
import { barToAnswer, mayUndo, reporterOf, waitsFor } from '../ladder/games/waiting.js';
import type { Ladder } from '../ladder/ladder.js';
import { MOST_CHOICES } from '../ladder/limits.js';
import { refuse } from '../ladder/refusal.js';
import { fitsResult, mirrored, parseScoreline, writeScoreline } from '../ladder/scorelines/scoreline.js';
import { isChessByDefault } from '../ladder/settings/set-up.js';
import { hasHomeSide, inMovingOrder, sideName } from '../ladder/settings/sides.js';
import { moment } from '../text/figures.js';
import { bold, code, lines, sentences, slash, small, type Text, t, userText } from '../text/text.js';
import { GAME_STATES, gameLine } from '../views/game.js';
import type { Reply } from '../views/reply.js';
import { withClaimOffers } from './account/claim.js';
import { command } from './core/command.js';
import { KIND, PLAYED, SCORELINE } from './core/common-options.js';
import type { Context } from './core/context.js';
import { type FormField, form } from './core/form.js';
import { flagDispute } from './core/moderator-notices.js';
import { isBare } from './core/options.js';
import { identify, NAME_ONLY, unknown } from './core/players.js';
import { type Answer, CANCEL, question } from './core/question.js';
import type { Member } from './core/request.js';
import { confirm, dispute, gameMessage } from './game-buttons.js';
import { findWaiting, withLinkLocked } from './known-links.js';
import { asksForScore, OWN_SCORES, ownResults } from './result-buttons.js';

const LONGEST_CHOICE = 100;

/** Neutral ground is no side. */
const asSide = (answer: string | undefined): Side | undefined => SIDES.find((side) => side === answer);

const whichColour = question({
  name: 'colour',
  audience: 'members',
  draft: reportSchema,
  answer: (context, report, colour) => enterReport(context, { ...report, colour: asSide(colour) }),
});

const turnScore = question({
  name: 'turn-score',
  audience: 'members',
  draft: z.object({ report: reportSchema, needsColour: z.boolean() }),
  answer: (context, { report, needsColour }) => receive(context, report, needsColour),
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
  help: t('Report a game that you played. Send it bare for a form'),
  options: {
    opponent: { type: 'member', help: t('Who you played'), inForm: true },
    result: {
      type: 'text',
      help: t('Your own result'),
      inForm: true,
      choices: { win: t('win', {}, 'result'), draw: t('draw', {}, 'result'), loss: t('loss', {}, 'result') },
    },
    colour: {
      type: 'text',
      help: t('Your own side. White is also Home. Leave it out to be asked'),
      choices: { white: t('white', {}, 'side'), black: t('black', {}, 'side') },
    },
    score: SCORELINE,
    played: PLAYED,
    link: { type: 'text', help: t('A link to the game'), max: 200 },
    kind: KIND,
    guest: { ...NAME_ONLY, help: t('Who you played, if they are not on Discord'), max: 100 },
  },
  async run(context, { opponent, ...given }) {
    if (isBare(given)) return reportForm.open(context, opponent?.id ?? '');
    const { result, colour, score, played, link, kind, guest } = given;
    const { sides, timeZone } = context.ladder.settings;
    const report: Report = {
      opponent: await whoWasPlayed(context, opponent, guest),
      score: OWN_SCORES[result ?? refuse(t('Add your {result}.', { result: code('result') }))],
      scoreline: score === undefined ? undefined : parseScoreline(score),
      colour: sides ? colour : undefined,
      played: played === undefined ? undefined : parsePlayed(played, timeZone, context.now),
      link: link === undefined ? undefined : parseLink(link),
      kind,
      channel: context.request.channel,
    };
    return receive(context, report, Boolean(sides) && !colour);
  },
});

/** Its argument is the opponent's account, or empty. */
export const reportForm = form({
  name: 'report',
  audience: 'members',
  args: z.tuple([z.string()]),
  title: t('Report a game'),
  fields({ ladder }: Context, account: string) {
    const { sides } = ladder.settings;
    const guest = account ? undefined : guestField(ladder);
    return {
      opponent: { type: 'member', label: t('Who did you play?'), required: !guest, value: account },
      guest,
      result: { type: 'text', label: t('Your result'), required: true, choices: ownResults(ladder) },
      colour: sides ? { type: 'text', label: t('Your side'), required: true, choices: sideChoices(ladder) } : undefined,
      score: asksForScore(ladder) ? { ...SCORELINE, label: t('Score') } : undefined,
    } as const;
  },
  async submit(context, { opponent, guest, result, colour, score }) {
    const report: Report = {
      opponent: await whoWasPlayed(context, opponent, guest),
      score: OWN_SCORES[result],
      scoreline: score === undefined ? undefined : parseScoreline(score),
      colour: asSide(colour),
      channel: context.request.channel,
    };
    return receive(context, report, false);
  },
});

/** A menu while they fit one, and else a name to type. None on a ladder without guests. */
function guestField(ladder: Ladder): (FormField & { type: 'text' }) | undefined {
  const guests = guestsOf(ladder);
  if (!guests.length) return undefined;
  const field = { type: 'text', label: t('Or someone who is not on Discord'), max: LONGEST_CHOICE } as const;
  if (guests.length > MOST_CHOICES) return field;
  const names = guests.map((player) => ladder.roster.exactName(player)).sort((a, b) => a.localeCompare(b));
  if (names.some((name) => name.length > LONGEST_CHOICE)) return field;
  return { ...field, choices: Object.fromEntries(names.map((name) => [name, userText(name)])) };
}

function sideChoices(ladder: Ladder): Record<string, Text> {
  const sides = inMovingOrder(ladder.settings).map((side) => [side, sideName(ladder.settings, side)]);
  return { ...Object.fromEntries(sides), ...(hasHomeSide(ladder) && { neutral: t('Neutral ground') }) };
}

/** Only a moderator can put a new name on the ladder. */
async function whoWasPlayed(
  context: Context,
  member: Member | undefined,
  guest: string | undefined,
): Promise<Opponent> {
  if (member && guest) refuse(t('Name one opponent: a member or a guest.'));
  if (guest === undefined) return member ?? refuse(t('Say who you played: a member or a guest.'));
  const named = await identify(context, guest);
  if ('member' in named) return named.member;
  if ('player' in named) return asOpponent(context.ladder, named.player);
  const remedy = t('A moderator can add a guest, with {gameRecord}.', { gameRecord: slash('game record') });
  return refuse(sentences(unknown(context.ladder, named.name), remedy));
}

/** People say "I lost 3-1". That is refused like any contradiction, but one tap turns the score round. */
function receive(context: Context, report: Report, needsColour: boolean): Promise<Reply> {
  const { scoreline, score } = report;
  if (!scoreline || fitsResult(scoreline, score) || !fitsResult(mirrored(scoreline), score)) {
    return needsColour ? askColour(context, report) : enterReport(context, report);
  }
  const turned = { ...report, scoreline: mirrored(scoreline) };
  checkReport(context.ladder, context.now, context.request.member, turned);
  const shown = userText(writeScoreline(turned.scoreline));
  const label = score === 1 ? t('I won {score}', { score: shown }) : t('I lost {score}', { score: shown });
  const draft = { report: asDraft(context, turned), needsColour };
  return turnScore.ask(context, draft, { text: contradiction(scoreline, score) }, [{ label, value: 'turn' }, CANCEL]);
}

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
  if (context.ladder.reports.noticesOwed('dispute').has(game)) await flagDispute(context);
  if (type === 'confirmed') return gameMessage(context, game, GAME_STATES.confirmed);
  return withClaimOffers(context, game, gameMessage(context, game));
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
  const answers = Object.entries(sideChoices(ladder)).map(([value, label]) => ({ label, value }));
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
