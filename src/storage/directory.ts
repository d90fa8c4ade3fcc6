import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Database } from './database.js';
import { DamagedData, FailedWrite } from './failures.js';
import { check } from './journal.js';
import { Queues } from './queues.js';

const listingSchema = z.strictObject({
  id: z.int().positive(),
  name: z.string(),
  channels: z.array(z.string()),
  /** The secret part of its web address, while it is published. It is not in the journal, so no export holds it. */
  webKey: z.string().optional(),
});
const directorySchema = z.strictObject({
  format: z.literal(1),
  /** Never empty. The first serves every channel that has none of its own. */
  ladders: z.tuple([listingSchema], listingSchema),
  /** Ids are never used again, so an old button cannot reach a new ladder. */
  nextId: z.int(),
  moderatorRole: z.string().nullable(),
  /** The accounts whose members chose initials on the web pages. Kept here, it covers ladders that come later. */
  initials: z.array(z.string()).optional(),
  /** The latest web addresses that were ended, so that no restore brings one back. */
  endedWebKeys: z.array(z.string()).optional(),
});

const newerSchema = z.object({ format: z.number().gt(1) });

export type Listing = z.infer<typeof listingSchema>;
/** A server's ladders, and what they share. */
export type Directory = z.infer<typeof directorySchema>;

export const DEFAULT_NAME = 'Ladder';
/** Every server has this from the start, so that no set-up command is needed. */
const UNTOUCHED: Directory = {
  format: 1,
  ladders: [{ id: 1, name: DEFAULT_NAME, channels: [] }],
  nextId: 2,
  moderatorRole: null,
};

export class Directories {
  /** Called after each edit, once it is stored. */
  onEdited: ((server: string, directory: Directory) => void) | undefined;
  readonly #cache = new LRUCache<string, Directory>({ max: 10_000 });
  readonly #queues = new Queues();

  constructor(private readonly database: Database) {}

  async read(server: string): Promise<Directory> {
    return this.#cache.get(server) ?? this.#queues.run(server, () => this.#load(server));
  }

  /** Undefined if the server has none of its own, as in a new database. */
  async stored(server: string): Promise<Directory | undefined> {
    const row = await this.database.get(`${server}/directory`);
    return row === undefined ? undefined : this.read(server);
  }

  /** `edit` gives a new directory and leaves the old one as it is. Edits of one server take turns. */
  edit(server: string, edit: (directory: Directory) => Directory | Promise<Directory>): Promise<Directory> {
    return this.#queues.run(server, async () => {
      const edited = directorySchema.parse(await edit(await this.#load(server)));
      this.#cache.delete(server);
      await this.database.set([{ key: `${server}/directory`, value: edited }]).catch((error) => {
        throw new FailedWrite(error, false);
      });
      this.#cache.set(server, edited);
      this.onEdited?.(server, edited);
      return edited;
    });
  }

  /** Runs work that spans a server's ladders, one task at a time. The task may `edit` and write, but not `hold`. */
  hold<T>(server: string, task: (directory: Directory) => Promise<T>): Promise<T> {
    return this.#queues.run(`${server}/held`, async () => task(await this.read(server)));
  }

  drained(): Promise<void> {
    return this.#queues.drained();
  }

  async #load(server: string): Promise<Directory> {
    const stored = this.#cache.get(server) ?? (await this.database.get(`${server}/directory`)) ?? UNTOUCHED;
    if (newerSchema.safeParse(stored).success) {
      throw new DamagedData("the server's list of ladders was written by a newer club-ladder", true);
    }
    const directory = check(directorySchema, stored, "the server's list of ladders");
    this.#cache.set(server, directory);
    return directory;
  }
}
