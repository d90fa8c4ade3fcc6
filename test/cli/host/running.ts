// The built program on a host, with a stand-in for Discord.
import { expect, onTestFinished } from 'vitest';
import { launchBot, run, untilRunning } from '../../discord/program.js';
import { StandIn } from '../../discord/stand-in.js';
import { newHost } from '../../storage/host.js';

export async function newDeployment() {
  const [discord, host] = [await StandIn.start(), await newHost()];
  onTestFinished(() => {
    discord.close();
    expect(discord.broken).toEqual([]);
  });

  function launch(env = {}) {
    const bot = launchBot(discord, host.folder, { ...host.env, ...env });
    onTestFinished(() => bot.stop('SIGKILL'));
    return bot;
  }

  const start = (env) => untilRunning(discord, launch(env));

  async function cli(args, env = {}) {
    const signedIn = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
    const program = run(args, host.folder, { ...host.env, ...signedIn, ...env });
    program.child.stdin.end();
    return { status: await program.ended, output: program.output };
  }

  function addClub(options) {
    const server = discord.addServer(options);
    const [anna, ben] = ['Anna', 'Ben'].map((name) => discord.addMember(server, name));
    const moderator = discord.addMember(server, 'Mod', { moderator: true });
    const say = (member, line, values) => discord.slash(member, line, values).answer;
    const lose = (colour) => say(anna, 'report', { opponent: ben, result: 'loss', colour });
    return { ...server, anna, ben, moderator, say, lose };
  }

  return { discord, host, launch, start, cli, addClub };
}
