// Who is who. A link is a merge of an imported name into a member.

import { tidyName } from '../../text/characters.js';
import type { Change } from '../change.js';
import { type LadderGame, stands } from '../games/games.js';
import type { Ladder } from '../ladder.js';
import { MAX_MERGED } from '../limits.js';
import { refuse } from '../refusal.js';
import { heldGames } from './fair-play.js';
import { nameKey } from './names.js';
import { FORMER_PLAYER } from './roster.js';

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

/** Whoever has an account stays, whichever way round the two were named. A number that is new belongs to a member. */
export function mergePlayers(change: Change, wanted: Merge): Merge {
  const { ladder } = change;
  const { roster } = ladder;
  const hasAccount = (player: number): boolean => player >= roster.size || roster.accountOf(player) !== undefined;
  const isBackwards = hasAccount(wanted.from) && !hasAccount(wanted.into);
  const { from, into } = isBackwards ? { from: wanted.into, into: wanted.from } : wanted;
  if (from === into) refuse('Those are one player already. `/player unlink` parts them again.');
  for (const player of [from, into]) checkRemembered(ladder, player);
  if (!ladder.isPlayer(from)) refuse('There are no games to move. Name the player who has them first.');
  if (roster.numbersOf(from).length + roster.numbersOf(into).length > MAX_MERGED) {
    refuse(`A player can be made of ${MAX_MERGED} names at most.`);
  }
  const game = gameBetween(ladder, from, into);
  if (game) {
    refuse(
      `Those two played each other in #${game.number}, so they are not one person. If that game is a mistake, correct or void it first.`,
    );
  }
  change.add({ type: 'merge', from, into });
  if (hasAccount(into)) closeClaims(change, (_, player) => roster.resolve(player) === from);
  return { from, into };
}

/** Later merges down the chain are undone and made again, or they would still count these games as theirs to hand back. */
export function undoMerge(change: Change, { from, into }: Merge): void {
  const merges = change.ladder.merges.all;
  const chain: Merge[] = [];
  for (let player = from, merge = merges.get(from); merge; player = merge.into, merge = merges.get(player)) {
    chain.push({ from: player, into: merge.into });
  }
  if (chain[0]?.into !== into) refuse('That link or merge is already undone.');
  for (const merge of chain.toReversed()) change.add({ type: 'merge-undo', from: merge.from });
  for (const merge of chain.slice(1)) change.add({ type: 'merge', ...merge });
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
  if (!name || /<[@#]/.test(name))
    refuse('Give the new name as plain text. To join a player to a member, use `/player link`.');
  if (FORMER_PLAYER.test(name)) refuse('A rename keeps the old name on record. To erase it, use `/player forget`.');
  if (name === roster.givenName(player)) refuse('That is their name already.');
  const isTaken = roster.named(name).some((other) => other !== player && ladder.isPlayer(other));
  if (isTaken && nameKey(name) !== nameKey(roster.givenName(player))) {
    refuse('Another player has, or had, that name. If they are one person, use `/player merge`.');
  }
  change.add({ type: 'rename', player });
  change.addDetail({ type: 'person', player, name, account: roster.accountOf(player) });
}

function checkRemembered({ roster }: Ladder, player: number): void {
  if (player < roster.size && roster.isForgotten(player)) {
    refuse(`${roster.givenName(player)} was forgotten on request, so their games get no name again.`);
  }
}
