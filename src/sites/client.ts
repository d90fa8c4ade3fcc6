import pLimit from 'p-limit';
import type { z } from 'zod';
import { HOUR, MINUTE } from '../engine/game.js';
import { type Site, siteName } from '../ladder/games/links.js';
import { Refusal, refuse } from '../ladder/refusal.js';
import { code, type Text, t } from '../text/text.js';

/** Room for a month of about 2,400 games, which is how Chess.com hands them out. */
const MAX_BYTES = 10 * 2 ** 20;
const MAX_WAITING = 20;
const MAX_REDIRECTS = 2;

export interface ClientOptions {
  userAgent: string;
  timeoutMs: number;
  now(): number;
}

/** Asks one site for JSON the way that both sites require: one request at a time, and a pause when told to. */
export class SiteClient {
  readonly #base: string;
  readonly #name: Text;
  readonly #queue = pLimit(1);
  #pausedUntil = 0;

  constructor(
    site: Site,
    base: string,
    private readonly options: ClientOptions,
  ) {
    this.#name = siteName(site);
    this.#base = base.replace(/\/+$/, '');
  }

  /** Undefined if the site has no such thing. */
  async get<T>(path: string, schema: z.ZodType<T>): Promise<T | undefined> {
    if (this.#queue.activeCount + this.#queue.pendingCount >= MAX_WAITING) {
      refuse(t('Many links are waiting for {site}. Try again in a minute.', { site: this.#name }));
    }
    const body = await this.#queue(() => this.#request(path));
    return body === undefined ? undefined : this.parse(body, schema);
  }

  parse<T>(value: unknown, schema: z.ZodType<T>): T {
    const { data, error } = schema.safeParse(value);
    if (error)
      throw new Refusal(t('{site} gave an answer that I do not understand.', { site: this.#name }), { cause: error });
    return data;
  }

  async #request(path: string): Promise<unknown> {
    if (this.options.now() < this.#pausedUntil) this.#refuseForNow();
    const done = new AbortController();
    const timer = setTimeout(() => done.abort(new Error('timed out')), this.options.timeoutMs);
    try {
      return await this.#read(await this.#fetch(new URL(this.#base + path), done.signal));
    } catch (cause) {
      if (cause instanceof Refusal) throw cause;
      throw new Refusal(
        t('{site} is not answering properly just now. Try again in a few minutes.', { site: this.#name }),
        { cause },
      );
    } finally {
      clearTimeout(timer);
      // Hangs up on any body that was left unread.
      done.abort();
    }
  }

  async #fetch(url: URL, signal: AbortSignal, redirects = 0): Promise<Response> {
    const headers = { accept: 'application/json', 'user-agent': this.options.userAgent };
    const response = await fetch(url, { headers, signal, redirect: 'manual' });
    const location = response.status >= 300 && response.status < 400 && response.headers.get('location');
    if (!location) return response;
    await response.body?.cancel();
    const next = new URL(location, url);
    if (next.origin !== url.origin || redirects >= MAX_REDIRECTS) throw new Error(`redirected to ${next.origin}`);
    return this.#fetch(next, signal, redirects + 1);
  }

  async #read({ status, headers, body }: Response): Promise<unknown> {
    if (status === 404 || status === 410) return undefined;
    if (status === 429) {
      const asked = Number(headers.get('retry-after')) * 1000 || 0;
      this.#pausedUntil = this.options.now() + Math.min(HOUR, Math.max(MINUTE, asked));
      this.#refuseForNow();
    }
    if (status === 403) {
      const message = t("{site} turned me away. Ask the bot's host to check the setting {setting}.", {
        site: this.#name,
        setting: code('SITE_CONTACT'),
      });
      throw new Refusal(message, { cause: new Error('status 403') });
    }
    if (status !== 200 || !body) throw new Error(`status ${status}`);
    const chunks: Uint8Array[] = [];
    let received = 0;
    for await (const chunk of body) {
      received += chunk.length;
      if (received > MAX_BYTES) refuse(t('{site} sent more than I can read, over 10 MiB.', { site: this.#name }));
      chunks.push(chunk);
    }
    return JSON.parse(Buffer.concat(chunks).toString());
  }

  #refuseForNow(): never {
    const minutes = Math.max(1, Math.ceil((this.#pausedUntil - this.options.now()) / MINUTE));
    refuse(
      t('{site} has asked me to slow down. Try again in {minutes, plural, one {a minute} other {# minutes}}.', {
        site: this.#name,
        minutes,
      }),
    );
  }
}
