import { z } from 'zod';
import { LEAST_GAMES_TO_TUNE, type Tuning, tune } from '../../engine/analysis/tune.js';
import { ruleSchema } from '../../engine/rating/rule.js';
import { refuse } from '../../ladder/refusal.js';
import { replaceRule } from '../../ladder/rules/edits.js';
import { percent } from '../../text/figures.js';
import { dotted, lines, slash, type Text, t, userText } from '../../text/text.js';
import { describeRuleChange } from '../../views/rule.js';
import { errorChart, isWorthApplying, tuningDetails, tuningView } from '../../views/tuning.js';
import { action, button, command } from '../core/command.js';
import type { Context } from '../core/context.js';
import { DETAILS } from '../core/details.js';
import { CANCEL, question } from '../core/question.js';
import { SharedWork } from '../core/shared-work.js';

const searches = new SharedWork<Tuning>();

const applyTuning = question({
  name: 'tune',
  audience: 'moderators',
  draft: z.object({ old: ruleSchema, rule: ruleSchema }),
  async answer(context, { old, rule }) {
    await context.write((change) => replaceRule(change, old, rule, 'now'));
    const text = lines(describeRuleChange(context.ladder, old, rule), t('Games already played keep their old rule.'));
    return {
      card: { title: t('{name} has a tuned rule from now on', { name: userText(context.listing.name) }), text },
    };
  },
});

async function search(context: Context): Promise<Tuning> {
  const { history, rule } = context.ladder;
  if (rule.system === 'glicko') {
    refuse(
      t(
        "Tuning does not apply to Glicko, which has no K to choose: it works out each player's from their RD. {reliability} measures the first-move edge, and {rules} changes that and Glicko's own numbers.",
        { reliability: slash('stats reliability'), rules: slash('ladder rules') },
      ),
    );
  }
  if (history.games.length < LEAST_GAMES_TO_TUNE) {
    refuse(
      t(
        'There are too few games to tune on: {games, plural, one {# rated game} other {# rated games}}, and it takes {needed}. With fewer, the best numbers are mostly luck.',
        { games: history.games.length, needed: LEAST_GAMES_TO_TUNE },
      ),
    );
  }
  return searches.run(context, [], (progress) =>
    context.pacer.run(tune(rule, history.games, history.turns), (share) =>
      progress(t('Trying other numbers: {share}', { share: percent(share) })),
    ),
  );
}

const titleOf = ({ listing }: Context): Text => dotted(t('Tuning'), userText(listing.name));

const showDetails = action({
  name: 'tune-details',
  audience: 'moderators',
  args: z.tuple([]),
  async run(context) {
    const tuning = await search(context);
    const card = { title: titleOf(context), text: tuningDetails(context.ladder, tuning) };
    return { card, picture: errorChart(tuning), private: true };
  },
});

export const tuneCommand = command({
  name: 'ladder tune',
  help: t("Find the K and first-move edge that fit this ladder's games best"),
  options: {},
  private: true,
  async run(context) {
    const tuning = await search(context);
    const card = { title: titleOf(context), text: tuningView(context.ladder, tuning) };
    const reply = { card, buttons: [[button(context, DETAILS, showDetails, [])]] };
    if (!isWorthApplying(tuning)) return reply;
    const apply = { label: t('Apply'), value: 'apply', style: 'primary' } as const;
    return applyTuning.ask(context, { old: tuning.present.rule, rule: tuning.best.rule }, reply, [apply, CANCEL]);
  },
});
