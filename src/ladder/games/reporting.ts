// How a member's report becomes a game.

import { z } from 'zod';
import { DAY, opposite, type Score, SIDES } from '../../engine/game.js';
import type { Rule } from '../../engine/rating/rule.js';
import { code, slash, type Text, t } from '../../text/text.js';
import { local } from '../calendar.js';
import type { Change } from '../change.js';
import { gameRatingsSchema, takeGameRatings } from '../collecting/ratings.js';
import type { Ladder } from '../ladder.js';
import { MAX_OPEN_GAMES, MAX_UNANSWERED } from '../limits.js';
import { checkMayPlay, checkMayPlayRated } from '../people/fair-play.js';
import { playersBehind } from '../people/fingerprints.js';
import type { Member } from '../people/roster.js';
import { refuse } from '../refusal.js';
import { scoreSchema } from '../schemas.js';
import { scorelineSchema } from '../scorelines/facts.js';
import { fitsResult, mirrored, type Scoreline, writeScoreline } from '../scorelines/scoreline.js';
import { addScorelines } from '../scorelines/scorelines.js';
import { type Duplicate, findDuplicate, rivalForLink } from './duplicates.js';
import { kindSchema, type Played } from './facts.js';
import { stands } from './games.js';
import { checkMayPlayGuest, currentOpponent, numberOf, type Opponent, opponentSchema } from './guests.js';
import { OLDEST_DAYS, reporterOf } from './waiting.js';

const RESULT_NAMES = { 0: 'loss', 0.5: 'draw', 1: 'win' };

/** A game as its reporter saw it. It waits in this form while they are asked a question. */
export const reportSchema = z.object({
  opponent: opponentSchema,
  /** The reporter's own. */
  score: scoreSchema,
  /** The reporter's own points first. */
  scoreline: scorelineSchema.optional(),
  /** The reporter's own. Without one the game is neutral. */
  colour: z.enum(SIDES).optional(),
  played: z.number().optional(),
  kind: kindSchema.optional(),
  link: z.string().optional(),
  event: z.int().optional(),
  /** Where to remind the opponent. */
  channel: z.string(),
  /** If a question has come between: when the report was made, and the ladder's last game when it was asked. */
  asked: z.object({ at: z.number(), lastGame: z.int() }).optional(),
  /** A game site vouches for the result, and both players have proved their accounts there. */
  vouched: z.boolean().optional(),
  /** The players' ratings on the site, by colour. */
  ratings: gameRatingsSchema.optional(),
});

export interface Report extends z.infer<typeof reportSchema> {
  /** The reporter has said that it is none of the games that the ladder had when they were asked. */
  another?: boolean;
  /** On another ladder, a game between other players has its link. */
  contested?: boolean;
}

/** If it repeats or contradicts an earlier game, nothing is written until the reporter has been asked. */
export type ReportOutcome = Duplicate | { type: 'entered'; game: number };

export function reportGame(change: Change, reporter: Member, report: Report): ReportOutcome {
  const { ladder, now } = change;
  const { link, event, channel } = report;
  checkReport(ladder, now, reporter, report);
  const me = change.playerFor(reporter);
  const opponent = currentOpponent(ladder, report.opponent);
  const played = asPlayed(report, me, 'id' in opponent ? change.playerFor(opponent) : opponent.player, now);

  const ruledOut = report.another ? (report.asked?.lastGame ?? Infinity) : 0;
  const isDated = report.played !== undefined;
  const duplicate = findDuplicate(ladder, { reporter: me, link, isDated, ruledOut, ...played }, now);
  if (duplicate?.type === 'confirmed') {
    if (hasOtherScore(ladder, duplicate.game, me, report)) return { ...duplicate, type: 'contradicts' };
    change.add({ type: 'status', games: [duplicate.game], status: 'counted', ruling: false });
    if (link && !ladder.links.has(duplicate.game)) change.addDetail({ type: 'link', game: duplicate.game, link });
    if (!ladder.scorelines.of(duplicate.game))
      keepScore(change, duplicate.game, ladder.games.get(duplicate.game).white === me, report);
  }
  if (duplicate) return duplicate;

  const rival = link === undefined ? undefined : rivalForLink(ladder, link, [reporter, opponent], report.vouched);
  const isContested = report.contested || rival !== undefined;
  const isInDoubt = isContested && !report.vouched;
  const status = countsAtOnce(ladder, report, played) && !isInDoubt ? 'counted' : 'waiting';
  if (status === 'waiting') checkUnanswered(ladder, me);
  // A moderator has called for a tournament's games, however many there are in a day.
  const board = ladder.boards.openFor(played.white, played.black, played.at, event);
  if (!board?.terms) checkPairCap(ladder, played, reporter, opponent);
  const game = change.addGame({ status, event, source: { type: 'report', channel }, ...played }, link);
  takeGameRatings(change, game, played, report.ratings, Boolean(report.vouched));
  keepScore(change, game, played.white === me, report);
  const isForModerator = status === 'waiting' && !('id' in opponent);
  if (isForModerator) change.add({ type: 'notice', about: 'dispute', games: [game], owed: true });
  if (isContested) change.add({ type: 'trouble', trouble: { type: 'shared-link', game } });
  return { type: 'entered', game };
}

function hasOtherScore({ games, scorelines }: Ladder, game: number, me: number, { scoreline }: Report): boolean {
  const known = scorelines.of(game);
  if (!known || !scoreline) return false;
  return writeScoreline(games.get(game).white === me ? known : mirrored(known)) !== writeScoreline(scoreline);
}

function keepScore(change: Change, game: number, isReporterWhite: boolean, { scoreline }: Report): void {
  if (scoreline) addScorelines(change, [[game, isReporterWhite ? scoreline : mirrored(scoreline)]]);
}

/** What `reportGame` looks at that another report could change. Undefined if any other report could. */
export function scopeOfReport(ladder: Ladder, reporter: Member, report: Report): string[] | undefined {
  const { opponent, link, score } = report;
  // A link may be on anyone's game, and its ratings can start a player who has no game yet.
  if (link) return undefined;
  // Whether such a loss counts at once depends on the ratings.
  if (score === 0 && mayLiftLoser(ladder.rule)) return undefined;
  const [me, other] = [reporter, opponent].map(
    (each) => numberOf(ladder, each) ?? `account ${'id' in each && each.id}`,
  );
  return [`pair ${[me, other].sort()}`, `reporter ${me}`];
}

/** Refuses what is wrong whatever the colours were, so that nobody is asked for those in vain. */
export function checkReport(ladder: Ladder, now: number, reporter: Member, report: Report): void {
  const opponent = currentOpponent(ladder, report.opponent);
  if ('id' in opponent) checkMayPlay(ladder, reporter, opponent);
  else checkMayPlayGuest(ladder, reporter, opponent);
  const isRated = (report.kind ?? 'rated') === 'rated';
  // A guest has no account that could have been forgotten, which leaves only the reporter's.
  if (isRated) checkMayPlayRated(ladder, reporter, 'id' in opponent ? opponent : reporter, now);
  if (report.score === 0.5 && !ladder.settings.draws) refuse(t('This ladder has no draws. Report a win or a loss.'));
  if (report.scoreline && !fitsResult(report.scoreline, report.score))
    refuse(contradiction(report.scoreline, report.score));
  checkPlayed(ladder, now, playedAt(report, now));
}

export function checkPlayed(ladder: Ladder, now: number, played: number): void {
  // The calendar is slow, and nearly every game is from today.
  const oldest = (): number =>
    local(now, ladder.settings.timeZone).minus({ days: OLDEST_DAYS }).startOf('day').toMillis();
  if (now - played > DAY && played < oldest()) {
    refuse(
      t('That is over {days} days ago. Ask a moderator to enter it with {gameRecord}.', {
        days: OLDEST_DAYS,
        gameRecord: slash('game record'),
      }),
    );
  }
  if (ladder.seasons.isClosed(played)) {
    refuse(
      t('That was before this season began. Ask a moderator to enter it with {gameRecord}.', {
        gameRecord: slash('game record'),
      }),
    );
  }
}

const playedAt = ({ played, asked }: Report, now: number): number => Math.min(played ?? asked?.at ?? now, now);

function asPlayed(report: Report, me: number, opponent: number, now: number): Played {
  const common = { at: playedAt(report, now), neutral: !report.colour, kind: report.kind ?? 'rated' };
  return report.colour === 'black'
    ? { white: opponent, black: me, score: opposite(report.score), ...common }
    : { white: me, black: opponent, score: report.score, ...common };
}

function countsAtOnce(ladder: Ladder, { score, vouched }: Report, played: Played): boolean {
  const { white, black, at, kind } = played;
  // Nobody gains by inventing their own loss. They do by calling it unrated, or a forfeit.
  if (score === 0 && kind === 'rated' && !liftsLoser(ladder, played)) return true;
  // A site can tell who won, but not whether the two meant to play for the ladder.
  if (!vouched) return false;
  const board = ladder.boards.openFor(white, black, at);
  const isArranged = board !== undefined && board.terms?.online !== false && !ladder.challenges.isOneSided(board);
  return ladder.settings.siteGames.countAll || isArranged;
}

/** A rating that is set by performance can rise with a loss to someone far stronger. */
const mayLiftLoser = (rule: Rule): boolean => Boolean(rule.firstRating || rule.recompute);

function liftsLoser({ history, rule }: Ladder, { white, black, neutral, score, at }: Played): boolean {
  if (!mayLiftLoser(rule)) return false;
  const { whiteWins, blackWins } = history.at(at).stakes(white, black, neutral);
  return (score === 1 ? whiteWins.black : blackWins.white) > 0;
}

function checkUnanswered(ladder: Ladder, reporter: number): void {
  const { open } = ladder.games;
  if (open.length >= MAX_OPEN_GAMES) {
    refuse(t('Too many games here are unanswered. Ask a moderator to settle some first.'));
  }
  const waiting = open.filter((game) => game.status === 'waiting' && reporterOf(ladder, game) === reporter);
  if (waiting.length >= MAX_UNANSWERED) {
    refuse(
      t('{count} of your reports are still unanswered. Ask your opponents, or a moderator, to settle some first.', {
        count: MAX_UNANSWERED,
      }),
    );
  }
}

/** Games from before either of the two was forgotten count too. */
export function checkPairCap(ladder: Ladder, played: Played, reporter: Member, opponent: Opponent): void {
  const { settings, games } = ladder;
  if (!settings.pairCap || played.kind !== 'rated') return;
  const day = local(played.at, settings.timeZone);
  const from = day.startOf('day').toMillis();
  const to = day.endOf('day').toMillis();
  const opponents = 'id' in opponent ? playersBehind(ladder, opponent.id) : [opponent.player];
  const sameDay = playersBehind(ladder, reporter.id)
    .flatMap((one) => opponents.flatMap((other) => games.between(one, other)))
    .filter((game) => stands(game) && game.kind === 'rated' && game.at >= from && game.at <= to);
  if (sameDay.length >= settings.pairCap) {
    refuse(
      t("You two have reached this ladder's cap of {cap} a day. Report this game with {unrated}.", {
        cap: settings.pairCap,
        unrated: code('kind:unrated'),
      }),
    );
  }
}

export const contradiction = (scoreline: Scoreline, result: Score): Text =>
  t('{score} is not {result, select, win {a win} loss {a loss} other {a draw}} for you. Give your own points first.', {
    score: code(writeScoreline(scoreline)),
    result: RESULT_NAMES[result],
  });
