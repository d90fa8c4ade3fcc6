// A night's scores, and the way from them to its analyses.

import { z } from 'zod';
import type { Night } from '../../ladder/competitions/night-list.js';
import { nightScores } from '../../ladder/competitions/night-scores.js';
import { paced } from '../../paced.js';
import { type Text, t } from '../../text/text.js';
import { scoresCard } from '../../views/night.js';
import type { Button, Reply } from '../../views/reply.js';
import { type Action, action, button, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import { crosstableCommand } from '../stats/crosstable.js';
import { performance } from '../stats/performance.js';
import { findNight } from './find-night.js';

const ANALYSES = { crosstable: crosstableCommand, performance };

const scores: Action<[number, 'scores' | keyof typeof ANALYSES]> = action({
  name: 'night',
  audience: 'members',
  args: z.tuple([whole, z.enum(['scores', 'crosstable', 'performance'])]),
  async run(context, number, what) {
    const night = findNight(context, number);
    const event = context.ladder.events.nameOf(night.event);
    const reply = what === 'scores' ? scoresMessage(context, night) : ANALYSES[what].run(context, { event });
    return { ...(await reply), private: true };
  },
});

export const scoresButton = (context: Context, night: Night, label: Text = t('Scores')): Button =>
  button(context, label, scores, [night.number, 'scores']);

export async function scoresMessage(context: Context, night: Night): Promise<Reply> {
  const found = await paced(nightScores(context.ladder, night));
  const mayChange = found.unconfirmed + found.unfinished > 0;
  const row = [
    button(context, t('Crosstable'), scores, [night.number, 'crosstable']),
    button(context, t('Performance'), scores, [night.number, 'performance']),
    ...(mayChange ? [scoresButton(context, night, t('Latest scores'))] : []),
  ];
  return {
    card: scoresCard(context.ladder, night, found, context.now),
    buttons: found.rows.length || mayChange ? [row] : [],
  };
}
