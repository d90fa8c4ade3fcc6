import { createHash } from 'node:crypto';
import type { Member } from '../commands/core/request.js';
import { isNearMiss, nameKey } from '../ladder/people/names.js';
import { refuse } from '../ladder/refusal.js';
import { tidyName } from '../text/characters.js';

/** As in Discord. */
const LONGEST_NAME = 32;

/** The same for a name in every session, and far above any id that Discord will give out this side of 2080. */
export function accountFor(name: string): Member {
  const hash = createHash('sha256').update(nameKey(name)).digest().readBigUInt64BE();
  return { id: String(9n * 10n ** 18n + (hash % 10n ** 17n)), name: tidyName(name) };
}

/** The members of the server that the chat stands in for. */
export class People {
  readonly #byId: Map<string, Member>;

  /** `real` means that the server exists in Discord, where a slip of the keyboard must not invent a member. */
  constructor(
    known: Member[],
    private readonly real: boolean,
  ) {
    this.#byId = new Map(known.map((member) => [member.id, member]));
  }

  get names(): string[] {
    return [...this.#byId.values()].map(({ name }) => name).sort();
  }

  withId(id: string): Member | undefined {
    return this.#byId.get(id);
  }

  /** By name, `@name`, mention or id. */
  find(text: string): Member | undefined {
    const byId = this.withId(text.replace(/^<@!?(\d+)>$/, '$1'));
    if (byId) return byId;
    const keys = [nameKey(text), nameKey(text.replace(/^@/, ''))];
    const holders = [...this.#byId.values()].filter(({ name }) => keys.includes(nameKey(name)));
    if (holders.length < 2) return holders[0];
    return refuse(`Several members are called ${text}. Give an id instead: ${holders.map(({ id }) => id).join(', ')}.`);
  }

  /** Someone named in a command. Outside Discord, naming a newcomer is enough to bring them in. */
  choose(text: string): Member {
    const known = this.find(text);
    if (known) return known;
    const alike = this.names.find((name) => isNearMiss(name, text));
    if (alike) refuse(`Nobody here is called ${text}. Did you mean ${alike}? For someone new, type: join ${text}`);
    if (!this.real) return this.join(text);
    return refuse(`No member called ${text} has played here. To add one, type: join ${text} DISCORD-ID`);
  }

  /** A name, and after it the Discord id if they have one. */
  join(text: string): Member {
    const [, given = '', id] = /^@?(.*?)(?:\s+(\d{17,19}))?$/s.exec(text) ?? [];
    const name = tidyName(given);
    if (!name || [...name].length > LONGEST_NAME) refuse(`A member's name has 1 to ${LONGEST_NAME} characters.`);
    if (this.real && !id) refuse(`This is a Discord server, so a member needs their id: join ${name} DISCORD-ID`);
    return this.add(id ? { id, name } : (this.find(name) ?? accountFor(name)));
  }

  add(member: Member): Member {
    this.#byId.set(member.id, member);
    return member;
  }
}
