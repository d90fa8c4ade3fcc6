// A whole tournament or match from a site, which comes in as an import.

import { z } from 'zod';
import { packGames, unpackGames } from '../../formats/packing.js';
import { describeUnrated } from '../../formats/wording.js';
import { findAddresses } from '../../ladder/games/links.js';
import { eventName, type Flaw, type SiteGame } from '../../ladder/games/site-games.js';
import { historyAfter } from '../../ladder/imports/importing.js';
import type { IncomingGame } from '../../ladder/imports/known-games.js';
import { type Incoming, isEmptyPlan, planImport } from '../../ladder/imports/plan.js';
import { proofsOn } from '../../ladder/people/proofs.js';
import { refuse } from '../../ladder/refusal.js';
import { chesscomMatch, chesscomTournament } from '../../sites/events/chesscom.js';
import type { OnGames, SiteEvent } from '../../sites/events/event.js';
import { lichessEvent } from '../../sites/events/lichess.js';
import { type EventLink, parseEventLink } from '../../sites/events/links.js';
import { lines, slash, small, type Text, t, userText } from '../../text/text.js';
import { knownLines, outlook, spelledOut } from '../../views/import.js';
import { eventQuestion, nothingNewIn } from '../../views/import-event.js';
import type { Reply } from '../../views/reply.js';
import type { Context } from '../core/context.js';
import { onLadder, readSummaries } from '../core/ladders.js';
import { type Answer, CANCEL, CONFIRM, type Question, question } from '../core/question.js';
import { askSites } from '../core/sites.js';
import { cardText, carryOut, otherLadders } from '../ladder/import-confirm.js';
import { ladderForSiteGame } from './routing.js';

const EVERYONE: Answer = { label: t('Take everyone'), value: 'all' };
const MEMBERS: Answer = { label: t('Only members'), value: 'members' };

const draftSchema = z.object({
  event: z.string(),
  names: z.array(z.string()),
  pages: z.array(z.string()),
  players: z.enum(['all', 'members']),
  isPartial: z.boolean(),
  /** Only the bot writes a draft, so what it says needs no check. */
  remarks: z.custom<Text>(),
});
type Draft = z.infer<typeof draftSchema>;

/** Undefined unless the text has a link to an event. */
export function eventLinkIn(text: string): EventLink | undefined {
  const addresses = new Map(findAddresses(text).map((url) => [url.href, url]));
  const [link] = [...addresses.values()].flatMap((url) => parseEventLink(url) ?? []);
  if (link && addresses.size > 1) refuse(t('Paste the link to a tournament or a match by itself.'));
  return link;
}

export async function submitEvent(context: Context, link: EventLink): Promise<Reply> {
  if (!context.isModerator) {
    refuse(
      t('Only a moderator can submit a whole tournament or match. You can paste the links of your own games in it.'),
    );
  }
  const ladders = await readSummaries(context, context.directory);
  const usernames = proofsOn(ladders, link.site).map(({ handle }) => handle);
  const event = await readEvent(context, link, [...new Set(usernames)]);
  const games = event.games.filter((game) => typeof game !== 'string').sort((a, b) => a.endedAt - b.endedAt);
  const remarks = remarksOn(event);
  const [first] = games;
  if (!first) refuse(lines(t('I found no game to rate in {event}.', { event: userText(event.name, 80) }), remarks));

  // All games of an event are of one variant and speed, and no board is waiting for them.
  const listing = await ladderForSiteGame(context, ladders, first, []);
  return onLadder(context, listing, (there) => {
    const startsAt = event.startsAt ?? Math.min(...games.map(({ startedAt }) => startedAt));
    const name = eventName(event.name, startsAt, there.ladder.settings.timeZone);
    const packed = asImport(games, name);
    return preview(there, { event: name, ...packed, players: 'members', isPartial: event.isPartial, remarks });
  });
}

function readEvent(context: Context, link: EventLink, usernames: readonly string[]): Promise<SiteEvent> {
  const onGames: OnGames = (count) =>
    context.request.progress(t('Read {count, plural, one {# game} other {# games}} so far…', { count }));
  return askSites(context, (sites) => {
    // It takes many requests, so members' own go first.
    const client = sites.client(link.site).background;
    if (link.site === 'lichess') return lichessEvent(client, link, usernames, onGames);
    return link.kind === 'tournament'
      ? chesscomTournament(client, link, onGames)
      : chesscomMatch(client, link, onGames);
  });
}

function remarksOn({ games, isOver, isPartial }: SiteEvent): Text {
  const flaws: Partial<Record<Flaw, number>> = {};
  for (const game of games) if (typeof game === 'string') flaws[game] = (flaws[game] ?? 0) + 1;
  const unrated = describeUnrated(flaws);
  return lines(
    unrated && t('Not rated: {games}.', { games: unrated }),
    isPartial && t('It is a large event, so I read only the games of members with a proved account.'),
    !isOver && t('It is not over yet. Submit it again later, and only the new games are added.'),
  );
}

function asImport(games: readonly SiteGame[], event: string): Pick<Draft, 'names' | 'pages'> {
  const names: string[] = [];
  const positions = new Map<string, number>();
  const positionOf = (username: string): number => {
    const known = positions.get(username.toLowerCase());
    if (known !== undefined) return known;
    positions.set(username.toLowerCase(), names.length);
    return names.push(username) - 1;
  };
  const incoming = games.map(({ endedAt, white, black, score, link, site, ratings }): IncomingGame => {
    const sides = { white: positionOf(white), black: positionOf(black) };
    return { at: endedAt, ...sides, score, neutral: false, timed: true, event, link, site, ratings };
  });
  return { names, pages: packGames(incoming) };
}

async function incomingOf(context: Context, { names, pages, players }: Draft): Promise<Incoming> {
  const games = await context.pacer.run(unpackGames(pages));
  return { names, games, players, isEvent: true, others: await otherLadders(context) };
}

const confirmEvent: Question<Draft> = question({
  name: 'event',
  audience: 'moderators',
  draft: draftSchema,
  async answer(context, draft, answer) {
    if (answer === 'all' || answer === 'members') return preview(context, { ...draft, players: answer });
    return carryOut(context, await incomingOf(context, draft), (plan) =>
      lines(nothingNewIn(draft.event, plan), knownLines(context.ladder, plan)),
    );
  },
});

async function preview(context: Context, draft: Draft): Promise<Reply> {
  const { ladder, listing, now } = context;
  const plan = await context.pacer.run(planImport(ladder, await incomingOf(context, draft), now));
  const hasOthers = plan.outsiders.leftOut > 0;
  const others = [...(hasOthers && !draft.isPartial ? [EVERYONE] : []), ...(draft.players === 'all' ? [MEMBERS] : [])];
  const whoIsMember =
    hasOthers &&
    small(t('Members are known by the account that they proved with {link}.', { link: slash('account link') }));
  if (isEmptyPlan(plan)) {
    const text = lines(nothingNewIn(draft.event, plan), knownLines(ladder, plan), draft.remarks, whoIsMember);
    return others.length ? confirmEvent.ask(context, draft, { text }, [...others, CANCEL]) : { text, private: true };
  }
  const after = await context.pacer.run(historyAfter(ladder, plan, now));
  const text = lines(eventQuestion(ladder, listing.name, draft.event, plan), draft.remarks, whoIsMember);
  const card = { text: cardText(spelledOut(ladder, plan), outlook(ladder, plan, after, now)) };
  return confirmEvent.ask(context, draft, { text, card }, [CONFIRM, ...others, CANCEL]);
}
