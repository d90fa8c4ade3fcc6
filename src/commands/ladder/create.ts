import { z } from 'zod';
import { refuse } from '../../ladder/refusal.js';
import {
  applyPreset,
  type GamePresetName,
  isEmpty,
  isPreset,
  presetNamed,
  presetOf,
} from '../../ladder/settings/set-up.js';
import { DEFAULT_NAME, type Directory } from '../../storage/directory.js';
import { addListing, bindChannel, findListing, renameListing } from '../../storage/listings.js';
import { inline, lines, sentences, slash, type Text, t, userText } from '../../text/text.js';
import { PRESET_WORDS } from '../../views/presets.js';
import type { Reply } from '../../views/reply.js';
import { showReach, showSides, showTimeControl } from '../../views/settings.js';
import { command, OUTDATED } from '../core/command.js';
import { postable } from '../core/common-options.js';
import type { Context } from '../core/context.js';
import { defaultNameIn } from '../core/default-name.js';
import { onLadder } from '../core/ladders.js';
import { question } from '../core/question.js';
import { listingSettingsOf, logListingChanges, showTakenChannel } from './listing.js';
import { PRESET_FIELD } from './settings-fields.js';
import { NAME, PRESET } from './settings-options.js';

const planSchema = z.object({ name: z.string(), channel: z.string().optional() });
type Plan = z.infer<typeof planSchema> & { preset: GamePresetName };

const whichGame = question({
  name: 'preset',
  audience: 'moderators',
  draft: planSchema,
  answer: (context, plan, preset) =>
    createLadder(context, { ...plan, preset: isPreset(preset) ? preset : refuse(OUTDATED) }),
});

export const create = command({
  name: 'ladder create',
  help: t('Start another ladder, for another game or time control'),
  options: {
    name: { ...NAME, required: true },
    preset: PRESET,
    channel: { type: 'channel', help: t('A channel whose commands will use it') },
  },
  async run(context, { name, preset = presetNamed(name), channel }) {
    const plan = { name, channel: channel && postable(channel) };
    if (preset) return createLadder(context, { ...plan, preset });

    // Nobody is asked in vain about a name that cannot be used.
    const { directory } = context;
    checkPlan(directory, hasOnlyDefault(directory, context) ? context.ladderId : directory.nextId, plan);
    await whichGame.keep(context, plan);
    const menu = {
      id: whichGame.menuId(context),
      placeholder: PRESET_FIELD.label,
      choices: Object.entries(PRESET_FIELD.choices).map(([value, label]) => ({ value, label })),
    };
    return { text: t('What is played on <b>{name}</b>?', { name: userText(name) }), menus: [menu], private: true };
  },
});

function createLadder(context: Context, plan: Plan): Promise<Reply> {
  const { store, request } = context;
  return store.directories.hold(request.server, async (before) => {
    const id = (await takeOverDefault(context, before, plan)) ?? (await startJournal(context, before, plan));
    const after = await store.directories.edit(request.server, (latest) => withLadder(latest, id, plan));
    await logListingChanges(context, before, after);
    const text = await onLadder(context, findListing(after, id), async (there) =>
      announcement(there, after, plan.preset),
    );
    return { text: lines(text, showTakenChannel(before, id, plan.channel)) };
  });
}

function withLadder(directory: Directory, id: number, { name, channel }: Omit<Plan, 'preset'>): Directory {
  const isListed = directory.ladders.some((listing) => listing.id === id);
  const named = isListed ? renameListing(directory, id, name) : addListing(directory, id, name);
  return channel ? bindChannel(named, id, channel) : named;
}

/** Refuses what `withLadder` would, before anything is written. */
function checkPlan(directory: Directory, id: number, plan: Omit<Plan, 'preset'>): void {
  withLadder(directory, id, plan);
}

const hasOnlyDefault = ({ ladders }: Directory, { language }: Context): boolean =>
  ladders.length === 1 && [DEFAULT_NAME, defaultNameIn(language)].includes(ladders[0].name);

/** The ladder that every server starts with gives way to the first real one, unless it has games or was set up for something else. */
async function takeOverDefault(context: Context, directory: Directory, plan: Plan): Promise<number | undefined> {
  const [only] = directory.ladders;
  if (!hasOnlyDefault(directory, context) || only.id !== context.ladderId || !context.isOpen) return undefined;
  checkPlan(directory, only.id, plan);
  return context.store.write(context.address, context.cause, (change) => {
    const chosen = presetOf(change.ladder.settings);
    const isForAnother = chosen !== 'chess' && chosen !== plan.preset;
    if (!isEmpty(change.ladder) || isForAnother) return undefined;
    applyPreset(change, plan.preset, change.ladder.settings.timeZone);
    return only.id;
  });
}

/** The journal comes before the listing, so that no crash can leave a go ladder that plays chess. */
async function startJournal(context: Context, directory: Directory, plan: Plan): Promise<number> {
  const { store, request } = context;
  checkPlan(directory, directory.nextId, plan);
  const { nextId } = await store.directories.edit(request.server, (was) => ({ ...was, nextId: was.nextId + 1 }));
  const { timeZone, language } = context.settings;
  const address = { server: request.server, ladder: nextId - 1 };
  // Not `context.write`: until it is listed, a failure must not say that the ladder was recorded.
  await store.write(address, { ...context.cause, language }, (change) => applyPreset(change, plan.preset, timeZone));
  return address.ladder;
}

function announcement({ ladder, listing }: Context, directory: Directory, preset: GamePresetName): Text {
  const { sides, draws, siteGames } = ladder.settings;
  const { variant, speeds } = siteGames;
  const report = slash('report');
  return lines(
    t('<b>{name} is ready</b>, for {game}.', { name: userText(listing.name), game: PRESET_WORDS[preset].name }),
    sides && sentences(inline`${showSides(ladder.settings)}.`, !draws && t('There are no draws.')),
    showReach(listingSettingsOf(directory, listing.id)),
    variant
      ? t('Play a game and {report} it, or {submit} a link to a game of {timeControl}.', {
          report,
          submit: slash('submit'),
          timeControl: showTimeControl(variant, speeds),
        })
      : t('Play a game and {report} it.', { report }),
  );
}
