import { linkAccount } from '../account/link.js';
import type { Command } from '../core/command.js';
import { create } from '../ladder/create.js';
import { deleteLadder } from '../ladder/delete.js';
import { settings } from '../ladder/settings.js';
import { submit } from '../submit/submit.js';

export const commands: Command[] = [submit, linkAccount, create, settings, deleteLadder];
