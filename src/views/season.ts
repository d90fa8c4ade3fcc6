// How a season will end, and how it did.

import type { Rule } from '../engine/rating/rule.js';
import type { Ladder } from '../ladder/ladder.js';
import { nameOf, seasonName } from '../ladder/naming.js';
import type { Finale } from '../ladder/seasons/champions.js';
import { championsIn, type FinalTable } from '../ladder/seasons/final-table.js';
import type { ResetOptions } from '../ladder/seasons/resets.js';
import { activeAt, mayBeRanked, type Place } from '../ladder/standings.js';
import { biggestGain, ENOUGH_GAMES } from '../pages/performance.js';
import { showRating } from '../pages/wording/rating.js';
import { rankNeeds } from '../pages/wording/standings.js';
import type { Text } from '../text/text.js';
import { bold, dotted, firstOf, inline, lines, paragraph, sentences, slash, small, t, userText } from '../text/text.js';
import { biggestGainLine, gamesAndPlayers } from './performance.js';
import { playedLike } from './played-like.js';
import { classWinners } from './rating-classes.js';
import type { Card } from './reply.js';

const MEDALS = ['🥇', '🥈', '🥉'];

export function showCarry({ carry, recentre }: ResetOptions, rule: Rule): Text {
  const start = showRating(rule, rule.start);
  if (carry === 'fresh') return t("Everyone starts again at {start}, with a newcomer's K.", { start });
  const recentred = recentre && t("The active players' mean returns to {start}.", { start });
  if (carry === 'soft') return sentences(t('Every rating moves halfway to {start}.', { start }), recentred);
  if (!recentred) return t('Ratings stay as they are; wins, draws and losses start again.');
  return sentences(t('Ratings keep their gaps; wins, draws and losses start again.'), recentred);
}

/** The name of the season after the running one, given the name that a moderator chose, if any. */
export const nextSeasonName = ({ seasons }: Pick<Ladder, 'seasons'>, name: string | undefined): Text =>
  name ? userText(name) : t('Season {number}', { number: seasons.current.number + 1 });

export function finaleCard(ladderName: string, ladder: Ladder, finale: Finale): Card {
  const { season, games, places } = finale;
  const rule = ladder.history.ruleAt(season.end - 1);
  const open = ladder.games.open.filter(({ at }) => at >= season.start && at < season.end).length;
  const hasBegun = t('{season} has begun.', { season: seasonName(ladder.seasons.at(season.end)) });
  const text = lines(
    games ? gamesAndPlayers(games, places.length) : t('No games were played.'),
    podium(ladder, rule, finale),
    passedOver(ladder, finale),
    honours(ladder, rule, finale),
    classWinners(ladder, rule, finale.classes),
    open > 0 &&
      paragraph(
        t(
          '{open, plural, one {# open game} other {# open games}} may still change this. A moderator can decide in {command}.',
          { open, command: slash('game pending') },
        ),
      ),
    season.closing && paragraph(sentences(bold(hasBegun), showCarry(season.closing, rule))),
  );
  return { title: dotted(userText(ladderName), t('{season} is over', { season: seasonName(season) })), text };
}

/** Says why the highest rating is not the champion's, if it is not. */
export function passedOver(ladder: Ladder, table: FinalTable): Text | undefined {
  const [champion] = championsIn(table);
  if (!champion) return undefined;
  const isAbove = ({ player, rank, standing }: Place): boolean =>
    rank === undefined && standing.rating > champion.standing.rating && mayBeRanked(ladder, player);
  const allAbove = table.places.filter(isAbove);
  // Members wonder about the leader whom they saw in the table, and not about someone who left long ago.
  const isRecent = activeAt(ladder, champion.standing.lastPlayedAt);
  const above = allAbove.find(({ standing }) => isRecent(standing)) ?? allAbove[0];
  if (!above) return undefined;
  const name = nameOf(ladder, above.player);
  const { games, losses } = above.standing;
  const needed = table.gamesNeeded;
  if (games < needed) {
    return small(
      t('{name} is rated higher, but played {games, plural, one {# game} other {# games}} of the {needed} needed.', {
        name,
        games,
        needed,
      }),
    );
  }
  if (losses === games) return small(t('{name} is rated higher, but scored no point.', { name }));
  return small(t("{name} is rated higher, but had left the table by the season's last game.", { name }));
}

function podium(ladder: Ladder, rule: Rule, { places, gamesNeeded }: Finale): Text {
  const top = places.filter(({ rank }) => rank !== undefined && rank <= MEDALS.length);
  if (places.length && !top.length) return lines(t('Nobody was ranked.'), rankNeeds(gamesNeeded));
  const line = ({ rank = 1, player, standing }: Place): Text => {
    const name = rank === 1 ? bold(nameOf(ladder, player)) : nameOf(ladder, player);
    const games = t('{games, plural, one {# game} other {# games}}', { games: standing.games });
    return inline`${MEDALS[rank - 1] ?? ''} ${name} ${showRating(rule, standing.rating)}, ${games}`;
  };
  return lines(...firstOf(top, 6, line));
}

function honours(ladder: Ladder, rule: Rule, { performances, season, gamesNeeded }: Finale): Text {
  const eligible = performances.filter(({ player }) => mayBeRanked(ladder, player, season.end));
  // If only one player has enough games, the minimum would leave them without competition.
  const hasRivals = eligible.filter(({ games }) => games >= ENOUGH_GAMES).length > 1;
  const enough = Math.max(hasRivals ? ENOUGH_GAMES : 1, gamesNeeded);
  const best = eligible.find(({ games, score }) => games >= enough && score > 0);
  const label = enough > 1 ? t('Best performance ({enough}+ games):', { enough }) : t('Best performance:');
  const gainer = biggestGain(rule, eligible);
  return lines(
    best && inline`${bold(label)} ${playedLike(rule, nameOf(ladder, best.player), best)}`,
    gainer && biggestGainLine(rule, nameOf(ladder, gainer.player), gainer.gain),
  );
}
