// What a pairing thread can be asked for.
export { pairSwiss } from '../engine/pairing/dutch.js';
export { pairKeizer } from '../engine/pairing/keizer.js';
export { pairField } from '../ladder/competitions/rounds.js';
