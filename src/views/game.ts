import { MINUTE } from '../engine/game.js';
import type { RatedGame } from '../engine/rating/history.js';
import { local } from '../ladder/calendar.js';
import { tournamentName } from '../ladder/competitions/tournaments/hosting.js';
import { isNight } from '../ladder/competitions/tournaments/tournament.js';
import type { Played } from '../ladder/games/facts.js';
import { byPlayingOrder, isRated, type LadderGame, otherSide, type Side, stands } from '../ladder/games/games.js';
import { LONGEST_LINK } from '../ladder/games/links.js';
import { answererOf } from '../ladder/games/waiting.js';
import type { Ladder } from '../ladder/ladder.js';
import { dayOn, nameOf } from '../ladder/naming.js';
import { hasHomeSide, isChess, sideName } from '../ladder/settings/sides.js';
import { rankOf, shownRating } from '../ladder/standings.js';
import { gameRow } from '../pages/games.js';
import { named } from '../pages/players.js';
import { remarkOn } from '../pages/remark.js';
import { STATUS_LABELS, showGameLine, showPairing, sidesInLine } from '../pages/wording/game-line.js';
import { ratingOf, showChange, showRating, showStep } from '../pages/wording/rating.js';
import { moment, ordinal } from '../text/figures.js';
import {
  bold,
  inline,
  joined,
  lines,
  memberMention,
  type Optional,
  sentences,
  small,
  type Text,
  t,
  webLink,
} from '../text/text.js';
import { showRemark } from './remark.js';

/** What follows a game in its line: its status, or what has just been done to it. */
export const GAME_STATES = {
  ...STATUS_LABELS,
  confirmed: t('confirmed', {}, 'state of a game'),
  recorded: t('recorded', {}, 'state of a game'),
  accepted: t('accepted', {}, 'state of a game'),
  corrected: t('corrected', {}, 'state of a game'),
  restored: t('restored', {}, 'state of a game'),
};

/** Such as `Anna 1-0 Ben`. */
export function pairing(ladder: Ladder, played: Played): Text {
  const players = { white: named(ladder, played.white), black: named(ladder, played.black) };
  return showPairing({ ...played, ...players, scoreline: undefined, isChess: isChess(ladder) });
}

/** Such as `#12 Anna 1-0 Ben, void`. An empty `state` leaves that out. */
export const gameLine = (ladder: Ladder, game: LadderGame, state?: Text): Text =>
  showGameLine(gameRow(ladder, game), state);

export function playedLine(ladder: Ladder, from: number, to: number): Text {
  const { timeZone } = ladder.settings;
  const first = dayOn(ladder, from);
  if (local(from, timeZone).hasSame(local(to, timeZone), 'day')) return t('Played on {day}.', { day: first });
  return t('Played from {first} to {last}.', { first, last: dayOn(ladder, to) });
}

/** A game as it stands now: what it waits for, or what it did to the ratings. */
export function gameView(ladder: Ladder, game: LadderGame, now: number, state?: Text): Text {
  const link = ladder.links.of(game.number);
  const isBackdated = Math.abs(game.at - game.source.at) > MINUTE;
  return lines(
    bold(gameLine(ladder, game, state)),
    sentences(whoStarted(ladder, game), isBackdated && t('Played {date}.', { date: dayOn(ladder, game.at) })),
    link && link.length <= LONGEST_LINK && webLink(link),
    isRated(game) ? ratingLines(ladder, game, now) : statusLine(ladder, game),
    whichTournament(ladder, game),
  );
}

/** A plain report settles a tournament's board unasked, so its players are told. */
function whichTournament(ladder: Ladder, game: LadderGame): Optional {
  const tournament = ladder.tournaments.withEvent(game.event);
  if (!tournament || isNight(tournament) || !stands(game)) return undefined;
  return small(t('Part of {tournament}.', { tournament: tournamentName(ladder, tournament) }));
}

/** Addresses a player so that they are notified, if they have an account. */
export function mentionOf(ladder: Pick<Ladder, 'roster'>, player: number): Text {
  const account = ladder.roster.accountOf(player);
  return account ? memberMention(account) : nameOf(ladder, player);
}

function whoStarted(ladder: Ladder, game: LadderGame): Optional {
  if (!ladder.settings.sides) return undefined;
  if (hasHomeSide(ladder)) {
    return game.neutral ? t('On neutral ground.') : t('{name} was at home.', { name: nameOf(ladder, game.white) });
  }
  if (game.neutral) return t('Neither side had the first move.');
  // In chess the game's line says so, by naming White first.
  if (isChess(ladder)) return undefined;
  const { firstMove } = ladder.settings;
  return t('{name} had {side}.', {
    name: nameOf(ladder, game[firstMove]),
    side: sideName(ladder.settings, firstMove),
  });
}

/** For a game that moves no rating, or not yet. */
function statusLine(ladder: Ladder, game: LadderGame): Text {
  const answerer = answererOf(ladder, game);
  if (game.status === 'waiting' && answerer !== undefined) {
    const name = mentionOf(ladder, answerer);
    return ladder.roster.accountOf(answerer)
      ? t('{name}, is that right?', { name })
      : t('{name} has no account here, so a moderator will confirm it.', { name });
  }
  if (game.status === 'disputed') {
    return t('It does not count until a moderator has settled it. Both players will be told.');
  }
  return game.status === 'counted' ? t('It is on record, and moves no rating.') : t('It does not count.');
}

function ratingLines(ladder: Ladder, game: LadderGame, now: number): Text {
  const rated = ladder.history.rated(ladder.indexOf(game));
  const { rule, periodEndsAt } = rated;
  const today = ladder.history.at(now);
  const isLater = (other: LadderGame): boolean => isRated(other) && byPlayingOrder(other, game) > 0;
  const isLatest = ladder.history.games.at(-1) === game;
  const playedSince = isLatest ? [] : [game.white, game.black].filter((player) => ladder.games.hasAny(player, isLater));

  const line = (side: Side): Text => {
    const { before, after, change, provisional, provisionalAfter, settlement } = rated[side];
    const name = nameOf(ladder, game[side]);
    const rating = showRating(rule, before, provisional);
    if (settlement.method === 'waiting' || settlement.method === 'dropped') {
      return t('{name} {rating}, until a first rating is earned', { name, rating });
    }
    if (periodEndsAt !== null) {
      return t('{name} {rating} ({change} pending)', { name, rating, change: showChange(rule, change) });
    }
    const isCurrent = !playedSince.includes(game[side]) && !ladder.seasons.isClosed(game.at);
    const rank = isCurrent && rankOf(ladder, game[side], now, today);
    const newRating = showRating(rule, after, provisionalAfter);
    const move = inline`${name} ${rating} → ${newRating} (${showStep(rule, before, after)})`;
    return rank ? inline`${move}, ${ordinal(rank)}` : move;
  };

  const currentRatings = playedSince.map((player) =>
    t('{name} is now {rating}', { name: nameOf(ladder, player), rating: ratingOf(today, player) }),
  );
  const remark = remarkOn(ladder, game, now);
  return lines(
    ...sidesInLine(game.score, isChess(ladder)).map(line),
    remark && showRemark(remark),
    whyUnequal(ladder, game, rated),
    whyDrawCosts(ladder, game, rated),
    periodEndsAt !== null && t('Pending changes become official on {date}.', { date: moment(periodEndsAt) }),
    currentRatings.length > 0 &&
      t('Games are rated in the order they were played. After the later ones: {ratings}', {
        ratings: joined(', ', ...currentRatings),
      }),
  );
}

function whyUnequal(ladder: Ladder, game: LadderGame, rated: RatedGame): Optional {
  const side = Math.abs(rated.white.change) > Math.abs(rated.black.change) ? 'white' : 'black';
  const faster = rated[side];
  const slower = rated[otherSide(side)];
  if (rated.rule.system === 'glicko') {
    // Under Glicko two Ks are hardly ever equal, so only a clear difference needs a word.
    const isClear = faster.k > 1.25 * slower.k;
    return isClear && t("{name}'s rating is less certain, so it moves faster.", { name: nameOf(ladder, game[side]) });
  }
  if (faster.experience >= slower.experience || faster.k === slower.k) return undefined;
  const name = nameOf(ladder, game[side]);
  return faster.provisional
    ? t('{name} is new, so moves faster.', { name })
    : t('{name} has played fewer games, so moves faster.', { name });
}

/** Losing points by drawing someone no weaker looks like a mistake. */
function whyDrawCosts(ladder: Ladder, game: LadderGame, rated: RatedGame): Optional {
  if (game.score !== 0.5 || !rated.edge) return undefined;
  const favoured = rated.edge > 0 ? 'white' : 'black';
  const ratingBefore = (side: Side): number => shownRating(rated.rule, rated[side].before);
  const isHigherRated = ratingBefore(favoured) > ratingBefore(otherSide(favoured));
  if (rated[favoured].change >= 0 || isHigherRated) return undefined;
  const edge = Math.abs(rated.edge);
  return hasHomeSide(ladder)
    ? t('Playing at home is worth {edge, number} points, so a draw is a little under par.', { edge })
    : t('{side} has a first-move edge of {edge, number} points, so a draw is a little under par.', {
        side: sideName(ladder.settings, favoured),
        edge,
      });
}
