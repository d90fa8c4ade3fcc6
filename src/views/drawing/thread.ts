// Pictures are drawn in a thread of their own, as one takes longer than many commands.
import { giveWay, inServersTurn, threadPool } from '../../paced.js';
import type * as painters from './worker.js';

type Kind = keyof typeof painters;

const pool = threadPool<unknown, Uint8Array>('views/drawing/worker.js', {
  minThreads: 1,
  maxThreads: 1,
  // On a small machine, answers come before pictures.
  niceIncrement: 10,
});

/** Only those being drawn: a finished picture may hold the name of someone who is then forgotten. */
const underWay = new Map<string, Promise<Buffer>>();

/** Gives a PNG. Whoever asks for the same picture meanwhile shares it. */
export function draw<K extends Kind>(
  server: string,
  kind: K,
  spec: Parameters<(typeof painters)[K]>[0],
): Promise<Buffer> {
  const key = JSON.stringify([kind, spec]);
  const shared = underWay.get(key);
  if (shared) return shared.finally(() => giveWay(server));
  const drawing = inServersTurn(server, 'pictures', async () => Buffer.from(await pool().run(spec, { name: kind })));
  underWay.set(key, drawing);
  return drawing.finally(() => underWay.delete(key));
}
