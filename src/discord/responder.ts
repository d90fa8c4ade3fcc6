import {
  type APIMessage,
  RESTJSONErrorCodes as Code,
  MessageFlags,
  type RawFile,
  type REST,
  InteractionResponseType as ResponseType,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import { lines, small, t } from '../text/text.js';
import type { Choice, Form } from '../views/reply.js';
import type { Asker, WordedReply } from '../views/worded.js';
import { hasCode, isRefusedMessage } from './errors.js';
import { fitted } from './fitting.js';
import { inMarkdown } from './markdown.js';
import { toMessage } from './message.js';
import { toModal } from './modal.js';
import type { Asking, Completing } from './requests.js';
import { toAsker } from './requests.js';

/** What Discord shows for the interaction so far. */
type Stage = 'unanswered' | 'thinking' | 'acknowledged';

/** More may take longer to upload than Discord waits for a first response. */
const QUICK_BYTES = 256 * 1024;

const PARTLY_SHOWN = small(t('Discord would not take the rest of this answer, such as its buttons or files.'));
const TOO_LATE_FOR_FORM = t('I was too slow to open the form. Please try again.');
const ANSWER_FOLLOWS = t('The answer follows.');

const isHeavy = ({ picture, files = [] }: WordedReply): boolean =>
  files.reduce((sum, { data }) => sum + data.length, picture?.data.length ?? 0) > QUICK_BYTES;

/** Speaks for one interaction, keeping Discord's rules on what may follow what. Await each call before the next. */
export class Responder {
  #stage: Stage = 'unanswered';
  #thinkingPrivately = false;
  #progressMessage: string | undefined;
  readonly #isPress: boolean;
  readonly #asker: Asker;

  constructor(
    private readonly rest: REST,
    private readonly interaction: Asking | Completing,
    private readonly log: Logger,
  ) {
    // A form that a button opened can change that button's message too.
    this.#isPress = interaction.message !== undefined;
    this.#asker = toAsker(interaction);
  }

  async suggest(choices: Choice<string>[]): Promise<void> {
    const fitting = choices.filter(({ label, value }) => label && value.length <= 100).slice(0, 25);
    const data = { choices: fitting.map(({ label, value }) => ({ name: [...label].slice(0, 100).join(''), value })) };
    await this.#acknowledge(ResponseType.ApplicationCommandAutocompleteResult, data);
  }

  /** Buys fifteen minutes. False if Discord already had an acknowledgement. */
  async defer(privately: boolean): Promise<boolean> {
    const first = await (this.#isPress
      ? this.#acknowledge(ResponseType.DeferredMessageUpdate)
      : this.#acknowledge(ResponseType.DeferredChannelMessageWithSource, {
          flags: privately ? MessageFlags.Ephemeral : 0,
        }));
    if (!this.#isPress) this.#stage = 'thinking';
    this.#thinkingPrivately = privately;
    return first;
  }

  /** After a press it is a private note, because the pressed message may have to stay as it is. */
  async progress(text: string): Promise<void> {
    if (!this.#isPress) await this.#edit({ text });
    else if (this.#progressMessage) await this.#edit({ text }, this.#progressMessage);
    else this.#progressMessage = await this.#followUp({ text, private: true });
  }

  async send(reply: WordedReply): Promise<void> {
    if (reply.form) return this.#openForm(reply.form);
    const [first, ...overflow] = fitted(
      this.#replaces(reply) ? { ...reply, private: this.#asker.isPressedPrivately } : reply,
    );
    await this.#sendOne(first).catch((err: unknown) => {
      if (!isRefusedMessage(err)) throw err;
      this.log.error({ err, server: this.interaction.guild_id }, 'Discord refused an answer; sending its words alone');
      return this.#sendWords(first);
    });
    for (const next of [...overflow, ...(reply.followUps ?? [])]) await this.send({ ...next, replace: false });
  }

  async clearProgress(): Promise<void> {
    if (this.#progressMessage) await this.#delete(this.#progressMessage);
  }

  async #openForm(form: Form<string>): Promise<void> {
    if (this.#stage !== 'unanswered')
      return this.send({ text: inMarkdown(TOO_LATE_FOR_FORM, this.#asker.language), private: true });
    await this.#acknowledge(ResponseType.Modal, toModal(form));
  }

  #replaces(reply: WordedReply): boolean {
    return this.#isPress && Boolean(reply.replace);
  }

  /** As a message of its own, so that a pressed one keeps its buttons. */
  async #sendWords({ text, card, notify, notifyRole, private: isPrivate }: WordedReply): Promise<void> {
    const words = inMarkdown(lines(text, card?.title, card?.text, PARTLY_SHOWN), this.#asker.language);
    for (const message of fitted({ text: words, notify, notifyRole, private: isPrivate })) await this.#sendOne(message);
  }

  async #sendOne(reply: WordedReply): Promise<void> {
    const replaces = this.#replaces(reply);
    if (this.#stage === 'unanswered' && isHeavy(reply)) await this.defer(Boolean(reply.private));
    if (this.#stage === 'unanswered') {
      const { body, files } = toMessage(reply, !replaces && reply.private);
      const type = replaces ? ResponseType.UpdateMessage : ResponseType.ChannelMessageWithSource;
      await this.#acknowledge(type, body, files);
    } else if (this.#stage === 'thinking') await this.#fillPlaceholder(reply);
    else if (replaces) await this.#edit(reply);
    else await this.#followUp(reply);
  }

  async #fillPlaceholder(reply: WordedReply): Promise<void> {
    // The defer fixed the placeholder's audience, and a follow-up would fall into it while it is still empty.
    // An edit notifies nobody.
    const fits = Boolean(reply.private) === this.#thinkingPrivately && !reply.notify?.length && !reply.notifyRole;
    await this.#edit(fits ? reply : { text: inMarkdown(ANSWER_FOLLOWS, this.#asker.language) });
    this.#stage = 'acknowledged';
    if (fits) return;
    await this.#followUp(reply);
    await this.#delete('@original');
  }

  async #acknowledge(type: ResponseType, data?: object, files?: RawFile[]): Promise<boolean> {
    const route = Routes.interactionCallback(this.interaction.id, this.interaction.token);
    let first = true;
    try {
      await this.rest.post(route, { body: { type, data }, files, auth: false });
    } catch (error) {
      // discord.js repeats a request whose response was lost, so this usually means that ours arrived.
      if (!hasCode(error, Code.InteractionHasAlreadyBeenAcknowledged)) throw error;
      first = false;
    }
    this.#stage = 'acknowledged';
    return first;
  }

  async #followUp(reply: WordedReply): Promise<string> {
    const route = Routes.webhook(this.interaction.application_id, this.interaction.token);
    const sent = await this.rest.post(route, { ...toMessage(reply, reply.private), auth: false });
    return (sent as APIMessage).id;
  }

  async #edit(reply: WordedReply, id = '@original'): Promise<void> {
    await this.rest.patch(this.#messageRoute(id), { ...toMessage(reply), auth: false });
  }

  /** Only tidies up: the member has the answer whether or not this works. */
  async #delete(id: string): Promise<void> {
    await this.rest.delete(this.#messageRoute(id), { auth: false }).catch(() => undefined);
  }

  #messageRoute(id: string): ReturnType<typeof Routes.webhookMessage> {
    return Routes.webhookMessage(this.interaction.application_id, this.interaction.token, id);
  }
}
