import { parentPort, workerData } from 'node:worker_threads';
import { pairField } from '../../ladder/fixtures/rounds.js';

parentPort?.postMessage(pairField(workerData));
