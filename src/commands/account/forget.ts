import { z } from 'zod';
import type { Cause } from '../../ladder/change.js';
import { formerSelves } from '../../ladder/people/fingerprints.js';
import { handlesOf, unanswered } from '../../ladder/people/privacy.js';
import { Refusal, refuse } from '../../ladder/refusal.js';
import {
  aliasesOfAccount,
  type Erased,
  finishIfAllowed,
  forgetAccount,
  namesOf,
  reasonsNaming,
  type StoredLadder,
  type Trace,
  traceAccount,
} from '../../storage/erasure.js';
import { gameLine } from '../../views/game.js';
import { count, firstOf, lines, listed, plain } from '../../views/text.js';
import { command } from '../core/command.js';
import type { Context } from '../core/context.js';
import { readSummaries } from '../core/ladders.js';
import { ERASE, question } from '../core/question.js';
import { takeAllRoles } from '../season/champion-role.js';

/** A champion's role goes first, since afterwards nothing says whose it was. */
export async function forgetMember(context: Context, account: string, cause: Cause): Promise<Erased> {
  await takeAllRoles(context, account);
  const { server, member } = context.request;
  return forgetAccount(context.store, server, account, cause, member.id === account ? member.name : undefined);
}

const confirmForget = question({
  name: 'forget',
  audience: 'members',
  draft: z.null(),
  async answer(context) {
    const { request, outside } = context;
    // Without the member as its cause, or the write would put them on record again.
    const erased = await erasing(context, '/account forget', () =>
      forgetMember(context, request.member.id, { now: outside.now() }),
    );
    const text = lines(
      erased.damaged.length ? '**You are forgotten on the ladders that I can read.**' : '**You are forgotten.**',
      'No rating has moved. If you play again, or someone reports a game against you, you start as a new player.',
      whatRemains(erased),
    );
    return { text, private: true };
  },
});

export const forget = command({
  name: 'account forget',
  help: 'Erase your name and accounts from every ladder in this server. Shows a preview first',
  options: {},
  private: true,
  actions: [confirmForget],
  async run(context) {
    const { store, request } = context;
    const { traces, unreadable } = await traceAccount(store, request.server, request.member.id);
    const damaged = namesOf(unreadable);
    const mentions = await reasonsNaming(
      store,
      request.server,
      aliasesOfAccount(traces, request.member.id, request.member.name),
    );
    if (!traces.length && !mentions.length && damaged.length === unreadable.length) {
      await erasing(context, '/account forget', () => finishIfAllowed(store));
      const text = lines(
        'No ladder in this server holds your name or id.',
        await keptFingerprints(context),
        damagedNote(damaged),
        '-# If you are in imported results under a name that is not linked to you, a moderator can erase it with `/player forget`.',
      );
      return { text };
    }
    const text = lines(
      '**Be forgotten on every ladder in this server?** This cannot be undone.',
      whatGoes(traces),
      traces.some(({ ladder, player }) => ladder.claims.open.has(player)) &&
        '\nThe name that you have claimed stays, since it is not yours yet. To erase it too, wait for the approval.',
      damagedNote(damaged),
      '-# `/account export` gives you a copy first.',
    );
    return confirmForget.ask(context, null, { card: { text } }, ERASE);
  },
});

export const ladderName = ({ name }: StoredLadder): string => name ?? 'A deleted ladder';

/** The preview of an erasure, in words that suit both the member and a moderator. */
export function whatGoes(traces: Trace[]): string {
  const names = [...new Set(traces.flatMap(({ ladder, player }) => ladder.roster.namesOf(player)))];
  const handles = [
    ...new Set(traces.flatMap(({ ladder, player }) => handlesOf(ladder, player).map(({ handle }) => handle))),
  ];
  const hasAccount = traces.some(({ ladder, player }) => ladder.roster.accountOf(player));
  const some = (texts: string[]): string => firstOf(texts, 5, (text) => plain(text)).join(' · ');
  const played = traces.filter(({ ladder, player }) => ladder.isPlayer(player));
  const waiting = traces.flatMap(({ ladder, player }) =>
    unanswered(ladder, player).map((game) => gameLine(ladder, game, '')),
  );
  const stays = (trace: Trace): string =>
    `- ${plain(ladderName(trace))}: ${count(trace.ladder.games.of(trace.player).length, 'game')}, as Former player ${trace.player + 1}`;
  return lines(
    '\n**What goes**',
    names.length > 0 && `- ${names.length > 1 ? 'Names' : 'Name'}: ${some(names)}`,
    hasAccount && '- The Discord id',
    handles.length > 0 && `- Site accounts: ${some(handles)}`,
    "- Links to games, moderators' notes about them, and their name in any other note",
    played.length > 0 && '\n**What stays, so that no rating moves**',
    ...firstOf(played, 8, stays),
    traces.some(({ ladder, player }) => ladder.isSuspended(player)) &&
      `\nThe suspension stays${hasAccount ? ', with a hash of the Discord id until it is lifted' : ''}.`,
    hasAccount &&
      played.length > 0 &&
      '\nAfter a game in the last week, a hash of the Discord id stays for seven days, to keep the ladder fair.',
    waiting.length > 0 && '\n**Unanswered reports go to the moderators**',
    ...firstOf(waiting, 5, (line) => line),
  );
}

export const whatRemains = ({ damaged, isScrubbed }: Erased): string =>
  lines(
    damagedNote(damaged),
    !isScrubbed && "Leftovers in the database's file are cleared within about an hour.",
    "-# Messages already posted in Discord, files that were exported, and the host's backups (seven days' worth, by default) keep the name.",
  );

export const damagedNote = (ladders: string[]): string | false =>
  ladders.length > 0 &&
  `I could not look into ${listed(firstOf(ladders, 5, (name) => plain(name)))}: the data is damaged. Tell the bot's host, and ask again once it is mended.`;

export async function keptFingerprints(context: Context): Promise<string | false> {
  const summaries = await readSummaries(context, context.directory);
  const isKept = summaries.some(({ ladder }) => formerSelves(ladder, context.request.member.id).length > 0);
  return (
    isKept && 'A hash of your id is kept for seven days after you were forgotten, or for as long as a suspension lasts.'
  );
}

/** An erasure takes several writes, so after a failure "nothing was recorded" would be untrue. */
export async function erasing<T>({ outside, request }: Context, again: string, erase: () => Promise<T>): Promise<T> {
  try {
    return await erase();
  } catch (err) {
    if (err instanceof Refusal) throw err;
    outside.log.error({ err, server: request.server }, 'an erasure was interrupted');
    return refuse(
      `The erasure is not finished: the database failed. Run \`${again}\` again in a minute, and tell the bot's host if it lasts.`,
    );
  }
}
