import type { GameLink, Site } from '../ladder/games/links.js';
import type { SiteGame } from '../ladder/games/site-games.js';
import { refuse } from '../ladder/refusal.js';
import { code, slash, t } from '../text/text.js';
import { chesscomGame, chesscomProfile } from './chesscom.js';
import { SiteClient } from './client.js';
import { lichessGame, lichessProfile } from './lichess.js';
import type { Profile, Sites } from './site.js';

const TIMEOUT_MS = 10_000;

export interface SiteSettings {
  LICHESS_URL: string;
  CHESSCOM_URL: string;
  SITE_CONTACT?: string | undefined;
}

/** Lichess and Chess.com, by their public APIs. One serves a whole process, since the sites' limits are by address. */
export class GameSites implements Sites {
  readonly #lichess: SiteClient;
  readonly #chesscom: SiteClient;

  constructor(
    { LICHESS_URL, CHESSCOM_URL, SITE_CONTACT }: SiteSettings,
    private readonly now: () => number = Date.now,
    timeoutMs = TIMEOUT_MS,
  ) {
    const userAgent = `club-ladder (a Discord bot for club ratings${SITE_CONTACT ? `; contact: ${SITE_CONTACT}` : ''})`;
    this.#lichess = new SiteClient('lichess', LICHESS_URL, { userAgent, timeoutMs, now });
    this.#chesscom = new SiteClient('chesscom', CHESSCOM_URL, { userAgent, timeoutMs, now });
  }

  async game(link: GameLink, player: string | undefined): Promise<SiteGame> {
    if (link.site === 'lichess') return lichessGame(this.#lichess, link);
    if (!player) {
      refuse(
        t(
          "To find a Chess.com game I need one of its players' usernames. Submit the link again with {usernameOption}, or prove your account once with {accountLink}.",
          { usernameOption: code('username'), accountLink: slash('account link') },
        ),
      );
    }
    return chesscomGame(this.#chesscom, link, player, this.now());
  }

  profile(site: Site, handle: string): Promise<Profile | undefined> {
    return site === 'lichess' ? lichessProfile(this.#lichess, handle) : chesscomProfile(this.#chesscom, handle);
  }

  client(site: Site): SiteClient {
    return site === 'lichess' ? this.#lichess : this.#chesscom;
  }
}
