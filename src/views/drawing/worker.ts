// What the drawing thread can do.
export { paintBracket as bracket } from './bracket.js';
export { paintChart as chart } from './chart.js';
export { paintSeason as season } from './season.js';
export { paintTable as table } from './table.js';
