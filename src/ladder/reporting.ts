// How a member's word becomes a game.
import { DAY, opposite, type Score } from '../engine/game.js';
import { local } from './calendar.js';
import type { Change } from './change.js';
import type { Kind, Played } from './facts.js';
import { checkMayPlay } from './fair-play.js';
import { isOpen, type LadderGame, stands } from './games.js';
import type { Ladder } from './ladder.js';
import { MAX_UNANSWERED } from './limits.js';
import { refuse } from './refusal.js';
import type { Member } from './roster.js';
import { reporterOf } from './waiting.js';

const OLDEST_DAYS = 14;
const REPEAT_WITHIN = DAY;

/** A game as its reporter saw it. */
export interface Report {
  opponent: Member;
  /** The reporter's own. */
  score: Score;
  /** The reporter's own. Without one the game is neutral. */
  colour?: 'white' | 'black' | undefined;
  played?: number | undefined;
  kind?: Kind | undefined;
  link?: string | undefined;
  event?: number | undefined;
  /** Where to remind the opponent. */
  channel: string;
  /** The reporter has said that it is not a game that the ladder already has. */
  another?: boolean;
  /** A game site vouches for it, so the opponent need not. */
  vouched?: boolean;
}

export type Outcome =
  /** A new game, or the opponent's waiting one that this report confirms. */
  | { type: 'entered' | 'confirmed'; game: number }
  /** Nothing is written until the reporter has been asked about this earlier game. */
  | { type: 'repeats' | 'contradicts'; game: number };

export function reportGame(change: Change, reporter: Member, report: Report): Outcome {
  const { ladder } = change;
  checkReport(ladder, change.now, reporter, report);
  const [me, opponent] = [change.playerFor(reporter), change.playerFor(report.opponent)];
  const played = asPlayed(report, me, opponent, change.now);
  const earlier = ladder.games.between(me, opponent).filter(stands);

  const twin = report.another ? undefined : findTwin(change, report, played, earlier);
  if (twin?.type === 'confirmed') {
    change.add({ type: 'status', games: [twin.game], status: 'counted', ruling: false });
    if (report.link && !ladder.links.has(twin.game))
      change.addDetail({ type: 'link', game: twin.game, link: report.link });
    return twin;
  }
  checkLinkIsNew(ladder, report.link);
  if (twin) return twin;

  // Nobody gains by inventing their own loss.
  const status = report.score === 0 || report.vouched ? 'counted' : 'waiting';
  if (status === 'waiting') checkUnanswered(ladder, me);
  checkPairCap(ladder, played, earlier);
  const game = change.addGame({ ...played, status, event: report.event, channel: report.channel }, report.link);
  return { type: 'entered', game };
}

/** Refuses what is wrong whatever the colours were, so that nobody is asked for those in vain. */
export function checkReport(ladder: Ladder, now: number, reporter: Member, report: Report): void {
  checkMayPlay(ladder, reporter, report.opponent);
  if (report.score === 0.5 && !ladder.settings.draws) refuse('This ladder has no draws. Report a win or a loss.');
  if (report.played === undefined) return;
  const oldest = local(now, ladder.settings.timeZone).minus({ days: OLDEST_DAYS }).startOf('day');
  if (report.played < oldest.toMillis()) {
    refuse(`That is over ${OLDEST_DAYS} days ago. Ask a moderator to enter it with \`/game record\`.`);
  }
  if (ladder.seasons.isClosed(report.played)) {
    refuse('That was before this season began. Ask a moderator to enter it with `/game record`.');
  }
}

export function checkLinkIsNew(ladder: Ladder, link: string | undefined): void {
  const numbers = link === undefined ? [] : (ladder.gamesByLink.get(link) ?? []);
  const known = numbers.map((number) => ladder.games.get(number)).find((game) => game.status !== 'withdrawn');
  if (!known) return;
  const note = stands(known) ? 'A game counts once.' : 'A moderator struck it out, and only they can restore it.';
  refuse(`That game is already here as #${known.number}. ${note}`);
}

function asPlayed(report: Report, me: number, opponent: number, now: number): Played {
  const common = { at: Math.min(report.played ?? now, now), neutral: !report.colour, kind: report.kind ?? 'rated' };
  return report.colour === 'black'
    ? { ...common, white: opponent, black: me, score: opposite(report.score) }
    : { ...common, white: me, black: opponent, score: report.score };
}

/** The earlier game between the two that this report may really be about. */
function findTwin(change: Change, report: Report, played: Played, earlier: LadderGame[]): Outcome | undefined {
  const { ladder, now } = change;
  const { link } = report;
  const sameLink = (game: LadderGame): boolean => link !== undefined && ladder.links.get(game.number) === link;
  // Two different links are two games, however alike.
  const candidates = earlier.filter((game) => !link || !ladder.links.has(game.number) || sameLink(game));
  const alike = candidates.filter((game) => isSameGame(game, played));
  const near = (game: LadderGame): boolean => Math.abs(game.at - played.at) < REPEAT_WITHIN;

  const answerable = alike.filter(
    (game) =>
      game.status === 'waiting' &&
      game.kind === played.kind &&
      reporterOf(ladder, game) !== change.actor &&
      !ladder.seasons.isClosed(game.at) &&
      (report.played === undefined || near(game)),
  );
  const answered = answerable.find(sameLink) ?? answerable[0];
  if (answered) return { type: 'confirmed', game: answered.number };

  const recent = (game: LadderGame): boolean => game.source.type !== 'import' && now - game.source.at < REPEAT_WITHIN;
  const repeated = alike.findLast((game) => isOpen(game) || recent(game) || near(game));
  if (repeated) return { type: 'repeats', game: repeated.number };

  const contradicted = candidates.findLast((game) => game.status === 'waiting');
  return contradicted && { type: 'contradicts', game: contradicted.number };
}

/** Of two games between the same players: the same colours and result. */
export function isSameGame(one: Played, other: Played): boolean {
  if (one.white === other.white) return one.score === other.score;
  return (one.neutral || other.neutral) && one.score === opposite(other.score);
}

function checkUnanswered(ladder: Ladder, reporter: number): void {
  const waiting = ladder.games.open.filter(
    (game) => game.status === 'waiting' && reporterOf(ladder, game) === reporter,
  );
  if (waiting.length >= MAX_UNANSWERED) {
    refuse(
      `${MAX_UNANSWERED} of your reports are still unanswered. Ask your opponents, or a moderator, to settle some first.`,
    );
  }
}

function checkPairCap({ settings }: Ladder, played: Played, earlier: LadderGame[]): void {
  if (!settings.pairCap || played.kind !== 'rated') return;
  const day = local(played.at, settings.timeZone);
  const [from, to] = [day.startOf('day').toMillis(), day.endOf('day').toMillis()];
  const sameDay = earlier.filter((game) => game.kind === 'rated' && game.at >= from && game.at <= to);
  if (sameDay.length >= settings.pairCap) {
    refuse(
      `You two have reached this ladder's cap of ${settings.pairCap} a day. Report this game with \`kind:unrated\`.`,
    );
  }
}
