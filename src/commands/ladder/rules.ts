import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Ratings } from '../../engine/rating/ratings.js';
import { type Rule, ruleSchema } from '../../engine/rating/rule.js';
import type { Work } from '../../engine/work.js';
import type { FactOf } from '../../ladder/facts.js';
import type { Ladder } from '../../ladder/ladder.js';
import { dayOn, nameOf } from '../../ladder/naming.js';
import { refuse } from '../../ladder/refusal.js';
import { editRule, type RareSetting, replaceRule } from '../../ladder/rules/edits.js';
import { formatKSteps } from '../../ladder/rules/k-steps.js';
import { standings } from '../../ladder/standings.js';
import { ratingOf } from '../../pages/wording/rating.js';
import { ruleName } from '../../pages/wording/rule-name.js';
import { code, lines, type Optional, small, type Text, t, table, userText } from '../../text/text.js';
import { showMoves } from '../../views/moves.js';
import type { Reply } from '../../views/reply.js';
import { CURVE_NAMES, describeRule, describeRuleChange } from '../../views/rule.js';
import { command } from '../core/command.js';
import { suggestFrom } from '../core/common-options.js';
import type { Context } from '../core/context.js';
import { isBare } from '../core/options.js';
import { question } from '../core/question.js';

type From = FactOf<'rule'>['from'];

const RARE_CHOICES: Record<RareSetting, Text> = {
  provisional: t('Games shown as provisional'),
  floor: t('Lowest rating'),
  ceiling: t('Highest rating'),
  gap: t('Widest gap that counts'),
  'gap-exempt': t('Rating exempt from the gap limit'),
  'k-limit': t('Most K × games in a period'),
  'lpr-cap': t('Margin of the LPR cap'),
  'first-games': t('First rating: games needed'),
  'first-until': t('First rating: games until K applies'),
  'first-draws': t('First rating: draws added'),
  'first-opponent': t('First rating: opponent in those draws'),
  'first-min': t('First rating: lowest'),
  'first-max': t('First rating: highest'),
  'recount-games': t('Recount a period above this many games'),
  'recount-change': t('Recount a period above this change'),
  'rd-start': t("Glicko: a newcomer's RD"),
  'rd-min': t('Glicko: lowest RD'),
  'rd-provisional': t('Glicko: RD that makes a rating provisional'),
  volatility: t("Glicko: a newcomer's volatility"),
  'volatility-max': t('Glicko: highest volatility'),
  tau: t('Glicko: τ'),
  'idle-periods': t('Glicko: idle periods in a day'),
  'change-limit': t('Glicko: most points in one game'),
};

const confirmRule = question({
  name: 'rules',
  audience: 'moderators',
  draft: z.object({ old: ruleSchema, rule: ruleSchema, from: z.enum(['now', 'start']) }),
  async answer(context, { old, rule, from }) {
    const { before } = await context.writeWithRatings((change) => replaceRule(change, old, rule, from));
    const { ladder } = context;
    const name = userText(context.listing.name);
    const title =
      from === 'now'
        ? t('{name} is rated by the {rule} rule, from now on', { name, rule: ruleName(rule) })
        : t('{name} is rated by the {rule} rule, for the whole history', { name, rule: ruleName(rule) });
    const moves = ladder.history.games.length > 0 && showMoves(ladder, before, context.ratings);
    return { card: { title, text: lines(describeRuleChange(ladder, old, rule), moves) || describeRule(ladder) } };
  },
});

export const rules = command({
  name: 'ladder rules',
  help: t('Show the rating rule, or change it after a preview'),
  options: {
    preset: {
      type: 'text',
      help: t('Start from a ready-made rule'),
      choices: {
        club: t('club: K 80/40/24, each game'),
        classic: t('classic: K 25/15/10, each game'),
        fide: t('fide: monthly'),
        belgium: t('belgium: quarterly'),
        knsb: t('knsb: KNSB-style, monthly'),
        pauli: t('pauli: percentages'),
        glicko: t('glicko: as on Lichess'),
      },
    },
    k: {
      type: 'text',
      help: t("K (or Pauli's factor): 32, or 60 until 10 games, 30 until 30 games, 20"),
      max: 400,
      suggest: ({ rule }, typed) => (typed || rule.system === 'glicko' ? [] : suggestFrom([formatKSteps(rule.k)], '')),
    },
    start: { type: 'number', help: t("A newcomer's rating") },
    edge: { type: 'number', help: t('What the first move is worth, in rating points') },
    period: {
      type: 'text',
      help: t('How often ratings change'),
      choices: { game: t('each game'), week: t('weekly'), month: t('monthly'), quarter: t('quarterly') },
    },
    curve: { type: 'text', help: t('From rating gap to expected score'), choices: CURVE_NAMES },
    rounding: {
      type: 'text',
      help: t('Whether changes are rounded'),
      choices: { none: t('no', {}, 'whether changes are rounded'), whole: t('to whole points') },
    },
    setting: {
      type: 'text',
      help: t('Any other number of the rule'),
      choices: RARE_CHOICES,
    },
    value: { type: 'text', help: t("That setting's number, or off"), max: 12 },
    apply: {
      type: 'text',
      help: t('Which games it rates'),
      choices: { now: t('from now on'), history: t('the whole history') },
    },
  },
  private: true,
  async run(context, { apply, ...edits }) {
    const { ladder } = context;
    if (apply === undefined && isBare(edits)) return presentRule(ladder);
    const old = ladder.rule;
    const rule = editRule(ladder.rule, ladder.settings, edits);
    // On an empty ladder, an import still to come should be rated by the new rule too.
    const usual = ladder.history.games.length ? 'now' : 'history';
    const from: From = (apply ?? usual) === 'history' ? 'start' : 'now';
    // Without rating periods, the time zone plays no part.
    const isSame = isDeepStrictEqual(rule.period === 'game' ? { ...rule, timeZone: old.timeZone } : rule, old);
    const replacesOthers = from === 'start' && ladder.rules.changes.length > 0;
    if (isSame && !replacesOthers) refuse(t('That is the rule already, so nothing would change.'));
    return confirmRule.ask(context, { old, rule, from }, await preview(context, rule, from));
  },
});

function presentRule(ladder: Ladder): Reply {
  const since = ladder.rules.changes.at(-1)?.at;
  const hint = t('To change it, add an option such as {preset} or {other}. You will see a preview first.', {
    preset: code('preset:fide'),
    other: code(ladder.rule.system === 'glicko' ? 'start:1200' : 'k:32'),
  });
  const text = lines(
    describeRule(ladder),
    since !== undefined &&
      t('In force since {day}; earlier games keep the rule of their day.', { day: dayOn(ladder, since) }),
    small(hint),
  );
  return { card: { title: t('The {rule} rule', { rule: ruleName(ladder.rule) }), text } };
}

function ratingsUnder(context: Context, rule: Rule, from: From): Promise<Ratings> {
  const turns = context.ladder.turns();
  if (from === 'now') return context.ratingsWith([...turns, { type: 'rule', at: context.now + 1, rule }]);
  const otherTurns = turns.filter(({ type }) => type !== 'rule');
  return context.ratingsWith(otherTurns, rule);
}

/** The top of the table as it would be, beside each player's present place. */
function* beforeAndAfter({ ladder, now }: Context, before: Ratings, after: Ratings): Work<Optional> {
  const listed = standings(ladder, now, 'active', before).length > 0 ? 'active' : 'all';
  yield;
  const ranks = new Map(standings(ladder, now, listed, before).map(({ player, rank }) => [player, rank]));
  yield;
  const rows = standings(ladder, now, listed, after)
    .slice(0, 10)
    .map(({ player, rank }) => [
      nameOf(ladder, player),
      String(ranks.get(player) ?? '–'),
      ratingOf(before, player),
      String(rank ?? '–'),
      ratingOf(after, player),
    ]);
  const header = [
    t('Name', {}, 'a column'),
    '#',
    t('Now', {}, 'rating before a change'),
    '#',
    t('Then', {}, 'rating after a change'),
  ];
  return rows.length > 0 && table([header, ...rows]);
}

function effectsFromNow({ ladder, ratings }: Context, rule: Rule): Text {
  const option = code('apply:history');
  const hasGames = ladder.history.games.length > 0;
  const hasNewStart = rule.scale === ladder.rule.scale && rule.start !== ladder.rule.start;
  return lines(
    hasGames && t('Games already played keep their old rule. To rate them again, add {option}.', { option }),
    hasGames &&
      hasNewStart &&
      t('Only newcomers would get the new start rating. {option} moves everyone with it.', { option }),
    hasGames &&
      rule.system === 'glicko' &&
      ladder.rule.system !== 'glicko' &&
      t("Each player's RD would be estimated from how many games they have, and how long ago the last one was."),
    Number.isFinite(ratings.periodEndsAt) && t('Pending changes would become official at once.'),
  );
}

function effectsFromStart({ history, rules }: Ladder): Text {
  const games = history.games.length;
  return lines(
    games > 0 &&
      t('All {games, plural, one {# game} other {# games}} would be rated again, past seasons too.', { games }),
    rules.changes.length > 0 && t('It would replace every earlier change of rule.'),
  );
}

async function preview(context: Context, rule: Rule, from: From): Promise<Reply> {
  const { ladder, ratings } = context;
  const after = await ratingsUnder(context, rule, from);
  const text = lines(
    describeRuleChange(ladder, ladder.rule, rule),
    await context.pacer.run(beforeAndAfter(context, ratings, after)),
    from === 'now' ? effectsFromNow(context, rule) : effectsFromStart(ladder),
  );
  const title =
    from === 'now'
      ? t('Use the {rule} rule from now on?', { rule: ruleName(rule) })
      : t('Use the {rule} rule for the whole history?', { rule: ruleName(rule) });
  return { card: { title, text: text || t('No rating would move.') } };
}
