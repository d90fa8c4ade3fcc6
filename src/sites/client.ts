import type { z } from 'zod';
import { HOUR, MINUTE } from '../engine/game.js';
import { type Site, siteName } from '../ladder/games/links.js';
import { Refusal, refuse } from '../ladder/refusal.js';
import { code, type Text, t } from '../text/text.js';
import { type Priority, RequestQueue } from './request-queue.js';

/** Room for a month of about 2,400 games, which is how Chess.com hands them out. */
const MAX_BYTES = 10 * 2 ** 20;
const MAX_LINE_LENGTH = 2 ** 20;
const MAX_LINES = 100_000;
const MAX_WAITING = 20;
const MAX_REDIRECTS = 2;
/** How long a list that gives way may keep other requests waiting. */
const TURN_MS = 3000;
const NDJSON = 'application/x-ndjson';

export interface ClientOptions {
  userAgent: string;
  /** For an answer, or for each part of a list. */
  timeoutMs: number;
  now(): number;
}

interface SiteRequest {
  path: string;
  accept?: string;
  /** Makes it a POST. */
  body?: string | URLSearchParams | undefined;
  etag?: string | undefined;
  /** Keeps the connection open after the request's turn, until this is aborted. */
  until?: AbortSignal;
}

export interface ListOptions {
  /** Hangs up after so many items. */
  most?: number;
  /** Hangs up, and gives undefined, once it has had its turn and another request waits. */
  givesWay?: boolean;
  onProgress?: ((count: number) => void) | undefined;
}

/** An answer, with the tag by which to ask whether it has changed. */
export interface Tagged<T> {
  value: T;
  etag: string | undefined;
}

/**
 * Asks one site the way that both sites require: one request at a time, and a pause when told to.
 * Each method gives undefined if the site has no such thing, and refuses in plain words if it fails.
 */
export class SiteClient {
  readonly #name: Text;

  constructor(
    readonly site: Site,
    private readonly base: string,
    private readonly options: ClientOptions,
    private readonly queue = new RequestQueue(),
    private readonly priority: Priority = 'member',
  ) {
    this.#name = siteName(site);
  }

  /** The same client, for requests that give way to members'. */
  get background(): SiteClient {
    return new SiteClient(this.site, this.base, this.options, this.queue, 'background');
  }

  get pausedUntil(): number {
    return this.queue.pausedUntil;
  }

  get<T>(path: string, schema: z.ZodType<T>): Promise<T | undefined> {
    return this.#request({ path }, (response) => this.#json(response, schema));
  }

  post<T>(path: string, body: string | URLSearchParams, schema: z.ZodType<T>): Promise<T | undefined> {
    return this.#request({ path, body }, (response) => this.#json(response, schema));
  }

  getIfChanged<T>(path: string, schema: z.ZodType<T>, etag?: string): Promise<Tagged<T> | 'unchanged' | undefined> {
    return this.#request({ path, etag }, async (response) => {
      if (response.status === 304) return 'unchanged';
      return { value: await this.#json(response, schema), etag: response.headers.get('etag') ?? undefined };
    });
  }

  /** A list with one item a line. It may take long, as long as it keeps coming. */
  lines<T>(
    path: string,
    schema: z.ZodType<T>,
    { most = MAX_LINES, givesWay, onProgress }: ListOptions = {},
  ): Promise<T[] | undefined> {
    return this.#request({ path, accept: NDJSON }, async (response, extendTimeout) => {
      const items: T[] = [];
      const turnEnds = givesWay ? this.options.now() + TURN_MS : Infinity;
      for await (const item of jsonLines(response)) {
        items.push(this.parse(item, schema));
        if (items.length >= most) break;
        if (this.queue.hasWaiting && this.options.now() > turnEnds) return undefined;
        extendTimeout();
        onProgress?.(items.length);
      }
      return items;
    });
  }

  /** A list without an end. Only opening it takes a turn. */
  stream(path: string, body: string, until: AbortSignal): Promise<AsyncIterable<unknown> | undefined> {
    return this.#request({ path, body, accept: NDJSON, until }, async (response) => jsonLines(response));
  }

  parse<T>(value: unknown, schema: z.ZodType<T>): T {
    const { data, error } = schema.safeParse(value);
    if (error)
      throw new Refusal(t('{site} gave an answer that I do not understand.', { site: this.#name }), { cause: error });
    return data;
  }

  async #request<T>(
    request: SiteRequest,
    read: (response: Response, extendTimeout: () => void) => Promise<T>,
  ): Promise<T | undefined> {
    if (this.priority === 'member' && this.queue.length >= MAX_WAITING) {
      refuse(t('Many links are waiting for {site}. Try again in a minute.', { site: this.#name }));
    }
    return this.queue.run(this.priority, async () => {
      if (this.options.now() < this.pausedUntil) this.#refuseForNow();
      const done = new AbortController();
      const timer = setTimeout(() => done.abort(new Error('timed out')), this.options.timeoutMs);
      request.until?.throwIfAborted();
      request.until?.addEventListener('abort', () => done.abort(), { once: true });
      let staysOpen = false;
      try {
        const response = await this.#fetch(new URL(this.base.replace(/\/+$/, '') + request.path), request, done.signal);
        if (response.status === 404 || response.status === 410) return undefined;
        this.#checkStatus(response, request);
        staysOpen = request.until !== undefined;
        return await read(response, () => timer.refresh());
      } catch (cause) {
        if (cause instanceof Refusal) throw cause;
        throw new Refusal(
          t('{site} is not answering properly just now. Try again in a few minutes.', { site: this.#name }),
          { cause },
        );
      } finally {
        clearTimeout(timer);
        // Hangs up on any body that was left unread.
        if (!staysOpen) done.abort();
      }
    });
  }

  async #fetch(url: URL, request: SiteRequest, signal: AbortSignal, redirects = 0): Promise<Response> {
    const { accept = 'application/json', body, etag } = request;
    const headers = { accept, 'user-agent': this.options.userAgent, ...(etag && { 'if-none-match': etag }) };
    const method = body === undefined ? 'GET' : 'POST';
    const response = await fetch(url, { method, headers, body, signal, redirect: 'manual' });
    const location = response.status >= 300 && response.status < 400 && response.headers.get('location');
    if (!location) return response;
    await response.body?.cancel();
    const next = new URL(location, url);
    if (next.origin !== url.origin || redirects >= MAX_REDIRECTS) throw new Error(`redirected to ${next.origin}`);
    return this.#fetch(next, request, signal, redirects + 1);
  }

  #checkStatus({ status, headers }: Response, { etag }: SiteRequest): void {
    if (status === 429) {
      const asked = Number(headers.get('retry-after')) * 1000 || 0;
      this.queue.pausedUntil = this.options.now() + Math.min(HOUR, Math.max(MINUTE, asked));
      this.#refuseForNow();
    }
    if (status === 403) {
      const message = t("{site} turned me away. Ask the bot's host to check the setting {setting}.", {
        site: this.#name,
        setting: code('SITE_CONTACT'),
      });
      throw new Refusal(message, { cause: new Error('status 403') });
    }
    const isUnchanged = status === 304 && etag !== undefined;
    if (status !== 200 && !isUnchanged) throw new Error(`status ${status}`);
  }

  async #json<T>({ body }: Response, schema: z.ZodType<T>): Promise<T> {
    const chunks: Uint8Array[] = [];
    let received = 0;
    for await (const chunk of body ?? []) {
      received += chunk.length;
      if (received > MAX_BYTES) refuse(t('{site} sent more than I can read, over 10 MiB.', { site: this.#name }));
      chunks.push(chunk);
    }
    return this.parse(JSON.parse(Buffer.concat(chunks).toString()), schema);
  }

  #refuseForNow(): never {
    const minutes = Math.max(1, Math.ceil((this.pausedUntil - this.options.now()) / MINUTE));
    refuse(
      t('{site} has asked me to slow down. Try again in {minutes, plural, one {a minute} other {# minutes}}.', {
        site: this.#name,
        minutes,
      }),
    );
  }
}

/** Empty lines only keep a connection alive. */
async function* jsonLines({ body }: Response): AsyncGenerator<unknown> {
  let rest = '';
  for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) {
    const lines = (rest + text).split('\n');
    rest = lines.pop() ?? '';
    if (rest.length > MAX_LINE_LENGTH) throw new Error('a line is too long');
    for (const line of lines) if (line.trim()) yield JSON.parse(line);
  }
  if (rest.trim()) yield JSON.parse(rest);
}
