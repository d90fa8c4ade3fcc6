import { MINUTE, type Score } from '../engine/game.js';
import type { RatedGame } from '../engine/rating/history.js';
import type { Played, Status } from '../ladder/games/facts.js';
import { byPlayingOrder, isRated, type LadderGame } from '../ladder/games/games.js';
import { LONGEST_LINK } from '../ladder/games/links.js';
import { answererOf } from '../ladder/games/waiting.js';
import type { Ladder } from '../ladder/ladder.js';
import { hasHomeSide } from '../ladder/settings/set-up.js';
import { rankOf, shownRating } from '../ladder/standings.js';
import { ratingOf, showChange, showRating, showStep } from './rating.js';
import { day, lines, moment, nameOf, ordinal, plain } from './text.js';

const SIDES = ['white', 'black'] as const;
type Side = (typeof SIDES)[number];

export const showResult = (score: Score): string => (score === 1 ? '1-0' : score === 0 ? '0-1' : '½-½');

const STATUS_WORDS: Record<Status, string | undefined> = {
  counted: undefined,
  waiting: 'waiting',
  disputed: 'disputed',
  rejected: 'rejected',
  withdrawn: 'taken back',
  void: 'void',
};

export const sideName = (ladder: Ladder, side: Side): string => plain(ladder.settings.sides?.[side] ?? side);

/** Such as `Anna 1-0 Ben`. */
export function pairing(ladder: Ladder, game: Played): string {
  const kind = game.kind === 'rated' ? '' : ` (${game.kind})`;
  return `${nameOf(ladder, game.white)} ${showResult(game.score)} ${nameOf(ladder, game.black)}${kind}`;
}

/** Such as `#12 Anna 1-0 Ben, void`. */
export function gameLine(ladder: Ladder, game: LadderGame, state = STATUS_WORDS[game.status]): string {
  return `#${game.number} ${pairing(ladder, game)}${state ? `, ${state}` : ''}`;
}

/** A game as it stands now: what it waits for, or what it did to the ratings. */
export function gameView(ladder: Ladder, game: LadderGame, now: number, state?: string): string {
  const link = ladder.links.of(game.number);
  return lines(
    `**${gameLine(ladder, game, state ?? STATUS_WORDS[game.status])}**`,
    circumstances(ladder, game),
    link && link.length <= LONGEST_LINK && `<${link}>`,
    isRated(game) ? ratingLines(ladder, game, now) : outlook(ladder, game),
  );
}

/** Addresses a player so that they are notified, if they have an account. */
export function call(ladder: Ladder, player: number): string {
  const account = ladder.roster.accountOf(player);
  return account ? `<@${account}>` : nameOf(ladder, player);
}

function circumstances(ladder: Ladder, game: LadderGame): string {
  const when = Math.abs(game.at - game.source.at) > MINUTE && `Played ${day(ladder, game.at)}.`;
  return [ladder.settings.sides && whoStarted(ladder, game), when].filter(Boolean).join(' ');
}

function whoStarted(ladder: Ladder, game: LadderGame): string {
  const { firstMove } = ladder.settings;
  if (hasHomeSide(ladder)) return game.neutral ? 'On neutral ground.' : `${nameOf(ladder, game.white)} was at home.`;
  return game.neutral
    ? 'Neither side had the first move.'
    : `${nameOf(ladder, game[firstMove])} had ${sideName(ladder, firstMove)}.`;
}

function outlook(ladder: Ladder, game: LadderGame): string {
  const answerer = answererOf(ladder, game);
  if (game.status === 'waiting' && answerer !== undefined) return `${call(ladder, answerer)}, is that right?`;
  if (game.status === 'disputed')
    return 'It does not count until a moderator has settled it. Both players will be told.';
  return game.status === 'counted' ? 'It is on record, and moves no rating.' : 'It does not count.';
}

function ratingLines(ladder: Ladder, game: LadderGame, now: number): string {
  const rated = ladder.history.rated(ladder.indexOf(game));
  const today = ladder.history.at(now);
  const isLater = (other: LadderGame): boolean => isRated(other) && byPlayingOrder(other, game) > 0;
  const isLatest = ladder.history.games.at(-1) === game;
  const playedSince = isLatest ? [] : [game.white, game.black].filter((player) => ladder.games.hasAny(player, isLater));
  const line = (side: Side): string => {
    const { before, after, change, provisional, provisionalAfter, settlement } = rated[side];
    const start = `${nameOf(ladder, game[side])} ${showRating(rated.rule, before, provisional)}`;
    if (settlement.method === 'waiting' || settlement.method === 'dropped')
      return `${start}, until a first rating is earned`;
    if (rated.periodEndsAt !== null) return `${start} (${showChange(rated.rule, change)} pending)`;
    const isCurrent = !playedSince.includes(game[side]) && !ladder.seasons.isClosed(game.at);
    const rank = isCurrent && rankOf(ladder, game[side], now, today);
    const end = `${showRating(rated.rule, after, provisionalAfter)} (${showStep(rated.rule, before, after)})`;
    return `${start} → ${end}${rank ? `, ${ordinal(rank)}` : ''}`;
  };
  const sinceThen = playedSince.map((player) => `${nameOf(ladder, player)} is now ${ratingOf(today, player)}`);
  return lines(
    ...SIDES.map(line),
    whyUnequal(ladder, game, rated),
    whyDrawCosts(ladder, game, rated),
    rated.periodEndsAt !== null && `Pending changes become official on ${moment(rated.periodEndsAt)}.`,
    sinceThen.length > 0 &&
      `Games are rated in the order they were played, so later ones were replayed: ${sinceThen.join(', ')}`,
  );
}

function whyUnequal(ladder: Ladder, game: LadderGame, rated: RatedGame): string | false {
  const [quick, slow] = inOrder(Math.abs(rated.white.change) > Math.abs(rated.black.change));
  const isNewer = rated[quick].experience < rated[slow].experience && rated[quick].k !== rated[slow].k;
  return (
    isNewer &&
    `${nameOf(ladder, game[quick])} ${rated[quick].provisional ? 'is new' : 'has played fewer games'}, so moves faster.`
  );
}

/** Losing points by drawing someone no weaker looks like a mistake. */
function whyDrawCosts(ladder: Ladder, game: LadderGame, rated: RatedGame): string | false {
  const [favoured, other] = inOrder(rated.edge > 0);
  const [own, theirs] = [rated[favoured], rated[other]].map(({ before }) => shownRating(rated.rule, before));
  if (game.score !== 0.5 || !rated.edge || rated[favoured].change >= 0 || Number(own) > Number(theirs)) return false;
  const edge = hasHomeSide(ladder)
    ? 'Playing at home is worth'
    : `${sideName(ladder, favoured)} has a first-move edge of`;
  return `${edge} ${Math.abs(rated.edge)} points, so a draw is a little under par.`;
}

const inOrder = (whiteFirst: boolean): [Side, Side] => (whiteFirst ? ['white', 'black'] : ['black', 'white']);
