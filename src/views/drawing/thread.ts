// Pictures are drawn in a thread of their own, as one takes longer than many commands.
import { createRequire } from 'node:module';
import { Piscina } from 'piscina';
import { giveWay, inServersTurn } from '../../paced.js';
import type * as painters from './worker.js';

type Kind = keyof typeof painters;

let pool: Piscina | undefined;

/** Only those being drawn: a finished picture may hold the name of someone who is then forgotten. */
const underWay = new Map<string, Promise<Buffer>>();

function newPool(): Piscina {
  return new Piscina({
    filename: createRequire(import.meta.url).resolve('#dist/views/drawing/worker.js'),
    execArgv: [],
    minThreads: 1,
    maxThreads: 1,
    // A thread that blocks between tasks never frees its canvases.
    atomics: 'disabled',
    // On a small machine, answers come before pictures.
    niceIncrement: 10,
  });
}

/** Gives a PNG. Whoever asks for the same picture meanwhile shares it. */
export function draw<K extends Kind>(kind: K, spec: Parameters<(typeof painters)[K]>[0]): Promise<Buffer> {
  const key = JSON.stringify([kind, spec]);
  const shared = underWay.get(key);
  if (shared) return shared.finally(giveWay);
  const drawing = inServersTurn('pictures', async () => {
    pool ??= newPool();
    return Buffer.from(await pool.run(spec, { name: kind }));
  });
  underWay.set(key, drawing);
  return drawing.finally(() => underWay.delete(key));
}
