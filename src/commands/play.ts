// The `Play` button, which opens a board's game on Lichess.

import { z } from 'zod';
import { WEEK } from '../engine/game.js';
import { clockName, playClock } from '../ladder/collecting/clocks.js';
import { isOnline, isUnsettled, membersAt } from '../ladder/collecting/open-boards.js';
import type { Board } from '../ladder/competitions/boards.js';
import { sitsAt } from '../ladder/competitions/seating.js';
import type { Ladder } from '../ladder/ladder.js';
import { nameOf } from '../ladder/naming.js';
import { type Proof, proofOfMember, proofsOn } from '../ladder/people/proofs.js';
import { refuse } from '../ladder/refusal.js';
import { openLichessGame, stateOfLichessGame } from '../sites/lichess-play.js';
import { Queues } from '../storage/queues.js';
import { lines, memberMention, slash, small, t, userText } from '../text/text.js';
import type { Button, Reply } from '../views/reply.js';
import { type Action, action, button, OUTDATED, whole } from './core/command.js';
import type { Context } from './core/context.js';
import { summariesOn } from './core/ladders.js';
import { askSites } from './core/sites.js';

/** Two who press at the same moment must get the same game. */
const presses = new Queues();

/** A job's context will do too. */
type PlayContext = Pick<Context, 'ladder' | 'ladderId' | 'address' | 'store' | 'outside' | 'now'>;

interface Accounts {
  white: Proof;
  black: Proof;
}

/** One button for any boards of one event, or none if none of them can be played on Lichess. */
export async function playButtons(context: PlayContext, boards: readonly Board[]): Promise<Button[]> {
  const { ladder, now } = context;
  const numbers = boards.map(({ number }) => number).sort((a, b) => a - b);
  const open = boards.filter((board) => mayOpenGame(ladder, board, now));
  if (!open.length || !context.outside.sites) return [];
  const proofs = await lichessProofs(context);
  if (!open.some((board) => accountsAt(ladder, board, proofs))) return [];
  const label = t('Play', {}, 'opens a game on Lichess');
  return [button(context, label, play, [numbers[0] ?? 0, numbers.at(-1) ?? 0], 'primary')];
}

const play: Action<[first: number, last: number]> = action({
  name: 'play',
  audience: 'members',
  args: z.tuple([whole, whole]),
  async run(context, first, last) {
    const { ladder, me, now } = context;
    const { event } = ladder.boards.all[first - 1] ?? refuse(OUTDATED);
    const own = ladder.boards.all
      .slice(first - 1, last)
      .filter((board) => board.event === event && sitsAt(ladder, board, me));
    const board = own.find((each) => mayOpenGame(ladder, each, now));
    if (!board) refuse(t('You have no game left to play here.'));
    return playReply(context, board);
  },
});

/** Opens the board's game, or gives the one that is open already. The member must be one of its players. */
function playReply(context: Context, board: Board): Promise<Reply> {
  return presses.run(`${context.request.server}/${context.ladderId}/${board.number}`, async () => {
    await context.open();
    const { ladder, now } = context;
    if (!mayOpenGame(ladder, board, now)) refuse(t('You have no game left to play here.'));
    const accounts = accountsAt(ladder, board, await lichessProofs(context));
    if (!accounts) {
      refuse(t('You both need a Lichess account for that, proved with {link}.', { link: slash('account link') }));
    }
    const known = await openLink(context, board, accounts);
    const link = known ?? (await openGame(context, board, accounts));
    return invitation(context, board, accounts, link, known === undefined);
  });
}

function mayOpenGame(ladder: Ladder, board: Board, now: number): boolean {
  const { variant } = ladder.settings.siteGames;
  // Nobody has said which position.
  if (!variant || variant === 'fromPosition') return false;
  return now < board.until && isOnline(ladder, board) && isUnsettled(ladder, board);
}

async function lichessProofs({ store, address: { server } }: PlayContext): Promise<Proof[]> {
  const directory = await store.directories.read(server);
  return proofsOn(await summariesOn(store, server, directory), 'lichess');
}

function accountsAt(ladder: Ladder, board: Board, proofs: Proof[]): Accounts | undefined {
  const members = membersAt(ladder, board);
  const white = members && proofOfMember(proofs, members.white.id);
  const black = members && proofOfMember(proofs, members.black.id);
  return white && black && { white, black };
}

/** The link of an earlier press, unless its game was aborted or struck out, or an account or the clock has changed. */
async function openLink(context: Context, board: Board, { white, black }: Accounts): Promise<string | undefined> {
  const { ladder, now } = context;
  const last = ladder.collected.playLinks(board.number).at(-1);
  if (!last || last.expires <= now || ladder.links.gamesWith(last.link).length) return undefined;
  if (last.openedAt < Math.max(white.since, black.since, ladder.configuration.setAt.playClock ?? 0)) return undefined;
  const state = await askSites(context, (sites) => stateOfLichessGame(sites.client('lichess'), last.link));
  if (state === 'played') {
    refuse(
      t('You have played that game. If it does not show here soon, paste its link into {submit}.', {
        submit: slash('submit'),
      }),
    );
  }
  return state === 'open' ? last.link : undefined;
}

async function openGame(context: Context, board: Board, { white, black }: Accounts): Promise<string> {
  const { ladder, now } = context;
  const expires = Math.min(board.until, now + WEEK);
  const link = await askSites(
    context,
    (sites) =>
      openLichessGame(sites.client('lichess'), {
        white: white.handle,
        black: black.handle,
        clock: playClock(ladder.settings, board),
        variant: ladder.settings.siteGames.variant ?? 'standard',
        expiresAt: expires,
      }),
    small(t('You can also challenge each other on Lichess itself.')),
  );
  const players = [board.white, board.black];
  await context.write((change) => change.addDetail({ type: 'play-link', board: board.number, players, link, expires }));
  return link;
}

/** A new game calls the opponent, so everyone sees it. Lichess lets nobody else join. */
function invitation(context: Context, board: Board, accounts: Accounts, link: string, isNew: boolean): Reply {
  const { ladder, request } = context;
  const { member: opponent } = accounts.white.member.id === request.member.id ? accounts.black : accounts.white;
  const text = lines(
    t('<b>{white} v {black}, {clock}</b>', {
      white: nameOf(ladder, ladder.roster.resolve(board.white)),
      black: nameOf(ladder, ladder.roster.resolve(board.black)),
      clock: clockName(playClock(ladder.settings, board)),
    }),
    isNew &&
      t('{opponent}, {name} is ready to play.', {
        opponent: memberMention(opponent.id),
        name: userText(request.member.name),
      }),
    small(
      ladder.settings.follow.games === 'off'
        ? t('It starts once you have both opened it. Afterwards, tap your result.')
        : t('It starts once you have both opened it. The result arrives by itself.'),
    ),
  );
  const links = [{ label: t('Open on Lichess'), url: link }];
  return isNew ? { text, links, notify: [opponent.id] } : { text, links, private: true };
}
