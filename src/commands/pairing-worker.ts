// What a pairing thread can be asked for.
export * from '../ladder/competitions/tournaments/pairers.js';
