// What an import says about the seeds in it.

import type { ImportPlan } from '../ladder/imports/plan.js';
import { seedRange } from '../ladder/imports/seeds.js';
import type { Ladder } from '../ladder/ladder.js';
import { nameOf } from '../ladder/naming.js';
import { showRating } from '../pages/wording/rating.js';
import { andMore, bold, code, lines, type Text, t, table, userText } from '../text/text.js';

const SHOWN = 10;

export function nameIn(ladder: Ladder, { newcomers, firstNewcomer }: ImportPlan, player: number): Text {
  const newcomer = newcomers[player - firstNewcomer];
  return newcomer === undefined ? nameOf(ladder, player) : userText(newcomer.name);
}

/** The highest seeds, and what the others would mean. */
export function seedLines(ladder: Ladder, plan: ImportPlan): Text {
  const { taken, havePlayed } = plan.seeds;
  if (taken.length === 0) return '';
  const hasGames = taken.some(({ games }) => games !== undefined);
  const header = [t('Name'), t('Rating'), ...(hasGames ? [t('Games')] : [])];
  const highest = taken.toSorted((a, b) => b.rating - a.rating).slice(0, SHOWN);
  const rows = highest.map(({ player, rating, games }) => [
    nameIn(ladder, plan, player),
    showRating(ladder.rule, rating),
    ...(hasGames ? [String(games ?? '–')] : []),
  ]);
  const isList = plan.games.length === 0;
  return lines(
    bold(t('They would start this season at:')),
    table([header, ...rows]),
    taken.length > SHOWN && andMore(taken.length - SHOWN),
    havePlayed > 0 &&
      t(
        '<b>{havePlayed, plural, one {# of them has} other {# of them have}} played this season.</b> Those games are rated again, on top of the seed.',
        { havePlayed },
      ),
    isList &&
      !hasGames &&
      t('They start as provisional. A {games} column, with the games played, can change that.', {
        games: code('games'),
      }),
  );
}

export function seedsLeftOut(ladder: Ladder, { seeds: { known, outOfRange } }: ImportPlan): Text {
  const { low, high } = seedRange(ladder);
  return lines(
    known > 0 && t('Seeded like this already: {known, plural, one {# player} other {# players}}.', { known }),
    outOfRange > 0 &&
      t("Left out: {outOfRange, plural, one {# rating} other {# ratings}} outside this ladder's {low} to {high}.", {
        outOfRange,
        low: showRating(ladder.rule, low),
        high: showRating(ladder.rule, high),
      }),
  );
}
