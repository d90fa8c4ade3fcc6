import type { Command } from '../core/command.js';
import { explain } from '../explain.js';
import { rules } from '../ladder/rules.js';
import { seed } from '../player/seed.js';
import { profile } from '../profile.js';
import { crosstable } from '../stats/crosstable.js';
import { inflation } from '../stats/inflation.js';
import { performance } from '../stats/performance.js';
import { relative } from '../stats/relative.js';
import { reliability } from '../stats/reliability.js';

export const commands: Command[] = [
  profile,
  explain,
  performance,
  inflation,
  relative,
  reliability,
  crosstable,
  rules,
  seed,
];
