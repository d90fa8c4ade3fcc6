import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import dotenv from 'dotenv';
import { distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { refuse } from '../ladder/refusal.js';
import { MOST_SHARDS, type Shards } from '../shards.js';

export const NO_TOKEN =
  'DISCORD_TOKEN is not set. Put the bot’s token in the environment, or in a file named .env as DISCORD_TOKEN=…\n' +
  'To look around without one, run `club-ladder demo`.';

const NO_TILDE = 'cannot use ~. Write the whole path';
const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

const webAddress = (example: string): z.ZodURL => z.url({ protocol: /^https?$/, error: `must look like ${example}` });

const whole = (least: number, most: number, hint = ''): z.ZodType<number> => {
  const error = `must be a whole number from ${least} to ${most}${hint}`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .refine((number) => number >= least && number <= most, error);
};

// No message repeats a value: it may be a secret, even when put under the wrong name.
const schema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .refine(
      (token) => /^[\w-]+\.[\w-]+\.[\w-]+$/.test(token),
      'is not a bot token, which has three parts joined by dots. Copy it from the developer portal, under Bot → Reset Token',
    )
    .optional(),
  DATABASE_URL: z
    .string()
    .regex(
      /^(sqlite|postgres|postgresql):\/\/./,
      'must look like sqlite://data/ladder.sqlite or postgres://user@host/name',
    )
    .refine((url) => !url.startsWith('sqlite://~'), NO_TILDE)
    .refine(
      (url) => !url.startsWith('sqlite://:memory:'),
      'must name a file, or every game would be lost at the next stop',
    )
    .refine(
      // An address with no host leads to a socket.
      (url) => !url.startsWith('postgres') || URL.canParse(url.replace('@/', '@localhost/')),
      'is not a valid address. In its password, write # as %23, / as %2F and ? as %3F',
    )
    .default('sqlite://data/ladder.sqlite'),
  DISCORD_API_URL: webAddress('http://127.0.0.1:8080/api')
    .transform((url) => url.replace(/(\/v\d+)?\/*$/, ''))
    .optional(),
  LICHESS_URL: webAddress('https://lichess.org').default('https://lichess.org'),
  CHESSCOM_URL: webAddress('https://api.chess.com').default('https://api.chess.com'),
  SITE_CONTACT: z
    .string()
    .regex(/^[ -~]{1,100}$/, 'must be an email address or a username, in plain ASCII')
    .optional(),
  BACKUP_DIR: z.string().regex(/^[^~]/, NO_TILDE).optional(),
  BACKUP_KEEP: whole(0, 9999, ', where 0 turns daily backups off').default(7),
  MONITOR_PORT: whole(1, 65_535).optional(),
  MONITOR_HOST: z.string().default('127.0.0.1'),
  WEB_PORT: whole(1, 65_535).optional(),
  WEB_HOST: z.string().default('127.0.0.1'),
  WEB_URL: webAddress('https://ladder.example.org')
    .regex(
      /^https?:\/\/[^/?#@\s]+(\/[\w.~-]+)*\/*$/i,
      'must be a host and at most a plain path, with no password, ? or #',
    )
    .max(300, 'is too long for a button')
    .optional(),
  SHARD_COUNT: whole(1, MOST_SHARDS).optional(),
  SHARD_IDS: z
    .string()
    .regex(/^\d+(-\d+)?( *, *\d+(-\d+)?)*$/, 'must look like 0-3 or 0,2')
    .optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
});

type Given = z.infer<typeof schema>;
export type HostSettings = Given & { shards: Shards | undefined; webUrl: string | undefined };

const NAMES = Object.keys(schema.shape);

/** The environment wins over the file. An empty value counts as none. */
export function readSettings(environment: NodeJS.ProcessEnv = process.env, file = '.env'): HostSettings {
  const saved = readEnvFile(file);
  const given = NAMES.map((name) => [name, environment[name]?.trim() || saved[name]?.trim() || undefined]);
  const parsed = schema.safeParse(Object.fromEntries(given));
  if (!parsed.success)
    refuse(parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join('\n'));
  return { ...parsed.data, shards: shardsOf(parsed.data), webUrl: webUrlOf(parsed.data) };
}

/** Where readers find the web pages, without a closing slash. */
function webUrlOf({ WEB_PORT, WEB_HOST, WEB_URL }: Given): string | undefined {
  if (WEB_PORT === undefined) return WEB_URL && refuse('WEB_URL needs WEB_PORT, the port on which to serve the pages.');
  if (WEB_URL) return new URL(WEB_URL).href.replace(/\/+$/, '');
  if (WEB_HOST !== '127.0.0.1') refuse('WEB_HOST needs WEB_URL, the address at which members will reach the pages.');
  return `http://${WEB_HOST}:${WEB_PORT}`;
}

function shardsOf({ SHARD_COUNT: count, SHARD_IDS, DATABASE_URL }: Given): Shards | undefined {
  if (count === undefined)
    return SHARD_IDS ? refuse('SHARD_IDS needs SHARD_COUNT, the number of shards in all.') : undefined;
  const ranges = (SHARD_IDS ?? `0-${count - 1}`).split(',').map((range) => {
    const [first = 0, last = first] = range.split('-').map(Number);
    if (first > last || last >= count) refuse(`SHARD_IDS must count upwards, and stay between 0 and ${count - 1}.`);
    return { first, last };
  });
  const ids = [...Array(count).keys()].filter((id) => ranges.some(({ first, last }) => first <= id && id <= last));
  if (ids.length < count && DATABASE_URL.startsWith('sqlite')) {
    refuse(
      'SHARD_IDS leaves shards to other processes, which cannot share a SQLite file. Use a postgres:// DATABASE_URL.',
    );
  }
  return { count, ids };
}

function readEnvFile(file: string): Record<string, string> {
  const text = readText(file);
  const saved = dotenv.parse(text);
  // dotenv skips what it cannot read, and a skipped DATABASE_URL would quietly open an empty ladder.
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const written = /^\W*(?:(?:export|set|env)\W+)?([\w-]+)/i.exec(line)?.[1];
    if (!written || /^\s*[#;]/.test(line)) continue;
    const meant = NAMES.includes(written) ? written : NAMES.find((name) => distance(name, written.toUpperCase()) <= 2);
    if (!meant) continue;
    const isRead = meant === written && meant in dotenv.parse(line);
    if (!isRead) refuse(`Line ${index + 1} of ${file} is not understood. Write it as ${meant}=value.`);
    if (saved[meant]?.includes('\ufffd')) refuse(`${meant} has a letter that cannot be read. Save ${file} as UTF-8.`);
  }
  return saved;
}

function readText(file: string): string {
  try {
    // UTF-8 or UTF-16, and no guess at another encoding: a wrong one would turn a path into a new, empty database.
    return legacyHookDecode(readFileSync(file));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return code === 'ENOENT' ? '' : refuse(`Cannot read ${file}: ${message}`);
  }
}
