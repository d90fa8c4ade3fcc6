import { z } from 'zod';
import { undoImport } from '../../ladder/imports/corrections.js';
import { standingImport } from '../../ladder/imports/imports.js';
import { movesBetween } from '../../ladder/moves.js';
import { importLabel } from '../../views/import.js';
import type { Reply } from '../../views/reply.js';
import { count, lines } from '../../views/text.js';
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
      return { games: undone.count, corrections: undoImport(change, undone) };
    });
    const { ladder, ratings } = context;
    const moved = movesBetween(before, ratings).filter(({ player }) => ladder.isPlayer(player)).length;
    const moves = moved > 0 && `${count(moved, 'rating')} moved among the players who remain.`;
    const text = lines(
      result.games > 0 ? `**The import of ${count(result.games, 'game')} is undone.**` : '**The import is undone.**',
      result.corrections > 0 && `Taken back with it: ${count(result.corrections, 'correction')}.`,
      moves,
    );
    return { text, private: true };
  },
});

function ask(context: Context, number: number | undefined): Promise<Reply> {
  const chosen = standingImport(context.ladder, number);
  const text = lines(
    `**Take back ${importLabel(context.ladder, chosen)}?**`,
    'All other games stay, and are rated as if these had never been imported. The file can be imported again.',
  );
  return confirmUnimport.ask(context, chosen.number, { text });
}

export const askToUnimport = action({ name: 'unimport-ask', audience: 'moderators', args: z.tuple([whole]), run: ask });

export const unimport = command({
  name: 'ladder unimport',
  help: 'Take back a whole import. Asks first',
  options: {
    import: {
      type: 'text',
      help: 'Which one, if not the latest',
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
  actions: [confirmUnimport, askToUnimport],
  run: (context, options) => ask(context, options.import === undefined ? undefined : Number(options.import) || 0),
});
