// The web door. It only reads, and only what a moderator has published.

import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import { readAssets } from '../html/assets.js';
import { type FileMaker, makerOf, versusMaker } from '../html/files.js';
import { PATHS } from '../html/paths.js';
import { refuse } from '../ladder/refusal.js';
import type { Store } from '../storage/store.js';
import { Addresses } from './addresses.js';
import { Busy, PageCache } from './page-cache.js';
import { type ReadyFile, readyFile, sendFile, sendStatus } from './responses.js';

/** `/KEY/NAME?QUERY`. A proxy may leave its own folders in front. */
const ADDRESS = /^(?:\/[\w.~-]+)*?\/([\da-f]{32})(?:\/([\w.-]{0,40}))?(?:\?(.*))?$/;
const PLAYER_NUMBER = /^[1-9]\d{0,5}$/;
const ROBOTS = 'User-agent: *\nDisallow: /\n';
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
  readonly #http = createServer({ headersTimeout: TIMEOUT_MS, requestTimeout: TIMEOUT_MS }, (request, response) => {
    this.#answer(request, response).catch((error) => this.#fail(response, error));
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

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = '' } = request;
    if (method !== 'GET' && method !== 'HEAD') return sendStatus(response, 405, { allow: 'GET, HEAD' });
    if (url === '/robots.txt') return void response.writeHead(200, { 'content-type': 'text/plain' }).end(ROBOTS);
    const [, key, path, query = ''] = ADDRESS.exec(url) ?? [];
    const published = key && (await this.#addresses.find(key));
    if (!published) return sendStatus(response, 404);
    // The pages' links are relative to the folder.
    if (path === undefined) return sendStatus(response, 308, { location: `${key}/` });
    const name = path || PATHS.standings;
    const asset = this.#assets.get(name);
    if (asset) return sendFile(request, response, asset);
    const page = pageFor(name, query);
    if (typeof page === 'number') return sendStatus(response, page);
    const file = await this.#pages.get({ ...published, name, ...page });
    return file ? sendFile(request, response, file) : sendStatus(response, 404);
  }

  #fail(response: ServerResponse, error: unknown): void {
    const isBusy = error instanceof Busy;
    // Without the address, which is a secret.
    if (!isBusy) this.services.log.error({ err: error }, 'a web page failed');
    sendStatus(response, isBusy ? 503 : 500, { 'retry-after': '5' });
  }
}

/** Or the status that refuses it. Other parameters are ignored, since sites add their own to a link. */
function pageFor(name: string, query: string): { make: FileMaker; query: string } | 400 | 404 {
  const make = makerOf(name);
  if (!make) return 404;
  if (name !== PATHS.headToHead) return { make, query: '' };
  const parameters = new URLSearchParams(query);
  const one = parameters.get('a');
  const other = parameters.get('b');
  if (one === null && other === null) return { make, query: '' };
  if (!PLAYER_NUMBER.test(one ?? '') || !PLAYER_NUMBER.test(other ?? '')) return 400;
  return { make: versusMaker([Number(one) - 1, Number(other) - 1]), query: `${one} ${other}` };
}
