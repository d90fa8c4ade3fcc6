// A row that lets a moderator's command on one ladder know that another has a notice, without opening that one.
import type { Database } from './database.js';
import { type Address, pathOf } from './journal.js';

export const flagOf = (address: Address): string => `${pathOf(address)}/untold`;

export const flagUntold = (database: Database, address: Address): Promise<void> =>
  database.set([{ key: flagOf(address), value: true }]);
