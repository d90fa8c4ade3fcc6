import { parseGameLink, spellLink } from '../../ladder/games/links.js';
import { checkPlayed } from '../../ladder/games/reporting.js';
import { reporterOf } from '../../ladder/games/waiting.js';
import { proofOfMember, proofsOn } from '../../ladder/people/proofs.js';
import { refuse } from '../../ladder/refusal.js';
import type { Reply } from '../../views/reply.js';
import { lines } from '../../views/text.js';
import { command } from '../core/command.js';
import type { Context } from '../core/context.js';
import { onLadder, readLadders } from '../core/ladders.js';
import { identify, unknown } from '../core/players.js';
import type { Member } from '../core/request.js';
import { askSites, parseUsername } from '../core/sites.js';
import { gameMessage } from '../game-buttons.js';
import { findWaiting, type Known } from '../known-links.js';
import { BY_HAND, completeSubmission, whichOpponent, whichSide } from './questions.js';
import { chooseLadder } from './routing.js';

const NO_GAME_LINK =
  "That is not a link to a game on Lichess or Chess.com. Open the game there and copy the page's address.";

export const submit = command({
  name: 'submit',
  help: 'Report a game by pasting its Lichess or Chess.com link',
  options: {
    link: { type: 'text', help: "The game's address", required: true, max: 400 },
    opponent: { type: 'player', help: 'Who you played, if they have not linked their account' },
    username: { type: 'text', help: 'Your name on that site, if you have not linked your account', max: 100 },
  },
  actions: [whichSide, whichOpponent],
  async run(context, given) {
    const link = parseGameLink(given.link) ?? refuse(lines(NO_GAME_LINK, BY_HAND));
    const ladders = await readLadders(context, context.directory);
    const proofs = proofsOn(ladders, link.site);
    const known = findWaiting(context, ladders, spellLink(link));
    const username = given.username && parseUsername(given.username).handle;
    const handle = username ?? proofOfMember(proofs, context.request.member.id)?.handle;
    if (known && !handle) return offerToAnswer(context, known);

    const opponent = known ? reporterAsMember(known) : await memberNamed(context, given.opponent);
    const player = handle ?? (opponent && proofOfMember(proofs, opponent.id)?.handle) ?? link.player;
    const game = await askSites(context, (sites) => sites.game(link, player), BY_HAND);
    const listing = known?.listing ?? chooseLadder(context, ladders, game, proofs);
    return onLadder(context, listing, (there) => {
      checkPlayed(there.ladder, there.now, game.endedAt);
      return completeSubmission(there, { game, handle, opponent });
    });
  },
});

/** Without knowing which side was theirs, pasting the same link is no agreement with the result. */
function offerToAnswer({ now }: Context, { listing, ladder, game }: Known): Reply {
  const message = gameMessage({ ladder, ladderId: listing.id, now }, game.number);
  return { ...message, text: lines('Your opponent has reported that game already.', message.text), private: true };
}

function reporterAsMember({ ladder, game }: Known): Member | undefined {
  const reporter = reporterOf(ladder, game);
  return reporter === undefined ? undefined : ladder.roster.memberOf(reporter);
}

async function memberNamed(context: Context, text: string | undefined): Promise<Member | undefined> {
  if (text === undefined) return undefined;
  const named = await identify(context, text);
  if ('member' in named) return named.member;
  if ('name' in named) refuse(`${unknown(context.ladder, named.name)} For a newcomer, type @ and pick the member.`);
  return (
    context.ladder.roster.memberOf(named.player) ??
    refuse('That player has no Discord account here, so could not confirm. A moderator can use `/game record`.')
  );
}
