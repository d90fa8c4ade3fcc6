import assert from 'node:assert';
import { MessageFlags, SnowflakeUtil } from 'discord.js';

export class ApiError extends Error {
  constructor(status, code) {
    super(`${status}: error ${code}`);
    Object.assign(this, { status, code });
  }
}

export const newMessage = (channel_id, author) => ({
  id: String(SnowflakeUtil.generate()),
  type: 0,
  channel_id,
  author,
});

/** Applies a send or an edit. Beside Discord's own fields, a message has its `text`, `buttons`, `pings` and `files`. */
export function write(message, { body, files }) {
  const { content, embeds, components, attachments, allowed_mentions, flags } = { ...message, ...body };
  const parts = components.flatMap((row) => row.components);
  assert(body.allowed_mentions?.parse.length === 0, 'the message could ping anyone');
  assert(content || embeds.length || attachments.length, 'the message is empty');
  assert(content.length <= 2000 && embeds.every((embed) => embed.description.length <= 4096), 'the text is too long');
  assert(components.length <= 5 && components.every((row) => row.components.length <= 5), 'too many buttons');
  assert(new Set(parts.map((part) => part.custom_id ?? part.url)).size === parts.length, 'two buttons share an id');
  assert(!(embeds.length && flags & MessageFlags.SuppressEmbeds), 'the embed is hidden');
  Object.defineProperty(message, 'files', { value: files, configurable: true });
  return Object.assign(message, {
    ...{
      content,
      embeds,
      components,
      attachments,
      flags: flags | (message.private ? MessageFlags.Ephemeral : 0),
      thinking: false,
    },
    text: [content, ...embeds.flatMap((embed) => [embed.title, embed.description])].filter(Boolean).join('\n'),
    buttons: parts.flatMap((part) => part.label ?? []),
    pings: allowed_mentions.users.filter((id) => content.includes(`<@${id}>`)),
  });
}

/** One interaction and what the bot made of it. */
export class Exchange {
  /** The type of the first response. */
  acknowledgement;
  /** The messages that it created and that still stand. */
  messages = [];
  /** Every text that it showed, in order, as `{ text, private }`. */
  shown = [];
  /** The first message to be filled or changed, or the choices of an autocomplete. */
  answer = new Promise((resolve) => {
    this.answered = resolve;
  });
  #original;
  #discord;

  constructor(payload, discord, expired) {
    Object.assign(this, { payload, expired });
    this.#discord = discord;
  }

  acknowledge({ body: { type, data }, files }) {
    if (this.expired) throw new ApiError(404, 10062);
    if (this.acknowledgement) throw new ApiError(400, 40060);
    const sent = { body: data, files };
    if (type === 4) this.#original = this.#create(sent);
    if (type === 5) this.#original = this.#add({ ...this.#blank(data.flags), thinking: true });
    if (type === 6) this.#original = this.payload.message;
    if (type === 7) this.#original = this.#show(this.payload.message, sent);
    if (type === 8) this.answered(data.choices);
    if (type === 9) this.#openForm(data);
    this.acknowledgement = type;
  }

  webhook(method, id, sent) {
    if (!this.acknowledgement) throw new ApiError(404, 10015);
    // As on Discord, a follow-up fills a placeholder that is still empty, whatever audience it asks for.
    if (method === 'POST') return this.#original.thinking ? this.#show(this.#original, sent) : this.#create(sent);
    const message = id === '@original' ? this.#original : this.messages.find((each) => each.id === id);
    if (method === 'PATCH') return this.#show(message, sent);
    this.messages = this.messages.filter((each) => each !== message);
  }

  #openForm(modal) {
    assert(this.payload.type !== 5, 'a form cannot answer a form');
    assert(modal.title.length <= 45 && modal.components.length <= 5, 'the form is too large');
    assert(
      modal.components.every(({ type, label }) => type === 18 && label.length <= 45),
      'a field has no proper label',
    );
    this.modal = modal;
    this.answered(modal);
  }

  #blank(flags) {
    const { user, application } = this.#discord;
    const message = newMessage(this.payload.channel.id, user);
    return { ...message, webhook_id: application.id, private: Boolean(flags & MessageFlags.Ephemeral) };
  }

  #add(message) {
    this.messages.push(message);
    return message;
  }

  #create(sent) {
    return this.#add(this.#show(this.#blank(sent.body.flags), sent));
  }

  #show(message, sent) {
    write(message, sent);
    this.shown.push({ text: message.text, private: message.private });
    this.answered(message);
    return message;
  }
}
