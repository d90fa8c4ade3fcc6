import { Collected } from './collecting/collected.js';
import { Boards } from './competitions/boards.js';
import { Challenges } from './competitions/challenges.js';
import { Tournaments } from './competitions/tournaments/tournaments.js';
import { Events } from './games/events.js';
import { GameLinks } from './games/game-links.js';
import { Games } from './games/games.js';
import { Reports } from './games/reports.js';
import { Imports } from './imports/imports.js';
import { Log } from './log.js';
import { Notes } from './notes/notes.js';
import { Claims } from './people/claims.js';
import { Erasures } from './people/erasures.js';
import { Merges } from './people/merges.js';
import { Roster } from './people/roster.js';
import { Suspensions } from './people/suspensions.js';
import { Publishing } from './publishing/publishing.js';
import { Rules } from './rules/rules.js';
import { Seeds } from './rules/seeds.js';
import { Scorelines } from './scorelines/scorelines.js';
import { Seasons } from './seasons/seasons.js';
import { Configuration } from './settings/configuration.js';
import { SiteRatings } from './site-ratings/site-ratings.js';

/** The parts of a ladder's state. Each owns its fields, and only its methods whose names begin with `fold` change them. */
export class Parts {
  readonly configuration = new Configuration();
  readonly rules = new Rules();
  readonly seeds = new Seeds();
  readonly seasons = new Seasons(this.configuration);

  readonly roster = new Roster();
  readonly events = new Events();
  readonly games = new Games(this.events);
  readonly reports = new Reports(this.games);
  readonly links = new GameLinks();
  readonly imports = new Imports(this.games, this.configuration);

  readonly claims = new Claims();
  readonly merges = new Merges(this.games, this.roster);
  readonly suspensions = new Suspensions(this.games);
  readonly erasures = new Erasures(this.roster);

  readonly boards = new Boards(this.games, this.roster, this.configuration);
  readonly challenges = new Challenges(this.boards);
  readonly tournaments: Tournaments = new Tournaments(this);
  readonly siteRatings: SiteRatings = new SiteRatings(this);
  readonly scorelines: Scorelines = new Scorelines(this);
  readonly collected: Collected = new Collected(this);
  readonly publishing: Publishing = new Publishing(this);

  readonly notes = new Notes();
  readonly log = new Log(this.games);
}

/** A part as everything but a fold sees it. */
export type ReadOnly<Part> = Omit<Part, `fold${string}`>;
