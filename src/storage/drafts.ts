import { z } from 'zod';
import { DAY } from '../engine/game.js';
import type { Database } from './database.js';
import { FailedWrite } from './failures.js';
import { Queues } from './queues.js';

const draftSchema = z.object({ owner: z.string(), expires: z.number(), value: z.unknown() });
export type Draft = z.infer<typeof draftSchema>;

export const DRAFT_LIFE = DAY;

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
}

const keyOf = (server: string, token: string): string => `${server}/draft/${token}`;
