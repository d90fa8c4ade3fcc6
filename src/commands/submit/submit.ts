import { gameOfForgotten } from '../../ladder/collecting/entering.js';
import { refuseKnownGame } from '../../ladder/games/duplicates.js';
import type { GameLink } from '../../ladder/games/links.js';
import { findAddresses, parseGameLink, spellLink } from '../../ladder/games/links.js';
import { checkPlayed } from '../../ladder/games/reporting.js';
import { reporterOf } from '../../ladder/games/waiting.js';
import { proofOfMember, proofsOn } from '../../ladder/people/proofs.js';
import { Refusal, refuse } from '../../ladder/refusal.js';
import { lines, slash, t, webLink } from '../../text/text.js';
import type { Reply } from '../../views/reply.js';
import { command } from '../core/command.js';
import type { Context } from '../core/context.js';
import { asRequest, onLadder, readSummaries } from '../core/ladders.js';
import { identify, refuseUnknown } from '../core/players.js';
import type { Member } from '../core/request.js';
import { askSites, parseUsername } from '../core/sites.js';
import { gameMessage } from '../game-buttons.js';
import { findWaiting, type KnownGame } from '../known-links.js';
import { eventLinkIn, submitEvent } from './event.js';
import { BY_HAND, completeSubmission } from './questions.js';
import { ladderForSiteGame } from './routing.js';

const MOST_LINKS = 5;
const NO_GAME_LINK = t(
  "That is not a link to a game on Lichess or Chess.com. Open the game there and copy the page's address.",
);

export const submit = command({
  name: 'submit',
  help: t('Report a game by pasting its Lichess or Chess.com link'),
  options: {
    link: {
      type: 'text',
      help: t("The address of a game, or of up to five. Moderators can give a tournament's"),
      required: true,
      max: 600,
    },
    opponent: { type: 'player', help: t('Who you played, if they have not linked their account') },
    username: { type: 'text', help: t('Your name on that site, if you have not linked your account'), max: 100 },
  },
  async run(context, given) {
    const event = eventLinkIn(given.link);
    if (event) return submitEvent(context, event);
    const links = gameLinksIn(given.link);
    const [first, second] = links;
    if (first && !second) return submitGame(context, first, given);
    // An unknown name is asked about once, for all of the games.
    await memberNamed(context, given.opponent);
    const replies: Reply[] = [];
    for (const [index, link] of links.entries()) replies.push(await submitOneOfSeveral(context, index, link, given));
    const [reply, ...followUps] = replies.flatMap(({ followUps = [], ...each }) => [each, ...followUps]);
    return { ...reply, followUps };
  },
});

interface Hints {
  opponent: string | undefined;
  username: string | undefined;
}

/** Each game once. Text around the links does no harm, but an address that is no game's is never passed over. */
function gameLinksIn(text: string): GameLink[] {
  const addresses = findAddresses(text);
  const links = addresses.flatMap(({ href }) => parseGameLink(href) ?? []);
  if (!links.length) refuse(lines(NO_GAME_LINK, BY_HAND));
  if (links.length < addresses.length)
    refuse(t('One of those addresses is not a game on Lichess or Chess.com. Leave it out.'));
  const different = [...new Map(links.map((link) => [spellLink(link), link])).values()];
  return different.length <= MOST_LINKS
    ? different
    : refuse(t('Paste {count} links at most at a time.', { count: MOST_LINKS }));
}

/** As a request of its own, so that it counts once and its refusal stops no other. */
function submitOneOfSeveral(context: Context, index: number, link: GameLink, hints: Hints): Promise<Reply> {
  const request = { ...context.request, id: `${context.request.id.slice(-22)}x${index}` };
  return asRequest(context, request, (own) => submitGame(own, link, hints)).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    return { text: lines(webLink(spellLink(link)), error.text), private: true };
  });
}

async function submitGame(context: Context, link: GameLink, hints: Hints): Promise<Reply> {
  const ladders = await readSummaries(context, context.directory);
  const proofs = proofsOn(ladders, link.site);
  const known = await findWaiting(context, spellLink(link));

  const username = hints.username && parseUsername(hints.username).handle;
  const handle = username ?? proofOfMember(proofs, context.request.member.id)?.handle;
  if (known && !handle) return offerToAnswer(context, known);
  const opponent = known ? reporterAsMember(known) : await memberNamed(context, hints.opponent);
  const other = (opponent && proofOfMember(proofs, opponent.id)?.handle) ?? link.player;
  // A moderator need not have played in it.
  const player = context.isModerator ? (username ?? other ?? handle) : (handle ?? other);
  const game = await askSites(context, (sites) => sites.game(link, player), BY_HAND);

  const listing = known?.listing ?? (await ladderForSiteGame(context, ladders, game, proofs));
  return onLadder(context, listing, (there) => {
    const erased = gameOfForgotten(there.ladder, game);
    if (erased) refuseKnownGame(erased);
    checkPlayed(there.ladder, there.now, game.endedAt);
    return completeSubmission(there, { game, handle, opponent });
  });
}

/** Without knowing which side was theirs, pasting the same link is no agreement with the result. */
function offerToAnswer({ now }: Context, { listing, ladder, game }: KnownGame): Reply {
  const message = gameMessage({ ladder, ladderId: listing.id, now }, game.number);
  return { ...message, text: lines(t('Your opponent has reported that game already.'), message.text), private: true };
}

function reporterAsMember({ ladder, game }: KnownGame): Member | undefined {
  const reporter = reporterOf(ladder, game);
  return reporter === undefined ? undefined : ladder.roster.memberOf(reporter);
}

async function memberNamed(context: Context, text: string | undefined): Promise<Member | undefined> {
  if (text === undefined) return undefined;
  const named = await identify(context, text);
  if ('member' in named) return named.member;
  if ('name' in named) refuseUnknown(context.ladder, text);
  return (
    context.ladder.roster.memberOf(named.player) ??
    refuse(
      t('That player has no Discord account here, so could not confirm. A moderator can use {gameRecord}.', {
        gameRecord: slash('game record'),
      }),
    )
  );
}
