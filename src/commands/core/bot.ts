// The way from a request to its reply, whichever front door it came through.

import type { Directory } from '../../storage/directory.js';
import type { Store } from '../../storage/store.js';
import { languageOf } from '../../text/catalogues.js';
import { bold, lines, roleMention, type Text, t } from '../../text/text.js';
import type { Choice, Reply } from '../../views/reply.js';
import type { WordedReply } from '../../views/worded.js';
import { apology, isExpected, UNSHOWN } from './apology.js';
import { suggestFrom } from './common-options.js';
import { Context } from './context.js';
import { translateDefaultName } from './default-name.js';
import { memberPicker } from './member-picker.js';
import { takeNotices } from './moderator-notices.js';
import { type Suggestion, toChoice, withoutNote } from './options.js';
import type { Outside } from './outside.js';
import { suggestPlayers, UnknownMember } from './players.js';
import type { Input, Request, Typing } from './request.js';
import { RequestLimiter } from './request-limiter.js';
import { chooseLadder, commandNamed, route } from './route.js';

export class Bot {
  readonly #limiter = new RequestLimiter();

  constructor(
    private readonly store: Store,
    private readonly outside: Outside,
  ) {}

  /** Never fails: whatever goes wrong becomes a private reply. */
  answer(request: Request): Promise<WordedReply> {
    const respond = async (): Promise<WordedReply> => {
      const reply = await this.#handle(request);
      return request.word(reply).catch((err) => {
        this.outside.log.error({ err, server: request.server }, 'a reply could not be worded');
        return request.word({ text: UNSHOWN, private: true });
      });
    };
    const apologise = (error: unknown): Promise<WordedReply> =>
      request.word({ ...this.#apologise(request, error), language: request.serverLanguage });
    return this.#limiter.admit(request, respond).catch(apologise);
  }

  async #handle(request: Request): Promise<Reply> {
    const directory = await this.store.directories.read(request.server);
    const { audience, listing, run } = route(request, directory);
    const context = new Context(request, directory, listing, this.store, this.outside, (next) => this.#handle(next));
    await context.open();
    if (await translateDefaultName(context)) return this.#handle(request);
    const isAllowed = audience === 'members' || context.isModerator;
    const reply = isAllowed ? await this.#run(context, run) : { text: moderatorsOnly(directory), private: true };
    return Object.assign({}, reply, { language: reply.language ?? context.language });
  }

  async #run(context: Context, run: (context: Context) => Promise<Reply>): Promise<Reply> {
    await this.#followRename(context);
    try {
      return await this.#withTroubles(context, await run(context).catch((error) => offerPicker(context, error)));
    } catch (error) {
      return this.#apologise(context.request, error, context.hasWritten);
    }
  }

  /** Never fails: suggestions are only a convenience. */
  async suggest(typing: Typing): Promise<Choice<string>[]> {
    try {
      return (await this.#suggestions(typing)).map((suggestion) => toChoice(suggestion, languageOf(typing.language)));
    } catch (error) {
      if (!isExpected(error)) this.outside.log.warn({ err: error, server: typing.server }, 'no suggestions');
      return [];
    }
  }

  async #suggestions(typing: Typing): Promise<Suggestion[]> {
    const { server } = typing;
    const typed = withoutNote(typing.typed);
    const directory = await this.store.directories.read(server);
    const names = directory.ladders.map(({ name }) => name);
    if (typing.option === 'ladder') return suggestFrom(names, typed);
    const option = commandNamed(typing.command)?.options[typing.option];
    const { id } = chooseLadder(directory, typing, typing.ladder);
    const ladder = await this.#limiter.admit(typing, () => this.store.read({ server, ladder: id }));
    if (option?.suggest) return option.suggest(ladder, typed, this.outside.now(), languageOf(typing.language));
    return option?.type === 'player' ? suggestPlayers(ladder, typed) : [];
  }

  /** Whether the answer will be private, for a front door that has to say so before it is ready. */
  isPrivate(input: Input): boolean {
    return input.type === 'press' || (commandNamed(input.name)?.private ?? false);
  }

  #apologise({ server, input }: Request, error: unknown, hasWritten = false): Reply {
    const what = input.type === 'command' ? input.name : input.id.split(':')[0];
    if (!isExpected(error)) this.outside.log.error({ err: error, server, what }, 'a request failed');
    return { text: apology(error, hasWritten), private: true };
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
    const troubles = context.isModerator && !reply.form ? await takeNotices(context) : [];
    if (!troubles.length) return reply;
    const notice = { text: lines(bold(t('Something needs a moderator')), ...troubles), private: true };
    return { ...reply, followUps: [...(reply.followUps ?? []), notice] };
  }
}

async function offerPicker(context: Context, error: unknown): Promise<Reply> {
  if (!(error instanceof UnknownMember)) throw error;
  return { text: error.text, menus: await memberPicker(context, error.typed), private: true };
}

function moderatorsOnly({ moderatorRole }: Directory): Text {
  if (!moderatorRole) return t('That is for moderators: members with Manage Server. Ask one of them.');
  return t('That is for moderators: members with Manage Server or the role {role}. Ask one of them.', {
    role: roleMention(moderatorRole),
  });
}
