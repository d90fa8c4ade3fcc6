import type { Audience, Command, SlashCommand } from './core/command.js';
import { correct, restore, voidCommand } from './game/correct.js';
import { log } from './game/log.js';
import { pending } from './game/pending.js';
import { record } from './game/record.js';
import { games } from './games.js';
import { help } from './help.js';
import { report } from './report.js';
import { reset, undoReset } from './season/reset.js';
import { standings } from './standings.js';
import { undo } from './undo.js';
import { previewWeekly, setWeekly, stopWeekly } from './weekly/schedule.js';
import { commands as files } from './wip/files.js';
import { commands as life } from './wip/life.js';
import { commands as links } from './wip/links.js';
import { commands as methods } from './wip/methods.js';
import { commands as odds } from './wip/odds.js';
import { commands as people } from './wip/people.js';

const ALL: Command[] = [
  ...[report, undo, standings, games, help, record, correct, voidCommand, restore, pending, log],
  ...[reset, undoReset, setWeekly, previewWeekly, stopWeekly],
  ...[...methods, ...odds, ...files, ...people, ...links, ...life],
];

const GROUPS: Record<string, [Audience, string]> = {
  stats: ['members', 'Analyses of the games'],
  account: ['members', 'Your name, site accounts and data'],
  game: ['moderators', 'Enter and fix games'],
  season: ['moderators', 'Start and end seasons'],
  ladder: ['moderators', 'Set up ladders, their rules and their files'],
  player: ['moderators', 'Manage players'],
  weekly: ['moderators', 'The weekly post'],
};

export const SLASH_COMMANDS: SlashCommand[] = [...new Set(ALL.map(({ name }) => name.split(' ')[0] ?? ''))].map(
  (name) => {
    const commands = ALL.filter((each) => each.name.split(' ')[0] === name);
    const [audience, text] = GROUPS[name] ?? ['members', commands[0]?.help ?? ''];
    return { name, help: text, audience, commands };
  },
);
