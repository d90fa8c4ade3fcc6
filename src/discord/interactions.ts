import { type APIInteraction, type Client, RESTJSONErrorCodes as Code, InteractionType, REST } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { UNSHOWN } from '../commands/core/apology.js';
import type { Bot } from '../commands/core/bot.js';
import type { Input } from '../commands/core/request.js';
import { Refusal } from '../ladder/refusal.js';
import type { Text } from '../text/text.js';
import { t } from '../text/text.js';
import type { Reply } from '../views/reply.js';
import type { WordedReply } from '../views/worded.js';
import { logSetbacks } from './client.js';
import type { DiscordClock } from './clock.js';
import { hasCode } from './errors.js';
import { type CommandIds, forDiscord, inMarkdown } from './markdown.js';
import { absenceFrom } from './permissions.js';
import { type Asking, type Completing, isOurs, toAsker, toInput, toOrigin, toTyping } from './requests.js';
import { Responder } from './responder.js';

export type Answerer = Pick<Bot, 'answer' | 'suggest' | 'isPrivate'>;

/** Half of Discord's three seconds; the rest is for the way there and back. */
const PATIENCE_MS = 1500;
const PROGRESS_EVERY_MS = 1500;
const REMIND_OF_ABSENCE_MS = 3_600_000;
const UPLOAD_LIMIT = 10 * 2 ** 20;
const SPENT = [Code.UnknownInteraction, Code.UnknownWebhook, Code.InvalidWebhookToken];

const RESTARTING = t('I am restarting, so nothing was done. Try again in a minute.');

/** Takes each interaction from the gateway to the bot, and the bot's reply back. */
export class Interactions {
  readonly #seen = new LRUCache<string, true>({ max: 20_000 });
  /** The servers whose moderators have lately been told that the bot is not in them. */
  readonly #toldAbsence = new LRUCache<string, true>({ max: 1000, ttl: REMIND_OF_ABSENCE_MS });
  readonly #inHand = new Set<Promise<void>>();
  readonly #rest: REST;
  #closing = false;

  constructor(
    private readonly client: Client,
    private readonly bot: Answerer,
    private readonly clock: DiscordClock,
    private readonly log: Logger,
    private readonly commandIds: CommandIds,
  ) {
    // Discord exempts answers from its global limit, but the client's limiter would count them.
    const { api } = client.rest.options;
    this.#rest = new REST({ api, globalRequestsPerSecond: Infinity, handlerSweepInterval: 60_000, timeout: 60_000 });
    logSetbacks(this.#rest, log);
  }

  receive(interaction: APIInteraction): void {
    if (!isOurs(interaction) || this.#seen.has(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    const handling = this.#handle(interaction).finally(() => this.#inHand.delete(handling));
    this.#inHand.add(handling);
  }

  /** Turns new commands away, and waits for the answers in hand. */
  async close(): Promise<void> {
    this.#closing = true;
    await Promise.all(this.#inHand);
  }

  async #handle(interaction: Asking | Completing): Promise<void> {
    const responder = new Responder(this.#rest, interaction, this.log);
    const completing = interaction.type === InteractionType.ApplicationCommandAutocomplete;
    try {
      await (completing ? this.#suggest(interaction, responder) : this.#answer(interaction, responder));
    } catch (error) {
      const about = { interaction: interaction.id, server: interaction.guild_id };
      if (hasCode(error, ...SPENT)) return this.log.warn(about, 'Discord no longer waits for this answer');
      if (!(error instanceof Refusal)) this.log.error({ ...about, err: error }, 'Could not answer');
      if (completing) return;
      await responder
        .send(await this.#word(interaction, { text: error instanceof Refusal ? error.text : UNSHOWN, private: true }))
        .catch((err: unknown) => this.log.error({ ...about, err }, 'Could not tell the member either'));
    }
    await responder.clearProgress();
  }

  async #suggest(interaction: Completing, responder: Responder): Promise<void> {
    const choices = this.#closing ? [] : await within(PATIENCE_MS, this.bot.suggest(toTyping(interaction)));
    await responder.suggest(choices ?? []);
  }

  async #answer(interaction: Asking, responder: Responder): Promise<void> {
    if (this.#closing) throw new Refusal(RESTARTING);
    const input = await toInput(interaction, this.client);
    const age = this.clock.noteId(interaction.id);
    // After a reconnection the member may have been told already that it failed: act only if Discord still listens.
    const old = age >= PATIENCE_MS;
    if (old && !(await responder.defer(this.bot.isPrivate(input)))) return;
    this.clock.noteFreshId(interaction.id);

    let progress: string | undefined;
    const answer = this.#ask(interaction, input, (text) => {
      progress = inMarkdown(text, toAsker(interaction).language);
    });
    let reply = old ? undefined : await within(PATIENCE_MS - age, answer);
    // Whatever becomes of a defer or of a progress note, the answer is still awaited and sent.
    const note = (err: unknown): void => this.log.warn({ err }, 'Could not say that an answer is on its way');
    if (!reply && !old) await responder.defer(this.bot.isPrivate(input)).catch(note);
    for (let shown: string | undefined; !reply; ) {
      reply = await within(PROGRESS_EVERY_MS, answer);
      if (reply || !progress || progress === shown) continue;
      shown = progress;
      await responder.progress(shown).catch(note);
    }
    await responder.send(reply);
    // Nothing can follow a form.
    if (!reply.form) await this.#tellAbsence(interaction, responder, reply);
  }

  #ask(interaction: Asking, input: Input, progress: (text: Text) => void): Promise<WordedReply> {
    const uploadLimit = interaction.attachment_size_limit ?? UPLOAD_LIMIT;
    const obstacle = absenceFrom(this.client, interaction);
    const word = (reply: Reply): Promise<WordedReply> => this.#word(interaction, reply);
    return this.bot.answer({ input, uploadLimit, obstacle, progress, word, ...toOrigin(interaction) });
  }

  #word(interaction: Asking | Completing, reply: Reply): Promise<WordedReply> {
    return forDiscord(interaction.guild_id, reply, this.commandIds, toAsker(interaction));
  }

  /** Reminders and the weekly post are on by default, so whoever can add the bot has to hear that they cannot come. */
  async #tellAbsence(interaction: Asking, responder: Responder, reply: WordedReply): Promise<void> {
    const text = absenceFrom(this.client, interaction);
    if (!text || !toOrigin(interaction).managesServer || this.#toldAbsence.has(interaction.guild_id)) return;
    this.#toldAbsence.set(interaction.guild_id, true);
    const notice = await this.#word(interaction, { text, private: true });
    if (notice.text !== reply.text) await responder.send(notice);
  }
}

/** The result, or nothing if it takes longer. */
function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms, undefined);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
