import { EventEmitter } from 'node:events';
import { REST, type ResponseLike, Routes, SnowflakeUtil } from 'discord.js';

/** A `Date` header counts whole seconds, and takes a moment to arrive. */
const HEADER_SLACK_MS = 2000;
/** Discord takes an acknowledgement for this long. */
const FRESH_MS = 3000;
const JUMP_MS = 30_000;
const ASK_TIMEOUT_MS = 3000;

const hostOffset = (): number => Date.now() - performance.now();

/**
 * The time by Discord, carried on by the monotonic timer, so that the host's clock can be wrong without harm.
 * Emits `jump` when the host's clock has been set, or the machine has slept.
 */
export class DiscordClock extends EventEmitter<{ jump: [] }> {
  /** False until Discord has told the time, and the host's has to do. */
  isSure = false;
  #offset = hostOffset();
  #hostOffset = this.#offset;

  now(): number {
    const before = this.#hostOffset;
    this.#hostOffset = hostOffset();
    if (Math.abs(this.#hostOffset - before) > JUMP_MS) this.emit('jump');
    return Math.round(performance.now() + this.#offset);
  }

  /** Sets the clock by the answers to requests for the gateway's address, which no cache holds. */
  follow(rest: REST): void {
    rest.on('response', ({ path }, response) => {
      if (path === Routes.gatewayBot()) this.#noteHeader(response);
    });
  }

  /** An id that has just arrived may be old, but is never from the future. Gives its age. */
  noteId(id: string): number {
    const made = SnowflakeUtil.timestampFrom(id);
    if (made > this.now()) this.#set(made);
    const age = Math.max(0, this.now() - made);
    if (age < FRESH_MS) this.isSure = true;
    return age;
  }

  /** An id that Discord has just taken an acknowledgement for is not old either, whatever a proxy's header said. */
  noteFreshId(id: string): void {
    if (this.noteId(id) >= FRESH_MS) this.#set(SnowflakeUtil.timestampFrom(id));
  }

  #noteHeader({ headers }: ResponseLike): void {
    const told = Date.parse(headers.get('date') ?? '');
    if (Number.isNaN(told)) return;
    const lead = this.now() - told;
    if (lead < 0 || lead > HEADER_SLACK_MS) this.#set(told);
    this.isSure = true;
  }

  #set(time: number): void {
    this.#offset = time - performance.now();
    this.isSure = true;
  }
}

/** For a command that opens no gateway. If Discord does not answer soon, the clock is the host's and not sure. */
export async function askTheTime(token: string, api: string | undefined): Promise<DiscordClock> {
  const clock = new DiscordClock();
  const rest = new REST({ ...(api && { api }), retries: 0, timeout: ASK_TIMEOUT_MS, rejectOnRateLimit: () => true });
  clock.follow(rest);
  await rest
    .setToken(token)
    .get(Routes.gatewayBot())
    .catch(() => undefined);
  return clock;
}
