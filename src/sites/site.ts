// What the bot asks of a game site, in terms that are the same for all of them.
import type { Score } from '../engine/game.js';
import type { GameLink, Site } from '../ladder/games/links.js';
import type { TimeControl } from '../ladder/games/site-games.js';
import type { SiteAccount } from '../ladder/people/proofs.js';

/** A game that two accounts played to its end. */
export interface SiteGame extends TimeControl {
  site: Site;
  /** As a ladder stores it. */
  link: string;
  white: string;
  black: string;
  /** White's. */
  score: Score;
  endedAt: number;
}

export interface Profile extends SiteAccount {
  /** The parts of the profile that only its owner can write. */
  text: string;
  isClosed: boolean;
}

/** Both methods refuse in plain words when the site fails, and `game` also when there is no result to take. */
export interface Sites {
  /** Chess.com finds a game only among those of one of its players. */
  game(link: GameLink, player: string | undefined): Promise<SiteGame>;
  profile(site: Site, handle: string): Promise<Profile | undefined>;
}
