import type { Command } from '../core/command.js';
import { odds } from '../odds.js';

export const commands: Command[] = [odds];
