import type { Command } from '../core/command.js';
import { exportCommand } from '../ladder/export.js';
import { importCommand, template } from '../ladder/import.js';
import { unimport } from '../ladder/unimport.js';

export const commands: Command[] = [importCommand, exportCommand, unimport, template];
