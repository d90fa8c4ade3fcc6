// What the drawing thread can do.
export { paintChart as chart } from './chart.js';
export { paintTable as table } from './table.js';
