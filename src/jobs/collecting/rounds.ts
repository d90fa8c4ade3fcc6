import type { Outside } from '../../commands/core/outside.js';
import { MINUTE } from '../../engine/game.js';
import type { SiteClient } from '../../sites/client.js';

const RETRY_AFTER = 5 * MINUTE;

/** A question that is put to a site about many accounts, again and again. */
export interface Survey<Account> {
  client: SiteClient;
  /** The least time from the start of one round to the next. */
  every: number;
  /** How many accounts a request takes, and the pause for each of them. */
  atOnce: number;
  msEach: number;
  accounts(): Account[];
  /** False for one that was unlinked or forgotten after the round began. */
  isWanted(account: Account): boolean;
  ask(accounts: Account[]): Promise<void>;
}

/** Goes round a survey's accounts at its pace. */
export class Rounds<Account> {
  #waiting: Account[] = [];
  #began = -Infinity;
  #nextAt = 0;

  constructor(
    private readonly outside: Outside,
    private readonly survey: Survey<Account>,
  ) {}

  /** One request at most. An account whose request fails waits for the next round. */
  async step(): Promise<void> {
    const { outside, survey } = this;
    const now = outside.now();
    if (now < Math.max(this.#nextAt, survey.client.pausedUntil)) return;
    if (!this.#waiting.length && now - this.#began >= survey.every) {
      this.#waiting = survey.accounts();
      this.#began = now;
    }
    const batch = this.#waiting.splice(0, survey.atOnce).filter(survey.isWanted);
    if (!batch.length) return;
    this.#nextAt = now + survey.msEach * batch.length;
    try {
      await survey.ask(batch);
    } catch (err) {
      this.#nextAt = now + RETRY_AFTER;
      outside.log.warn({ err, site: survey.client.site }, 'accounts could not be checked');
    }
  }
}
