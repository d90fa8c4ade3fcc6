import { z } from 'zod';
import type { Cause } from '../../ladder/change.js';
import { formerSelves } from '../../ladder/people/fingerprints.js';
import { handlesOf, unanswered } from '../../ladder/people/privacy.js';
import { Refusal, refuse } from '../../ladder/refusal.js';
import {
  aliasesOfAccount,
  type Erased,
  finishErasure,
  forgetAccount,
  namesOf,
  reasonsNaming,
  type StoredLadder,
  type Trace,
  traceAccount,
} from '../../storage/erasure.js';
import {
  allOf,
  bold,
  bullet,
  dotted,
  firstOf,
  lines,
  type Optional,
  paragraph,
  slash,
  small,
  type Text,
  t,
  userText,
} from '../../text/text.js';
import { gameLine } from '../../views/game.js';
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
    const erased = await erasing(context, 'account forget', () =>
      forgetMember(context, request.member.id, { now: outside.now() }),
    );
    const text = lines(
      bold(erased.damaged.length ? t('You are forgotten on the ladders that I can read.') : t('You are forgotten.')),
      t('No rating has moved. If you play again, or someone reports a game against you, you start as a new player.'),
      whatRemains(erased),
    );
    return { text, private: true };
  },
});

export const forget = command({
  name: 'account forget',
  help: t('Erase your name and accounts from every ladder in this server. Shows a preview first'),
  options: {},
  private: true,
  async run(context) {
    const { store, request } = context;
    const { traces, unreadable } = await traceAccount(store, request.server, request.member.id);
    const damaged = namesOf(unreadable);
    const aliases = aliasesOfAccount(traces, request.member.id, request.member.name);
    const mentions = await reasonsNaming(store, request.server, aliases);
    // An unreadable ladder without a name is what a deletion left behind.
    const hasLeftovers = unreadable.length > damaged.length;
    const hasInitials = context.directory.initials?.includes(request.member.id);
    if (!traces.length && !mentions.length && !hasLeftovers && !hasInitials) {
      await erasing(context, 'account forget', () => finishErasure(store));
      const text = lines(
        t('No ladder in this server holds your name or id.'),
        await keptFingerprints(context),
        damagedNote(damaged),
        small(
          t(
            'If you are in imported results under a name that is not linked to you, a moderator can erase it with {forget}.',
            { forget: slash('player forget') },
          ),
        ),
      );
      return { text };
    }
    const text = lines(
      t('<b>Be forgotten on every ladder in this server?</b> This cannot be undone.'),
      whatGoes(traces),
      traces.some(({ ladder, player }) => ladder.claims.open.has(player)) &&
        paragraph(
          t('The name that you have claimed stays, since it is not yours yet. To erase it too, wait for the approval.'),
        ),
      damagedNote(damaged),
      small(t('{command} gives you a copy first.', { command: slash('account export') })),
    );
    return confirmForget.ask(context, null, { card: { text } }, ERASE);
  },
});

export const DELETED_LADDER = t('A deleted ladder');

export const ladderName = ({ name }: StoredLadder): Text => (name === undefined ? DELETED_LADDER : userText(name));

const firstFew = (texts: string[]): Text[] => firstOf(texts, 5, (text) => userText(text));

/** The preview of an erasure, in words that suit both the member and a moderator. */
export function whatGoes(traces: Trace[]): Text {
  const names = new Set(traces.flatMap(({ ladder, player }) => ladder.roster.namesOf(player)));
  const handles = new Set(
    traces.flatMap(({ ladder, player }) => handlesOf(ladder, player).map(({ handle }) => handle)),
  );
  const hasAccount = traces.some(({ ladder, player }) => ladder.roster.accountOf(player));
  const isSuspended = traces.some(({ ladder, player }) => ladder.isSuspended(player));
  const played = traces.filter(({ ladder, player }) => ladder.isPlayer(player));
  const waiting = traces.flatMap(({ ladder, player }) =>
    unanswered(ladder, player).map((game) => gameLine(ladder, game, '')),
  );
  const suspension = hasAccount
    ? t('The suspension stays, with a hash of the Discord id until it is lifted.')
    : t('The suspension stays.');
  return lines(
    paragraph(
      bold(t('What goes')),
      names.size > 0 &&
        bullet(
          t('{count, plural, one {Name} other {Names}}: {names}', {
            count: names.size,
            names: dotted(...firstFew([...names])),
          }),
        ),
      hasAccount && bullet(t('The Discord id')),
      handles.size > 0 && bullet(t('Site accounts: {accounts}', { accounts: dotted(...firstFew([...handles])) })),
      bullet(t("Links to games, moderators' notes about them, and their name in any other note")),
    ),
    played.length > 0 && paragraph(bold(t('What stays, so that no rating moves')), ...firstOf(played, 8, whatStays)),
    isSuspended && paragraph(suspension),
    hasAccount &&
      played.length > 0 &&
      paragraph(
        t('After a game in the last week, a hash of the Discord id stays for seven days, to keep the ladder fair.'),
      ),
    waiting.length > 0 &&
      paragraph(bold(t('Unanswered reports go to the moderators')), ...firstOf(waiting, 5, (line) => line)),
  );
}

const whatStays = (trace: Trace): Text =>
  bullet(
    t('{ladder}: {games, plural, one {# game} other {# games}}, as Former player {number}', {
      ladder: ladderName(trace),
      games: trace.ladder.games.of(trace.player).length,
      number: trace.player + 1,
    }),
  );

export const whatRemains = ({ damaged, isScrubbed }: Erased): Text =>
  lines(
    damagedNote(damaged),
    !isScrubbed && t("Leftovers in the database's file are cleared within about an hour."),
    small(
      t(
        "Messages already posted in Discord, files that were exported, and the host's backups (seven days' worth, by default) keep the name.",
      ),
    ),
  );

export const damagedNote = (ladders: string[]): Optional =>
  ladders.length > 0 &&
  t("I could not look into {ladders}: the data is damaged. Tell the bot's host, and ask again once it is mended.", {
    ladders: allOf(firstFew(ladders)),
  });

export async function keptFingerprints(context: Context): Promise<Optional> {
  const summaries = await readSummaries(context, context.directory);
  const isKept = summaries.some(({ ladder }) => formerSelves(ladder, context.request.member.id).length > 0);
  return (
    isKept &&
    t('A hash of your id is kept for seven days after you were forgotten, or for as long as a suspension lasts.')
  );
}

/** An erasure takes several writes, so after a failure "nothing was recorded" would be untrue. */
export async function erasing<T>(
  { outside, request }: Context,
  commandName: string,
  erase: () => Promise<T>,
): Promise<T> {
  try {
    return await erase();
  } catch (err) {
    if (err instanceof Refusal) throw err;
    outside.log.error({ err, server: request.server }, 'an erasure was interrupted');
    return refuse(
      t(
        "The erasure is not finished: the database failed. Run {command} again in a minute, and tell the bot's host if it lasts.",
        { command: slash(commandName) },
      ),
    );
  }
}
