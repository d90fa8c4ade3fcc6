// Who the names in a file are.

import type { Work } from '../../engine/work.js';
import { slash, t, userText } from '../../text/text.js';
import { SITE_KEYS } from '../games/links.js';
import type { Ladder } from '../ladder.js';
import { nameKey } from '../people/names.js';
import { proofsOn } from '../people/proofs.js';
import { refuse } from '../refusal.js';
import type { Incoming } from './imports.js';
import type { KnownGames } from './known-games.js';

const STEP = 256;

/** The account behind each username that was proved on any ladder of the server. */
function provedOwners(ladder: Ladder, { others }: Incoming): Map<string, string> {
  const ladders = [...others, ladder].map((each) => ({ ladder: each }));
  const proofs = SITE_KEYS.flatMap((site) => proofsOn(ladders, site));
  return new Map(proofs.map(({ handle, member }) => [nameKey(handle), member.id]));
}

/** For each name, whether it is someone whom this ladder knows already, or a proved username. */
export function* membersAmong(ladder: Ladder, incoming: Incoming, players: readonly number[]): Work<boolean[]> {
  const owners = provedOwners(ladder, incoming);
  const members: boolean[] = [];
  for (const [name, player] of players.entries()) {
    const isKnown = ladder.roster.accountOf(player) !== undefined || ladder.isPlayer(player);
    members.push(isKnown || owners.has(nameKey(incoming.names[name] ?? '')));
    if (name % STEP === 0) yield;
  }
  return members;
}

/** For each name in the file, everyone whom it may mean: by a name of today, an earlier one, or a site's username. */
function* candidatesFor(ladder: Ladder, incoming: Incoming): Work<number[][]> {
  const { roster } = ladder;
  const owners = provedOwners(ladder, incoming);
  const candidates: number[][] = [];
  for (const name of incoming.names) {
    const named = roster.everNamed(name);
    const owner = roster.withAccount(owners.get(nameKey(name)) ?? '');
    candidates.push(named.length || owner === undefined ? named : [owner]);
    if (candidates.length % STEP === 0) yield;
  }
  return candidates;
}

/** Each name's number on the ladder, or one past its roster. Of namesakes, it means the one whose games the file has. */
export function* matchPlayers(ladder: Ladder, incoming: Incoming, known: KnownGames): Work<number[]> {
  const { names, games } = incoming;
  const candidates = yield* candidatesFor(ladder, incoming);
  const evidence = candidates.map((players) => players.map(() => 0));
  const addEvidence = (name: number, candidate: number): void => {
    const counts = evidence[name] ?? [];
    counts[candidate] = (counts[candidate] ?? 0) + 1;
  };
  for (const [index, game] of games.entries()) {
    const whites = candidates[game.white] ?? [];
    const blacks = candidates[game.black] ?? [];
    if (index % STEP === 0) yield;
    if (whites.length < 2 && blacks.length < 2) continue;
    for (const [w, white] of whites.entries()) {
      for (const [b, black] of blacks.entries()) {
        if (!known.resembles({ ...game, white, black })) continue;
        addEvidence(game.white, w);
        addEvidence(game.black, b);
      }
    }
  }
  return candidates.map((players, name) => {
    if (players.length < 2) return players[0] ?? ladder.roster.size + name;
    const counts = evidence[name] ?? [];
    const most = Math.max(...counts);
    const likeliest = players.filter((_, at) => counts[at] === most);
    return (most > 0 ? likeliest[0] : undefined) ?? onlyHolder(ladder, names[name] ?? '');
  });
}

function onlyHolder(ladder: Ladder, name: string): number {
  const holders = ladder.roster.named(name);
  const playing = holders.filter((player) => ladder.isPlayer(player));
  const [first = 0, second] = playing.length ? playing : holders;
  if (second === undefined) return first;
  return refuse(
    t('Several players are called "{name}". Write "{one}" or "{other}" in the file, or {merge} them if they are one.', {
      name: userText(name),
      one: userText(ladder.roster.exactName(first)),
      other: userText(ladder.roster.exactName(second)),
      merge: slash('player merge'),
    }),
  );
}
