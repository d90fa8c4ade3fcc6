// What the bot asks of a game site, in terms that are the same for all of them.
import type { GameLink, Site } from '../ladder/games/links.js';
import type { SiteGame } from '../ladder/games/site-games.js';
import type { SiteAccount } from '../ladder/people/proofs.js';
import type { AccountRating } from '../ladder/site-ratings/keeping.js';
import type { SiteClient } from './client.js';

export interface Profile extends SiteAccount {
  /** The parts of the profile that only its owner can write. */
  text: string;
  isClosed: boolean;
  /** The site has closed or marked it for breaking its rules of fair play. */
  hasCheated: boolean;
  /** Undefined where they take a request of their own. */
  ratings?: AccountRating[];
}

/** The methods refuse in plain words when the site fails, and `game` also when there is no result to take. */
export interface Sites {
  /** Chess.com finds a game only among those of one of its players. */
  game(link: GameLink, player: string | undefined): Promise<SiteGame>;
  profile(site: Site, handle: string): Promise<Profile | undefined>;
  client(site: Site): SiteClient;
}
