// What moderators did, in words.

import type { LoggedFact } from '../ladder/fact-kinds.js';
import type { LadderGame } from '../ladder/games/games.js';
import { corrected } from '../ladder/games/games.js';
import type { Ladder } from '../ladder/ladder.js';
import type { LogLine } from '../ladder/log.js';
import type { Settings } from '../ladder/settings/settings.js';
import { gameLine, pairing } from './game.js';
import type { Card } from './reply.js';
import { count, day, firstOf, lines, listed, moment, nameOf, plain } from './text.js';

const CARD_ROOM = 4000;

const VERBS = {
  waiting: 'reopened',
  counted: 'accepted',
  disputed: 'disputed',
  rejected: 'rejected',
  withdrawn: 'took back',
  void: 'voided',
} as const;

const SETTING_NAMES: Record<keyof Settings, string> = {
  timeZone: 'the time zone',
  sides: 'the sides',
  firstMove: 'who moves first',
  draws: 'draws',
  idleDays: 'the idle days',
  autoConfirm: 'confirmation by waiting',
  minGames: 'the games needed for a rank',
  pairCap: 'the daily cap',
  weekly: 'the weekly post',
  siteGames: 'games from the sites',
  seasonEnd: "the season's end",
  championRole: "the champion's role",
  boardChannel: 'the live board',
  logChannel: 'the log channel',
};

const PLACING_NAMES = {
  name: "the ladder's name",
  channels: "the ladder's channels",
  isFirst: 'the default ladder',
  moderatorRole: 'the moderator role',
};

/** What a game said before a correction. Empty if it still says that. */
export function showCorrection(ladder: Ladder, was: LadderGame, now: LadderGame): string {
  const event = ladder.events.nameOf(now.event);
  return [
    pairing(ladder, was) !== pairing(ladder, now) && `It was ${pairing(ladder, was)}.`,
    was.at !== now.at && `Moved from ${moment(was.at)} to ${moment(now.at)}.`,
    was.event !== now.event &&
      (event ? `It now belongs to ${plain(event, 100)}.` : 'It no longer belongs to an event.'),
    was.neutral !== now.neutral && (now.neutral ? 'It is now neutral.' : 'It is no longer neutral.'),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Such as `Mia voided #12 Anna 1-0 Ben. Reason: wrong club`. */
export function logLine(ladder: Ladder, line: LogLine): string {
  const who = line.by === undefined ? 'The bot' : nameOf(ladder, line.by);
  return `${who} ${deed(ladder, line.fact, line)}${line.reason ? ` Reason: ${plain(line.reason, 200)}` : ''}`;
}

/** As many of the lines as fit one message. */
export function logCard(ladderName: string, ladder: Ladder, log: LogLine[]): Card {
  let room = CARD_ROOM;
  const overflow = log.findIndex((line) => {
    room -= logLine(ladder, line).length + 1;
    return room < 0;
  });
  const shown = firstOf(log, overflow < 0 ? log.length : overflow, (line) => logLine(ladder, line));
  return { title: plain(ladderName), text: lines(...shown) };
}

function deed(ladder: Ladder, fact: LoggedFact, { game, at, by }: LogLine): string {
  const name = (player: number): string => nameOf(ladder, player);
  const subject = game && gameLine(ladder, game, '');
  switch (fact.type) {
    case 'game':
      return `recorded ${subject}.`;
    case 'status': {
      const isRestored = fact.status === 'counted' && game?.status !== 'waiting' && game?.status !== 'disputed';
      return `${isRestored && by !== undefined ? 'restored' : VERBS[fact.status]} ${subject ?? count(fact.games.length, 'game')}.`;
    }
    case 'correction': {
      if (!game) return `corrected #${fact.game}.`;
      const now = { ...game, ...corrected(fact) };
      return `corrected ${gameLine(ladder, now, '')}. ${showCorrection(ladder, game, now)}`;
    }
    case 'settings':
      return `changed ${listed(Object.keys(fact.changes).map((key) => SETTING_NAMES[key as keyof Settings]))}.`;
    case 'listing':
      return `changed ${listed(fact.changed.map((key) => PLACING_NAMES[key]))}.`;
    case 'rule':
      return `set the rule to ${plain(fact.rule.name)}, ${fact.from === 'now' ? 'from then on' : 'for the whole history'}.`;
    case 'import':
      return `imported ${count(ladder.imports.all.find((each) => each.at === at)?.count ?? 0, 'game')}.`;
    case 'import-undo':
      return `undid the import of ${day(ladder, ladder.imports.all[fact.import - 1]?.at ?? at)}.`;
    case 'reset':
      return `started a new season, with carry ${fact.carry}.`;
    case 'reset-undo':
      return 'undid the latest season reset.';
    case 'seed':
      return `seeded ${name(fact.player)}.`;
    case 'claim':
      return fact.open ? `claimed the games of ${name(fact.player)}.` : `closed ${name(fact.claimant)}'s claim.`;
    case 'merge':
      return `merged ${name(fact.from)} into ${name(fact.into)}.`;
    case 'merge-undo':
      return `undid the merge of ${name(fact.from)}.`;
    case 'rename':
      return `renamed ${name(fact.player)}.`;
    case 'erasure':
      return `erased the name of ${name(fact.player)}, on request.`;
    case 'suspension':
      return `suspended ${name(fact.player)}.`;
    case 'reinstatement':
      return `lifted ${name(fact.player)}'s suspension.`;
  }
}
