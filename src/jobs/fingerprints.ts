import { fingerprintDue } from '../ladder/people/fingerprints.js';
import { dropFingerprints } from '../storage/erasure.js';
import { earliest, type Job } from './job.js';

/** Erases the hash of a forgotten member's account once it is no longer needed. */
export const fingerprints: Job = {
  name: 'fingerprints',
  due: (ladder) =>
    earliest([...ladder.erasures.fingerprints.values()].flat().map((player) => fingerprintDue(ladder, player))),
  run: ({ store, address, now }) => dropFingerprints(store, address, now),
};
