import type { Job } from './job.js';
import { confirmations, reminders } from './reminders.js';
import { weekly } from './weekly.js';

/** In the order in which they run for a ladder. */
export const JOBS: Job[] = [confirmations, reminders, weekly];
