import { Argument, type Command, Option } from 'commander';
import { withFileOptions } from './file-options.js';

const withPlace = (command: Command): Command =>
  command
    .option('--server <id>', 'the Discord server, if the data has several; "local" for a club without Discord')
    .option('--ladder <name>', "which ladder, if not the server's first");

/** Declares `import` and `export`, whose code is loaded only when they run. */
export function addTransferCommands(program: Command): void {
  withFileOptions(withPlace(program.command('import')))
    .description('bring a file of games, a member list, or an export of everything, into a ladder; stop the bot first')
    .argument('<file>', 'CSV, xlsx, PGN or TRF, or an export of everything')
    .addOption(new Option('--players <whose>', 'whose games to take').choices(['all', 'members']))
    .addOption(
      new Option('--changed <way>', 'what a row does that was changed since an earlier import').choices([
        'correct',
        'add',
      ]),
    )
    .addOption(
      new Option('--ratings <use>', 'what the ratings that come with the games are for').choices(['odds', 'seeds']),
    )
    .option('--yes', 'import without asking')
    .action(async (file, flags) => (await import('./transfer.js')).importFile(file, flags));

  withPlace(program.command('export'))
    .description('write a ladder to a file of any size, also while the bot runs')
    .addArgument(new Argument('<what>').choices(['games', 'standings', 'pgn', 'site', 'everything']))
    .argument('<file>', 'a file that does not exist yet; for site, a new or empty folder')
    .action(async (what, file, flags) => {
      if (what === 'site') return (await import('./export-site.js')).exportSite(file, flags);
      return (await import('./transfer.js')).exportFile(what, file, flags);
    });
}
