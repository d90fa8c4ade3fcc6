// Who is who. A link is a merge of an imported name into a member.

import { tidyName } from '../../text/characters.js';
import { slash, t } from '../../text/text.js';
import type { Change } from '../change.js';
import { type LadderGame, stands } from '../games/games.js';
import type { Ladder } from '../ladder.js';
import { MAX_MERGED } from '../limits.js';
import { nameOf } from '../naming.js';
import { refuse } from '../refusal.js';
import { nameKey } from './names.js';
import { FORMER_PLAYER } from './roster.js';
import { heldGames } from './suspending.js';

export interface Merge {
  from: number;
  into: number;
}

/** A game that shows these two to be different people. */
export function gameBetween(ladder: Ladder, one: number, other: number): LadderGame | undefined {
  const games = ladder.games.between(one, other);
  const held = games.some((game) => !stands(game)) ? heldGames(ladder) : undefined;
  return games.find((game) => stands(game) || held?.has(game));
}

/** Games, a seed or a place in a tournament, which a guest has before their first game. */
export const hasSomethingToMove = (ladder: Ladder, player: number): boolean =>
  ladder.isPlayer(player) || ladder.roster.numbersOf(player).some((each) => ladder.tournaments.hasEverEntered(each));

/** Whoever has an account stays, whichever way round the two were named. A number that is new belongs to a member. */
export function mergePlayers(change: Change, wanted: Merge): Merge {
  const { ladder } = change;
  const { roster } = ladder;
  const hasAccount = (player: number): boolean => player >= roster.size || roster.accountOf(player) !== undefined;
  const isBackwards = hasAccount(wanted.from) && !hasAccount(wanted.into);
  const { from, into } = isBackwards ? { from: wanted.into, into: wanted.from } : wanted;
  if (from === into)
    refuse(t('Those are one player already. {unlink} parts them again.', { unlink: slash('player unlink') }));
  for (const player of [from, into]) checkRemembered(ladder, player);
  if (!hasSomethingToMove(ladder, from)) refuse(t('There are no games to move. Name the player who has them first.'));
  if (roster.numbersOf(from).length + roster.numbersOf(into).length > MAX_MERGED) {
    refuse(t('A player can be made of {most} names at most.', { most: MAX_MERGED }));
  }
  const game = gameBetween(ladder, from, into);
  if (game) {
    refuse(
      t(
        'Those two played each other in #{game}, so they are not one person. If that game is a mistake, correct or void it first.',
        { game: game.number },
      ),
    );
  }
  change.add({ type: 'merge', from, into });
  if (hasAccount(into)) closeClaims(change, (_, player) => roster.resolve(player) === from);
  return { from, into };
}

/** Later merges down the chain are undone and made again, or they would still count these games as theirs to hand back. */
export function undoMerge(change: Change, { from, into }: Merge): void {
  const chain = mergesFrom(change.ladder, from);
  if (chain[0]?.into !== into) refuse(t('That link or merge is already undone.'));
  for (const merge of chain.toReversed()) change.add({ type: 'merge-undo', from: merge.from });
  for (const merge of chain.slice(1)) change.add({ type: 'merge', ...merge });
}

/** The merge of this player into another, then of that one into a third, and so on. */
function mergesFrom(ladder: Ladder, from: number): Merge[] {
  const into = ladder.merges.all.get(from)?.into;
  return into === undefined ? [] : [{ from, into }, ...mergesFrom(ladder, into)];
}

export function closeClaims(change: Change, isOver: (claimant: number, player: number) => boolean): void {
  for (const [claimant, player] of change.ladder.claims.open) {
    if (isOver(claimant, player)) change.add({ type: 'claim', claimant, player, open: false });
  }
}

/** The old name goes on finding the player, also in a file that is imported later. */
export function renamePlayer(change: Change, player: number, text: string): void {
  const { ladder } = change;
  const { roster } = ladder;
  const name = tidyName(text);
  checkRemembered(ladder, player);
  if (!name || /<[@#]/.test(name)) {
    refuse(
      t('Give the new name as plain text. To join a player to a member, use {link}.', { link: slash('player link') }),
    );
  }
  if (FORMER_PLAYER.test(name)) {
    refuse(t('A rename keeps the old name on record. To erase it, use {forget}.', { forget: slash('player forget') }));
  }
  if (name === roster.givenName(player)) refuse(t('That is their name already.'));
  const isTaken = roster.named(name).some((other) => other !== player && ladder.isPlayer(other));
  if (isTaken && nameKey(name) !== nameKey(roster.givenName(player))) {
    refuse(
      t('Another player has, or had, that name. If they are one person, use {merge}.', {
        merge: slash('player merge'),
      }),
    );
  }
  change.add({ type: 'rename', player });
  change.addDetail({ type: 'person', player, name, account: roster.accountOf(player) });
}

function checkRemembered({ roster }: Ladder, player: number): void {
  if (player < roster.size && roster.isForgotten(player)) {
    refuse(
      t('{name} was forgotten on request, so their games get no name again.', { name: nameOf({ roster }, player) }),
    );
  }
}
