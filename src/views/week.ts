import type { Performance } from '../engine/analysis/performance.js';
import type { Rule } from '../engine/rating/rule.js';
import { local } from '../ladder/calendar.js';
import type { Ladder } from '../ladder/ladder.js';
import { mayBeRanked, shownRating } from '../ladder/standings.js';
import type { Week } from '../ladder/week.js';
import { inflationLine } from './inflation.js';
import { ENOUGH_GAMES } from './performance.js';
import { showChange, showRating } from './rating.js';
import type { Card } from './reply.js';
import { seasonEndLine } from './season.js';
import { lastTableLine, ownPlace, standingsTable } from './standings.js';
import { table } from './table.js';
import { count, lines, nameOf, plain, points } from './text.js';

export function weekCard(ladderName: string, ladder: Ladder, week: Week, upset: string | undefined): Card {
  const rule = ladder.history.ruleAt(week.to - 1);
  const waiting = ladder.games.open.filter(({ status }) => status === 'waiting').length;
  const disputed = ladder.games.open.length - waiting;
  const performances = week.performances.filter(({ player }) => mayBeRanked(ladder, player));
  const [gainer] = performances.toSorted((a, b) => b.gain - a.gain);
  const text = lines(
    week.games ? `${count(week.games, 'game')}, ${count(week.performances.length, 'player')}` : 'No games this week.',
    week.asOf !== undefined && week.places.length > 0 && lastTableLine(ladder, week.asOf),
    week.places.length
      ? standingsTable(ladder, rule, week.places.slice(0, 10), week.earlier)
      : 'Nobody is in the table yet.',
    bestPerformances(ladder, rule, performances),
    gainer &&
      shownRating(rule, gainer.gain) > 0 &&
      `**Biggest gain:** ${nameOf(ladder, gainer.player)} ${showChange(rule, gainer.gain)}`,
    upset,
    inflationLine(week.inflation, rule),
    waiting > 0 && `${count(waiting, 'game awaits', 'games await')} confirmation.`,
    disputed > 0 && `${count(disputed, 'disputed game awaits', 'disputed games await')} a moderator.`,
    seasonEndLine(ladder),
  );
  return { title: `${plain(ladderName)} · ${span(ladder, week)}`, text };
}

/** One member's part in the week. */
export function ownWeek(ladder: Ladder, week: Week, player: number | undefined): string {
  const rule = ladder.history.ruleAt(week.to - 1);
  const own = week.performances.find((performance) => performance.player === player);
  const place = week.places.find((each) => each.player === player);
  return lines(
    `**Your week, ${span(ladder, week)}**`,
    own
      ? `You scored ${points(own.score)}/${own.games}, where ${own.expected.toFixed(1)} was expected.`
      : 'You had no rated games.',
    own && `Performance ${showRating(rule, own.lpr)}, rating ${showChange(rule, own.gain)}.`,
    place && ownPlace(ladder, rule, week.places, place),
  );
}

function bestPerformances(ladder: Ladder, rule: Rule, everyone: Performance[]): string {
  const all = everyone.filter(({ score }) => score > 0);
  if (!all.length) return '**Performance:** none to rate.';
  const regulars = all.filter(({ games }) => games >= ENOUGH_GAMES);
  // One regular alone would be the best for want of rivals.
  const onlyRegulars = regulars.length > 1;
  const best = (onlyRegulars ? regulars : all).toSorted((a, b) => b.lpr - a.lpr).slice(0, 5);
  const rows = best.map((each) => [
    ladder.roster.nameOf(each.player),
    showRating(rule, each.lpr),
    `${points(each.score)}/${each.games}`,
  ]);
  return lines(
    `**Best performances**${onlyRegulars ? ` (${ENOUGH_GAMES}+ games)` : ''}`,
    table([['Name', 'LPR', 'Score'], ...rows]),
  );
}

function span({ settings }: Ladder, { from, to }: Week): string {
  const [first, last] = [local(from, settings.timeZone), local(to - 1, settings.timeZone)];
  return `${first.toFormat(first.month === last.month ? 'd' : 'd MMM')}–${last.toFormat('d MMM')}`;
}
