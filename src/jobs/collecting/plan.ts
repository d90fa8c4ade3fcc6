// From a server's ladders to what is watched on the sites.
import { DAY } from '../../engine/game.js';
import { playClock } from '../../ladder/collecting/clocks.js';
import { awaitsSite, isUnsettled, membersAt } from '../../ladder/collecting/open-boards.js';
import { followedTeam } from '../../ladder/collecting/reasons.js';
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
  /** Whom they are due to play. None means every member. */
  opponents: string[];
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
  /** A result has been tapped. If that is taken back, the site's games are looked at again. */
  hasResult: boolean;
}

/** What collecting needs of a ladder. It is small, so the ladder itself can be closed. */
export interface LadderPlan {
  proofs: Record<Site, Proof[]>;
  boards: OpenBoard[];
  /** Since when it follows a team's events, and every game. */
  eventsSince: number;
  allSince: number;
}

/** Games count however long the bot was down, so their greatest age is counted from its last look. */
export const lookBackTo = (checkedAt: number): number => checkedAt - OLDEST_DAYS * DAY;

/** `checkedAt` is how far the server's games have been collected. */
export function planLadder(ladder: Ladder, checkedAt: number): LadderPlan {
  const { follow, siteGames } = ladder.settings;
  const isOn = follow.games !== 'off' && siteGames.variant !== null;
  const since = ladder.configuration.followingSince;
  return {
    proofs: { lichess: proofsOn([{ ladder }], 'lichess'), chesscom: proofsOn([{ ladder }], 'chesscom') },
    boards: isOn ? openBoards(ladder, lookBackTo(checkedAt)) : [],
    eventsSince: isOn && followedTeam(ladder.settings) ? since.events : Infinity,
    allSince: isOn && follow.games === 'all' ? since.all : Infinity,
  };
}

function openBoards(ladder: Ladder, oldest: number): OpenBoard[] {
  const recent = ladder.boards.all.filter(({ until }) => until + CORRESPONDENCE_LASTS > oldest);
  return recent.flatMap((board) => {
    const isSlow =
      'days' in playClock(ladder.settings, board) || ladder.settings.siteGames.speeds.includes('correspondence');
    const ends = board.until + (isSlow ? CORRESPONDENCE_LASTS : LIVE_GAME_LASTS);
    const members = ends > oldest && awaitsSite(ladder, board) && membersAt(ladder, board);
    if (!members) return [];
    const hasResult = !isUnsettled(ladder, board);
    return {
      white: members.white.id,
      black: members.black.id,
      hasResult,
      since: board.from,
      closes: board.until,
      ends,
    };
  });
}

export const hasProofs = ({ proofs }: LadderPlan): boolean => SITE_KEYS.some((site) => proofs[site].length > 0);

export function planSite(ladders: LadderPlan[], site: Site): SitePlan {
  const proofs = ladders.flatMap((ladder) => ladder.proofs[site]);
  const boards = ladders.flatMap((ladder) => ladder.boards);
  return { proofs, watches: [...boardWatches(boards, proofs, site), ...memberWatches(ladders, proofs, site)] };
}

/** Boards that one request serves share a watch: on Lichess a pair's, and on Chess.com all of a player's. */
function boardWatches(boards: OpenBoard[], proofs: Proof[], site: Site): Watch[] {
  const handles = new Map(proofs.map(({ member, handle }) => [member.id, handle.toLowerCase()]));
  const groups = new Map<string, { handle: string; opponents: Set<string>; boards: OpenBoard[] }>();
  for (const board of boards) {
    const [handle, opponent] = [handles.get(board.white), handles.get(board.black)].sort();
    if (!handle || !opponent) continue;
    const request = site === 'lichess' ? `${handle} ${opponent}` : handle;
    const group = groups.get(request) ?? { handle, opponents: new Set(), boards: [] };
    group.opponents.add(opponent);
    group.boards.push(board);
    groups.set(request, group);
  }
  return [...groups.values()].map(({ handle, boards: own, ...group }) => {
    const opponents = [...group.opponents];
    const since = Math.min(...own.map((board) => board.since));
    const closes = Math.max(...own.map((board) => board.closes));
    const ends = Math.max(...own.map((board) => board.ends));
    const results = own.filter((board) => board.hasResult).length;
    return { key: [handle, ...opponents, since, ends, results].join(' '), handle, opponents, since, closes, ends };
  });
}

function memberWatches(ladders: LadderPlan[], proofs: Proof[], site: Site): Watch[] {
  const allSince = Math.min(...ladders.map((ladder) => ladder.allSince));
  const eventsSince = site === 'lichess' ? Math.min(...ladders.map((ladder) => ladder.eventsSince)) : Infinity;
  const watches = proofs.flatMap((proof) => {
    const since = Math.max(proof.since, Math.min(eventsSince, proof.optedOut ? Infinity : allSince));
    const handle = proof.handle.toLowerCase();
    if (since === Infinity) return [];
    return { key: `${handle} ${since}`, handle, opponents: [], since, closes: Infinity, ends: Infinity };
  });
  // It takes two.
  return watches.length > 1 ? watches : [];
}
