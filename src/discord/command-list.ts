import { setTimeout as sleep } from 'node:timers/promises';
import { type APIApplicationCommand, ApplicationCommandType, DiscordAPIError, type REST, Routes } from 'discord.js';
import type { Logger } from 'pino';
import type { SlashCommand } from '../commands/core/command.js';
import { menuRegistrations, registration } from './registration.js';

const AGAIN_MS = 60_000;

/** The commands as Discord has them. Nothing waits for it: those registered last time work meanwhile. */
export class CommandList {
  /** By full name, such as `game void`. A reply needs a command's id to make it tappable. */
  readonly ids = new Map<string, string>();

  constructor(
    private readonly rest: REST,
    private readonly log: Logger,
  ) {}

  async register(application: string, commands: SlashCommand[]): Promise<void> {
    const body = [...commands.map(registration), ...menuRegistrations()];
    for (;;) {
      try {
        this.#noteIds(commands, await this.rest.put(Routes.applicationCommands(application), { body }));
        return this.log.info({ commands: commands.length }, 'Registered the commands');
      } catch (err) {
        if (err instanceof DiscordAPIError) return this.log.error({ err }, 'Discord refused the commands');
        this.log.warn({ err }, 'Could not register the commands; trying again in a minute');
        await sleep(AGAIN_MS, undefined, { ref: false });
      }
    }
  }

  /** For a process that leaves registering to another, which may not have done so yet. */
  async lookUp(application: string, commands: SlashCommand[]): Promise<void> {
    for (;;) {
      try {
        this.#noteIds(commands, await this.rest.get(Routes.applicationCommands(application)));
        if (this.ids.size === commands.flatMap((slash) => slash.commands).length) return;
      } catch (err) {
        this.log.warn({ err }, "Could not look up the commands' ids");
        if (err instanceof DiscordAPIError) return;
      }
      await sleep(AGAIN_MS, undefined, { ref: false });
    }
  }

  #noteIds(commands: SlashCommand[], answer: unknown): void {
    const registered = (answer as APIApplicationCommand[]).filter(
      ({ type }) => type === ApplicationCommandType.ChatInput,
    );
    for (const slash of commands) {
      const id = registered.find(({ name }) => name === slash.name)?.id;
      if (id) for (const { name } of slash.commands) this.ids.set(name, id);
    }
  }
}
