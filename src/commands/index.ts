import { type Text, t } from '../text/text.js';
import { claim } from './account/claim.js';
import { exportAccount } from './account/export.js';
import { forget } from './account/forget.js';
import { linkAccount } from './account/link.js';
import { challenge } from './challenge.js';
import type { Audience, Command, SlashCommand } from './core/command.js';
import { explain } from './explain.js';
import { auditGames } from './game/audit.js';
import { correct, restore, voidCommand } from './game/correct.js';
import { log } from './game/log.js';
import { pending } from './game/pending.js';
import { record } from './game/record.js';
import { games } from './games.js';
import { help } from './help.js';
import { ownInitials, playerInitials } from './initials.js';
import { create } from './ladder/create.js';
import { deleteLadder } from './ladder/delete.js';
import { exportCommand } from './ladder/export.js';
import { follow } from './ladder/follow.js';
import { importCommand, template } from './ladder/import.js';
import { panel } from './ladder/panel.js';
import { publish } from './ladder/publish.js';
import { rules } from './ladder/rules.js';
import { settings } from './ladder/settings.js';
import { tuneCommand } from './ladder/tune.js';
import { unimport } from './ladder/unimport.js';
import { odds } from './odds.js';
import { pairings } from './pairings/pairings.js';
import { forgetSomeone } from './player/forget.js';
import { link, merge, unlink } from './player/merge.js';
import { reinstatePlayer } from './player/reinstate.js';
import { rename } from './player/rename.js';
import { seed } from './player/seed.js';
import { suspendPlayer } from './player/suspend.js';
import { profile } from './profile.js';
import { report } from './report.js';
import { end } from './season/end.js';
import { reset, undoReset } from './season/reset.js';
import { standingsCommand } from './standings.js';
import { champions } from './stats/champions.js';
import { crosstableCommand } from './stats/crosstable.js';
import { forecast } from './stats/forecast.js';
import { inflationCommand } from './stats/inflation.js';
import { performance } from './stats/performance.js';
import { relative } from './stats/relative.js';
import { reliabilityCommand } from './stats/reliability.js';
import { submit } from './submit/submit.js';
import { createTournament } from './tournament/create.js';
import { showTournament } from './tournament/show.js';
import { undo } from './undo.js';
import { previewWeekly, setWeekly, stopWeekly } from './weekly/schedule.js';

const alone = (command: Command): SlashCommand => ({
  name: command.name,
  help: command.help,
  audience: 'members',
  commands: [command],
});

function group(name: string, audience: Audience, help: Text, commands: Command[]): SlashCommand {
  // In another group, it would get that group's audience.
  const stray = commands.find((command) => !command.name.startsWith(`${name} `));
  if (stray) throw new Error(`/${stray.name} is listed under /${name}`);
  return { name, help, audience, commands };
}

export const SLASH_COMMANDS: SlashCommand[] = [
  ...[report, submit, undo, odds, standingsCommand, profile, games, explain, challenge, pairings, help].map(alone),
  group('tournament', 'members', t('Tournaments and their tables'), [createTournament, showTournament]),
  group('stats', 'members', t('Analyses of the games'), [
    performance,
    inflationCommand,
    relative,
    reliabilityCommand,
    crosstableCommand,
    forecast,
    champions,
  ]),
  group('account', 'members', t('Your old name, site accounts and data'), [
    claim,
    linkAccount,
    exportAccount,
    ownInitials,
    forget,
  ]),
  group('game', 'moderators', t('Enter and fix games'), [
    record,
    correct,
    voidCommand,
    restore,
    pending,
    log,
    auditGames,
  ]),
  group('season', 'moderators', t('Start and end seasons'), [reset, end, undoReset]),
  group('ladder', 'moderators', t('Set up ladders, their rules and their files'), [
    create,
    settings,
    rules,
    tuneCommand,
    importCommand,
    template,
    unimport,
    exportCommand,
    follow,
    panel,
    publish,
    deleteLadder,
  ]),
  group('player', 'moderators', t('Manage players'), [
    seed,
    link,
    merge,
    unlink,
    rename,
    suspendPlayer,
    reinstatePlayer,
    playerInitials,
    forgetSomeone,
  ]),
  group('weekly', 'moderators', t('The weekly post'), [setWeekly, previewWeekly, stopWeekly]),
];
