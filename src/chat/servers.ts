import { randomUUID } from 'node:crypto';
import type { Servers } from '../commands/core/outside.js';
import type { Member } from '../commands/core/request.js';
import type { Reply } from '../views/reply.js';
import type { WordedReply } from '../views/worded.js';
import { forTerminal } from './markup.js';
import type { People } from './people.js';
import { buttonsOf } from './presses.js';
import type { ChatMessage, Transcript } from './transcript.js';

const NOT_CONNECTED = 'The terminal chat is not connected to Discord. Use the bot for that.';

/** Shows the bot's own posts in the chat. It does nothing in a real server's name, or that would count as sent. */
export class ChatServers implements Servers {
  readonly #posts = new Map<string, ChatMessage>();

  /** `served` is a server that exists only in the chat. */
  constructor(
    private readonly served: string | undefined,
    private readonly people: People,
    private readonly transcript: Transcript,
  ) {}

  serves(server: string): boolean {
    return server === this.served;
  }

  async post(channel: string, reply: Reply, once: string): Promise<string> {
    this.#checkServed();
    for (const [id, { post }] of this.#posts) if (post?.once === once) return id;
    return this.#show(randomUUID(), channel, await forTerminal(reply, this.transcript.screen), once);
  }

  /** A message from an earlier chat is shown anew. */
  async edit(channel: string, id: string, reply: Reply): Promise<void> {
    this.#checkServed();
    const message = this.#posts.get(id);
    if (message) this.transcript.replace(message, await forTerminal(reply, this.transcript.screen));
    else this.#show(id, channel, await forTerminal(reply, this.transcript.screen), id);
  }

  async findPost(channel: string, button: string, since: number): Promise<string | undefined> {
    const isIt = (message: ChatMessage): boolean =>
      message.channel === channel &&
      (message.post?.at ?? 0) >= since &&
      buttonsOf(message).some(({ id }) => id === button);
    return [...this.#posts].find(([, message]) => isIt(message))?.[0];
  }

  /** The terminal shows a change as a new message, which a ruling posts anyway. */
  async findAround(): Promise<string[]> {
    return [];
  }

  mayMention(): boolean {
    return false;
  }

  async setRole(_server: string, member: string, role: string, held: boolean): Promise<void> {
    this.#checkServed();
    const name = this.people.withId(member)?.name;
    if (name) this.transcript.note(`(${name} ${held ? 'gets' : 'loses'} the role @${role})`);
  }

  async member(_server: string, id: string): Promise<Member | undefined> {
    return this.people.withId(id);
  }

  #show(id: string, channel: string, reply: WordedReply, once: string): string {
    this.#posts.set(id, this.transcript.add({ channel, reply, post: { once, at: this.transcript.screen.now() } }));
    return id;
  }

  /** No obstacle, since the real bot may well succeed later. */
  #checkServed(): void {
    if (!this.served) throw new Error(NOT_CONNECTED);
  }
}
