// A proved account takes over the games that were imported from its site under its username.

import { BEGINNING } from '../../engine/game.js';
import type { Work } from '../../engine/work.js';
import type { Change } from '../change.js';
import type { LadderGame } from '../games/games.js';
import { parseGameLink, type Site } from '../games/links.js';
import type { Ladder } from '../ladder.js';
import { isClaimable } from '../people/claiming.js';
import { gameBetween, mergePlayers } from '../people/merging.js';
import { isSameHandle } from '../people/proofs.js';
import type { Member } from '../people/roster.js';

/** Where a name has other games too, each of the site's moves by a correction. More are left to a moderator. */
const MOST_MOVED = 5000;
const STEP = 256;

/**
 * The players without an account who came onto the roster under this name. One into whom others were merged is left to
 * a moderator, since their games do not tell under which name each came.
 */
export function importedAs(roster: Ladder['roster'], username: string): number[] {
  const cameAs = (player: number): boolean =>
    roster
      .namesOf(player)
      .some((name) => isSameHandle(name, username) && roster.namedSince(player, name) === BEGINNING);
  return roster
    .everNamed(username)
    .filter((player) => !roster.accountOf(player) && roster.numbersOf(player).length === 1 && cameAs(player));
}

/** Format 1 did not keep where a file came from, so there a game's link tells. */
function isImportedFrom({ imports, links }: Ladder, game: LadderGame, site: Site): boolean {
  const stored = imports.siteOf(game);
  return site === (stored === undefined ? parseGameLink(links.of(game.number) ?? '')?.site : stored);
}

/** Gives how many games that count have moved. */
export function* takeOver(change: Change, member: Member, site: Site, username: string): Work<number> {
  const { ladder } = change;
  const own = ladder.roster.withAccount(member.id);
  for (const name of importedAs(ladder.roster, username)) {
    const haveMet = own !== undefined && gameBetween(ladder, own, name) !== undefined;
    if (haveMet || !isClaimable(ladder, name)) continue;
    const all = ladder.games.of(name).filter(({ status }) => status !== 'withdrawn');
    const fromSite: LadderGame[] = [];
    for (const [index, game] of all.entries()) {
      if (isImportedFrom(ladder, game, site)) fromSite.push(game);
      if (index % STEP === 0) yield;
    }
    const areAll = fromSite.length === all.length;
    if (fromSite.length === 0 || (!areAll && fromSite.length > MOST_MOVED)) continue;
    const player = change.playerFor(member);
    if (areAll) mergePlayers(change, { from: name, into: player });
    else moveGames(change, fromSite, name, player);
    return fromSite.filter(({ status }) => status === 'counted').length;
  }
  return 0;
}

function moveGames(change: Change, games: readonly LadderGame[], from: number, into: number): void {
  for (const { number, white, black } of games) {
    if (white === into || black === into) continue;
    change.add({ type: 'correction', game: number, changes: white === from ? { white: into } : { black: into } });
  }
}
