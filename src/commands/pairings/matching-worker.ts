import { parentPort, workerData } from 'node:worker_threads';
import { pairField } from '../../ladder/competitions/rounds.js';

parentPort?.postMessage(pairField(workerData));
