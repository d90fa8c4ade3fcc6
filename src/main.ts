#!/usr/bin/env node
import { createRequire } from 'node:module';
import { program } from 'commander';
import { withFileOptions } from './cli/file-options.js';
import { hideSecrets } from './cli/secrets.js';
import { addTransferCommands } from './cli/transfer-commands.js';
import { Refusal } from './ladder/refusal.js';

const { version, description } = createRequire(import.meta.url)('../package.json');

program.name('club-ladder').description(description).version(version).showHelpAfterError('(--help lists the options)');
program.addHelpText('after', '\nSettings come from the environment or from .env; .env.example describes them.');

// Each subcommand loads only what it needs, so that all of them start quickly.
program
  .command('start')
  .description('run the bot')
  .action(async () => (await import('./cli/start.js')).start());

program
  .command('demo')
  .description('try the commands on a simulated club, without a token')
  .action(async () => (await import('./cli/demo.js')).demo());

program
  .command('chat')
  .description('run the commands in this terminal, on the real data')
  .option('--server <id>', 'the Discord server, if the data has several; "local" for a club without Discord')
  .option('--channel <id>', 'act as if in this channel')
  .action(async (options) => (await import('./cli/chat.js')).chat(options));

withFileOptions(program.command('rate <file>'))
  .description('rate a file of games (CSV, xlsx, PGN or TRF)')
  .option('--rules <name>', 'club (the default), classic, fide, belgium, knsb, pauli or glicko')
  .option('--json', 'print JSON, unrounded')
  .action(async (file, options) => (await import('./cli/rate.js')).rate(file, options));

withFileOptions(program.command('backtest <file>'))
  .description('score the odds on a file of games, beside plain Elo and Pauli')
  .option('--forecasts', 'print the odds given before each game, as CSV')
  .action(async (file, options) => (await import('./cli/backtest.js')).backtest(file, options));

program
  .command('pair <file>')
  .description("pair the next round of a Swiss tournament (TRF) by FIDE's Dutch system")
  .option('--table', 'print the table with its tie-breaks instead, as CSV')
  .action(async (file, options) => (await import('./cli/pair.js')).pair(file, options));

addTransferCommands(program);

program
  .command('backup [file]')
  .description("copy the data, also while the bot runs; without a file, make today's daily backup")
  .option('--server <id>', 'only this Discord server')
  .action(async (file, options) => (await import('./cli/host/backup.js')).backup(file, options));

program
  .command('restore <file>')
  .description('check a backup and put it in place, keeping what it replaces; stop the bot first')
  .option('--server <id>', 'only this Discord server')
  .option('--allow-damaged', 'go on even if a ladder in the backup cannot be read')
  .action(async (file, options) => (await import('./cli/host/restore.js')).restoreCommand(file, options));

program
  .command('doctor')
  .description('check the settings, the data, the token and the permissions, also while the bot runs')
  .option('--server <id>', 'only this Discord server')
  .action(async (options) => (await import('./cli/host/doctor.js')).doctor(options));

program
  .command('erase <server>')
  .description('erase all that is stored about a Discord server, or about one member of it')
  .option('--member <id>', 'erase only this member, as /account forget does')
  .option('--yes', 'really erase; without it, only say what would go')
  .action(async (server, options) => (await import('./cli/host/erase.js')).erase(server, options));

function describe(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  return String(error instanceof Error ? error.stack : error);
}

function fail(error: unknown): void {
  console.error(hideSecrets(describe(error)));
  process.exitCode = 1;
}

process.on('uncaughtException', (error) => {
  fail(error);
  process.exit();
});
// A reader such as `head` may stop listening early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(error);
});

await program.parseAsync().catch(fail);
// Libraries leave timers and sockets behind, so the exit is explicit, once the output has drained.
process.stdout.write('', () => process.stderr.write('', () => process.exit()));
