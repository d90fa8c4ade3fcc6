import { Inspector, type Need } from '../../discord/inspector.js';
import { inviteLink } from '../../discord/permissions.js';
import { MINUTE } from '../../engine/game.js';
import type { Ladder } from '../../ladder/ladder.js';
import { Refusal } from '../../ladder/refusal.js';
import { weeklyChannel } from '../../ladder/week.js';
import { findClock } from '../clock.js';
import { type HostSettings, NO_TOKEN, readSettings } from '../settings.js';
import { DataDoctor } from './doctor-data.js';
import { checkCollecting } from './doctor-sites.js';
import { Findings } from './findings.js';
import { count } from './wording.js';

/** Changes nothing. Exits with 1 if something needs mending. */
export async function doctor(options: { server?: string }): Promise<void> {
  const findings = new Findings();
  const settings = checkSettings(findings);
  if (settings) {
    const now = (await findClock(settings)).now();
    checkClock(now, findings);
    const needs = new Map<string, Need[]>();
    const data = new DataDoctor(settings, findings);
    await data.examine(options.server, (ladder, name, server) => {
      // A club that is kept without Discord has a word for an id.
      if (/^\d+$/.test(server)) needs.set(server, [...(needs.get(server) ?? []), ...needsOf(ladder, name)]);
    });
    const joined = await checkDiscord(settings, needs, findings);
    const cursors = [...data.cursors].filter(([server]) => joined?.has(server) ?? true);
    checkCollecting(settings, new Map(cursors), now, findings);
  }
  console.log(findings.problems ? `\n${count(findings.problems, 'problem')} to mend.` : '\nNo problems found.');
  if (findings.problems) process.exitCode = 1;
}

function checkSettings(findings: Findings): HostSettings | undefined {
  try {
    const settings = readSettings();
    findings.ok('The settings are understood.');
    return settings;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    findings.fail(error.message, 'Mend that in .env or the environment, and run this again for the other checks.');
    return undefined;
  }
}

function checkClock(now: number, findings: Findings): void {
  if (Math.abs(now - Date.now()) < MINUTE) return;
  findings.warn(
    `This machine's clock is wrong: by Discord it is ${new Date(now).toISOString()}.`,
    "The bot goes by Discord's, but its log does not. Turn on the system's time synchronisation.",
  );
}

function needsOf(ladder: Ladder, name: string): Need[] {
  const { weekly, boardChannel, logChannel, championRole } = ladder.settings;
  const need = (kind: Need['kind'], id: string | null | undefined, what: string): Need[] =>
    id ? [{ kind, id, purpose: `${what} of ladder ${JSON.stringify(name)}` }] : [];
  return [
    ...need('channel', weekly.on ? weeklyChannel(ladder) : null, 'the weekly post'),
    ...need('channel', boardChannel, 'the live board'),
    ...need('channel', logChannel, 'the log'),
    ...need('role', championRole, "the champion's role"),
  ];
}

/** Gives the servers that the bot is in, if Discord tells. */
async function checkDiscord(
  settings: HostSettings,
  needs: Map<string, Need[]>,
  findings: Findings,
): Promise<ReadonlySet<string> | undefined> {
  if (!settings.DISCORD_TOKEN) {
    findings.fail(NO_TOKEN);
    return undefined;
  }
  const inspector = new Inspector(settings.DISCORD_TOKEN, settings.DISCORD_API_URL);
  try {
    const { name, application, servers } = await inspector.signIn();
    findings.ok(`Discord accepts the token, for the bot ${name}, in ${count(servers.size, 'server')}.`);
    const invite = `Add it with this link: ${inviteLink(application)}`;
    if (!servers.size) findings.warn('The bot is in no server.', invite);
    const before = findings.problems;
    for (const [server, its] of needs) {
      if (servers.has(server)) await checkPermissions(inspector, server, its, findings);
      else if (await inspector.hasCommandsIn(application, server)) {
        findings.fail(`Server ${server} has the commands but not the bot, so nothing is posted there.`, invite);
      } else {
        findings.warn(
          `The bot is not in server ${server}.`,
          `If it has left for good, run: club-ladder erase ${server}`,
        );
      }
    }
    if (needs.size && findings.problems === before) findings.ok('The bot has the permissions that its ladders need.');
    return servers;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    findings.fail(error.message);
    return undefined;
  } finally {
    await inspector.close();
  }
}

async function checkPermissions(
  inspector: Inspector,
  server: string,
  needs: Need[],
  findings: Findings,
): Promise<void> {
  if (!needs.length) return;
  try {
    for (const { need, remedy } of await inspector.obstacles(server, needs)) {
      findings.fail(`Server ${server}: ${need.purpose} cannot work.`, remedy);
    }
  } catch (error) {
    findings.fail(
      `Server ${server}: Discord gave no permissions (${(error as Error).message}).`,
      'Run this again later.',
    );
  }
}
