// A moderator submits a game that two others played. It counts at once, as one that they record does.

import { z } from 'zod';
import { SIDES } from '../../engine/game.js';
import { addLink, asPlayed, sameByHand } from '../../ladder/collecting/entering.js';
import { takeGameRatings } from '../../ladder/collecting/ratings.js';
import { gameWithLink, refuseKnownGame } from '../../ladder/games/duplicates.js';
import type { Side } from '../../ladder/games/games.js';
import type { SiteGame } from '../../ladder/games/site-games.js';
import type { Ladder } from '../../ladder/ladder.js';
import { isBarred } from '../../ladder/people/fair-play.js';
import { proofOfHandle, proofsOn } from '../../ladder/people/proofs.js';
import { refuse } from '../../ladder/refusal.js';
import { findListing } from '../../storage/listings.js';
import { bold, lines, t, userText } from '../../text/text.js';
import { GAME_STATES } from '../../views/game.js';
import type { Menu, Reply } from '../../views/reply.js';
import type { Context } from '../core/context.js';
import { readSummaries } from '../core/ladders.js';
import { memberSchema } from '../core/players.js';
import { CANCEL, question } from '../core/question.js';
import type { Member } from '../core/request.js';
import { gameMessage } from '../game-buttons.js';
import { laddersWith, nameIfOther } from '../known-links.js';
import { siteGameSchema, siteLine } from './site-game.js';

const draftSchema = z.object({ game: siteGameSchema, white: memberSchema.optional(), black: memberSchema.optional() });
type Draft = z.infer<typeof draftSchema>;

export async function chosenMember({ outside, request }: Context, id: string): Promise<Member> {
  return (await outside.servers.member(request.server, id)) ?? refuse(t('Pick a member of this server.'));
}

const whichMember = question({
  name: 'site-player',
  audience: 'moderators',
  draft: draftSchema,
  async answer(context, draft, chosen) {
    const member = await chosenMember(context, chosen);
    return complete(context, { ...draft, [draft.white ? 'black' : 'white']: member });
  },
});

export async function submitForOthers(context: Context, game: SiteGame): Promise<Reply> {
  if (!context.isModerator) refuse(t('Only a moderator can submit a game between two others.'));
  const proofs = proofsOn(await readSummaries(context, context.directory), game.site);
  const [white, black] = SIDES.map((side) => proofOfHandle(proofs, game[side])?.member);
  return complete(context, { game, white, black });
}

function complete(context: Context, draft: Draft): Promise<Reply> {
  const { game, white, black } = draft;
  return white && black ? record(context, game, white, black) : ask(context, draft, white ? 'black' : 'white');
}

function ask(context: Context, draft: Draft, side: Side): Promise<Reply> {
  const { game } = draft;
  const text = lines(bold(siteLine(game)), t('Which member is <b>{handle}</b>?', { handle: userText(game[side]) }));
  const id = whichMember.menuId(context);
  const menu: Menu = { id, placeholder: userText(game[side]), choices: 'members' };
  return whichMember.ask(context, draft, { text, menus: [menu] }, [CANCEL]);
}

async function record(context: Context, game: SiteGame, white: Member, black: Member): Promise<Reply> {
  const { store, request } = context;
  const number = await store.directories.hold(request.server, async (directory) => {
    findListing(directory, context.ladderId);
    for (const { listing, ladder } of await laddersWith(store, request.server, directory, game.link)) {
      const known = gameWithLink(ladder, game.link);
      if (known) refuseKnownGame(known, nameIfOther(context, listing));
    }
    return context.write((change) => {
      const { ladder } = change;
      const known = sameByHand(ladder, game, white, black);
      if (known) {
        addLink(change, known, game, white, true);
        return known.number;
      }
      checkPlayers(ladder, game, white, black);
      const played = asPlayed(change, game, white, black);
      const added = change.addGame({ ...played, status: 'counted', source: { type: 'record' } }, game.link);
      takeGameRatings(change, added, played, game.ratings, true);
      return added;
    });
  });
  const isCounted = context.ladder.games.get(number).status === 'counted';
  return gameMessage(context, number, isCounted ? GAME_STATES.recorded : undefined);
}

function checkPlayers(ladder: Ladder, game: SiteGame, white: Member, black: Member): void {
  if (white.bot || black.bot) refuse(t("Bots don't play on the ladder. Pick a member."));
  const [one, other] = [white, black].map(({ id }) => ladder.roster.withAccount(id));
  const areMerged = one !== undefined && one === other;
  if (white.id === black.id || areMerged) refuse(t('Both sides are the same player. Name two players.'));
  const barred = [white, black].find(({ id }) => isBarred(ladder, id));
  if (barred) refuse(t('{name} is suspended from this ladder.', { name: userText(barred.name) }));
  if (game.score === 0.5 && !ladder.settings.draws) refuse(t('This ladder has no draws.'));
}
