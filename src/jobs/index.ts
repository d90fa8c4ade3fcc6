import { championRole } from './champion-role.js';
import { announcements, friendlies } from './collecting/announcements.js';
import { fingerprints } from './fingerprints.js';
import type { Job } from './job.js';
import { liveBoard } from './live-board.js';
import { logChannel } from './log-channel.js';
import { outcomes } from './outcomes.js';
import { confirmations, reminders } from './reminders.js';
import { finale, seasonEnd } from './season-end.js';
import { tournamentNotices, tournamentSteps } from './tournaments.js';
import { weekly } from './weekly.js';

/** In the order in which they run for a ladder: what changes the table comes before what shows it. */
export const JOBS: Job[] = [
  friendlies,
  announcements,
  confirmations,
  outcomes,
  seasonEnd,
  finale,
  championRole,
  reminders,
  tournamentSteps,
  tournamentNotices,
  weekly,
  liveBoard,
  logChannel,
  fingerprints,
];

/** These also run just after a write that makes them due. Their `due` is asked at every write, so it must be cheap. */
export const PROMPT_JOBS: Job[] = [announcements, outcomes, tournamentSteps];
