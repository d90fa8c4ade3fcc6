import { isDeepStrictEqual } from 'node:util';
import { refuse } from '../../ladder/refusal.js';
import { applyPreset, changeSettings, isChessByDefault } from '../../ladder/settings/set-up.js';
import type { Directory } from '../../storage/directory.js';
import { findListing } from '../../storage/listings.js';
import type { Reply } from '../../views/reply.js';
import { settingLines, showSettings } from '../../views/settings.js';
import { lines, listed, plain } from '../../views/text.js';
import { command } from '../core/command.js';
import type { Context } from '../core/context.js';
import { readSummaries } from '../core/ladders.js';
import { listingSettingsOf, logListingChanges, showTakenChannel } from './listing.js';
import { fullTable } from './live-board.js';
import { type Asked, checkAsked, OPTIONS, wantedDirectory, wantedSettings } from './settings-options.js';

const OPEN_TO_ROLE =
  "Discord still hides the moderators' commands from that role. On a computer, go to Server Settings → Integrations, " +
  'choose this bot, and allow the role under each of `/game`, `/ladder`, `/player`, `/season` and `/weekly`.';

export const settings = command({
  name: 'ladder settings',
  help: "See a ladder's settings, or change any of them",
  options: OPTIONS,
  private: true,
  actions: [fullTable],
  async run(context, asked) {
    if (Object.values(asked).every((value) => value === undefined)) return overview(context);
    checkAsked(asked, context.request.managesServer);
    return context.store.directories.hold(context.request.server, async (directory) => {
      await checkRoles(context, directory, asked);
      return apply(context, directory, asked);
    });
  },
});

function overview({ ladder, ladderId, listing, directory }: Context): Reply {
  const others = directory.ladders.filter(({ id }) => id !== ladderId).map(({ name }) => plain(name));
  const text = lines(
    showSettings(ladder, listingSettingsOf(directory, ladderId)),
    isChessByDefault(ladder) && '\nThis ladder is set up for chess. For another game, give `preset`.',
    others.length > 0 && `\n**Other ladders**\n${listed(others)}`,
  );
  const footer = 'To change one, add its option: /ladder settings idle-days:90';
  return { card: { title: `Settings of ${plain(listing.name)}`, text, footer } };
}

async function apply(context: Context, directory: Directory, asked: Asked): Promise<Reply> {
  const { ladderId, store, request } = context;
  const show = (list: Directory): string[] =>
    settingLines(context.ladder, listingSettingsOf(list, ladderId)).map(({ text }) => text);
  // Everything is checked before either of the two writes.
  const wanted = wantedDirectory(asked, directory, ladderId);
  const before = await context.write((change) => {
    if (asked.preset) applyPreset(change, asked.preset);
    changeSettings(change, wantedSettings(asked, change.ladder.settings));
    return { shown: show(directory), edge: change.ladder.rule.edge };
  });
  const stored = isDeepStrictEqual(wanted, directory)
    ? directory
    : await store.directories
        .edit(request.server, (latest) => wantedDirectory(asked, latest, ladderId))
        .catch((err) => {
          if (!context.hasWritten) throw err;
          context.outside.log.error({ err }, "a server's list of ladders was not stored");
        });
  if (stored) await logListingChanges(context, directory, stored);
  const now = show(stored ?? directory);
  const changed = now.filter((line) => !before.shown.includes(line));
  const name = plain(findListing(stored ?? directory, ladderId).name);
  const notes = stored
    ? [showTakenChannel(directory, ladderId, asked.channel?.id), asked['moderator-role'] && OPEN_TO_ROLE]
    : ['**The rest may not have been saved:** I could not write to the database. Give the command again.'];
  return {
    text: lines(
      changed.length
        ? `**Changed on ${name}**`
        : `${name} was already set that way${context.hasWritten ? ', so I will try it afresh' : ''}.`,
      ...changed,
      ...notes,
      ...consequences(context, asked, before.edge),
    ),
  };
}

/** Neither everyone nor whoever wins a season may become a moderator by it. */
async function checkRoles(context: Context, directory: Directory, asked: Asked): Promise<void> {
  const { 'moderator-role': moderator, 'champion-role': champion, off } = asked;
  if (!moderator && !champion) return;
  if (moderator?.id === context.request.server) refuse('That would make everyone a moderator. Choose another role.');
  const role = off === 'moderator-role' ? undefined : (moderator?.id ?? directory.moderatorRole);
  const isReplaced = (id: number): boolean => id === context.ladderId && (Boolean(champion) || off === 'champion-role');
  const kept = (await readSummaries(context, directory)).filter(({ listing }) => !isReplaced(listing.id));
  if (role && (role === champion?.id || kept.some(({ ladder }) => ladder.settings.championRole === role))) {
    refuse("The champion's role cannot be the moderator role: winning a season would make a moderator.");
  }
}

/** What follows from a change, where a moderator might not expect it. */
function consequences({ ladder }: Context, asked: Asked, edgeBefore: number): (string | false)[] {
  const { rule, settings, games } = ladder;
  const isAboutSites = asked.speeds !== undefined || asked['count-all'] === true;
  return [
    rule.edge !== edgeBefore && edgeNews(rule.edge, edgeBefore),
    asked.sides !== undefined &&
      settings.sides !== null &&
      !rule.edge &&
      'Neither side has an edge in the ratings. `/ladder rules` can give one.',
    ((asked.sides ?? asked.preset) !== undefined || asked.draws === false) &&
      games.all.length > 0 &&
      'Games already here keep their results and ratings.',
    asked.timezone !== undefined &&
      rule.period !== 'game' &&
      rule.timeZone !== settings.timeZone &&
      `Rating periods still turn in ${plain(rule.timeZone)}, until the rule is next changed.`,
    asked['board-channel'] !== undefined && 'The live board appears there within a minute.',
    isAboutSites && !settings.siteGames.variant && 'That has no effect while `site-games` is off.',
  ];
}

function edgeNews(edge: number, before: number): string {
  if (!edge) return 'From now on neither side has an edge in the ratings.';
  if (edge === -before) return `From now on the edge of ${Math.abs(edge)} goes to the other side.`;
  return `From now on the side that starts has an edge of ${Math.abs(edge)} in the ratings.`;
}
