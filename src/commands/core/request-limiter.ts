import { refuse } from '../../ladder/refusal.js';
import { giveWay } from '../../paced.js';
import { t } from '../../text/text.js';
import type { Origin } from './request.js';

// Limits on requests in hand, not on their rate: a quick member is never refused, and a flood cannot pile up.
const PER_MEMBER = 8;
const PER_SERVER = 128;

/** Keeps one member or server from filling the queues that everyone shares. */
export class RequestLimiter {
  readonly #inHand = new Map<string, number>();

  async admit<T>({ server, member }: Origin, task: () => Promise<T>): Promise<T> {
    const own = `${server}/${member.id}`;
    if (this.#count(own) >= PER_MEMBER)
      refuse(t("I'm still working on your last commands. Try this one again in a moment."));
    if (this.#count(server) >= PER_SERVER) refuse(t('This server is keeping me very busy. Try again in a moment.'));
    for (const key of [own, server]) this.#inHand.set(key, this.#count(key) + 1);
    try {
      // Someone who asks faster than they are answered is heavy work, however quick each request is.
      if (this.#count(own) > 1) await giveWay(server);
      return await task();
    } finally {
      for (const key of [own, server]) {
        if (this.#count(key) > 1) this.#inHand.set(key, this.#count(key) - 1);
        else this.#inHand.delete(key);
      }
    }
  }

  #count(key: string): number {
    return this.#inHand.get(key) ?? 0;
  }
}
