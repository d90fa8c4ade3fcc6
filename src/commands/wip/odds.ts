import type { Command } from '../core/command.js';
import { tune } from '../ladder/tune.js';
import { odds } from '../odds.js';
import { forecast } from '../stats/forecast.js';

export const commands: Command[] = [odds, forecast, tune];
