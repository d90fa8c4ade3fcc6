import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Client,
  GatewayCloseCodes as CloseCode,
  Events,
  GatewayDispatchEvents,
  type Guild,
  type RESTGetAPIGatewayBotResult,
  Routes,
  Status,
} from 'discord.js';
import type { Logger } from 'pino';
import type { SlashCommand } from '../commands/core/command.js';
import type { JoinedServer, Servers } from '../commands/core/outside.js';
import { Refusal } from '../ladder/refusal.js';
import type { Shards, TakeTurn } from '../shards.js';
import { languageCodeOf } from '../text/catalogues.js';
import { BAD_TOKEN, createClient, fetchApplication, logSetbacks, unreachable } from './client.js';
import { DiscordClock } from './clock.js';
import { CommandList } from './command-list.js';
import { type Answerer, Interactions } from './interactions.js';
import { inviteLink, mayPostText } from './permissions.js';
import { DiscordServers } from './servers.js';

const AGAIN_MS = 60_000;
const WRONG_CLOCK_MS = 60_000;

/** The bot's line to Discord. */
export class Connection {
  readonly servers: Servers;
  readonly clock = new DiscordClock();
  /** Gives the reason once Discord has turned the bot away for good. discord.js itself would just fall silent. */
  readonly lost: Promise<Refusal>;
  readonly #client: Client;
  readonly #commands: CommandList;
  #interactions: Interactions | undefined;
  #isClosing = false;

  constructor(
    private readonly token: string,
    apiUrl: string | undefined,
    private readonly log: Logger,
    private readonly shards?: Shards,
    takeTurn?: TakeTurn,
  ) {
    const client = createClient(apiUrl, shards, takeTurn);
    this.#client = client;
    this.#commands = new CommandList(client.rest, log);
    this.servers = new DiscordServers(client, this.#commands.ids);
    this.lost = new Promise((resolve) => {
      client.on(Events.ShardDisconnect, ({ code }) => resolve(new Refusal(closeReason(code))));
      client.rest.on('response', (_, { status }) => status === 401 && resolve(new Refusal(BAD_TOKEN)));
    });
    logEvents(client, log);
    this.clock.follow(client.rest);
    this.clock.on('jump', () => void this.#followJump());
  }

  get isReady(): boolean {
    return this.#client.isReady() && this.#client.ws.shards.every(({ status }) => status === Status.Ready);
  }

  /** Of several processes, the one that does what only one should. */
  get isFirst(): boolean {
    return this.shards?.ids.includes(0) ?? true;
  }

  get serverCount(): number {
    return this.#client.guilds.cache.size;
  }

  /** Starts answering, and gives the invite link once the bot knows its servers. */
  async open(bot: Answerer, commands: SlashCommand[]): Promise<string> {
    const interactions = new Interactions(this.#client, bot, this.clock, this.log, this.#commands.ids);
    this.#interactions = interactions;
    // The raw event, which discord.js does not hold back until every server has arrived.
    this.#client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction) => interactions.receive(interaction));
    const outcome = await Promise.race([this.lost, this.#logIn(commands).catch(unreachable)]);
    if (outcome instanceof Refusal) throw outcome;
    return outcome;
  }

  /** Tells of each server that adds the bot, and after logging in of all, since one may have added it meanwhile. */
  onJoin(listener: (joined: JoinedServer) => Promise<void>): void {
    const tell = async (guild: Guild): Promise<void> => {
      const { id: server, systemChannelId: channel, joinedTimestamp: joinedAt } = guild;
      if (!channel || !joinedAt || !mayPostText(guild, channel) || this.#isClosing) return;
      const language = languageCodeOf(guild.preferredLocale) ?? 'en';
      await listener({ server, channel, joinedAt, language }).catch((err) =>
        this.log.warn({ err, server }, 'Could not greet a server'),
      );
    };
    this.#client.on(Events.GuildCreate, tell);
    this.#client.once(Events.ClientReady, async ({ guilds }) => {
      for (const guild of guilds.cache.values()) await tell(guild);
    });
  }

  /** Finishes the answers in hand. Later commands are told to try again. */
  async finish(): Promise<void> {
    this.#isClosing = true;
    await this.#interactions?.close();
  }

  async close(): Promise<void> {
    // Its own leaving is no outage.
    this.#client.removeAllListeners(Events.ShardReconnecting);
    await this.#client.destroy();
  }

  async #logIn(commands: SlashCommand[]): Promise<string> {
    const client = this.#client;
    const application = await fetchApplication(client, this.token);
    if (this.isFirst) void this.#commands.register(application.id, commands);
    else void this.#commands.lookUp(application.id, commands);
    await this.#spareLogIns();
    this.#checkHostClock();
    await Promise.all([once(client, Events.ClientReady), client.login(this.token)]);
    this.log.info({ servers: this.serverCount, shards: [...client.ws.shards.keys()] }, 'Connected to Discord');
    return inviteLink(application.id);
  }

  /** Discord resets the token of a bot that uses up its log-ins, so a crash loop has to make the last ones last. */
  async #spareLogIns(): Promise<void> {
    const gateway = (await this.#client.rest.get(Routes.gatewayBot())) as RESTGetAPIGatewayBotResult;
    const { total, remaining, reset_after } = gateway.session_start_limit;
    if (remaining > total / 5) return;
    const needed = this.shards?.ids.length ?? gateway.shards;
    const ms = Math.ceil((reset_after * needed) / Math.max(remaining, needed));
    this.log.warn({ remaining, ms }, "Few of today's log-ins are left, as after a crash loop: waiting before the next");
    await sleep(ms);
  }

  async #followJump(): Promise<void> {
    const { rest } = this.#client;
    // discord.js keeps its rate limits by the host's clock, and would wait out the whole jump.
    rest.handlers.clear();
    rest.globalReset = -1;
    // If the machine has slept, it is the monotonic timer that is behind.
    for (;;) {
      try {
        await rest.get(Routes.gatewayBot());
        return this.#checkHostClock();
      } catch (err) {
        this.log.warn({ err }, 'Could not ask Discord for the time; trying again in a minute');
        await sleep(AGAIN_MS, undefined, { ref: false });
      }
    }
  }

  #checkHostClock(): void {
    const aheadMs = Date.now() - this.clock.now();
    if (Math.abs(aheadMs) > WRONG_CLOCK_MS) this.log.warn({ aheadMs }, "The host's clock is wrong; going by Discord's");
  }
}

function logEvents(client: Client, log: Logger): void {
  // discord.js tries again twice a second, so an outage is told once.
  const away = new Set<number>();
  client.on(Events.ShardReconnecting, (shard) => {
    if (!away.has(shard)) log.warn({ shard }, 'No connection to the gateway; trying until there is one');
    away.add(shard);
  });
  const back = (shard: number): unknown => away.delete(shard) && log.info({ shard }, 'Connected again');
  client.on(Events.ShardResume, back).on(Events.ShardReady, back);
  client.on(Events.Error, (err) => log.error({ err }, 'discord.js failed'));
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'The gateway failed'));
  client.on(Events.GuildDelete, ({ id: server }) =>
    log.info({ server }, 'Removed from a server. Its data stays until `club-ladder erase`'),
  );
  logSetbacks(client.rest, log);
}

function closeReason(code: number): string {
  if (code === CloseCode.AuthenticationFailed) return BAD_TOKEN;
  if (code === CloseCode.ShardingRequired)
    return 'The bot has outgrown its shards. Raise SHARD_COUNT if it is set, and start it again.';
  return `Discord closed the connection for good, with code ${code} (${CloseCode[code]}). Update club-ladder.`;
}
