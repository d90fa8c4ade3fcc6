// Which command or button a request is for, and on which ladder.

import { nameKey } from '../../ladder/people/names.js';
import { refuse } from '../../ladder/refusal.js';
import type { Directory, Listing } from '../../storage/directory.js';
import { allOf, slash, t, userText } from '../../text/text.js';
import type { Reply } from '../../views/reply.js';
import { SLASH_COMMANDS } from '../index.js';
import { type Audience, actionNamed, type Command, OUTDATED, parseActionId } from './command.js';
import type { Context } from './context.js';
import { isSuggested, withoutNote } from './options.js';
import type { Origin, Request } from './request.js';

const COMMANDS = new Map<string, { command: Command; audience: Audience }>(
  SLASH_COMMANDS.flatMap(({ commands, audience }) => commands.map((command) => [command.name, { command, audience }])),
);

interface Route {
  audience: Audience;
  listing: Listing;
  run(context: Context): Promise<Reply>;
}

export const commandNamed = (name: string): Command | undefined => COMMANDS.get(name)?.command;

export function route(request: Request, directory: Directory): Route {
  const { input } = request;
  if (input.type === 'command') {
    const { command, audience } =
      COMMANDS.get(input.name) ??
      refuse(t("I don't know that command. {help} shows the way.", { help: slash('help') }));
    const { ladder, ...options } = input.options;
    for (const [name, option] of Object.entries(command.options)) {
      const given = options[name];
      if (typeof given === 'string' && isSuggested(option)) options[name] = withoutNote(given);
    }
    return {
      audience: command.audience ?? audience,
      listing: chooseLadder(directory, request, typeof ladder === 'string' ? ladder : undefined),
      run: async (context) => ({ private: command.private, ...(await command.run(context, options)) }),
    };
  }
  const { name, ladder, args } = parseActionId(input.id);
  const action = actionNamed(name) ?? refuse(OUTDATED);
  const parsed = action.args.safeParse([...args, ...(input.chosen ?? [])]).data ?? refuse(OUTDATED);
  return {
    audience: action.audience,
    listing: directory.ladders.find(({ id }) => id === ladder) ?? refuse(t('That ladder no longer exists.')),
    run: (context) => action.run(context, ...parsed),
  };
}

/** The one named, else the channel's or the thread's parent's, else the server's first. */
export function chooseLadder({ ladders }: Directory, { channel, parent }: Origin, name: string | undefined): Listing {
  const boundTo = (place = ''): Listing | undefined => ladders.find(({ channels }) => channels.includes(place));
  if (name === undefined) return boundTo(channel) ?? boundTo(parent) ?? ladders[0];
  const named = ladders.find((listing) => nameKey(listing.name) === nameKey(name));
  if (named) return named;
  const names = allOf(ladders.map((each) => userText(each.name, 30)));
  return refuse(t('No ladder has that name. This server has {names}.', { names }));
}
