// What waits for a moderator: open games, and members' claims on imported names.

import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { LadderGame } from '../../ladder/games/games.js';
import { settleGames } from '../../ladder/games/rulings.js';
import { clearDisputeNotices, needsModerator } from '../../ladder/games/waiting.js';
import { approveClaims, type Claim, openClaims, rejectClaims } from '../../ladder/people/claiming.js';
import { bold, inline, lines, paragraph, slash, type Text, t, userText } from '../../text/text.js';
import { gameLine } from '../../views/game.js';
import { showMoves } from '../../views/moves.js';
import { claimLine, doubtAbout, openGameLine } from '../../views/pending.js';
import { showMerge, showOthersMoved } from '../../views/people.js';
import type { Button, Reply } from '../../views/reply.js';
import { type Action, action, actionId, button, buttonRows, command, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import { type PageOf, type PagePosition, pageButtons, pageLabel, pageOf } from '../core/paging.js';

/** One row of buttons each. A message has five rows, and the last turns the page. */
const GAMES_A_PAGE = 4;
/** As many as fit one message with the longest names. */
const CLAIMS_A_PAGE = 12;
/** Two fit a menu's label. */
const LONGEST_MENU_NAME = 45;

const RULINGS = {
  counted: t('accepted by a moderator', {}, 'state of a game'),
  rejected: t('rejected by a moderator', {}, 'state of a game'),
};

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
    const list = { ...show(context, 'games', page), replace: true };
    if (!result.length) return { ...list, text: t('#{number} had been settled already.', { number }) };
    const text = lines(
      bold(gameLine(ladder, ladder.games.get(number), RULINGS[status])),
      showMoves(ladder, before, context.ratings),
    );
    return { ...list, followUps: [{ text }] };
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
      text: t('The list has changed, so nothing was approved. Look again.'),
      replace: true,
    };
  },
});

export const pending = command({
  name: 'game pending',
  help: t("Settle disputed and unanswered games, and approve members' claims"),
  options: {},
  private: true,
  async run(context) {
    // The list shows all that these notices would have said.
    await context.write((change) => {
      if (change.ladder.notes.troubles[0]?.type === 'claims') change.add({ type: 'troubles-told', count: 1 });
      clearDisputeNotices(change);
    });
    return show(context, 'games', 0);
  },
});

/** The page of the list that has this game. */
export function showGame(context: Context, number: number): Reply {
  const index = openGames(context).all.findIndex((game) => game.number === number);
  return showGames(context, Math.floor(index / GAMES_A_PAGE));
}

/** In `all`, those that need a moderator come first. */
function openGames({ ladder, now }: Context): Record<'forModerator' | 'forOpponent' | 'all', LadderGame[]> {
  const { open } = ladder.games;
  const forModerator = open.filter((game) => needsModerator(ladder, game, now));
  const forOpponent = open.filter((game) => !needsModerator(ladder, game, now));
  return { forModerator, forOpponent, all: [...forModerator, ...forOpponent] };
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
  const { forModerator, forOpponent, all } = openGames(context);
  const page = pageOf(all, wanted, GAMES_A_PAGE);
  const linesOnPage = (games: LadderGame[]): Text[] =>
    page.items.filter((game) => games.includes(game)).map((game) => openGameLine(ladder, game, now));
  const claims = openClaims(ladder).length;
  const text = lines(
    bold(
      t('{count, plural, =0 {No game needs} one {# game needs} other {# games need}} a moderator', {
        count: forModerator.length,
      }),
    ),
    ...linesOnPage(forModerator),
    forOpponent.length > 0 &&
      paragraph(
        bold(
          t('{count, plural, one {# game waits} other {# games wait}} for the opponent', { count: forOpponent.length }),
        ),
      ),
    ...linesOnPage(forOpponent),
    claims > 0 && paragraph(claimsHeading(claims)),
  );
  const rows = page.items.map(({ number }) => [
    button(context, t('Accept #{number}', { number }), settle, ['counted', number, page.page], 'success'),
    button(context, t('Reject #{number}', { number }), settle, ['rejected', number, page.page], 'danger'),
  ]);
  const navigation = pageButtons(page, (label, to) => button(context, label, turn, ['games', to]));
  if (claims) navigation.push(button(context, t('Claims'), turn, ['approve', 0], 'primary'));
  return {
    card: { title: titleOf(page), text },
    buttons: buttonRows(...rows, navigation),
    private: true,
  };
}

function showClaims(context: Context, verdict: Verdict, wanted: number): Reply {
  const { ladder, ratings } = context;
  const claims = claimsOn(context, wanted);
  const { all, page, clear } = claims;
  const text = lines(claimsHeading(all.length), ...page.items.map((claim) => claimLine(ladder, ratings, claim, all)));
  const footer = clear.length < page.items.length ? t('Claims marked ⚠ are approved only from the menu.') : undefined;
  const name = (player: number): Text => userText(ladder.roster.givenName(player), LONGEST_MENU_NAME);
  const menu = {
    id: actionId(context.ladderId, decideChosen, [verdict, page.page]),
    placeholder: verdict === 'approve' ? t('Choose the claims to approve') : t('Choose the claims to reject'),
    many: true,
    choices: page.items.map((claim) => ({
      label: inline`${name(claim.claimant)} → ${name(claim.player)}`,
      value: keyOf(claim),
    })),
  };
  const navigation = pageButtons(page, (label, to) => button(context, label, turn, [verdict, to]));
  if (ladder.games.openCount) navigation.push(button(context, t('Games'), turn, ['games', 0]));
  return {
    card: { title: titleOf(page), text, footer },
    menus: [menu],
    buttons: buttonRows(claimButtons(context, verdict, claims), navigation),
    private: true,
  };
}

function claimButtons(context: Context, verdict: Verdict, { all, page, clear }: ClaimsPage): Button[] {
  if (verdict === 'reject') return [button(context, t('Back'), turn, ['approve', page.page])];
  const toRejecting = button(context, t('Reject…'), turn, ['reject', page.page]);
  if (!clear.length) return [toRejecting];
  const count = clear.length;
  const label =
    count < all.length
      ? t('Approve {count}', { count })
      : t('{count, plural, =1 {Approve} other {Approve all}}', { count });
  return [button(context, label, approvePage, [page.page, digest(clear)], 'success'), toRejecting];
}

interface ClaimsPage {
  all: Claim[];
  page: PageOf<Claim>;
  /** Those on the page that raise no doubt. */
  clear: Claim[];
}

function claimsOn({ ladder }: Context, wanted: number): ClaimsPage {
  const all = openClaims(ladder);
  const page = pageOf(all, wanted, CLAIMS_A_PAGE);
  return { all, page, clear: page.items.filter((claim) => !doubtAbout(ladder, claim, all)) };
}

async function approve(context: Context, chosen: Claim[], page: number): Promise<Reply> {
  const { result: merges, before } = await context.writeWithRatings((change) => approveClaims(change, chosen));
  const { ladder, ratings } = context;
  const list = { ...show(context, 'approve', page), replace: true };
  const passedOver = t('A claim is passed over if it no longer waits, or if the two have played each other.');
  if (!merges.length) return { ...list, text: lines(t('Nothing was approved.'), passedOver) };
  const text = lines(
    t('{count, plural, one {# claim} other {# claims}} approved. {playerUnlink} undoes a wrong one.', {
      count: merges.length,
      playerUnlink: slash('player unlink'),
    }),
    merges.length < chosen.length && passedOver,
  );
  const announcement = lines(
    ...merges.map((merge) => showMerge(ladder, ratings, merge)),
    showOthersMoved(ladder, before, ratings, merges),
  );
  return { ...list, text, followUps: [{ card: { text: announcement } }] };
}

async function reject(context: Context, chosen: Claim[], page: number): Promise<Reply> {
  const rejected = await context.write((change) => rejectClaims(change, chosen));
  const text = t('{count, plural, one {# claim} other {# claims}} rejected.', { count: rejected.length });
  return { ...show(context, 'approve', page), text, replace: true };
}

const titleOf = (page: PagePosition): Text => inline`${t('Pending')}${pageLabel(page)}`;

const claimsHeading = (count: number): Text =>
  bold(t('{count, plural, one {# member claims} other {# members claim}} earlier games', { count }));

const keyOf = ({ claimant, player }: Claim): string => `${claimant}-${player}`;
const digest = (claims: Claim[]): string =>
  createHash('sha256').update(claims.map(keyOf).join()).digest('hex').slice(0, 16);
