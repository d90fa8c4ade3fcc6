import { z } from 'zod';
import { seededBy } from '../../ladder/imports/imports.js';
import { standingImport, undoImport } from '../../ladder/imports/undo.js';
import { movesBetween } from '../../ladder/moves.js';
import { bold, lines, t } from '../../text/text.js';
import { importLabel } from '../../views/import.js';
import type { Reply } from '../../views/reply.js';
import { action, command, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import { question } from '../core/question.js';

const confirmUnimport = question({
  name: 'unimport',
  audience: 'moderators',
  draft: z.int(),
  async answer(context, number) {
    const { before, result } = await context.writeWithRatings((change) => {
      const undone = standingImport(change.ladder, number);
      return { games: undone.count, seeds: seededBy(undone), corrections: undoImport(change, undone) };
    });
    const { ladder, ratings } = context;
    const moved = movesBetween(before, ratings).filter(({ player }) => ladder.isPlayer(player)).length;
    const { games, seeds, corrections } = result;
    const text = lines(
      bold(
        games > 0
          ? t('The import of {games, plural, one {# game} other {# games}} is undone.', { games })
          : t('The import is undone.'),
      ),
      corrections > 0 &&
        t('Taken back with it: {corrections, plural, one {# correction} other {# corrections}}.', { corrections }),
      seeds > 0 && t('Its seeds are gone, except any that were changed since.'),
      moved > 0 &&
        t('{moved, plural, one {# rating} other {# ratings}} moved among the players who remain.', { moved }),
    );
    return { text, private: true };
  },
});

function ask(context: Context, number: number | undefined): Promise<Reply> {
  const chosen = standingImport(context.ladder, number);
  const text = lines(
    bold(t('Take back {games}?', { games: importLabel(context.ladder, chosen) })),
    chosen.count === 0
      ? t('Everything else stays. The file can be imported again.')
      : t('All other games stay, and are rated as if these had never been imported. The file can be imported again.'),
  );
  return confirmUnimport.ask(context, chosen.number, { text });
}

export const askToUnimport = action({ name: 'unimport-ask', audience: 'moderators', args: z.tuple([whole]), run: ask });

export const unimport = command({
  name: 'ladder unimport',
  help: t('Take back a whole import. Asks first'),
  options: {
    import: {
      type: 'text',
      help: t('Which one, if not the latest'),
      max: 10,
      suggest: (ladder) =>
        ladder.imports.all
          .filter((each) => !each.undone)
          .slice(-25)
          .reverse()
          .map((each) => ({ value: String(each.number), note: importLabel(ladder, each) })),
    },
  },
  private: true,
  run: (context, options) => ask(context, options.import === undefined ? undefined : Number(options.import) || 0),
});
