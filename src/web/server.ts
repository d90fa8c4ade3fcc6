// The web door. It only reads, and only what a moderator has published.

import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import { readAssets } from '../html/assets.js';
import { type FileMaker, makerOf, versusMaker } from '../html/files.js';
import { PATHS } from '../html/paths.js';
import { refuse } from '../ladder/refusal.js';
import type { Store } from '../storage/store.js';
import { Addresses } from './addresses.js';
import { Busy, PageCache, type Wanted } from './page-cache.js';
import { type HttpStatus, type ReadyFile, readyFile, send, type WebAnswer } from './responses.js';

/** `/KEY/NAME?QUERY`. A proxy may leave its own folders in front. */
const ADDRESS = /^(?:\/[\w.~-]+)*?\/([\da-f]{32})(?:\/([\w.-]{0,40}))?(?:\?(.*))?$/;
const PLAYER_NUMBER = /^[1-9]\d{0,5}$/;
const ROBOTS = 'User-agent: *\nDisallow: /\n';
const NOT_FOUND: HttpStatus = { status: 404 };
const TIMEOUT_MS = 10_000;
const MOST_CONNECTIONS = 1000;

export interface WebServices {
  now(): number;
  log: Logger;
}

export class WebServer {
  readonly #addresses: Addresses;
  readonly #pages: PageCache;
  readonly #assets = new Map<string, ReadyFile>();
  #robots: ReadyFile | undefined;
  readonly #http = createServer({ headersTimeout: TIMEOUT_MS, requestTimeout: TIMEOUT_MS }, (request, response) => {
    const answer = this.#answer(request);
    if (answer instanceof Promise) void answer.then((made) => send(request, response, made));
    else send(request, response, answer);
  });

  constructor(
    store: Store,
    private readonly services: WebServices,
  ) {
    this.#addresses = new Addresses(store);
    this.#pages = new PageCache(store, () => services.now());
    // Each takes a file descriptor, which the database and Discord need too.
    this.#http.maxConnections = MOST_CONNECTIONS;
  }

  /** Gives the port, which is any free one for 0. */
  async listen(host: string, port: number): Promise<number> {
    for (const [name, contents] of await readAssets()) this.#assets.set(name, await readyFile(name, contents));
    this.#robots = await readyFile('robots.txt', ROBOTS);
    await this.#addresses.load();
    await once(this.#http.listen(port, host), 'listening').catch(({ code }) =>
      refuse(`Cannot listen on ${host}, port ${port} (${code}). Check WEB_HOST and WEB_PORT.`),
    );
    return (this.#http.address() as AddressInfo).port;
  }

  close(): void {
    this.#http.close();
    this.#http.closeAllConnections();
  }

  /** Only a page that has to be made is a promise: awaiting would slow every cached answer. */
  #answer({ method, url = '' }: IncomingMessage): WebAnswer | Promise<WebAnswer> {
    if (method !== 'GET' && method !== 'HEAD') return { status: 405, headers: { allow: 'GET, HEAD' } };
    if (url === '/robots.txt') return this.#robots ?? NOT_FOUND;
    const [, key = '', path, query = ''] = ADDRESS.exec(url) ?? [];
    const published = this.#addresses.find(key);
    if (!published) return NOT_FOUND;
    // The pages' links are relative to the folder.
    if (path === undefined) return { status: 308, headers: { location: `${key}/` } };
    const name = path || PATHS.standings;
    const asset = this.#assets.get(name);
    if (asset) return asset;
    const page = pageFor(name, query);
    if ('status' in page) return page;
    const wanted = { published, name, query: page.query, make: page.make };
    const kept = this.#pages.kept(wanted);
    return kept ? (kept.file ?? NOT_FOUND) : this.#make(wanted);
  }

  async #make(wanted: Wanted): Promise<WebAnswer> {
    try {
      return (await this.#pages.make(wanted)) ?? NOT_FOUND;
    } catch (error) {
      if (error instanceof Busy) return { status: 503, headers: { 'retry-after': '5' } };
      // Without the address, which is a secret.
      this.services.log.error({ err: error, server: wanted.published.server, page: wanted.name }, 'a web page failed');
      return { status: 500 };
    }
  }
}

/** Or the status that refuses it. Other parameters are ignored, since sites add their own to a link. */
function pageFor(name: string, query: string): { make: FileMaker; query: string } | HttpStatus {
  const make = makerOf(name);
  if (!make) return NOT_FOUND;
  if (name !== PATHS.headToHead) return { make, query: '' };
  const parameters = new URLSearchParams(query);
  const one = parameters.get('a');
  const other = parameters.get('b');
  if (one === null && other === null) return { make, query: '' };
  if (!PLAYER_NUMBER.test(one ?? '') || !PLAYER_NUMBER.test(other ?? '')) return { status: 400 };
  return { make: versusMaker([Number(one) - 1, Number(other) - 1]), query: `${one} ${other}` };
}
