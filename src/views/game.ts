import type { Score } from '../engine/game.js';
import type { RatedGame } from '../engine/history.js';
import type { Played, Status } from '../ladder/facts.js';
import { isRated, type LadderGame } from '../ladder/games.js';
import type { Ladder } from '../ladder/ladder.js';
import { rankOf } from '../ladder/standings.js';
import { answererOf } from '../ladder/waiting.js';
import { ratingOf, showChange, showRating, showStep } from './rating.js';
import { day, lines, moment, nameOf, ordinal, plain } from './text.js';

const SIDES = ['white', 'black'] as const;
type Side = (typeof SIDES)[number];

export const showResult = (score: Score): string => (score === 1 ? '1-0' : score === 0 ? '0-1' : '½-½');

export const STATUS_WORDS: Record<Status, string | undefined> = {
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
  const link = ladder.links.get(game.number);
  return lines(
    `**${gameLine(ladder, game, state ?? STATUS_WORDS[game.status])}**`,
    circumstances(ladder, game),
    link && `<${link}>`,
    isRated(game) ? ratingLines(ladder, game, now) : outlook(ladder, game),
  );
}

/** Addresses a player so that they are notified, if they have an account. */
export function call(ladder: Ladder, player: number): string {
  const account = ladder.roster.accountOf(player);
  return account ? `<@${account}>` : nameOf(ladder, player);
}

function circumstances(ladder: Ladder, game: LadderGame): string {
  const { sides } = ladder.settings;
  const had = sides?.white === 'Home' ? 'was at home' : `had ${sideName(ladder, 'white')}`;
  const colours = game.neutral ? 'Neither side had the first move.' : `${nameOf(ladder, game.white)} ${had}.`;
  const when = Math.abs(game.at - game.source.at) > 60_000 && `Played ${day(ladder, game.at)}.`;
  return [sides && colours, when].filter(Boolean).join(' ');
}

function outlook(ladder: Ladder, game: LadderGame): string {
  const answerer = answererOf(ladder, game);
  if (game.status === 'waiting' && answerer !== undefined) return `${call(ladder, answerer)}, is that right?`;
  if (game.status === 'disputed') return 'It does not count for now. A moderator will find it in `/game pending`.';
  return game.status === 'counted' ? 'It is on record, and moves no rating.' : 'It does not count.';
}

function ratingLines(ladder: Ladder, game: LadderGame, now: number): string {
  const rated = ladder.history.rated(ladder.indexOf(game));
  const today = ladder.history.at(now);
  const playedSince = SIDES.map((side) => game[side]).filter((player) => today.player(player).lastPlayedAt > game.at);
  const line = (side: Side): string => {
    const { before, after, change, provisional, provisionalAfter } = rated[side];
    const start = `${nameOf(ladder, game[side])} ${showRating(rated.rule, before, provisional)}`;
    if (rated.periodEndsAt !== null) return `${start} (${showChange(rated.rule, change)} pending)`;
    const isCurrent = !playedSince.includes(game[side]) && !ladder.seasons.isClosed(game.at);
    const rank = isCurrent && rankOf(ladder, game[side], now, today);
    const end = `${showRating(rated.rule, after, provisionalAfter)} (${showStep(rated.rule, before, after)})`;
    return `${start} → ${end}${rank ? `, ${ordinal(rank)}` : ''}`;
  };
  const sinceThen = playedSince.map((player) => `${nameOf(ladder, player)} is now ${ratingOf(today, player)}`);
  return lines(
    ...SIDES.map(line),
    ...surprises(ladder, game, rated),
    rated.periodEndsAt !== null && `Pending changes become official on ${moment(rated.periodEndsAt)}.`,
    sinceThen.length > 0 &&
      `Games are rated in the order they were played, so the later ones follow from this: ${sinceThen.join(', ')}.`,
  );
}

/** What a member might take for a mistake. */
function surprises(ladder: Ladder, game: LadderGame, rated: RatedGame): (string | false)[] {
  const quicker = SIDES.find(
    (side) => rated[side].provisional && !rated[side === 'white' ? 'black' : 'white'].provisional,
  );
  const [own, other] = quicker === 'black' ? [rated.black, rated.white] : [rated.white, rated.black];
  const [favoured, rest] = rated.edge > 0 ? SIDES : SIDES.toReversed();
  const lostByEdge =
    game.score === 0.5 &&
    favoured &&
    rest &&
    rated[favoured].change < 0 &&
    rated[favoured].before <= rated[rest].before;
  return [
    quicker !== undefined &&
      Math.abs(own.change) > 1.05 * Math.abs(other.change) &&
      `${nameOf(ladder, game[quicker])} is new, so moves faster.`,
    Boolean(lostByEdge) &&
      `${sideName(ladder, favoured ?? 'white')} has a first-move edge of ${Math.abs(rated.edge)}, so a draw is a little under par.`,
  ];
}
