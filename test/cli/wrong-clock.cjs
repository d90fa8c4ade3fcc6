// Preloaded into the program: its clock is off by the milliseconds in the file `clock`, which may change as it runs.
const { readFileSync } = require('node:fs');

const RightDate = Date;
const now = () => RightDate.now() + Number(readFileSync('clock', 'utf8'));
globalThis.Date = new Proxy(RightDate, {
  construct: (target, args, newTarget) => Reflect.construct(target, args.length ? args : [now()], newTarget),
  get: (target, name) => (name === 'now' ? now : target[name]),
});
