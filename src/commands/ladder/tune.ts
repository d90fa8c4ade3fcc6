import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { LEAST_GAMES_TO_TUNE, type Tuning, tune } from '../../engine/analysis/tune.js';
import { ruleSchema } from '../../engine/rating/rule.js';
import { refuse } from '../../ladder/refusal.js';
import { paced } from '../../paced.js';
import { percent } from '../../views/figures.js';
import { describeRuleChange } from '../../views/rule.js';
import { count, lines, plain } from '../../views/text.js';
import { errorChart, tuningView } from '../../views/tuning.js';
import { command } from '../core/command.js';
import { CANCEL, question } from '../core/question.js';
import { SharedWork } from '../core/shared-work.js';

const searches = new SharedWork<Tuning>();

const applyTuning = question({
  name: 'tune',
  audience: 'moderators',
  draft: z.object({ old: ruleSchema, rule: ruleSchema }),
  async answer(context, { old, rule }) {
    await context.write((change) => {
      if (!isDeepStrictEqual(change.ladder.rule, old)) refuse('The rule has changed since. Run `/ladder tune` again.');
      change.add({ type: 'rule', rule, from: 'now' });
    });
    const text = lines(describeRuleChange(context.ladder, old, rule), 'Games already played keep their old rule.');
    return { card: { title: `${plain(context.listing.name)} has a tuned rule from now on`, text } };
  },
});

export const tuneCommand = command({
  name: 'ladder tune',
  help: "Find the K and first-move edge that fit this ladder's games best",
  options: {},
  private: true,
  actions: [applyTuning],
  async run(context) {
    const { ladder } = context;
    const { history, rule } = ladder;
    if (history.games.length < LEAST_GAMES_TO_TUNE) {
      refuse(
        `There are too few games to tune on: ${count(history.games.length, 'rated game')}, ` +
          `and it takes ${LEAST_GAMES_TO_TUNE}. With fewer, the best numbers are mostly luck.`,
      );
    }
    const tuning = await searches.run(context, [], (progress) =>
      paced(tune(rule, history.games, history.turns), (share) => progress(`Trying other numbers: ${percent(share)}`)),
    );
    const card = { title: `Tuning · ${plain(context.listing.name)}`, text: tuningView(ladder, tuning) };
    const reply = { card, picture: await errorChart(tuning) };
    if (tuning.gain.share <= 0) return reply;
    const apply = { label: 'Apply', value: 'apply', style: tuning.gain.isClear ? 'primary' : undefined } as const;
    return applyTuning.ask(context, { old: rule, rule: tuning.best.rule }, reply, [apply, CANCEL]);
  },
});
