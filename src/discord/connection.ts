import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIApplication,
  Client,
  GatewayCloseCodes as CloseCode,
  DiscordAPIError,
  Events,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import type { SlashCommand } from '../commands/core/command.js';
import type { Servers } from '../commands/core/outside.js';
import { Refusal } from '../ladder/refusal.js';
import { type Answerer, Interactions } from './interactions.js';
import { inviteLink } from './permissions.js';
import { registration } from './registration.js';
import { DiscordServers } from './servers.js';

const REGISTER_AGAIN_MS = 60_000;
const BAD_TOKEN =
  'Discord does not accept DISCORD_TOKEN: it is wrong, or has been reset. ' +
  'Get a new one in the developer portal, under Bot → Reset Token.';

/** The bot's line to Discord. */
export class Connection {
  readonly servers: Servers;
  /** Gives the reason once Discord has turned the bot away for good. discord.js itself would just fall silent. */
  readonly lost: Promise<Refusal>;
  readonly #client: Client;
  #interactions: Interactions | undefined;

  constructor(
    private readonly token: string,
    apiUrl: string | undefined,
    private readonly log: Logger,
  ) {
    const client = createClient(apiUrl);
    this.#client = client;
    this.servers = new DiscordServers(client);
    this.lost = new Promise((resolve) => {
      client.on(Events.ShardDisconnect, ({ code }) => resolve(new Refusal(closeReason(code))));
      client.rest.on('response', (_, { status }) => status === 401 && resolve(new Refusal(BAD_TOKEN)));
    });
    client.on(Events.Error, (err) => log.error({ err }, 'discord.js failed'));
    client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'The gateway failed'));
    client.on(Events.ShardReconnecting, (shard) => log.debug({ shard }, 'The gateway closed'));
    client.on(Events.ShardResume, (shard) => log.info({ shard }, 'Connected again'));
  }

  /** Starts answering, and gives the invite link once the bot knows its servers. */
  async open(bot: Answerer, commands: SlashCommand[]): Promise<string> {
    const interactions = new Interactions(this.#client, bot, this.log);
    this.#interactions = interactions;
    // The raw event, which discord.js does not hold back until every server has arrived.
    this.#client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction) => interactions.receive(interaction));
    const outcome = await Promise.race([this.lost, this.#logIn(commands).catch(unreachable)]);
    if (outcome instanceof Refusal) throw outcome;
    return outcome;
  }

  /** Finishes the answers in hand. Later commands are told to try again. */
  async finish(): Promise<void> {
    await this.#interactions?.close();
  }

  async close(): Promise<void> {
    await this.#client.destroy();
  }

  async #logIn(commands: SlashCommand[]): Promise<string> {
    const client = this.#client;
    const application = (await client.rest.setToken(this.token).get(Routes.currentApplication())) as APIApplication;
    if (application.interactions_endpoint_url) {
      throw new Refusal(
        'Discord sends this application’s commands to a web address, so the bot would hear none. ' +
          'Empty the Interactions Endpoint URL in the developer portal, under General Information.',
      );
    }
    void this.#register(application.id, commands);
    await Promise.all([once(client, Events.ClientReady), client.login(this.token)]);
    this.log.info({ servers: client.guilds.cache.size }, 'Connected to Discord');
    return inviteLink(application.id);
  }

  /** Nothing waits for this: the commands registered last time work meanwhile. */
  async #register(application: string, commands: SlashCommand[]): Promise<void> {
    for (;;) {
      try {
        await this.#client.rest.put(Routes.applicationCommands(application), { body: commands.map(registration) });
        return this.log.info({ commands: commands.length }, 'Registered the commands');
      } catch (err) {
        if (err instanceof DiscordAPIError) return this.log.error({ err }, 'Discord refused the commands');
        this.log.warn({ err }, 'Could not register the commands; trying again in a minute');
        await sleep(REGISTER_AGAIN_MS, undefined, { ref: false });
      }
    }
  }
}

function createClient(api: string | undefined): Client {
  // Each interaction brings its own member and message. Only the bot's own roles and channels are worth keeping.
  const onlyTheBot = { maxSize: 0, keepOverLimit: ({ id }: { id: string }): boolean => id === client.user?.id };
  const client: Client = new Client({
    intents: [GatewayIntentBits.Guilds],
    rest: api ? { api } : {},
    makeCache: Options.cacheWithLimits({
      GuildMemberManager: onlyTheBot,
      UserManager: onlyTheBot,
      MessageManager: 0,
      GuildMessageManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildScheduledEventManager: 0,
      PresenceManager: 0,
      StageInstanceManager: 0,
      ThreadMemberManager: 0,
      VoiceStateManager: 0,
    }),
  });
  return client;
}

function closeReason(code: number): string {
  if (code === CloseCode.AuthenticationFailed) return BAD_TOKEN;
  if (code === CloseCode.ShardingRequired) return 'The bot is in too many servers for one connection: it needs shards.';
  return `Discord closed the connection for good, with code ${code} (${CloseCode[code]}). Update club-ladder.`;
}

function unreachable(cause: Error): Refusal {
  if (cause instanceof Refusal) return cause;
  const reason = cause.message || ('code' in cause ? cause.code : cause.name);
  return new Refusal(`Could not connect to Discord (${reason}). Check the network, and DISCORD_API_URL if it is set.`);
}
