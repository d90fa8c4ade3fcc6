#!/usr/bin/env node
import { createRequire } from 'node:module';
import { program } from 'commander';
import { hideSecrets } from './cli/secrets.js';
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

function fail(error: unknown): void {
  const told = error instanceof Refusal ? error.message : error instanceof Error ? error.stack : error;
  console.error(hideSecrets(String(told)));
  process.exitCode = 1;
}

process.on('uncaughtException', (error) => {
  fail(error);
  process.exit();
});
// A reader such as `head` may stop listening early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || fail(error));

await program.parseAsync().catch(fail);
// Libraries leave timers and sockets behind, so the exit is explicit, once the output has drained.
process.stdout.write('', () => process.stderr.write('', () => process.exit()));
