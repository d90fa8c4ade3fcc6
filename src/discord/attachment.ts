import type { APIAttachment } from 'discord.js';
import type { Attachment } from '../commands/core/request.js';
import { Refusal, refuse } from '../ladder/refusal.js';
import { code, t } from '../text/text.js';

const MAX_BYTES = 10 * 2 ** 20;
const TIMEOUT_MS = 30_000;
const TOO_LARGE = t('That file is over 10 MiB. Split it, or ask whoever hosts the bot to use {command}.', {
  command: code('club-ladder import'),
});

/** The address is signed and expires, so it lives no longer than the command that brought it. */
export function toAttachment({ filename, size, url }: APIAttachment): Attachment {
  const read = async (): Promise<Buffer> => {
    if (size > MAX_BYTES) refuse(TOO_LARGE);
    return download(url).catch((cause: unknown) => {
      if (cause instanceof Refusal) throw cause;
      throw new Refusal(t('I could not download that file from Discord. Attach it again.'), { cause });
    });
  };
  return { name: filename, size, read };
}

async function download(url: string): Promise<Buffer> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok || !response.body) throw new Error(`Discord answered ${response.status}`);
  const chunks: Uint8Array[] = [];
  let received = 0;
  for await (const chunk of response.body) {
    received += chunk.length;
    if (received > MAX_BYTES) refuse(TOO_LARGE);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
