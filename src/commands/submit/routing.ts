// Which of a server's ladders a game from a site goes to.

import { siteName } from '../../ladder/games/links.js';
import { ANY_SPEED_FIT, fit, type SiteGame } from '../../ladder/games/site-games.js';
import { type Proof, proofOfHandle } from '../../ladder/people/proofs.js';
import { refuse } from '../../ladder/refusal.js';
import type { Listing } from '../../storage/directory.js';
import type { Summary } from '../../storage/open-ladders.js';
import { code, lines, slash, t, userText } from '../../text/text.js';
import { showTimeControl } from '../../views/settings.js';
import type { Context } from '../core/context.js';
import type { ListedLadder } from '../core/ladders.js';
import { openLadder } from '../core/ladders.js';
import { BY_HAND } from './questions.js';

const ONE_IS_STOPPED = t(
  "One of this server's ladders is stopped, so I cannot tell where that game belongs. Name a ladder with {ladderOption}.",
  { ladderOption: code('ladder') },
);

/** Of the ladders that take such games: the one named, one where the two were due to play, or the closest fit. */
export async function ladderForSiteGame(
  context: Context,
  ladders: ListedLadder<Summary>[],
  game: SiteGame,
  proofs: Proof[],
): Promise<Listing> {
  const { request, listing: asked, directory } = context;
  const isNamed = request.input.type === 'command' && request.input.options.ladder !== undefined;
  const hasNoChoice = isNamed || directory.ladders.length === 1;
  if (hasNoChoice && fit(context.ladder.settings, game)) return asked;

  const fitOf = ({ ladder }: ListedLadder<Summary>): number => fit(ladder.settings, game);
  const isHere = ({ listing }: ListedLadder<Summary>): number => Number(listing.id === asked.id);
  const fitting = ladders.filter(fitOf).sort((a, b) => fitOf(b) - fitOf(a) || isHere(b) - isHere(a));
  const [best] = fitting;
  const isAnyStopped = ladders.length < directory.ladders.length;
  const mayBelongToStopped = isAnyStopped && (!best || fitOf(best) === ANY_SPEED_FIT);
  if (mayBelongToStopped && !hasNoChoice) refuse(ONE_IS_STOPPED);

  const site = siteName(game.site);
  const timeControl = showTimeControl(game.variant, game.speeds.slice(-1));
  if (!best) {
    const text = t(
      '{site} has that as {timeControl}, which no ladder here takes. A moderator can change that in {ladderSettings}.',
      { site, timeControl, ladderSettings: slash('ladder settings') },
    );
    refuse(lines(text, BY_HAND));
  }
  if (hasNoChoice) {
    refuse(
      t(
        '{site} has that as {timeControl}, which {asked} does not take. Leave out {ladderOption}, and it goes to {best}.',
        {
          site,
          timeControl,
          asked: userText(asked.name),
          best: userText(best.listing.name),
          ladderOption: code('ladder'),
        },
      ),
    );
  }
  for (const candidate of fitting) {
    if (await hasOpenBoard(context, candidate, game, proofs)) return candidate.listing;
  }
  return best.listing;
}

async function hasOpenBoard(
  context: Context,
  { listing, ladder: summary }: ListedLadder<Summary>,
  game: SiteGame,
  proofs: Proof[],
): Promise<boolean> {
  const [white, black] = [game.white, game.black].map((handle) => {
    const proof = proofOfHandle(proofs, handle);
    return proof && summary.roster.withAccount(proof.member.id);
  });
  if (white === undefined || black === undefined) return false;
  if (!summary.boardsByPair.between(white, black).some(({ until }) => game.endedAt < until)) return false;
  const { boards } = await openLadder(context, listing);
  return boards.openFor(white, black, game.endedAt) !== undefined;
}
