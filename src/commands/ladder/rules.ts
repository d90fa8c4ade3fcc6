import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { History } from '../../engine/rating/history.js';
import type { Ratings } from '../../engine/rating/ratings.js';
import { type Rule, ruleSchema } from '../../engine/rating/rule.js';
import type { Work } from '../../engine/work.js';
import type { Ladder } from '../../ladder/ladder.js';
import { refuse } from '../../ladder/refusal.js';
import { editRule, RARE_SETTINGS, type RareSetting } from '../../ladder/rules/edits.js';
import { formatKSteps } from '../../ladder/rules/k-steps.js';
import { standings } from '../../ladder/standings.js';
import { paced } from '../../paced.js';
import { ratingOf, showMoves } from '../../views/rating.js';
import type { Reply } from '../../views/reply.js';
import { CURVE_NAMES, describeRule, describeRuleChange, ruleName } from '../../views/rule.js';
import { table } from '../../views/table.js';
import { count, day, lines, plain } from '../../views/text.js';
import { command } from '../core/command.js';
import { suggestFrom } from '../core/common-options.js';
import type { Context } from '../core/context.js';
import { question } from '../core/question.js';

type From = 'now' | 'start';

const RARE_CHOICES = Object.fromEntries(Object.entries(RARE_SETTINGS).map(([name, [label]]) => [name, label]));

const confirmRule = question({
  name: 'rules',
  audience: 'moderators',
  draft: z.object({ old: ruleSchema, rule: ruleSchema, from: z.enum(['now', 'start']) }),
  async answer(context, { old, rule, from }) {
    const { before } = await context.writeWithRatings((change) => {
      if (!isDeepStrictEqual(change.ladder.rule, old))
        refuse('The rule has changed since this preview. Run the command again.');
      change.add({ type: 'rule', rule, from });
    });
    const { ladder } = context;
    const title = `${plain(context.listing.name)} is rated by the ${ruleName(rule)} rule, ${span(from)}`;
    const moves = ladder.history.games.length > 0 && showMoves(ladder, before, context.ratings);
    return { card: { title, text: lines(describeRuleChange(ladder, old, rule), moves) || describeRule(ladder) } };
  },
});

export const rules = command({
  name: 'ladder rules',
  help: 'Show the rating rule, or change it after a preview',
  options: {
    preset: {
      type: 'text',
      help: 'Start from a ready-made rule',
      choices: {
        club: 'club: K 80/40/24, each game',
        classic: 'classic: K 25/15/10, each game',
        fide: 'fide: monthly',
        belgium: 'belgium: quarterly',
        knsb: 'knsb: KNSB-style, monthly',
        pauli: 'pauli: percentages',
      },
    },
    k: {
      type: 'text',
      help: "K (or Pauli's factor): 32, or 60 until 10 games, 30 until 30 games, 20",
      max: 400,
      suggest: ({ rule }, typed) => (typed ? [] : suggestFrom([formatKSteps(rule.k)], '')),
    },
    start: { type: 'number', help: "A newcomer's rating" },
    edge: { type: 'number', help: 'What the first move is worth, in rating points' },
    period: {
      type: 'text',
      help: 'How often ratings change',
      choices: { game: 'each game', week: 'weekly', month: 'monthly', quarter: 'quarterly' },
    },
    curve: { type: 'text', help: 'From rating gap to expected score', choices: CURVE_NAMES },
    rounding: { type: 'text', help: 'Whether changes are rounded', choices: { none: 'no', whole: 'to whole points' } },
    setting: {
      type: 'text',
      help: 'Any other number of the rule',
      choices: RARE_CHOICES as Record<RareSetting, string>,
    },
    value: { type: 'text', help: "That setting's number, or off", max: 12 },
    apply: {
      type: 'text',
      help: 'Which games it rates',
      choices: { now: 'from now on', history: 'the whole history' },
    },
  },
  private: true,
  actions: [confirmRule],
  async run(context, { apply, ...edits }) {
    const { ladder } = context;
    if (apply === undefined && Object.values(edits).every((value) => value === undefined)) return presentRule(ladder);
    const [old, rule] = [ladder.rule, editRule(ladder.rule, ladder.settings, edits)];
    // On an empty ladder, an import still to come should be rated by the new rule too.
    const from: From = apply === 'history' || (apply === undefined && !ladder.history.games.length) ? 'start' : 'now';
    const isSame = isDeepStrictEqual(rule.period === 'game' ? { ...rule, timeZone: old.timeZone } : rule, old);
    if (isSame && (from === 'now' || !ladder.rules.changes.length))
      refuse('That is the rule already, so nothing would change.');
    return confirmRule.ask(context, { old, rule, from }, await preview(context, rule, from));
  },
});

const span = (from: From): string => (from === 'now' ? 'from now on' : 'for the whole history');

function presentRule(ladder: Ladder): Reply {
  const since = ladder.rules.changes.at(-1)?.at;
  const text = lines(
    describeRule(ladder),
    since !== undefined && `In force since ${day(ladder, since)}; earlier games keep the rule of their day.`,
    '-# To change it, add an option such as `preset:fide` or `k:32`. You will see a preview first.',
  );
  return { card: { title: `The ${ruleName(ladder.rule)} rule`, text } };
}

async function ratingsUnder({ ladder, now }: Context, rule: Rule, from: From): Promise<Ratings> {
  const [{ history }, turns] = [ladder, ladder.turns()];
  const games = history.games.slice();
  const replay =
    from === 'now'
      ? History.build(history.rule, games, [...turns, { type: 'rule', at: now + 1, rule }], history)
      : History.build(
          rule,
          games,
          turns.filter(({ type }) => type !== 'rule'),
        );
  return (await paced(replay)).at(now + 1);
}

/** The top of the table as it would be, beside each player's present place. */
function* beforeAndAfter({ ladder, now }: Context, before: Ratings, after: Ratings): Work<string | false> {
  const listed = standings(ladder, now, 'active', before).length > 0 ? 'active' : 'all';
  yield;
  const ranks = new Map(standings(ladder, now, listed, before).map(({ player, rank }) => [player, rank]));
  yield;
  const rows = standings(ladder, now, listed, after)
    .slice(0, 10)
    .map(({ player, rank }) => [
      ladder.roster.nameOf(player),
      ...[String(ranks.get(player) ?? '–'), ratingOf(before, player)],
      ...[String(rank ?? '–'), ratingOf(after, player)],
    ]);
  return rows.length > 0 && table([['Name', '#', 'Now', '#', 'Then'], ...rows]);
}

async function preview(context: Context, rule: Rule, from: From): Promise<Reply> {
  const { ladder, ratings } = context;
  const after = await ratingsUnder(context, rule, from);
  const games = ladder.history.games.length;
  const reach =
    from === 'start'
      ? `All ${count(games, 'game')} would be rated again, past seasons too.`
      : 'Games already played keep their old rule. To rate them again, add `apply:history`.';
  const text = lines(
    describeRuleChange(ladder, ladder.rule, rule),
    await paced(beforeAndAfter(context, ratings, after)),
    games > 0 && reach,
    from === 'now' &&
      games > 0 &&
      rule.scale === ladder.rule.scale &&
      rule.start !== ladder.rule.start &&
      'Only newcomers would get the new start rating. `apply:history` moves everyone with it.',
    from === 'now' && Number.isFinite(ratings.periodEndsAt) && 'Pending changes would become official at once.',
    from === 'start' && ladder.rules.changes.length > 0 && 'It would replace every earlier change of rule.',
  );
  return { card: { title: `Use the ${ruleName(rule)} rule ${span(from)}?`, text: text || 'No rating would move.' } };
}
