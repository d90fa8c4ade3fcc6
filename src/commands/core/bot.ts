// The way from a request to its reply, whichever front door it came through.
import { nameKey } from '../../ladder/people/names.js';
import { refuse } from '../../ladder/refusal.js';
import type { Directory, Listing } from '../../storage/directory.js';
import type { Store } from '../../storage/store.js';
import type { Choice, Reply } from '../../views/reply.js';
import { lines, listed, plain } from '../../views/text.js';
import { SLASH_COMMANDS } from '../index.js';
import { apology, isExpected } from './apology.js';
import { type Action, type Audience, type Command, OUTDATED, parseActionId } from './command.js';
import { suggestFrom } from './common-options.js';
import { Context, isModerator } from './context.js';
import { Crowd } from './crowd.js';
import type { Outside } from './outside.js';
import { suggestPlayers } from './players.js';
import type { Input, Request, Typing } from './request.js';

const COMMANDS = new Map<string, { command: Command; audience: Audience }>(
  SLASH_COMMANDS.flatMap(({ commands, audience }) => commands.map((command) => [command.name, { command, audience }])),
);
const ACTIONS = new Map<string, Action>(
  [...COMMANDS.values()].flatMap(({ command }) => command.actions ?? []).map((action) => [action.name, action]),
);

/** What a request asks for, and of which ladder. */
interface Route {
  audience: Audience;
  listing: Listing;
  run(context: Context): Promise<Reply>;
}

export class Bot {
  readonly #crowd = new Crowd();

  constructor(
    private readonly store: Store,
    private readonly outside: Outside,
  ) {}

  /** Never fails: whatever goes wrong becomes a private reply. */
  async answer(request: Request): Promise<Reply> {
    let context: Context | undefined;
    try {
      return await this.#crowd.admit(request, async () => {
        const directory = await this.store.directories.read(request.server);
        const { audience, listing, run } = route(request, directory);
        if (audience === 'moderators' && !isModerator(request, directory)) refuse(moderatorsOnly(directory));
        context = new Context(request, directory, listing, this.store, this.outside);
        await context.open();
        await this.#followRename(context);
        const reply = await run(context);
        return context.isModerator ? await this.#withTroubles(context, reply) : reply;
      });
    } catch (error) {
      const { server, input } = request;
      const what = input.type === 'command' ? input.name : input.id.split(':')[0];
      if (!isExpected(error)) this.outside.log.error({ err: error, server, what }, 'a request failed');
      return { text: apology(error, context?.hasWritten ?? false), private: true };
    }
  }

  /** Never fails: suggestions are only a convenience. */
  async suggest(typing: Typing): Promise<Choice[]> {
    try {
      const { server, typed } = typing;
      const directory = await this.store.directories.read(server);
      if (typing.option === 'ladder')
        return suggestFrom(
          directory.ladders.map(({ name }) => name),
          typed,
        );
      const option = COMMANDS.get(typing.command)?.command.options[typing.option];
      const { id } = chooseLadder(directory, typing.channel, typing.ladder);
      const ladder = await this.#crowd.admit(typing, () => this.store.read({ server, ladder: id }));
      if (option?.suggest) return option.suggest(ladder, typed, this.outside.now());
      return option?.type === 'player' ? suggestPlayers(ladder, typed) : [];
    } catch (error) {
      if (!isExpected(error)) this.outside.log.warn({ err: error, server: typing.server }, 'no suggestions');
      return [];
    }
  }

  /** Whether the answer will be private, for a front door that has to say so before it is ready. */
  isPrivate(input: Input): boolean {
    return input.type === 'press' || (COMMANDS.get(input.name)?.command.private ?? false);
  }

  /** Without the members intent, a request is the only news of a changed name. */
  async #followRename(context: Context): Promise<void> {
    const { member } = context.request;
    if (!context.isOpen || !context.ladder.roster.isOutdated(member)) return;
    await this.store
      .write(context.address, { now: context.now, member }, (change) => change.actor)
      .catch((err) => this.outside.log.warn({ err }, 'a new name was not stored'));
  }

  /** Tells the first moderator to come by what has stood in the jobs' way. */
  async #withTroubles(context: Context, reply: Reply): Promise<Reply> {
    if (!context.isOpen || !context.ladder.troubles.length) return reply;
    const troubles = await this.store
      .write(context.address, { now: context.now }, (change) => {
        const told = change.ladder.troubles.slice(0, 5);
        if (told.length) change.add({ type: 'told', count: told.length });
        return told;
      })
      .catch(() => []);
    if (!troubles.length) return reply;
    const notice = { text: lines('**Something needs a moderator**', ...troubles), private: true };
    return { ...reply, followUps: [...(reply.followUps ?? []), notice] };
  }
}

function route({ input, channel }: Request, directory: Directory): Route {
  if (input.type === 'command') {
    const { command, audience } =
      COMMANDS.get(input.name) ?? refuse("I don't know that command. `/help` shows the way.");
    const { ladder, ...options } = input.options;
    return {
      audience,
      listing: chooseLadder(directory, channel, typeof ladder === 'string' ? ladder : undefined),
      run: async (context) => ({ private: command.private, ...(await command.run(context, options)) }),
    };
  }
  const { name, ladder, args } = parseActionId(input.id);
  const action = ACTIONS.get(name) ?? refuse(OUTDATED);
  const parsed = action.args.safeParse([...args, ...(input.chosen ?? [])]).data ?? refuse(OUTDATED);
  return {
    audience: action.audience,
    listing: directory.ladders.find(({ id }) => id === ladder) ?? refuse('That ladder no longer exists.'),
    run: (context) => action.run(context, ...parsed),
  };
}

/** The one named, else the channel's, else the server's first. */
function chooseLadder({ ladders }: Directory, channel: string, name: string | undefined): Listing {
  if (name === undefined) return ladders.find(({ channels }) => channels.includes(channel)) ?? ladders[0];
  const named = ladders.find((listing) => nameKey(listing.name) === nameKey(name));
  return (
    named ?? refuse(`No ladder has that name. This server has ${listed(ladders.map((each) => plain(each.name, 30)))}.`)
  );
}

function moderatorsOnly({ moderatorRole }: Directory): string {
  const role = moderatorRole ? ` or the role <@&${moderatorRole}>` : '';
  return `That is for moderators: members with Manage Server${role}. Ask one of them.`;
}
