// What moderators did, in words.

import type { FactOf } from '../ladder/facts.js';
import { corrected, isOpen, type LadderGame } from '../ladder/games/games.js';
import type { Ladder } from '../ladder/ladder.js';
import type { LogLine } from '../ladder/log.js';
import { dayOn, nameOf } from '../ladder/naming.js';
import { isEmptySeed } from '../ladder/rules/seeds.js';
import type { Settings } from '../ladder/settings/settings.js';
import { ruleName } from '../pages/wording/rule-name.js';
import { moment } from '../text/figures.js';
import { allOf, fittingLines, sentences, type Text, t, userText } from '../text/text.js';
import { gameLine, pairing } from './game.js';
import type { Card } from './reply.js';

const CARD_ROOM = 4000;

const SETTING_NAMES: Record<keyof Settings, Text> = {
  language: t('the language'),
  timeZone: t('the time zone'),
  sides: t('the sides'),
  firstMove: t('who moves first'),
  draws: t('draws', {}, 'setting'),
  idleDays: t('the idle days'),
  autoConfirm: t('confirmation by waiting'),
  minGames: t('the games needed for a rank'),
  pairCap: t('the daily cap'),
  weekly: t('the weekly post'),
  siteGames: t('games from the sites'),
  follow: t('what is collected'),
  playClock: t('the time control'),
  startFromSite: t("newcomers' first ratings"),
  seasonEnd: t("the season's end"),
  championRole: t("the champion's role"),
  boardChannel: t('the live board'),
  logChannel: t('the log channel'),
};

const LISTING_NAMES = {
  name: t("the ladder's name"),
  channels: t("the ladder's channels"),
  isFirst: t('the default ladder'),
  moderatorRole: t('the moderator role'),
};

/** What a game said before a correction. Empty if it still says that. */
export function showCorrection(ladder: Ladder, was: LadderGame, now: LadderGame): Text {
  const isSamePairing = (['white', 'black', 'score', 'kind'] as const).every((key) => was[key] === now[key]);
  const event = ladder.events.nameOf(now.event);
  const newEvent = event
    ? t('It now belongs to {event}.', { event: userText(event, 100) })
    : t('It no longer belongs to an event.');
  return sentences(
    !isSamePairing && t('It was {game}.', { game: pairing(ladder, was) }),
    was.at !== now.at && t('Moved from {from} to {to}.', { from: moment(was.at), to: moment(now.at) }),
    was.event !== now.event && newEvent,
    was.neutral !== now.neutral && (now.neutral ? t('It is now neutral.') : t('It is no longer neutral.')),
  );
}

export const showReason = (reason: string): Text => t('Reason: {reason}', { reason: userText(reason, 200) });

/** Such as `Mia voided #12 Anna 1-0 Ben. Reason: wrong club`. */
export function logLine(ladder: Ladder, line: LogLine): Text {
  const who = line.by === undefined ? t('The bot') : nameOf(ladder, line.by);
  return sentences(describeFact(ladder, line, who), line.reason && showReason(line.reason));
}

/** As many of the lines as fit one message. */
export function logCard(ladderName: string, ladder: Ladder, log: LogLine[]): Card {
  const entries = log.map((line) => logLine(ladder, line));
  return { title: userText(ladderName), text: fittingLines(entries, CARD_ROOM) };
}

/** How a game came in. */
export function showSource(ladder: Pick<Ladder, 'roster'>, { source }: LadderGame): Text {
  const { type, by } = source;
  const date = moment(source.at);
  if (by === undefined) {
    return t('{type, select, record {Recorded} import {Imported} other {Reported}} on {date}.', { type, date });
  }
  const name = nameOf(ladder, by);
  return t('{type, select, record {Recorded} import {Imported} other {Reported}} by {name} on {date}.', {
    type,
    name,
    date,
  });
}

function describeFact(ladder: Ladder, line: LogLine, who: Text): Text {
  const { fact, game, at } = line;
  const name = (player: number): Text => nameOf(ladder, player);
  const tournament = (number: number): Text =>
    userText(ladder.events.nameOf(ladder.tournaments.all[number - 1]?.event) ?? '');
  switch (fact.type) {
    case 'game':
      return t('{who} recorded {game}.', { who, game: game ? gameLine(ladder, game, '') : pairing(ladder, fact) });
    case 'status':
      return describeStatus(ladder, fact, line, who);
    case 'correction': {
      if (!game) return t('{who} corrected {game}.', { who, game: `#${fact.game}` });
      const now = { ...game, ...corrected(fact) };
      return sentences(
        t('{who} corrected {game}.', { who, game: gameLine(ladder, now, '') }),
        showCorrection(ladder, game, now),
      );
    }
    case 'settings': {
      const settings = Object.keys(fact.changes).map((key) => SETTING_NAMES[key as keyof Settings]);
      return t('{who} changed {settings}.', { who, settings: allOf(settings) });
    }
    case 'listing':
      return t('{who} changed {settings}.', { who, settings: allOf(fact.changed.map((key) => LISTING_NAMES[key])) });
    case 'rule': {
      const rule = ruleName(fact.rule);
      return fact.from === 'now'
        ? t('{who} set the rule to {rule}, from then on.', { who, rule })
        : t('{who} set the rule to {rule}, for the whole history.', { who, rule });
    }
    case 'import': {
      const count = ladder.imports.all.find((each) => each.at === at)?.count ?? 0;
      if (!count) return t('{who} imported a file.', { who });
      return t('{who} imported {count, plural, one {# game} other {# games}}.', { who, count });
    }
    case 'import-undo': {
      const date = dayOn(ladder, ladder.imports.all[fact.import - 1]?.at ?? at);
      return t('{who} undid the import of {date}.', { who, date });
    }
    case 'reset':
      return t(
        '{who} started a new season. {carry, select, keep {Ratings were kept.} soft {Ratings moved halfway back.} other {Ratings started afresh.}}',
        { who, carry: fact.carry },
      );
    case 'reset-undo':
      return t('{who} undid the latest season reset.', { who });
    case 'seed':
      return isEmptySeed(fact)
        ? t("{who} removed {name}'s seed.", { who, name: name(fact.player) })
        : t('{who} seeded {name}.', { who, name: name(fact.player) });
    case 'claim':
      return describeClaim(ladder, fact, line, who);
    case 'merge':
      return t('{who} merged {from} into {into}.', { who, from: name(fact.from), into: name(fact.into) });
    case 'merge-undo':
      return t('{who} undid the merge of {name}.', { who, name: name(fact.from) });
    case 'publication':
      return fact.on
        ? t('{who} published the ladder on the web.', { who })
        : t('{who} took the ladder off the web.', { who });
    case 'initials':
      return fact.on
        ? t('{who} chose initials for {name} on the web pages.', { who, name: name(fact.player) })
        : t('{who} took back the initials for {name} on the web pages.', { who, name: name(fact.player) });
    case 'rename':
      return t('{who} renamed {name}.', { who, name: name(fact.player) });
    case 'erasure':
      return t('{who} erased the name of {name}, on request.', { who, name: name(fact.player) });
    case 'suspension':
      return t('{who} suspended {name}.', { who, name: name(fact.player) });
    case 'tournament':
      return t('{who} created {tournament}.', { who, tournament: userText(ladder.events.nameOf(fact.event) ?? '') });
    case 'tournament-rules':
      return t('{who} changed the settings of {tournament}.', { who, tournament: tournament(fact.tournament) });
    case 'tournament-round-undo':
      return t('{who} took back round {round} of {tournament}.', {
        who,
        round: fact.round,
        tournament: tournament(fact.tournament),
      });
    case 'tournament-answer': {
      const board = ladder.boards.all[fact.board - 1];
      const players = allOf(board ? [board.white, board.black].map(name) : []);
      return t('{who} entered a forfeit for both {players} in {tournament}.', {
        who,
        players,
        tournament: tournament(fact.tournament),
      });
    }
    case 'reinstatement':
      return t("{who} lifted {name}'s suspension.", { who, name: name(fact.player) });
  }
}

function describeClaim(ladder: Ladder, fact: FactOf<'claim'>, { at, by }: LogLine, who: Text): Text {
  if (fact.open) return t('{who} claimed the games of {name}.', { who, name: nameOf(ladder, fact.player) });
  const { roster, log } = ladder;
  const name = nameOf(ladder, fact.claimant);
  // An approval is a merge into the claimant, in the same entry.
  const isApproval = ({ at: mergedAt, fact: other }: LogLine): boolean =>
    mergedAt === at && other.type === 'merge' && roster.resolve(other.into) === roster.resolve(fact.claimant);
  if (log.lines.some(isApproval)) return t("{who} approved {name}'s claim.", { who, name });
  return by === fact.claimant
    ? t('{who} withdrew their claim.', { who })
    : t("{who} turned down {name}'s claim.", { who, name });
}

function describeStatus(ladder: Ladder, fact: FactOf<'status'>, { game, by }: LogLine, who: Text): Text {
  const games = game
    ? gameLine(ladder, game, '')
    : t('{count, plural, one {# game} other {# games}}', { count: fact.games.length });
  switch (fact.status) {
    case 'counted': {
      const wasOpen = game !== undefined && isOpen(game);
      return wasOpen || by === undefined
        ? t('{who} accepted {games}.', { who, games })
        : t('{who} restored {games}.', { who, games });
    }
    case 'waiting':
      return t('{who} reopened {games}.', { who, games });
    case 'disputed':
      return game?.status === 'disputed'
        ? t('{who} added to the dispute of {games}.', { who, games })
        : t('{who} disputed {games}.', { who, games });
    case 'rejected':
      return t('{who} rejected {games}.', { who, games });
    case 'withdrawn':
      return t('{who} took back {games}.', { who, games });
    case 'void':
      return t('{who} voided {games}.', { who, games });
  }
}
