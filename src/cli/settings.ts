import { readFileSync } from 'node:fs';
import chardet from 'chardet';
import dotenv from 'dotenv';
import { distance } from 'fastest-levenshtein';
import iconv from 'iconv-lite';
import { z } from 'zod';
import { refuse } from '../ladder/refusal.js';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

const webAddress = (example: string): z.ZodURL => z.url({ protocol: /^https?$/, error: `must look like ${example}` });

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
  BACKUP_DIR: z.string().optional(),
  BACKUP_KEEP: z
    .string()
    .regex(/^\d{1,4}$/, 'must be a whole number, or 0 for no daily backups')
    .transform(Number)
    .default(7),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
});

export type Settings = z.infer<typeof schema>;

const NAMES = Object.keys(schema.shape);

/** The environment wins over the file. An empty value counts as none. */
export function readSettings(environment: NodeJS.ProcessEnv = process.env, file = '.env'): Settings {
  const saved = readEnvFile(file);
  const given = NAMES.map((name) => [name, environment[name]?.trim() || saved[name]?.trim() || undefined]);
  const parsed = schema.safeParse(Object.fromEntries(given));
  return (
    parsed.data ?? refuse(parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join('\n'))
  );
}

function readEnvFile(file: string): Record<string, string> {
  const text = readText(file);
  const saved = dotenv.parse(text);
  // dotenv skips what it cannot read, and a skipped DATABASE_URL would quietly open an empty ladder.
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const written = /^\W*(?:(?:export|set|env)\W+)?([\w-]+)/i.exec(line)?.[1];
    if (!written || /^\s*[#;]/.test(line)) continue;
    const meant = NAMES.includes(written) ? written : NAMES.find((name) => distance(name, written.toUpperCase()) <= 2);
    if (meant && (meant !== written || !(meant in dotenv.parse(line)))) {
      refuse(`Line ${index + 1} of ${file} is not understood. Write it as ${meant}=value.`);
    }
  }
  return saved;
}

function readText(file: string): string {
  try {
    const bytes = readFileSync(file);
    return iconv.decode(bytes, chardet.detect(bytes) ?? 'utf8');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return code === 'ENOENT' ? '' : refuse(`Cannot read ${file}: ${message}`);
  }
}
