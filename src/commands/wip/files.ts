import type { Command } from '../core/command.js';

export const commands: Command[] = [];
