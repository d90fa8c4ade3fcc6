// From a server's ladders to what is watched on the sites.
import { DAY } from '../../engine/game.js';
import { playClock } from '../../ladder/collecting/clocks.js';
import { awaitsSite, membersAt } from '../../ladder/collecting/open-boards.js';
import { followedTeam, followingSince } from '../../ladder/collecting/reasons.js';
import { SITE_KEYS, type Site } from '../../ladder/games/links.js';
import { OLDEST_DAYS } from '../../ladder/games/waiting.js';
import type { Ladder } from '../../ladder/ladder.js';
import { type Proof, proofsOn } from '../../ladder/people/proofs.js';

/** How long after a board has closed its game may still end, and show on the site. */
const LIVE_GAME_LASTS = DAY;
const CORRESPONDENCE_LASTS = 90 * DAY;

/** A player's games on one site that are looked at. Handles are in lower case. */
export interface Watch {
  /** The same for as long as the same games are wanted. */
  key: string;
  handle: string;
  /** For a board. Without one, the games against every member. */
  opponent?: string | undefined;
  since: number;
  /** From then on no new game can begin. */
  closes: number;
  /** From then on none can end. */
  ends: number;
}

export interface SitePlan {
  proofs: Proof[];
  watches: Watch[];
}

interface OpenBoard extends Pick<Watch, 'since' | 'closes' | 'ends'> {
  /** Discord accounts. */
  white: string;
  black: string;
}

/** What collecting needs of a ladder. It is small, so the ladder itself can be closed. */
export interface LadderPlan {
  proofs: Record<Site, Proof[]>;
  boards: OpenBoard[];
  /** Since when it follows a team's events, and every game. */
  eventsSince: number;
  allSince: number;
}

export function planLadder(ladder: Ladder, now: number): LadderPlan {
  const { follow, siteGames } = ladder.settings;
  const isOn = follow.games !== 'off' && siteGames.variant !== null;
  const since = followingSince(ladder);
  return {
    proofs: { lichess: proofsOn([{ ladder }], 'lichess'), chesscom: proofsOn([{ ladder }], 'chesscom') },
    boards: isOn ? openBoards(ladder, now) : [],
    eventsSince: isOn && followedTeam(ladder.settings) ? since : Infinity,
    allSince: isOn && follow.games === 'all' ? since : Infinity,
  };
}

function openBoards(ladder: Ladder, now: number): OpenBoard[] {
  const oldest = now - OLDEST_DAYS * DAY;
  const recent = ladder.boards.all.filter(({ until }) => until + CORRESPONDENCE_LASTS > oldest);
  return recent.flatMap((board) => {
    const isSlow =
      'days' in playClock(ladder.settings, board) || ladder.settings.siteGames.speeds.includes('correspondence');
    const ends = board.until + (isSlow ? CORRESPONDENCE_LASTS : LIVE_GAME_LASTS);
    const members = ends > oldest && awaitsSite(ladder, board) && membersAt(ladder, board);
    if (!members) return [];
    return { white: members.white.id, black: members.black.id, since: board.from, closes: board.until, ends };
  });
}

export const hasProofs = ({ proofs }: LadderPlan): boolean => SITE_KEYS.some((site) => proofs[site].length > 0);

export function planSite(ladders: LadderPlan[], site: Site): SitePlan {
  const proofs = ladders.flatMap((ladder) => ladder.proofs[site]);
  const handles = new Map(proofs.map(({ member, handle }) => [member.id, handle.toLowerCase()]));
  const pairs = new Map<string, Watch>();
  for (const { white, black, ...times } of ladders.flatMap(({ boards }) => boards)) {
    // Sorted, so that a pair's games with either colour take one request.
    const [handle, opponent] = [handles.get(white), handles.get(black)].sort();
    if (!handle || !opponent) continue;
    const other = pairs.get(`${handle} ${opponent}`) ?? times;
    const since = Math.min(other.since, times.since);
    const closes = Math.max(other.closes, times.closes);
    const ends = Math.max(other.ends, times.ends);
    pairs.set(`${handle} ${opponent}`, {
      key: `${handle} ${opponent} ${since} ${ends}`,
      handle,
      opponent,
      since,
      closes,
      ends,
    });
  }
  return { proofs, watches: [...pairs.values(), ...memberWatches(ladders, proofs, site)] };
}

function memberWatches(ladders: LadderPlan[], proofs: Proof[], site: Site): Watch[] {
  const allSince = Math.min(...ladders.map((ladder) => ladder.allSince));
  const eventsSince = site === 'lichess' ? Math.min(...ladders.map((ladder) => ladder.eventsSince)) : Infinity;
  const watches = proofs.flatMap((proof) => {
    const since = Math.max(proof.since, Math.min(eventsSince, proof.optedOut ? Infinity : allSince));
    const handle = proof.handle.toLowerCase();
    return since < Infinity ? { key: `${handle} ${since}`, handle, since, closes: Infinity, ends: Infinity } : [];
  });
  // It takes two.
  return watches.length > 1 ? watches : [];
}
