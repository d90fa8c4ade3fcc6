// A file's games on their way from the reader's thread to a draft. In one piece, copying them would stall the main thread.

import { deflateSync, inflateSync } from 'node:zlib';
import { chunks } from '../engine/lists.js';
import type { Work } from '../engine/work.js';
import type { IncomingGame } from '../ladder/imports/known-games.js';

const GAMES_A_PAGE = 1000;

/** Pages of compressed JSON, in base64. */
export function packGames(games: readonly IncomingGame[]): string[] {
  return Array.from(chunks(games, GAMES_A_PAGE), (page) =>
    deflateSync(JSON.stringify(page), { level: 3 }).toString('base64'),
  );
}

export function* unpackGames(pages: readonly string[]): Work<IncomingGame[]> {
  const games: IncomingGame[] = [];
  for (const page of pages) {
    games.push(...JSON.parse(inflateSync(Buffer.from(page, 'base64')).toString()));
    yield;
  }
  return games;
}
