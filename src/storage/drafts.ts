import { z } from 'zod';
import { DAY, HOUR } from '../engine/game.js';
import type { Database } from './database.js';
import { FailedWrite } from './failures.js';
import { Queues } from './queues.js';

const draftSchema = z.object({ owner: z.string(), expires: z.number(), value: z.unknown() });
export type Draft = z.infer<typeof draftSchema>;

export const DRAFT_LIFE = DAY;

/** A draft's field for an uploaded file, which may name anyone. */
const WHOLE_FILE = 'file';
/** A draft's field for an import's games. They know players by number, and the names are in another field. */
const PACKED_GAMES = 'games';

/** What waits for a press of `Confirm`. It may name people, so it stays out of the journal and expires. */
export class Drafts {
  readonly #queues = new Queues();

  constructor(private readonly database: Database) {}

  async save(server: string, token: string, draft: Draft): Promise<void> {
    await this.database.set([{ key: keyOf(server, token), value: draft, ttl: DRAFT_LIFE }]).catch((error) => {
      throw new FailedWrite(error, true);
    });
  }

  /** Hands a draft to `use`, or undefined if it is gone. Two presses take turns. */
  use<T>(server: string, token: string, use: (draft: Draft | undefined) => Promise<T>): Promise<T> {
    const key = keyOf(server, token);
    return this.#queues.run(key, async () => use(draftSchema.safeParse(await this.database.get(key)).data));
  }

  discard(server: string, token: string): Promise<void> {
    return this.database.delete([keyOf(server, token)]);
  }

  /** Deletes those that have expired. Keyv dates them by the host's clock, so also those that a wrong one would keep for long. */
  async sweep(): Promise<void> {
    const { adapter, rows } = this.database.engine;
    await adapter.clearExpired();
    await rows.deleteExpiringAfter(Date.now() + DRAFT_LIFE + HOUR);
  }

  /** Discards the drafts whose text `namesThem`, and those that cannot be searched. */
  async discardNaming(server: string, namesThem: (text: string) => boolean): Promise<void> {
    for (const key of await this.database.keys(keyOf(server, ''))) {
      const draft = await this.database.get(key).catch(() => undefined);
      const fields = [...textFields(draft)];
      const isSearchable = draft !== undefined && !fields.some(({ name }) => name === WHOLE_FILE);
      const texts = fields.filter(({ name }) => name !== PACKED_GAMES).map(({ text }) => text);
      if (!isSearchable || namesThem(texts.join('\n'))) await this.database.delete([key]);
    }
  }
}

/** Every string in a value, with the name of the field that holds it or its list. */
function* textFields(value: unknown, name = ''): Generator<{ name: string; text: string }> {
  if (typeof value === 'string') yield { name, text: value };
  if (typeof value !== 'object' || value === null) return;
  for (const [field, inner] of Object.entries(value)) yield* textFields(inner, Array.isArray(value) ? name : field);
}

const keyOf = (server: string, token: string): string => `${server}/draft/${token}`;
