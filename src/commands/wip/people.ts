import { claim } from '../account/claim.js';
import { exportAccount } from '../account/export.js';
import { forget } from '../account/forget.js';
import type { Command } from '../core/command.js';
import { auditGames } from '../game/audit.js';
import { forgetSomeone } from '../player/forget.js';
import { link, merge, unlink } from '../player/merge.js';
import { rename } from '../player/rename.js';
import { reinstatePlayer, suspendPlayer } from '../player/suspend.js';

export const commands: Command[] = [
  ...[claim, exportAccount, forget, auditGames],
  ...[link, merge, unlink, rename, suspendPlayer, reinstatePlayer, forgetSomeone],
];
