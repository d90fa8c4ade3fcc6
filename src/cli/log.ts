import pino, { type DestinationStream, type Logger } from 'pino';
import { hideSecrets } from './secrets.js';
import type { HostSettings } from './settings.js';

const ERROR_LEVEL = 50;

/** For the monitor. */
export const logged = { errors: 0 };

/** One JSON object a line, on stderr. */
export function createLog(
  { LOG_LEVEL }: Pick<HostSettings, 'LOG_LEVEL'>,
  // A log on a full disk must not take the answers down with it.
  destination: DestinationStream = process.stderr.on('error', () => {}),
): Logger {
  return pino(
    {
      level: LOG_LEVEL,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describe, error: describe },
      hooks: {
        streamWrite: hideSecrets,
        logMethod(values, write, level) {
          if (level >= ERROR_LEVEL) logged.errors++;
          write.apply(this, values);
        },
      },
    },
    destination,
  );
}

/** Only chosen fields: libraries hang whole requests, files and connections on their errors. */
function describe(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, cause, code, status, method, url } = error as Error & Record<string, unknown>;
  const described = { name, message, code, status, method, url, stack };
  return cause && depth < 3 ? { ...described, cause: describe(cause, depth + 1) } : described;
}
