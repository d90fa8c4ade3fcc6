// What waits for a moderator: open games, and members' claims on imported names.

import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { LadderGame } from '../../ladder/games/games.js';
import { settleGames } from '../../ladder/games/rulings.js';
import { clearDisputeNotices, needsModerator } from '../../ladder/games/waiting.js';
import { approveClaims, CLAIMS_WAIT, type Claim, openClaims, rejectClaims } from '../../ladder/people/claims.js';
import { shorten } from '../../text/characters.js';
import { gameLine } from '../../views/game.js';
import { claimLine, doubtAbout, openGameLine } from '../../views/pending.js';
import { showMerge, showOthersMoved } from '../../views/people.js';
import { showMoves } from '../../views/rating.js';
import type { Button, Reply } from '../../views/reply.js';
import { count, lines } from '../../views/text.js';
import { type Action, action, actionId, button, command, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import { pageLabel, pageOf } from '../core/paging.js';

/** One row of buttons each. A message has five rows, and the last turns the page. */
const GAMES_A_PAGE = 4;
/** As many as fit one message with the longest names. */
const CLAIMS_A_PAGE = 12;

const viewSchema = z.enum(['games', 'approve', 'reject']);
type View = z.infer<typeof viewSchema>;
type Verdict = Exclude<View, 'games'>;

const turn: Action<[View, number]> = action({
  name: 'pending',
  audience: 'moderators',
  args: z.tuple([viewSchema, whole]),
  run: async (context, view, page) => ({ ...show(context, view, page), replace: true }),
});

const settle = action({
  name: 'settle',
  audience: 'moderators',
  args: z.tuple([z.enum(['counted', 'rejected']), whole, whole]),
  async run(context, status, number, page): Promise<Reply> {
    const { result, before } = await context.writeWithRatings((change) => settleGames(change, [number], status));
    const { ladder } = context;
    const line = gameLine(
      ladder,
      ladder.games.get(number),
      `${status === 'counted' ? 'accepted' : 'rejected'} by a moderator`,
    );
    const news = { text: lines(`**${line}**`, showMoves(ladder, before, context.ratings)) };
    const text = result.length ? undefined : `#${number} had been settled already.`;
    return { ...show(context, 'games', page), text, replace: true, followUps: result.length ? [news] : [] };
  },
});

const decideChosen: Action<[Verdict, number, ...string[]]> = action({
  name: 'claims',
  audience: 'moderators',
  args: z.tuple([viewSchema.exclude(['games']), whole], z.string()),
  run(context, verdict, page, ...keys) {
    const chosen = openClaims(context.ladder).filter((claim) => keys.includes(keyOf(claim)));
    return (verdict === 'approve' ? approve : reject)(context, chosen, page);
  },
});

/** It carries a digest of the claims that were shown, so that it approves none that the moderator has not seen. */
const approvePage = action({
  name: 'approve-claims',
  audience: 'moderators',
  args: z.tuple([whole, z.string()]),
  async run(context, page, seen): Promise<Reply> {
    const { clear } = claimsOn(context, page);
    if (digest(clear) === seen) return approve(context, clear, page);
    return {
      ...show(context, 'approve', page),
      text: 'The list has changed, so nothing was approved. Look again.',
      replace: true,
    };
  },
});

export const pending = command({
  name: 'game pending',
  help: "Settle disputed and unanswered games, and approve members' claims",
  options: {},
  private: true,
  actions: [turn, settle, decideChosen, approvePage],
  async run(context) {
    // This answer is those notices.
    await context.write((change) => {
      if (change.ladder.notes.troubles[0] === CLAIMS_WAIT) change.add({ type: 'troubles-told', count: 1 });
      clearDisputeNotices(change);
    });
    return show(context, 'games', 0);
  },
});

/** The page of the list that has this game. */
export function showGame(context: Context, number: number): Reply {
  const place = inOrder(context).findIndex((game) => game.number === number);
  return showGames(context, Math.floor(place / GAMES_A_PAGE));
}

/** Those that need a moderator come first. */
function inOrder({ ladder, now }: Context): LadderGame[] {
  const needsOne = (game: LadderGame): number => Number(needsModerator(ladder, game, now));
  return ladder.games.open.sort((a, b) => needsOne(b) - needsOne(a));
}

/** An empty list gives way to the other. */
function show(context: Context, view: View, page: number): Reply {
  const { ladder } = context;
  if (!openClaims(ladder).length) return showGames(context, view === 'games' ? page : 0);
  if (view !== 'games') return showClaims(context, view, page);
  return ladder.games.open.length ? showGames(context, page) : showClaims(context, 'approve', 0);
}

function showGames(context: Context, wanted: number): Reply {
  const { ladder, now } = context;
  const { open } = ladder.games;
  const isYours = (game: LadderGame): boolean => needsModerator(ladder, game, now);
  const [yours, theirs] = [open.filter(isYours), open.filter((game) => !isYours(game))];
  const page = pageOf(inOrder(context), wanted, GAMES_A_PAGE);
  const listing = (games: LadderGame[]): string[] => games.map((game) => openGameLine(ladder, game, now));
  const claims = openClaims(ladder).length;
  const text = lines(
    `**${yours.length ? count(yours.length, 'game needs', 'games need') : 'No game needs'} a moderator**`,
    ...listing(page.items.filter(isYours)),
    theirs.length > 0 && `\n**${count(theirs.length, 'game waits', 'games wait')} for the opponent**`,
    ...listing(page.items.filter((game) => !isYours(game))),
    claims > 0 && `\n**${count(claims, 'member claims', 'members claim')} earlier games**`,
  );
  const rows = page.items.map(({ number }) => [
    button(context, `Accept #${number}`, settle, ['counted', number, page.page], 'success'),
    button(context, `Reject #${number}`, settle, ['rejected', number, page.page], 'danger'),
  ]);
  const last = [
    ...turners(context, 'games', page),
    ...(claims ? [button(context, 'Claims', turn, ['approve', 0], 'primary')] : []),
  ];
  return {
    card: { title: `Pending${pageLabel(page)}`, text },
    buttons: [...rows, last].filter((row) => row.length),
    private: true,
  };
}

function showClaims(context: Context, verdict: Verdict, wanted: number): Reply {
  const { ladder, ratings } = context;
  const { all, page, clear } = claimsOn(context, wanted);
  const text = lines(
    `**${count(all.length, 'member claims', 'members claim')} earlier games**`,
    ...page.items.map((claim) => claimLine(ladder, ratings, claim, all)),
  );
  const name = (player: number): string => shorten(ladder.roster.givenName(player), 45);
  const menu = {
    id: actionId(context.ladderId, decideChosen, [verdict, page.page]),
    placeholder: `Choose the claims to ${verdict}`,
    many: true,
    choices: page.items.map((claim) => ({
      label: `${name(claim.claimant)} → ${name(claim.player)}`,
      value: keyOf(claim),
    })),
  };
  const label = clear.length < all.length ? `Approve ${clear.length}` : all.length > 1 ? 'Approve all' : 'Approve';
  const choices =
    verdict === 'reject'
      ? [button(context, 'Back', turn, ['approve', page.page])]
      : [
          ...(clear.length ? [button(context, label, approvePage, [page.page, digest(clear)], 'success')] : []),
          button(context, 'Reject…', turn, ['reject', page.page]),
        ];
  const last = [
    ...turners(context, verdict, page),
    ...(ladder.games.open.length ? [button(context, 'Games', turn, ['games', 0])] : []),
  ];
  const footer = clear.length < page.items.length ? 'Claims marked ⚠ are approved only from the menu.' : undefined;
  return {
    card: { title: `Pending${pageLabel(page)}`, text, footer },
    menus: [menu],
    buttons: [choices, last].filter((row) => row.length),
    private: true,
  };
}

function claimsOn(
  { ladder }: Context,
  wanted: number,
): { all: Claim[]; page: ReturnType<typeof pageOf<Claim>>; clear: Claim[] } {
  const all = openClaims(ladder);
  const page = pageOf(all, wanted, CLAIMS_A_PAGE);
  return { all, page, clear: page.items.filter((claim) => !doubtAbout(ladder, claim, all)) };
}

async function approve(context: Context, chosen: Claim[], page: number): Promise<Reply> {
  const { result: merges, before } = await context.writeWithRatings((change) => approveClaims(change, chosen));
  const { ladder, ratings } = context;
  const news = lines(
    ...merges.map((merge) => showMerge(ladder, ratings, merge)),
    showOthersMoved(ladder, before, ratings, merges),
  );
  const text = lines(
    merges.length
      ? `${count(merges.length, 'claim')} approved. \`/player unlink\` undoes a wrong one.`
      : 'Nothing was approved.',
    merges.length < Math.max(1, chosen.length) &&
      'A claim is passed over if it no longer waits, or if the two have played each other.',
  );
  return {
    ...show(context, 'approve', page),
    text,
    replace: true,
    followUps: merges.length ? [{ card: { text: news } }] : [],
  };
}

async function reject(context: Context, chosen: Claim[], page: number): Promise<Reply> {
  const rejected = await context.write((change) => rejectClaims(change, chosen));
  return { ...show(context, 'approve', page), text: `${count(rejected.length, 'claim')} rejected.`, replace: true };
}

function turners(context: Context, view: View, { page, pages }: { page: number; pages: number }): Button[] {
  if (pages === 1) return [];
  return [
    { ...button(context, 'Previous', turn, [view, page - 1]), disabled: page === 0 },
    { ...button(context, 'Next', turn, [view, page + 1]), disabled: page === pages - 1 },
  ];
}

const keyOf = ({ claimant, player }: Claim): string => `${claimant}-${player}`;
const digest = (claims: Claim[]): string =>
  createHash('sha256').update(claims.map(keyOf).join()).digest('hex').slice(0, 16);
