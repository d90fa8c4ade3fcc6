// Changing settings, by a command's options or by a form, and telling what follows from that.

import { isDeepStrictEqual } from 'node:util';
import { parseTimeZone } from '../../ladder/calendar.js';
import { parseSpeeds } from '../../ladder/games/site-games.js';
import { refuse } from '../../ladder/refusal.js';
import { applyPreset, changeSettings } from '../../ladder/settings/set-up.js';
import type { Settings } from '../../ladder/settings/settings.js';
import { parseSides } from '../../ladder/settings/sides.js';
import type { Directory } from '../../storage/directory.js';
import { bindChannel, findListing, putFirst, renameListing, unbindChannels } from '../../storage/listings.js';
import {
  allOf,
  channelMention,
  code,
  lines,
  type Optional,
  roleMention,
  sentences,
  slash,
  type Text,
  t,
  userText,
} from '../../text/text.js';
import type { Reply } from '../../views/reply.js';
import { postable } from '../core/common-options.js';
import type { Context } from '../core/context.js';
import { readSummaries } from '../core/ladders.js';
import type { Given } from '../core/options.js';
import { logListingChanges, showTakenChannel } from './listing.js';
import { type OPTIONS, settingLines, stateOf, TOPICS } from './settings-options.js';

/** A form can switch several things off at once. */
export type SettingsGiven = Partial<Omit<Given<typeof OPTIONS>, 'off'>> & { off: string[] };

const OPEN_TO_ROLE = t(
  "Discord still hides the moderators' commands from that role. On a computer, go to Server Settings → Integrations, choose this bot, and allow the role under each of {commands}.",
  { commands: allOf(['game', 'ladder', 'player', 'season', 'weekly'].map((name) => code(`/${name}`))) },
);

export function changeGivenSettings(context: Context, given: SettingsGiven): Promise<Reply> {
  checkGiven(given, context.request.managesServer);
  return context.store.directories.hold(context.request.server, async (directory) => {
    await checkRoles(context, directory, given);
    return apply(context, directory, given);
  });
}

async function apply(context: Context, directory: Directory, given: SettingsGiven): Promise<Reply> {
  const { ladderId } = context;
  const show = (list: Directory): Text[] =>
    TOPICS.flatMap(({ settings }) => settingLines(settings, stateOf(context, list)));
  // Everything is checked before either of the two writes.
  const wanted = wantedDirectory(given, directory, ladderId);
  const before = await context.write((change) => {
    if (given.preset) applyPreset(change, given.preset);
    changeSettings(change, wantedSettings(given, change.ladder.settings));
    return { shown: show(directory), edge: change.ladder.rule.edge };
  });
  const stored = isDeepStrictEqual(wanted, directory) ? directory : await storeDirectory(context, given);
  if (stored) await logListingChanges(context, directory, stored);
  const after = stored ?? directory;
  const changed = show(after).filter((line, index) => !isDeepStrictEqual(line, before.shown[index]));
  const name = userText(findListing(after, ladderId).name);
  const unchanged = context.hasWritten
    ? t('{name} was already set that way, so I will try it afresh.', { name })
    : t('{name} was already set that way.', { name });
  const notes = stored
    ? [showTakenChannel(directory, ladderId, given.channel?.id), given['moderator-role'] && OPEN_TO_ROLE]
    : [t('<b>The rest may not have been saved:</b> I could not write to the database. Give the command again.')];
  const text = lines(
    changed.length ? t('<b>Changed on {name}</b>', { name }) : unchanged,
    ...changed,
    ...notes,
    ...consequences(context, given, before.edge),
  );
  return { text };
}

function checkGiven(given: SettingsGiven, managesServer: boolean): void {
  const { off } = given;
  const isGiven = (name: string): boolean => Boolean(given[name as keyof SettingsGiven]);
  const both = off.find((name) => isGiven(name === 'channels' ? 'channel' : name));
  if (both) refuse(t('You both set {option} and switched it off. Give one.', { option: code(both) }));
  const setByPreset = [given.sides, given.draws, given['site-games'], given.speeds, given['count-all']];
  if (given.preset && setByPreset.some((value) => value !== undefined)) {
    refuse(
      t('{preset} sets the sides, draws and site games. Give it first, and change any of them afterwards.', {
        preset: code('preset'),
      }),
    );
  }
  if (managesServer) return;
  if (given['moderator-role'] || off.includes('moderator-role')) {
    refuse(t('Only a member with Manage Server can change the moderator role.'));
  }
  // Whoever picks the role and can record games could otherwise win themselves any role below the bot's.
  if (given['champion-role']) refuse(t('Only a member with Manage Server can choose a role for me to hand out.'));
}

/** What is not asked for is undefined. */
function wantedSettings(given: SettingsGiven, { siteGames }: Settings): Partial<Settings> {
  const { timezone, sides, speeds, off, 'champion-role': champion, 'site-games': variant } = given;
  if (champion?.obstacle) {
    refuse(sentences(t("I can't hand out {role}.", { role: roleMention(champion.id) }), champion.obstacle));
  }
  const channel = (option: 'board-channel' | 'log-channel'): string | null | undefined => {
    const chosen = given[option];
    return off.includes(option) ? null : chosen && postable(chosen);
  };
  return {
    language: given.language,
    timeZone: timezone === undefined ? undefined : parseTimeZone(timezone),
    ...(sides === undefined ? {} : parseSides(sides)),
    draws: given.draws,
    autoConfirm: given['auto-confirm'],
    pairCap: given['pair-cap'],
    minGames: given['min-games'],
    idleDays: given['idle-days'],
    siteGames: {
      variant: variant === 'off' ? null : (variant ?? siteGames.variant),
      speeds: speeds === undefined ? siteGames.speeds : parseSpeeds(speeds),
      countAll: given['count-all'] ?? siteGames.countAll,
    },
    startFromSite: given['start-from-site'],
    championRole: off.includes('champion-role') ? null : champion?.id,
    boardChannel: channel('board-channel'),
    logChannel: channel('log-channel'),
  };
}

function wantedDirectory(given: SettingsGiven, directory: Directory, id: number): Directory {
  const { name, channel, unbind, off, 'moderator-role': role } = given;
  const { channels } = findListing(directory, id);
  if (unbind && !channels.includes(unbind.id)) {
    refuse(t("{channel} is not one of this ladder's channels.", { channel: channelMention(unbind.id) }));
  }
  if (given.default === false && directory.ladders[0].id === id) {
    refuse(t('One ladder is always the default. Give another one {option} instead.', { option: code('default:True') }));
  }
  const unbound = channels.filter((each) => off.includes('channels') || each === unbind?.id);
  let wanted = unbindChannels(directory, id, unbound);
  if (name !== undefined) wanted = renameListing(wanted, id, name);
  if (channel) wanted = bindChannel(wanted, id, postable(channel));
  if (given.default) wanted = putFirst(wanted, id);
  return { ...wanted, moderatorRole: off.includes('moderator-role') ? null : (role?.id ?? wanted.moderatorRole) };
}

/** Undefined if it fails after the ladder's own settings were stored, since the answer must still tell of those. */
async function storeDirectory(context: Context, given: SettingsGiven): Promise<Directory | undefined> {
  const { store, request, ladderId, outside } = context;
  try {
    return await store.directories.edit(request.server, (latest) => wantedDirectory(given, latest, ladderId));
  } catch (err) {
    if (!context.hasWritten) throw err;
    outside.log.error({ err }, "a server's list of ladders was not stored");
    return undefined;
  }
}

/** Neither everyone nor whoever wins a season may become a moderator by it. */
async function checkRoles(context: Context, directory: Directory, given: SettingsGiven): Promise<void> {
  const { 'moderator-role': moderator, 'champion-role': champion, off } = given;
  if (!moderator && !champion) return;
  if (moderator?.id === context.request.server) refuse(t('That would make everyone a moderator. Choose another role.'));
  const role = off.includes('moderator-role') ? undefined : (moderator?.id ?? directory.moderatorRole);
  const isReplaced = (id: number): boolean =>
    id === context.ladderId && (Boolean(champion) || off.includes('champion-role'));
  const kept = (await readSummaries(context, directory)).filter(({ listing }) => !isReplaced(listing.id));
  const championRoles = [champion?.id, ...kept.map(({ ladder }) => ladder.settings.championRole)];
  if (role && championRoles.includes(role)) {
    refuse(t("The champion's role cannot be the moderator role: winning a season would make a moderator."));
  }
}

/** What follows from a change, where a moderator might not expect it. */
function consequences({ ladder }: Context, given: SettingsGiven, edgeBefore: number): Optional[] {
  const { rule, settings, games } = ladder;
  const isAboutSites = given.speeds !== undefined || given['count-all'] === true;
  const hasSidesWithoutEdge = settings.sides !== null && !rule.edge;
  const isAboutPlay = given.sides !== undefined || given.preset !== undefined || given.draws === false;
  const periodsTurnElsewhere = rule.period !== 'game' && rule.timeZone !== settings.timeZone;
  return [
    rule.edge !== edgeBefore && showNewEdge(rule.edge, edgeBefore),
    given.sides !== undefined &&
      hasSidesWithoutEdge &&
      t('Neither side has an edge in the ratings. {rules} can give one.', { rules: slash('ladder rules') }),
    isAboutPlay && games.all.length > 0 && t('Games already here keep their results and ratings.'),
    given.timezone !== undefined &&
      periodsTurnElsewhere &&
      t('Rating periods still turn in {zone}, until the rule is next changed.', { zone: userText(rule.timeZone) }),
    given['board-channel'] !== undefined && t('The live board appears there within a minute.'),
    given['start-from-site'] &&
      t(
        'It applies when a newcomer next proves an account or has a game from a site. Nobody who has played here moves.',
      ),
    isAboutSites &&
      !settings.siteGames.variant &&
      t('That has no effect while {option} is off.', { option: code('site-games') }),
  ];
}

function showNewEdge(edge: number, before: number): Text {
  if (!edge) return t('From now on neither side has an edge in the ratings.');
  const size = Math.abs(edge);
  if (edge === -before) return t('From now on the edge of {size} goes to the other side.', { size });
  return t('From now on the side that starts has an edge of {size} in the ratings.', { size });
}
