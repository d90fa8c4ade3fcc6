// Changing settings, by a command's options or by a form, and telling what follows from that.

import { isDeepStrictEqual } from 'node:util';
import { refuse } from '../../ladder/refusal.js';
import { applyPreset, changeSettings } from '../../ladder/settings/set-up.js';
import type { Directory } from '../../storage/directory.js';
import { findListing } from '../../storage/listings.js';
import { allOf, code, lines, type Optional, slash, type Text, t, userText } from '../../text/text.js';
import type { Reply } from '../../views/reply.js';
import { settingLines } from '../../views/settings.js';
import type { Context } from '../core/context.js';
import { readSummaries } from '../core/ladders.js';
import { listingSettingsOf, logListingChanges, showTakenChannel } from './listing.js';
import { checkGiven, type SettingsGiven, wantedDirectory, wantedSettings } from './settings-options.js';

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
  const show = (list: Directory): Text[] => settingLines(context.ladder, listingSettingsOf(list, ladderId));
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
