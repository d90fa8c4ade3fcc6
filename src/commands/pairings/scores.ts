// A night's scores, and the way from them to its analyses.

import { z } from 'zod';
import { nightScores } from '../../pages/night.js';
import { type Text, t } from '../../text/text.js';
import type { Button, Reply } from '../../views/reply.js';
import { scoresCard } from '../../views/tournament/night.js';
import { type Action, action, button, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import { crosstableCommand } from '../stats/crosstable.js';
import { performance } from '../stats/performance.js';
import { findField } from '../tournament/find.js';

const scores: Action<[number, 'scores' | 'crosstable' | 'performance']> = action({
  name: 'night',
  audience: 'members',
  args: z.tuple([whole, z.enum(['scores', 'crosstable', 'performance'])]),
  async run(context, number, what) {
    const event = context.ladder.events.nameOf(findField(context, number).tournament.event);
    const analysis = what === 'crosstable' ? crosstableCommand : performance;
    const reply = what === 'scores' ? scoresMessage(context, number) : analysis.run(context, { event });
    return { ...(await reply), private: true };
  },
});

export const scoresButton = (context: { ladderId: number }, night: number, label: Text = t('Scores')): Button =>
  button(context, label, scores, [night, 'scores']);

export async function scoresMessage(context: Context, night: number): Promise<Reply> {
  const field = findField(context, night);
  const found = await context.pacer.run(nightScores(field));
  const mayChange = found.unconfirmed + found.unfinished > 0;
  const row = [
    button(context, t('Crosstable'), scores, [night, 'crosstable']),
    button(context, t('Performance'), scores, [night, 'performance']),
    ...(mayChange ? [scoresButton(context, night, t('Latest scores'))] : []),
  ];
  return {
    card: scoresCard(field, found),
    buttons: found.rows.length || mayChange ? [row] : [],
  };
}
