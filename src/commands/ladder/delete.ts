import { z } from 'zod';
import { refuse } from '../../ladder/refusal.js';
import type { Directory } from '../../storage/directory.js';
import { erasingBytes } from '../../storage/erasure.js';
import { findListing, removeListing } from '../../storage/listings.js';
import { bold, lines, sentences, slash, small, type Text, t, userText } from '../../text/text.js';
import { command } from '../core/command.js';
import type { Context } from '../core/context.js';
import { handOnProofs, readSummaries } from '../core/ladders.js';
import { ERASE, question } from '../core/question.js';
import { takeDown } from './take-down.js';

const confirmDelete = question({
  name: 'drop-ladder',
  audience: 'moderators',
  /** How many games the preview counted. Null if the ladder could not be read. */
  draft: z.int().nullable(),
  answer: (context, games) =>
    context.store.directories.hold(context.request.server, async (directory) => {
      const { name } = findListing(directory, context.ladderId);
      if (context.isOpen && context.ladder.games.all.length !== games) {
        refuse(
          t('That ladder has changed since the preview. Run {command} again to see what it holds now.', {
            command: slash('ladder delete'),
          }),
        );
      }
      const isScrubbed = await erase(context, directory);
      await logDeletion(context, name);
      return {
        text: lines(
          t('<b>The ladder {name} is deleted,</b> with all of its games.', { name: userText(name) }),
          await takeDown(context),
          !isScrubbed && small(t("Leftovers in the database's file are cleared within about an hour.")),
        ),
      };
    }),
});

export const deleteLadder = command({
  name: 'ladder delete',
  help: t('Erase a ladder and its games for good. Shows a preview first'),
  options: {},
  private: true,
  run(context) {
    const { directory, ladderId, listing, isOpen } = context;
    const [successor] = removeListing(directory, ladderId).ladders;
    const isInUse = listing.channels.length > 0 || directory.ladders[0].id === ladderId;
    const text = lines(
      t('<b>Delete the ladder {name}?</b>', { name: userText(listing.name) }),
      isOpen ? contents(context) : t('It cannot be read, so I cannot say what it holds. A backup may still save it.'),
      directory.ladders.length === 1
        ? t('The server starts over with an empty ladder, and members prove their site accounts again.')
        : isInUse && t('Its channels will use {name}.', { name: userText(successor.name) }),
      sentences(
        bold(t('This cannot be undone.')),
        isOpen &&
          t('To keep a copy, first run {command} on it.', { command: slash('ladder export', { what: 'everything' }) }),
      ),
    );
    return confirmDelete.ask(context, isOpen ? context.ladder.games.all.length : null, { text }, ERASE);
  },
});

function contents({ ladder }: Context): Text {
  return t(
    'That erases {games, plural, one {# game} other {# games}}, the ratings of {players, plural, one {# player} other {# players}}, and its seasons, settings and log.',
    { games: ladder.games.all.length, players: ladder.players.length },
  );
}

/** The log goes with the ladder, so its channel is the one place left to say who did it. */
async function logDeletion(context: Context, name: string): Promise<void> {
  const { request, outside, once } = context;
  const channel = context.settings.logChannel;
  if (!channel) return;
  const card = {
    title: userText(name),
    text: t('{name} deleted this ladder.', { name: userText(request.member.name) }),
  };
  await outside.servers
    .post(channel, { card, language: context.language }, once)
    .catch((err) => outside.log.warn({ err }, 'a deletion went unlogged'));
}

/** Gives false if cleaning the database's files has to wait. */
async function erase(context: Context, directory: Directory): Promise<boolean> {
  const { store, address, request, ladderId } = context;
  const remove = (): Promise<void> => store.withJournal(address, (journal) => journal.remove());
  const others = await readSummaries(context, removeListing(directory, ladderId));
  if (context.isOpen && directory.ladders.length > 1) await handOnProofs(context, others);
  return erasingBytes(store, async () => {
    // Rows go before the listing: after a crash in between, the ladder can still be named and deleted again.
    await remove();
    await store.directories.edit(request.server, (latest) => removeListing(latest, ladderId));
    // A command that was already under way may have written meanwhile.
    await remove();
  });
}
