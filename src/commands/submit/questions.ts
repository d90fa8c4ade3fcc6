// From a site's game to a report, asking for whatever no proved account tells.

import { z } from 'zod';
import { opposite, SIDES } from '../../engine/game.js';
import { otherSide, type Side } from '../../ladder/games/games.js';
import { siteName } from '../../ladder/games/links.js';
import type { SiteGame } from '../../ladder/games/site-games.js';
import { isSameHandle, type Proof, proofOfHandle, proofOfMember, proofsOn } from '../../ladder/people/proofs.js';
import { refuse } from '../../ladder/refusal.js';
import { bold, code, lines, slash, small, t, userText } from '../../text/text.js';
import type { Menu, Reply } from '../../views/reply.js';
import type { Context } from '../core/context.js';
import { readSummaries } from '../core/ladders.js';
import { memberSchema } from '../core/players.js';
import { CANCEL, question } from '../core/question.js';
import type { Member } from '../core/request.js';
import { askSites } from '../core/sites.js';
import { enterReport } from '../report.js';
import { chosenMember, submitForOthers } from './others.js';
import { siteGameSchema, siteLine } from './site-game.js';

export const BY_HAND = small(t('You can always report a game by hand, with {report}.', { report: slash('report') }));

interface Submission {
  game: SiteGame;
  /** The account that the member has proved, or says is theirs. */
  handle?: string | undefined;
  opponent?: Member | undefined;
  /** The member has said that they played in it. */
  isOwn?: boolean | undefined;
}

const submissionSchema: z.ZodType<Submission> = z.object({
  game: siteGameSchema,
  handle: z.string().optional(),
  opponent: memberSchema.optional(),
  isOwn: z.boolean().optional(),
});

const whichSide = question({
  name: 'site-side',
  audience: 'members',
  draft: submissionSchema,
  answer(context, submission, side) {
    const { game } = submission;
    if (side === 'neither') return submitForOthers(context, game);
    return completeSubmission(context, {
      ...submission,
      handle: game[side === 'black' ? 'black' : 'white'],
      isOwn: true,
    });
  },
});

const whichOpponent = question({
  name: 'site-opponent',
  audience: 'members',
  draft: z.object({ submission: submissionSchema }),
  async answer(context, { submission }, chosen) {
    const opponent = await chosenMember(context, chosen);
    return completeSubmission(context, { ...submission, opponent, isOwn: true });
  },
});

export async function completeSubmission(context: Context, submission: Submission): Promise<Reply> {
  const { game } = submission;
  const { member, channel } = context.request;
  const proofs = proofsOn(await readSummaries(context, context.directory), game.site);
  const handle = submission.handle ?? handleOpposite(submission, proofs);
  const sides = possibleSides(member, { game, handle }, proofs);
  const [side] = sides;
  if (!side) return context.isModerator ? submitForOthers(context, game) : refuseOthersGame(game);
  // A moderator may have named a player only so that the game is found.
  const mayBeOthers = context.isModerator && !submission.isOwn && !proofOfHandle(proofs, game[side]);
  if (!handle || mayBeOthers) return askSide(context, submission, sides);

  const theirs = proofOfHandle(proofs, game[otherSide(side)]);
  if (theirs && submission.opponent && theirs.member.id !== submission.opponent.id) {
    refuse(
      t("<b>{handle}</b> is {owner}'s account, not {opponent}'s.", {
        handle: userText(theirs.handle),
        owner: userText(theirs.member.name),
        opponent: userText(submission.opponent.name),
      }),
    );
  }
  const named = theirs?.member ?? submission.opponent;
  if (!named) return askOpponent(context, { game, handle }, side);

  // The name that another ladder stored may be out of date.
  const present = await context.outside.servers.member(context.request.server, named.id).catch(() => undefined);
  const mine = proofOfHandle(proofs, handle);
  return enterReport(context, {
    opponent: present ?? named,
    score: side === 'white' ? game.score : opposite(game.score),
    colour: context.ladder.settings.sides ? side : undefined,
    played: game.endedAt,
    link: game.link,
    // Without sides, a game is stored with its reporter as White.
    ratings: side === 'black' && !context.ladder.settings.sides ? swapped(game.ratings) : game.ratings,
    channel,
    vouched: Boolean(mine && theirs && present) && (await proofsStillHold(context, game, [mine, theirs])),
  });
}

const swapped = (ratings: SiteGame['ratings']): SiteGame['ratings'] =>
  ratings && {
    ...ratings,
    white: ratings.black,
    black: ratings.white,
    whiteProvisional: ratings.blackProvisional,
    blackProvisional: ratings.whiteProvisional,
  };

/** The sides that the member may have played: not another member's proved account, and their own handle if it is known. */
function possibleSides(member: Member, submission: Submission, proofs: Proof[]): Side[] {
  const { game, handle } = submission;
  return SIDES.filter((side) => {
    const owner = proofOfHandle(proofs, game[side])?.member.id ?? member.id;
    return owner === member.id && (handle === undefined || isSameHandle(game[side], handle));
  });
}

/** Naming an opponent whose proved account is in the game leaves only one side. */
function handleOpposite({ game, opponent }: Submission, proofs: Proof[]): string | undefined {
  const theirs = opponent && proofOfMember(proofs, opponent.id);
  const side = theirs && SIDES.find((each) => isSameHandle(game[each], theirs.handle));
  return side && game[otherSide(side)];
}

/** On Chess.com a username that was given up can pass to a stranger. If in doubt, the opponent confirms. */
async function proofsStillHold(context: Context, { site }: SiteGame, proofs: (Proof | undefined)[]): Promise<boolean> {
  for (const proof of proofs) {
    if (proof?.siteId === undefined) continue;
    const profile = await askSites(context, (sites) => sites.profile(site, proof.handle)).catch(() => undefined);
    if (profile?.siteId !== proof.siteId) return false;
  }
  return true;
}

function refuseOthersGame(game: SiteGame): never {
  const text = t(
    'That game is {game}, and neither account is yours. Only its players or a moderator can submit it. If you played on a second account, give that as {usernameOption}.',
    { game: siteLine(game), usernameOption: code('username') },
  );
  refuse(lines(text, BY_HAND));
}

function askSide(context: Context, submission: Submission, sides: Side[]): Promise<Reply> {
  const { game } = submission;
  const text = lines(
    bold(siteLine(game)),
    sides.length > 1 ? t('Which of them are you?') : t('Was this your game?'),
    small(
      t('Prove your {site} account once with {accountLink}, and I will not ask again.', {
        site: siteName(game.site),
        accountLink: slash('account link'),
      }),
    ),
  );
  const answers = sides.map((side) => {
    const handle = userText(game[side], 30);
    const label = side === 'white' ? t('White: {handle}', { handle }) : t('Black: {handle}', { handle });
    return { label, value: side };
  });
  const neither = context.isModerator ? [{ label: t('I did not play'), value: 'neither' }] : [];
  return whichSide.ask(context, submission, { text }, [...answers, ...neither, CANCEL]);
}

function askOpponent(context: Context, submission: Submission, side: Side): Promise<Reply> {
  const { game } = submission;
  const handle = game[otherSide(side)];
  const text = lines(
    bold(siteLine(game)),
    t('Which member is <b>{handle}</b>?', { handle: userText(handle) }),
    small(
      t('Once they prove their account with {accountLink}, I will not ask again.', {
        accountLink: slash('account link'),
      }),
    ),
  );
  const id = whichOpponent.menuId(context);
  const menu: Menu = { id, placeholder: t('Your opponent'), choices: 'members' };
  return whichOpponent.ask(context, { submission }, { text, menus: [menu] }, [CANCEL]);
}
