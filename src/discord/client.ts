import {
  type APIApplication,
  Client,
  DiscordAPIError,
  GatewayIntentBits,
  Options,
  type REST,
  Routes,
  type WebSocketOptions,
} from 'discord.js';
import type { Logger } from 'pino';
import { Refusal } from '../ladder/refusal.js';
import type { Shards, TakeTurn } from '../shards.js';

/** Discord's limit for a bot, which its processes share. */
const REQUESTS_A_SECOND = 50;
/** Discord lets one shard of a lane log in every five seconds. The rest is for the way there. */
const LOG_IN_MS = 5500;
/** A channel takes five messages in five seconds. A longer limit of one channel or server is not waited out. */
const LONGEST_WAIT_MS = 6000;
export const BAD_TOKEN =
  'Discord does not accept DISCORD_TOKEN: it is wrong, or has been reset. ' +
  'Get a new one in the developer portal, under Bot → Reset Token.';

/** Without `shards`, it runs as many as Discord recommends. */
export function createClient(api: string | undefined, shards?: Shards, takeTurn?: TakeTurn): Client {
  // Each interaction brings its own member and message. Only the bot's own roles and channels are worth keeping.
  const onlyTheBot = { maxSize: 0, keepOverLimit: ({ id }: { id: string }): boolean => id === client.user?.id };
  const share = shards ? shards.ids.length / shards.count : 1;
  const client: Client = new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: shards?.ids ?? 'auto',
    // Unused with 'auto', but left at 1 it would be read from the environment, unchecked.
    shardCount: shards?.count ?? Infinity,
    ws: takeTurn ? logInByTurns(takeTurn) : {},
    rest: {
      ...(api && { api }),
      globalRequestsPerSecond: Math.max(1, Math.floor(REQUESTS_A_SECOND * share)),
      rejectOnRateLimit: ({ global, route, retryAfter }) =>
        !global && /^\/(channels|guilds)\//.test(route) && retryAfter > LONGEST_WAIT_MS,
    },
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

/** discord.js spaces out the log-ins of its own process only. */
const logInByTurns = (takeTurn: TakeTurn): WebSocketOptions => ({
  async buildIdentifyThrottler(manager) {
    const lanes = (await manager.fetchGatewayInformation()).session_start_limit.max_concurrency;
    return {
      waitForIdentify: (shard, closed) => takeTurn(shard % lanes, LOG_IN_MS).then(() => closed.throwIfAborted()),
    };
  },
});

/** discord.js waits and retries without a word, which leaves a host guessing why answers are slow. */
export function logSetbacks(rest: REST, log: Logger): void {
  rest.on('response', ({ method, route }, { status }) => {
    if (status === 429) log.warn({ method, route, status }, 'Discord asks the bot to slow down');
    if (status >= 500) log.warn({ method, route, status }, 'Discord failed a request');
  });
}

export async function fetchApplication(client: Client, token: string): Promise<APIApplication> {
  const application = (await client.rest.setToken(token).get(Routes.currentApplication())) as APIApplication;
  if (application.interactions_endpoint_url) {
    throw new Refusal(
      'Discord sends this application’s commands to a web address, so the bot would hear none. ' +
        'Empty the Interactions Endpoint URL in the developer portal, under General Information.',
    );
  }
  return application;
}

export function unreachable(cause: Error): Refusal {
  if (cause instanceof Refusal) return cause;
  if (cause instanceof DiscordAPIError && cause.status === 401) return new Refusal(BAD_TOKEN);
  const reason = cause.message || ('code' in cause ? cause.code : cause.name);
  return new Refusal(`Could not connect to Discord (${reason}). Check the network, and DISCORD_API_URL if it is set.`);
}
