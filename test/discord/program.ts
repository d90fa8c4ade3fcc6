import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { until } from './stand-in.js';

const MAIN = fileURLToPath(new URL('../../dist/main.js', import.meta.url));

/** Runs the built program in `folder`, where it keeps its data. It sees none of this machine's settings. */
export function run(args, folder, env = {}, log = 'pipe') {
  const child = spawn(process.execPath, [MAIN, ...args], { cwd: folder, env, stdio: ['pipe', 'pipe', log] });
  const program = {
    child,
    output: '',
    /** The exit status, or null after a kill. */
    ended: once(child, 'close').then(([status]) => status),
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return program.ended;
    },
  };
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text) => {
      program.output += text;
    });
  }
  return program;
}

export function launchBot(discord, folder, env = {}, log = undefined) {
  const { token, apiUrl } = discord;
  const standIns = { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, LICHESS_URL: apiUrl, CHESSCOM_URL: apiUrl };
  return run(['start'], folder, { ...standIns, ...env }, log);
}

export const startBot = (discord, ...how) => untilRunning(discord, launchBot(discord, ...how));

export async function untilRunning(discord, bot) {
  await until(() => {
    if (bot.child.exitCode !== null) throw new Error(`The bot ended: ${bot.output}`);
    return bot.output.includes('is running') && discord.commands.length;
  });
  return bot;
}
