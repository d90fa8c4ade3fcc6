import { z } from 'zod';
import { refuse } from '../../ladder/refusal.js';
import { type Text, t } from '../../text/text.js';
import type { Button, Reply } from '../../views/reply.js';
import type { Context } from './context.js';
import type { Given, Options } from './options.js';

export type Audience = 'members' | 'moderators';

/** One thing a member can type. Registration, parsing, completion and the reference all come from it. */
export interface Command<Declared extends Options = Options> {
  /** In full, such as `season reset`. */
  name: string;
  /** At most 100 characters. */
  help: Text;
  options: Declared;
  /** For a moderators' command in a members' group. Discord cannot hide it, so members are refused. */
  audience?: 'moderators';
  /** Only whoever asked sees the answer. Refusals are always private. */
  private?: boolean;
  run(context: Context, options: Given<Declared>): Promise<Reply>;
}

/** An entry in Discord's command list. Discord can hide only whole entries, so the audience is set here. */
export interface SlashCommand {
  name: string;
  help: Text;
  audience: Audience;
  /** One command of the same name, or its subcommands. */
  commands: Command[];
}

/** What a button or menu does. All it needs travels in the button's id, so it works after a restart. */
export interface Action<Args extends unknown[] = unknown[]> {
  /** Part of the ids of buttons already posted: never rename one. */
  name: string;
  /** Checked again at every press. */
  audience: Audience;
  args: z.ZodType<Args>;
  run(context: Context, ...args: Args): Promise<Reply>;
}

export const command = <const Declared extends Options>(declared: Command<Declared>): Command => declared;

const ACTIONS = new Map<string, Action>();

/** Declaring an action is what makes its buttons work, so there is no list to leave it out of. */
export function action<Args extends unknown[]>(declared: Action<Args>): Action<Args> {
  if (ACTIONS.has(declared.name)) throw new Error(`two actions are called ${declared.name}`);
  ACTIONS.set(declared.name, declared);
  return declared;
}

export const actionNamed = (name: string): Action | undefined => ACTIONS.get(name);

/** A number among an action's arguments. */
export const whole = z.coerce.number().int();

export const OUTDATED = t('That button no longer works. Run the command again.');

/** The server is left out on purpose: it comes from the press itself, so no id can reach into another one. */
export function actionId<Args extends unknown[]>(ladder: number, target: Action<Args>, args: Args): string {
  return [target.name, ladder, ...args.map((arg) => encodeURIComponent(String(arg)))].join(':');
}

export function parseActionId(id: string): { name: string; ladder: number; args: string[] } {
  const [name = '', ladder, ...args] = id.split(':');
  try {
    return { name, ladder: Number(ladder), args: args.map(decodeURIComponent) };
  } catch {
    return refuse(OUTDATED);
  }
}

export function button<Args extends unknown[]>(
  { ladderId }: { ladderId: number },
  label: Text,
  target: Action<Args>,
  args: NoInfer<Args>,
  style?: Button['style'],
): Button {
  return { id: actionId(ladderId, target, args), label, style };
}

/** A row of buttons, in which `false` stands for one that is not offered now. */
export type ButtonRow = (Button | false)[];

/** The rows that have any button to offer. */
export const buttonRows = (...rows: ButtonRow[]): Button[][] =>
  rows.map((row) => row.filter((each) => each !== false)).filter((row) => row.length);
