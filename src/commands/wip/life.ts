import { challenge } from '../challenge.js';
import type { Command } from '../core/command.js';
import { pairings } from '../pairings.js';
import { end } from '../season/end.js';
import { champions } from '../stats/champions.js';

export const commands: Command[] = [challenge, pairings, end, champions];
