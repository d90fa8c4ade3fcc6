// Which games from the game sites belong on a ladder, whether they come by a link or in a file.

import type { GameRatings } from '../../engine/forecast/site-rating.js';
import type { Score } from '../../engine/game.js';
import { shorten, tidyName } from '../../text/characters.js';
import type { Text } from '../../text/text.js';
import { code, t, userText } from '../../text/text.js';
import { local } from '../calendar.js';
import { refuse } from '../refusal.js';
import type { Settings } from '../settings/settings.js';
import type { Site } from './links.js';

const LONGEST_EVENT_NAME = 60;

export const SPEEDS = ['bullet', 'blitz', 'rapid', 'classical', 'correspondence'] as const;
export type Speed = (typeof SPEEDS)[number];

/** By Lichess's keys, into which Chess.com's are translated. */
export const VARIANTS = {
  standard: t('chess', {}, 'variant'),
  chess960: t('Chess960', {}, 'variant'),
  fromPosition: t('chess from a set position', {}, 'variant'),
  crazyhouse: t('Crazyhouse', {}, 'variant'),
  kingOfTheHill: t('King of the Hill', {}, 'variant'),
  threeCheck: t('Three-check', {}, 'variant'),
  antichess: t('Antichess', {}, 'variant'),
  atomic: t('Atomic', {}, 'variant'),
  horde: t('Horde', {}, 'variant'),
  racingKings: t('Racing Kings', {}, 'variant'),
} as const;

export interface TimeControl {
  variant: string;
  /** What the game may be called, the best name first. */
  speeds: Speed[];
}

/** A game that two accounts played to its end. */
export interface SiteGame extends TimeControl {
  site: Site;
  /** As a ladder stores it. */
  link: string;
  white: string;
  black: string;
  /** White's. */
  score: Score;
  startedAt: number;
  endedAt: number;
  /** The Lichess tournament that it belongs to. */
  event?: { kind: 'arena' | 'swiss'; id: string } | undefined;
  ratings?: GameRatings | undefined;
}

/** With its day, since a club's arena has the same name every week. */
export const eventName = (name: string, startsAt: number, timeZone: string): string =>
  `${shorten(tidyName(name), LONGEST_EVENT_NAME)} ${local(startsAt, timeZone).toISODate()}`;

/** What a site tells of a game, in its API or in its PGN. */
export interface Circumstances {
  /** `irregular` is a ruling on cheating, or any ending that we do not know. */
  ending: 'played' | 'unfinished' | 'aborted' | 'irregular';
  /** A player without an account has no name. */
  players: readonly { name: string | undefined; isComputer: boolean }[];
}

export type Flaw = 'unfinished' | 'aborted' | 'irregular' | 'computer' | 'anonymous';

/** Why a game counts on no ladder. Undefined if two people with accounts played it to its end. */
export function flawOf({ ending, players }: Circumstances): Flaw | undefined {
  if (ending !== 'played') return ending;
  if (players.some((player) => player.isComputer)) return 'computer';
  return players.some((player) => player.name === undefined) ? 'anonymous' : undefined;
}

/** Where blitz, rapid and classical begin, in seconds on the clock with the increments of 40 moves. */
const BLITZ_FROM = 180;
const RAPID_FROM: Record<Site, number> = { lichess: 480, chesscom: 600 };
const CLASSICAL_FROM = 1500;

/** Chess.com calls even its longest live games rapid. They go to a classical ladder if the club has one. */
export function speedsOfClock(site: Site, initial: number, increment: number): Speed[] {
  const seconds = initial + 40 * increment;
  if (seconds >= CLASSICAL_FROM) return site === 'chesscom' ? ['classical', 'rapid'] : ['classical'];
  if (seconds >= RAPID_FROM[site]) return ['rapid'];
  return seconds >= BLITZ_FROM ? ['blitz'] : ['bullet'];
}

const USUAL_START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w';
const VARIANT_KEYS = new Map([
  ...Object.keys(VARIANTS).map((key) => [key.toLowerCase(), key] as const),
  ...['', 'chess', 'normal'].map((name) => [name, 'standard'] as const),
  ...['960', 'fischerandom', 'fischerrandom'].map((name) => [name, 'chess960'] as const),
  ['3check', 'threeCheck'],
]);

/** The key of a variant as a site or a PGN names it. `start` is the first position, as FEN. */
export function variantNamed(name: string, start?: string): string {
  const spelling = name.toLowerCase().replace(/[^\p{L}\d]/gu, '');
  const key = VARIANT_KEYS.get(spelling) ?? spelling;
  return key === 'standard' && start && !start.startsWith(USUAL_START) ? 'fromPosition' : key;
}

export const ANY_SPEED_FIT = 1;

/** Higher for a ladder that asks for this very speed than for one that takes any. 0 if the game does not belong. */
export function fit({ siteGames }: Pick<Settings, 'siteGames'>, game: TimeControl): number {
  if (siteGames.variant !== game.variant) return 0;
  if (!siteGames.speeds.length) return ANY_SPEED_FIT;
  const place = game.speeds.findIndex((speed) => siteGames.speeds.includes(speed));
  return place < 0 ? 0 : ANY_SPEED_FIT + game.speeds.length - place;
}

/** Reads `blitz, rapid` or `any`. Any speed is an empty list. */
export function parseSpeeds(text: string): Speed[] {
  const words = (text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [])
    .filter((word) => word !== 'and' && word !== 'or')
    .map((word) => (word === 'daily' ? 'correspondence' : word));
  if (words.length === 1 && /^(any|all)$/.test(words.join())) return [];
  const speeds = SPEEDS.filter((speed) => words.includes(speed));
  const hasUnknownWord = speeds.length < new Set(words).size;
  if (!speeds.length || hasUnknownWord) {
    refuse(t('Give {any}, or one or more of {speeds}.', { any: code('any'), speeds: code(SPEEDS.join(', ')) }));
  }
  return speeds;
}

const SPEED_NAMES: Record<Speed, Text> = {
  bullet: t('bullet', {}, 'speed'),
  blitz: t('blitz', {}, 'speed'),
  rapid: t('rapid', {}, 'speed'),
  classical: t('classical', {}, 'speed'),
  correspondence: t('correspondence', {}, 'speed'),
};

/** An edited export may hold any text as a speed. */
export function speedName(speed: string): Text {
  const known = SPEEDS.find((each) => each === speed);
  return known ? SPEED_NAMES[known] : userText(speed, 30);
}
