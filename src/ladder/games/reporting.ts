// How a member's word becomes a game.
import { DAY, opposite, type Score } from '../../engine/game.js';
import { local } from '../calendar.js';
import type { Change } from '../change.js';
import type { Kind, Played, Status } from '../facts.js';
import { meantForLadder } from '../fixtures/fixtures.js';
import type { Ladder } from '../ladder.js';
import { MAX_UNANSWERED } from '../limits.js';
import { checkMayPlay } from '../people/fair-play.js';
import type { Member } from '../people/roster.js';
import { refuse } from '../refusal.js';
import { isOpen, type LadderGame, stands } from './games.js';
import { sameGameLinks } from './links.js';
import { answererOf, reporterOf } from './waiting.js';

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
  /** A game site vouches for the result, and both players have proved their accounts there. */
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

  const linked = report.link === undefined ? undefined : gameWithLink(ladder, report.link);
  if (linked && !(waitsFor(ladder, linked, me) && earlier.includes(linked))) refuseKnownGame(linked, 'here');
  const twin = linked ? answerTo(ladder, linked, played) : !report.another && findTwin(change, report, played, earlier);
  if (twin && twin.type === 'confirmed') {
    change.add({ type: 'status', games: [twin.game], status: 'counted', ruling: false });
    if (report.link && !ladder.links.has(twin.game))
      change.addDetail({ type: 'link', game: twin.game, link: report.link });
    return twin;
  }
  if (twin) return twin;

  // A site can tell who won, but not whether the two meant to play for the ladder.
  const isMeant = ladder.settings.siteGames.countAll || meantForLadder(ladder, me, opponent, played.at) !== undefined;
  // Nobody gains by inventing their own loss.
  const status = report.score === 0 || (report.vouched && isMeant) ? 'counted' : 'waiting';
  if (status === 'waiting') checkUnanswered(ladder, me);
  checkPairCap(ladder, played, earlier);
  const game = change.addGame({ ...played, status, event: report.event, channel: report.channel }, report.link);
  return { type: 'entered', game };
}

/** What `reportGame` looks at that another report could change: the pair's games, the reporter's, and who is new. */
export function scopeOfReport({ roster }: Ladder, reporter: Member, { opponent, link }: Report): string[] {
  const [me, other] = [reporter, opponent].map(({ id }) => roster.withAccount(id) ?? `account ${id}`);
  const newcomers = [me, other].filter((each) => typeof each === 'string');
  return [`pair ${[me, other].sort()}`, `reporter ${me}`, ...newcomers, ...(link ? ['a link'] : [])];
}

/** Refuses what is wrong whatever the colours were, so that nobody is asked for those in vain. */
export function checkReport(ladder: Ladder, now: number, reporter: Member, report: Report): void {
  checkMayPlay(ladder, reporter, report.opponent);
  if (report.score === 0.5 && !ladder.settings.draws) refuse('This ladder has no draws. Report a win or a loss.');
  if (report.played !== undefined) checkPlayed(ladder, now, report.played);
}

export function checkPlayed(ladder: Ladder, now: number, played: number): void {
  const oldest = local(now, ladder.settings.timeZone).minus({ days: OLDEST_DAYS }).startOf('day');
  if (played < oldest.toMillis()) {
    refuse(`That is over ${OLDEST_DAYS} days ago. Ask a moderator to enter it with \`/game record\`.`);
  }
  if (ladder.seasons.isClosed(played)) {
    refuse('That was before this season began. Ask a moderator to enter it with `/game record`.');
  }
}

/** The game that holds a link. One that was taken back leaves its link free. */
export function gameWithLink(ladder: Ladder, link: string): LadderGame | undefined {
  return sameGameLinks(link)
    .flatMap((spelling) => ladder.gamesByLink.get(spelling) ?? [])
    .map((number) => ladder.games.get(number))
    .find((game) => game.status !== 'withdrawn');
}

export function checkLinkIsNew(ladder: Ladder, link: string | undefined): void {
  const known = link === undefined ? undefined : gameWithLink(ladder, link);
  if (known) refuseKnownGame(known, 'here');
}

export function refuseKnownGame(game: LadderGame, where: string): never {
  const notes: Partial<Record<Status, string>> = {
    counted: 'A game counts once.',
    waiting: 'It waits for the opponent to press Confirm or Dispute.',
    disputed: 'It is disputed, and waits for a moderator.',
  };
  const note = notes[game.status] ?? 'A moderator struck it out, and only they can restore it.';
  refuse(`That game is already ${where} as #${game.number}. ${note}`);
}

export const waitsFor = (ladder: Ladder, game: LadderGame, player: number | undefined): boolean =>
  game.status === 'waiting' && player !== undefined && answererOf(ladder, game) === player;

/** A report with the link of a waiting game can only be about that game. */
function answerTo(ladder: Ladder, linked: LadderGame, played: Played): Outcome {
  if (ladder.seasons.isClosed(linked.at))
    refuse('That game is in a closed season, so only a moderator can settle it now.');
  const agrees = isSameGame(linked, played) && linked.kind === played.kind;
  return { type: agrees ? 'confirmed' : 'contradicts', game: linked.number };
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
  // Two different links are two games, however alike.
  const candidates = earlier.filter((game) => !report.link || !ladder.links.has(game.number));
  const alike = candidates.filter((game) => isSameGame(game, played));
  const near = (game: LadderGame): boolean => Math.abs(game.at - played.at) < REPEAT_WITHIN;

  const answered = alike.find(
    (game) =>
      game.status === 'waiting' &&
      game.kind === played.kind &&
      answererOf(ladder, game) === change.actor &&
      !ladder.seasons.isClosed(game.at) &&
      (report.played === undefined || near(game)),
  );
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
