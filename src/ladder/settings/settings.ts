import { z } from 'zod';

export const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'] as const;

export const carrySchema = z.enum(['keep', 'soft', 'fresh']);
export type Carry = z.infer<typeof carrySchema>;

/** What a moderator can choose, and a file can hold. */
export const SETTING_RANGES = {
  idleDays: { min: 1, max: 3650 },
  minGames: { min: 0, max: 1000 },
  pairCap: { min: 0, max: 100 },
};

/** In seconds, or in days a move. */
export const clockSchema = z.union([
  z.strictObject({ initial: z.int(), increment: z.int() }),
  z.strictObject({ days: z.int() }),
]);

const discordId = z.string().min(1);

export const settingsSchema = z.strictObject({
  /** Of public messages and pages, such as `de`. */
  language: z.string(),
  timeZone: z.string(),
  /** What the club calls the sides. Null in a game without sides, where every game is neutral. */
  sides: z.strictObject({ white: z.string(), black: z.string() }).nullable(),
  firstMove: z.enum(['white', 'black']),
  draws: z.boolean(),
  /** Days without a game after which a player leaves the standings. */
  idleDays: z.int().positive(),
  /** Whether a report counts after two days of silence following its reminder. */
  autoConfirm: z.boolean(),
  /** Games in a season that a player needs in order to be ranked. */
  minGames: z.int().nonnegative(),
  /** Most rated games a day between the same two members. 0 is no cap. */
  pairCap: z.int().nonnegative(),
  weekly: z.strictObject({
    on: z.boolean(),
    /** Null is the channel of the first reported game. */
    channel: discordId.nullable(),
    day: z.enum(WEEKDAYS),
    time: z.string().regex(/^\d\d:\d\d$/),
  }),
  /** Which games from the game sites belong here. No speeds means any speed, and no variant means none. */
  siteGames: z.strictObject({ variant: z.string().nullable(), speeds: z.array(z.string()), countAll: z.boolean() }),
  /** What is collected from the game sites, and the Lichess team whose events are. */
  follow: z.strictObject({ games: z.enum(['off', 'arranged', 'events', 'all']), team: z.string().nullable() }),
  /** The time control of a `Play` button. Null is the default for the ladder's speeds. */
  playClock: clockSchema.nullable(),
  /** Whether a newcomer starts from their rating on a game site. */
  startFromSite: z.boolean(),
  /** The running season's. Any reset uses it up. */
  seasonEnd: z.strictObject({ at: z.number(), carry: carrySchema, recentre: z.boolean().optional() }).nullable(),
  championRole: discordId.nullable(),
  boardChannel: discordId.nullable(),
  logChannel: discordId.nullable(),
});

export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  language: 'en',
  timeZone: 'UTC',
  sides: { white: 'White', black: 'Black' },
  firstMove: 'white',
  draws: true,
  idleDays: 60,
  autoConfirm: false,
  minGames: 0,
  pairCap: 0,
  weekly: { on: true, channel: null, day: 'monday', time: '09:00' },
  siteGames: { variant: 'standard', speeds: [], countAll: false },
  follow: { games: 'arranged', team: null },
  playClock: null,
  startFromSite: false,
  seasonEnd: null,
  championRole: null,
  boardChannel: null,
  logChannel: null,
};
