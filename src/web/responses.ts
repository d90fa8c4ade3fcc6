// A file made ready to send, and the headers that go with every answer.
import { createHash } from 'node:crypto';
import { type IncomingMessage, type OutgoingHttpHeaders, type ServerResponse, STATUS_CODES } from 'node:http';
import { extname } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { CONTENT_POLICY } from '../html/layout.js';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
};

const ALWAYS: OutgoingHttpHeaders = {
  // A browser must ask each time, or it could go on showing someone who is forgotten.
  'cache-control': 'private, no-cache',
  // The address is the secret.
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'x-robots-tag': 'noindex, nofollow',
};

interface Variant {
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

export interface ReadyFile {
  etag: string;
  plain: Variant;
  gzipped: Variant;
}

const compress = promisify(gzip);

export async function readyFile(name: string, contents: string): Promise<ReadyFile> {
  const body = Buffer.from(contents);
  const packed = await compress(body);
  const etag = `W/"${createHash('sha256').update(packed).digest('base64url').slice(0, 22)}"`;
  const mayBeFramed = name.endsWith('-embed.html');
  const headers = {
    ...ALWAYS,
    'content-type': TYPES[extname(name)],
    'content-security-policy': mayBeFramed ? CONTENT_POLICY : `${CONTENT_POLICY}; frame-ancestors 'none'`,
    ...(name.endsWith('.json') && { 'access-control-allow-origin': '*' }),
    vary: 'accept-encoding',
    etag,
  };
  return {
    etag,
    plain: { headers: { ...headers, 'content-length': body.length }, body },
    gzipped: { headers: { ...headers, 'content-length': packed.length, 'content-encoding': 'gzip' }, body: packed },
  };
}

/** A refusal or a redirection. */
export interface HttpStatus {
  status: number;
  headers?: OutgoingHttpHeaders;
}

export type WebAnswer = ReadyFile | HttpStatus;

export function send(request: IncomingMessage, response: ServerResponse, answer: WebAnswer): void {
  if ('status' in answer) sendStatus(response, answer);
  else sendFile(request, response, answer);
}

function sendFile({ headers }: IncomingMessage, response: ServerResponse, file: ReadyFile): void {
  const variant = headers['accept-encoding']?.includes('gzip') ? file.gzipped : file.plain;
  if (headers['if-none-match']?.includes(file.etag)) response.writeHead(304, variant.headers).end();
  else response.writeHead(200, variant.headers).end(variant.body);
}

/** It says nothing of any ladder, so it has no language either. */
function sendStatus(response: ServerResponse, { status, headers }: HttpStatus): void {
  response.writeHead(status, { ...ALWAYS, 'content-type': TYPES['.txt'], ...headers });
  response.end(`${status} ${STATUS_CODES[status]}\n`);
}
