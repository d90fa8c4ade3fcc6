// Everything here is stored for good. After a release, any change raises FORMAT and adds a step to upgrade.ts.
// The schemas set no bounds, so that whatever was stored opens. Files are held to those in imports/bounds.ts.
// Facts know people only by number: whatever could identify them is a detail, and can be erased.

import { z } from 'zod';
import { ruleSchema } from '../engine/rule.js';
import { carrySchema, settingsSchema } from './settings.js';

export const FORMAT = 2;

const time = z.number();
const player = z.int().nonnegative();
const game = z.int().positive();
const event = z.int().nonnegative();
const serial = z.int().positive();
const name = z.string();
const rating = z.number();
const channel = z.string();
const score = z.literal([0, 0.5, 1]);
const status = z.enum(['waiting', 'counted', 'disputed', 'rejected', 'withdrawn', 'void']);
const kind = z.enum(['rated', 'unrated', 'forfeit']);

const played = z.strictObject({ at: time, white: player, black: player, score, neutral: z.boolean(), kind });

export { kind as kindSchema, score as scoreSchema };

/** The play that a place in a season's final table takes. Without such a rule, one game is enough. */
const titleRule = z.strictObject({
  /** Games that make a player a regular. */
  regular: z.int().positive(),
  /** The part of the regulars' median that is asked for. */
  share: z.number().min(0).max(1),
  /** Games that are always enough. */
  enough: z.int().positive(),
});

const fact = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });

const factSchema = z.discriminatedUnion('type', [
  /** Always first. It spells out the defaults, so that a later release's cannot rewrite this ladder's past. */
  fact('open', { rule: ruleSchema, settings: settingsSchema }),
  fact('settings', { changes: settingsSchema.partial() }),
  /** Only leaves a trace: the server's list of ladders holds these. */
  fact('placing', { changed: z.array(z.enum(['name', 'channels', 'isFirst', 'moderatorRole'])) }),
  fact('rule', { rule: ruleSchema, from: z.enum(['now', 'start']) }),

  /** Takes the next game number. It has a channel if a player reported it, and none if a moderator recorded it. */
  fact('game', { ...played.shape, status, event: event.optional(), channel: channel.optional() }),
  fact('status', { games: z.array(game), status, ruling: z.boolean() }),
  fact('correction', { game, changes: played.extend({ event: event.nullable() }).partial() }),
  fact('reminder', { game }),
  /** The winner has given the result that the loser reported, so the loser can no longer take it back. */
  fact('agreement', { game }),
  /** Word that is owed, or has been given: to the moderators of a dispute, or to the players of how their game ended. */
  fact('notice', { about: z.enum(['dispute', 'outcome']), games: z.array(game), owed: z.boolean() }),

  /** Starts an import. Its games follow in the same entry, in batches. */
  fact('import', {}),
  /** Columns, which take a third of the space of rows. */
  fact('batch', {
    at: z.array(time),
    white: z.array(player),
    black: z.array(player),
    score: z.array(score),
    neutral: z.array(z.literal([0, 1])),
    event: z.array(event.nullable()),
  }),
  fact('import-undo', { import: z.int().positive() }),

  fact('reset', {
    at: time,
    carry: carrySchema,
    recentre: z.boolean(),
    idleMs: z.number(),
    title: titleRule.nullable(),
  }),
  fact('reset-undo', {}),

  /** How many people the roster now numbers. */
  fact('people', { count: z.int().positive() }),
  /** Replaces the player's seed for that time. One that gives nothing only removes it. */
  fact('seed', {
    at: time,
    player,
    rating: rating.optional(),
    /** The scale that the rating was given in, so that it keeps its meaning under another rule. */
    under: z.strictObject({ scale: z.enum(['points', 'percent']), start: rating }).optional(),
    games: z.int().nonnegative().optional(),
    juniorUntil: time.optional(),
  }),
  /** A member asks for an imported player's games, or a moderator closes that request. */
  fact('claim', { player, claimant: player, open: z.boolean() }),
  fact('merge', { from: player, into: player }),
  fact('merge-undo', { from: player }),
  /** These two only leave a trace: the name itself is a detail. */
  fact('rename', { player }),
  fact('erasure', { player }),
  fact('suspension', { player, voided: z.array(game) }),
  fact('reinstatement', { player }),

  /** Takes the next challenge number. */
  fact('challenge', { challenger: player, white: player, black: player }),
  fact('challenge-answer', { challenge: serial, answer: z.enum(['accepted', 'declined', 'withdrawn']) }),
  /** Takes the next night's number. */
  fact('night', { event, host: player }),
  fact('attendance', { night: serial, player, present: z.boolean() }),
  /** Each board is White, then Black. */
  fact('round', { night: serial, boards: z.array(z.tuple([player, player])), bye: player.optional() }),
  fact('night-end', { night: serial }),
  /** Says which fixture a game was, where its players might have several. */
  fact('fulfilment', { fixture: serial, game }),

  /** How far a job has come, such as the last weekly post. */
  fact('mark', { name, value: z.union([time, z.string()]).nullable() }),
  /** What stood in a job's way, until a moderator has been told. */
  fact('trouble', { text: z.string() }),
  fact('told', { count: z.int().positive() }),
]);

const detailSchema = z.discriminatedUnion('type', [
  fact('person', { player, name, account: name.optional() }),
  /** A proved account on a game site. Null unlinks it. */
  fact('handle', { player, site: name, handle: name.nullable(), siteId: name.optional() }),
  /** A hash of a forgotten member's account. It is kept for a few days, or for as long as they are suspended. */
  fact('barred', { player, fingerprint: name }),
  fact('link', { game, link: z.string() }),
  /** A moderator's reason for this entry. It is erased with any of the players that it is about. */
  fact('reason', { about: z.array(player), text: z.string() }),
  fact('event', { event, name }),
  fact('season', { start: time, name }),
]);

/** What one command did. It is stored whole or not at all. */
export const entrySchema = z.strictObject({
  format: z.literal(FORMAT),
  /** Later than every entry before it, even if the host's clock goes back. */
  at: time,
  /** Absent when the bot acted by itself. */
  by: player.optional(),
  /** The request's id, by which a repeat of it is recognised. */
  once: z.string().optional(),
  facts: z.array(factSchema),
  details: z.array(detailSchema),
});

export type Entry = z.infer<typeof entrySchema>;
export type Fact = z.infer<typeof factSchema>;
export type FactOf<Type extends Fact['type']> = Extract<Fact, { type: Type }>;
export type Detail = z.infer<typeof detailSchema>;
export type Played = z.infer<typeof played>;
export type Status = z.infer<typeof status>;
export type Kind = z.infer<typeof kind>;
export type DetailOf<Type extends Detail['type']> = Extract<Detail, { type: Type }>;
export type TitleRule = z.infer<typeof titleRule>;
