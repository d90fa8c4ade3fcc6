// What a game's tags say about whether it can be rated.
import { parseGameLink, type Site } from '../../ladder/games/links.js';
import { type Circumstances, flawOf, type Speed, speedsOfClock, variantNamed } from '../../ladder/games/site-games.js';
import type { Unrated } from '../file.js';
import { isHandicap } from '../results.js';
import type { PgnGame } from './scan.js';

type Tags = PgnGame['tags'];

/** Undefined for a missing tag, and for one that says "unknown". */
export const known = (value: string | undefined): string | undefined =>
  value && !/^[-?.:/ ]*$/.test(value) ? value : undefined;

export const linkOf = (tags: Tags): string | undefined => tags.get('link') ?? tags.get('gameurl') ?? tags.get('site');

/** Where a game was played. A study or a broadcast on a site holds games from elsewhere. */
export function siteInTags(tags: Tags): Site | undefined {
  const site = tags.get('site') ?? '';
  if (/^chess\.com\b/i.test(site)) return 'chesscom';
  if (/^(https?:\/\/)?lichess\.org\/?$/i.test(site)) return 'lichess';
  return (parseGameLink(linkOf(tags) ?? '') ?? parseGameLink(site))?.site;
}

const UNPLAYED = /^(unplayed|forfeit(ed)?|default|walkover|no.?show|abandoned)$/i;
const ENDINGS = new Map<string, Circumstances['ending']>([
  ['abandoned', 'aborted'],
  ['unterminated', 'unfinished'],
  ['rules infraction', 'irregular'],
  ['unknown', 'irregular'],
]);
const LICHESS_COMPUTER = /^lichess AI level \d+$/i;
const CHESSCOM_COMPUTER = /^(play )?vs\.? (bot|coach|computer)|^computer opponent/i;
const ANONYMOUS: Record<Site, RegExp> = { lichess: /^(anonymous|anon\.|\?)$/i, chesscom: /^(guest\d+|\?)$/i };

function circumstancesOf(tags: Tags, site: Site): Circumstances {
  const isAgainstBot =
    site === 'chesscom' && (CHESSCOM_COMPUTER.test(tags.get('event') ?? '') || /\/computer\//.test(linkOf(tags) ?? ''));
  const players = ['white', 'black'].map((side) => {
    const name = tags.get(side) ?? '';
    const isBot =
      tags.get(`${side}title`) === 'BOT' ||
      LICHESS_COMPUTER.test(name) ||
      (site === 'chesscom' && name.endsWith('-BOT'));
    return { name: ANONYMOUS[site].test(name) ? undefined : name, isComputer: isBot || isAgainstBot };
  });
  return { ending: ENDINGS.get(tags.get('termination')?.toLowerCase() ?? '') ?? 'played', players };
}

const FULL_BOARD = 'rnbqkbnrpppppppp................................PPPPPPPPRNBQKBNR';
const FEWEST_WITH_ODDS = 24;

/** The usual first position, less some pieces. */
function startsWithOdds(fen: string): boolean {
  const [ranks = ''] = fen.split(' ');
  const board = ranks.replaceAll('/', '').replace(/\d/g, (empty) => '.'.repeat(Number(empty)));
  const pieces = board.replaceAll('.', '').length;
  const lacksOnly = [...board].every((piece, square) => piece === '.' || piece === FULL_BOARD[square]);
  return board.length === FULL_BOARD.length && lacksOnly && pieces >= FEWEST_WITH_ODDS && board !== FULL_BOARD;
}

function hasHandicap(tags: Tags): boolean {
  const values = (...names: string[]): string[] => names.map((name) => tags.get(name) ?? '');
  const isGiven = values('handicap', 'ha', 'odds', 'timeodds').some((value) => isHandicap([value]));
  const clocksDiffer = known(tags.get('whitetimecontrol')) !== known(tags.get('blacktimecontrol'));
  return (
    isGiven ||
    clocksDiffer ||
    isHandicap(values('whitehandicap', 'blackhandicap')) ||
    /odds|handicap/i.test(tags.get('variant') ?? '') ||
    startsWithOdds(tags.get('fen') ?? '')
  );
}

function speedsOf(tags: Tags, site: Site): Speed[] | undefined {
  const control = tags.get('timecontrol') ?? '';
  const [, initial, increment = 0] = /^(\d+)(?:\+([\d.]+))?$/.exec(control) ?? [];
  if (initial) return speedsOfClock(site, Number(initial), Number(increment));
  return /^(-|1\/\d+|\d+ days? per move)$/.test(control) ? ['correspondence'] : undefined;
}

/** What kind of chess a game was. Either is undefined if the tags do not tell. */
export interface ChessKind {
  readonly variant: string | undefined;
  readonly speeds: Speed[] | undefined;
}

/** Its kind, or why it counts on no ladder. */
export function kindOrFlawOf({ tags, hasSecondMove }: PgnGame): ChessKind | Unrated {
  const site = siteInTags(tags);
  const flaw = site && flawOf(circumstancesOf(tags, site));
  if (flaw) return flaw;
  if (UNPLAYED.test(tags.get('termination') ?? '') && !hasSecondMove) return 'forfeit';
  const isProgram = (side: string): boolean =>
    tags.get(`${side}type`) === 'program' || LICHESS_COMPUTER.test(tags.get(side) ?? '');
  if (isProgram('white') || isProgram('black')) return 'computer';
  if (hasHandicap(tags)) return 'handicap';
  const named = known(tags.get('variant'));
  const variant = variantNamed(named ?? '', tags.get('fen'));
  if (variant === 'bughouse') return 'doubles';
  if (site) return { variant, speeds: speedsOf(tags, site) };
  // Over the board, a game that starts from a position is one whose first moves were lost.
  return { variant: named && variant !== 'fromPosition' ? variant : undefined, speeds: undefined };
}
