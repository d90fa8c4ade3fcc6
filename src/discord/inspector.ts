import {
  type Client,
  type ClientUser,
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  type Guild,
  Routes,
} from 'discord.js';
import { inEnglish } from '../text/render.js';
import { showObstacle } from '../views/troubles.js';
import { createClient, fetchApplication, unreachable } from './client.js';
import { hasCode } from './errors.js';
import { missingIn, roleObstacle, threadObstacle } from './permissions.js';

/** A channel that the bot has to post in, or a role that it has to hand out. */
export interface Need {
  kind: 'channel' | 'role';
  id: string;
  purpose: string;
}

const SERVERS_A_PAGE = 200;

/** Asks Discord what the bot may do. It never opens the gateway, so a running bot misses no command. */
export class Inspector {
  readonly #client: Client;

  constructor(
    private readonly token: string,
    apiUrl: string | undefined,
  ) {
    this.#client = createClient(apiUrl);
  }

  /** Refuses just as `start` would. Gives the bot's name, its application and the servers that it is in. */
  async signIn(): Promise<{ name: string; application: string; servers: Set<string> }> {
    try {
      const { id: application } = await fetchApplication(this.#client, this.token);
      const user = await this.#client.users.fetch('@me');
      // The gateway would set this. discord.js needs it to find the bot's own roles.
      this.#client.user = user as ClientUser;
      return { name: user.username, application, servers: await this.#servers() };
    } catch (error) {
      throw unreachable(error as Error);
    }
  }

  /** What stands in the way of each need, with the remedy. */
  async obstacles(server: string, needs: Need[]): Promise<{ need: Need; remedy: string }[]> {
    const guild = await this.#client.guilds.fetch(server);
    await guild.members.fetchMe();
    const found = [];
    for (const need of needs) {
      const remedy = need.kind === 'role' ? roleRemedy(guild, need.id) : await this.#channelRemedy(guild, need.id);
      if (remedy) found.push({ need, remedy });
    }
    return found;
  }

  /** Whether a server that the bot is not in has its commands all the same. Otherwise Discord denies this request. */
  async hasCommandsIn(application: string, server: string): Promise<boolean> {
    try {
      await this.#client.rest.get(Routes.applicationGuildCommands(application, server));
      return true;
    } catch (error) {
      if (error instanceof DiscordAPIError) return false;
      throw unreachable(error as Error);
    }
  }

  close(): Promise<void> {
    return this.#client.destroy();
  }

  async #servers(): Promise<Set<string>> {
    const servers: string[] = [];
    for (let size = SERVERS_A_PAGE; size === SERVERS_A_PAGE; ) {
      const page = await this.#client.guilds.fetch({ limit: SERVERS_A_PAGE, after: servers.at(-1) ?? '0' });
      servers.push(...[...page.keys()].sort((a, b) => Number(BigInt(a) - BigInt(b))));
      size = page.size;
    }
    return new Set(servers);
  }

  async #channelRemedy(guild: Guild, id: string): Promise<string | undefined> {
    try {
      const channel = await this.#client.channels.fetch(id);
      // A thread has its parent's permissions.
      if (channel?.isThread() && channel.parentId) await this.#client.channels.fetch(channel.parentId);
      const missing = missingIn(guild, id);
      if (missing.length)
        return `Give the bot ${missing.map(inEnglish).join(', ')} in #${guild.channels.cache.get(id)?.name}.`;
      const obstacle = channel && (await threadObstacle(this.#client, guild, channel));
      return obstacle ? inEnglish(obstacle) : undefined;
    } catch (error) {
      if (hasCode(error, Code.UnknownChannel)) return 'Its channel was deleted. Choose another.';
      if (hasCode(error, Code.MissingAccess))
        return `Give the bot View Channel in channel ${id}. If that is a private thread, mention the bot there.`;
      throw error;
    }
  }
}

function roleRemedy(guild: Guild, id: string): string | undefined {
  const obstacle = guild.roles.cache.has(id) ? roleObstacle(guild, id) : showObstacle({ type: 'role-deleted' });
  return obstacle && inEnglish(obstacle);
}
