import { statSync } from 'node:fs';
import { DAY } from '../engine/game.js';
import type { Clock } from '../ladder/redating.js';
import { refuse } from '../ladder/refusal.js';
import type { HostSettings } from './settings.js';

/** For the commands that run without the bot: Discord's time if there is a token and Discord answers, else the host's. */
export async function findClock({ DISCORD_TOKEN: token, DISCORD_API_URL: api }: HostSettings): Promise<Clock> {
  const told = token ? await (await import('../discord/clock.js')).askTheTime(token, api) : undefined;
  if (told?.isSure) return told;
  const installedAt = statSync(new URL(import.meta.url)).ctimeMs;
  return { now: () => Date.now(), isSure: false, isBehind: Date.now() < installedAt - DAY };
}

/** For a command that dates games. A date that is ahead is mended later, but one that is behind could never be found. */
export async function clockForGames(settings: HostSettings): Promise<Clock> {
  const clock = await findClock(settings);
  if (!clock.isBehind) return clock;
  const today = new Date().toISOString().slice(0, 10);
  return refuse(
    `This machine's clock says ${today}, which is before club-ladder was installed, so games would be misdated. Set the clock. If it is right, run npm ci again.`,
  );
}
