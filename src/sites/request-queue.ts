export type Priority = 'member' | 'background';

/** Runs one task at a time. A member's go before all that the bot asks by itself. */
export class RequestQueue {
  /** Until when the site has asked to be left alone. */
  pausedUntil = 0;
  readonly #waiting: Record<Priority, (() => void)[]> = { member: [], background: [] };
  #isBusy = false;

  /** How many members' tasks wait, and the task that runs. */
  get length(): number {
    return this.#waiting.member.length + Number(this.#isBusy);
  }

  get hasWaiting(): boolean {
    return this.#waiting.member.length + this.#waiting.background.length > 0;
  }

  async run<T>(priority: Priority, task: () => Promise<T>): Promise<T> {
    if (this.#isBusy) await new Promise<void>((resume) => this.#waiting[priority].push(resume));
    this.#isBusy = true;
    try {
      return await task();
    } finally {
      const next = this.#waiting.member.shift() ?? this.#waiting.background.shift();
      if (next) next();
      else this.#isBusy = false;
    }
  }
}
