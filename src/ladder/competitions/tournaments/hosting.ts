// Opening, changing and ending a tournament, and who may.

import { isDeepStrictEqual } from 'node:util';
import { languageOf } from '../../../text/catalogues.js';
import { day } from '../../../text/figures.js';
import { render } from '../../../text/render.js';
import { slash, type Text, t, userText } from '../../../text/text.js';
import type { Change } from '../../change.js';
import { voidGame } from '../../games/rulings.js';
import type { Ladder } from '../../ladder.js';
import { refuse } from '../../refusal.js';
import type { Board } from '../boards.js';
import { isAvailable } from '../seating.js';
import type { Field } from './field.js';
import { DEFAULT_RULES, DEFAULT_TERMS, hasSchedule, MAX_RUNNING, type Terms, type TournamentRules } from './rules.js';
import { hasEnded, isNight, type Round, type Tournament } from './tournament.js';

export const LONGEST_NAME = 64;

export function tournamentName(ladder: Ladder, tournament: Tournament, longest = LONGEST_NAME): Text {
  const name = ladder.events.nameOf(tournament.event);
  return name === undefined ? t('Club night') : userText(name, longest);
}

/** The night that `/pairings` is about: the latest that is still on. */
export const runningNight = ({ tournaments }: Ladder, now: number): Tournament | undefined =>
  tournaments.all.findLast((tournament) => isNight(tournament) && !hasEnded(tournament, now));

export const wasCalledOff = (tournament: Tournament, now: number): boolean =>
  hasEnded(tournament, now) && !tournament.rounds.length;

/** Gives its number. Its name is its event's, so it has to be new. */
export function openTournament(
  change: Change,
  name: string,
  rules: TournamentRules,
  { channel, online }: { channel: string; online: boolean },
): number {
  const { ladder, now } = change;
  const event = ladder.events.named(name);
  const earlier = ladder.tournaments.withEvent(event);
  if (event !== undefined && !(earlier && wasCalledOff(earlier, now))) {
    refuse(
      t('There is an event called <b>{name}</b> already. Add the year, say.', { name: userText(name, LONGEST_NAME) }),
    );
  }
  if (ladder.tournaments.running.length >= MAX_RUNNING) {
    refuse(t('A ladder runs {most} tournaments at a time at most. End one first.', { most: MAX_RUNNING }));
  }
  const terms = { ...DEFAULT_TERMS, online };
  return open(change, name, { byModerator: true, channel, rules, terms });
}

/** Gives its number. A name that is taken gets the date. */
export function openNight(change: Change, title: string | undefined, byModerator: boolean, channel: string): number {
  const { ladder, now } = change;
  const isTaken = (name: string): boolean => ladder.events.named(name) !== undefined;
  const { timeZone, language } = ladder.settings;
  const inWords = (text: Text): string => render(text, languageOf(language));
  const dated = `${title ?? inWords(t('Club night'))} ${inWords(day(now, timeZone))}`;
  let name = title && !isTaken(title) ? title : dated;
  for (let repeat = 2; isTaken(name); repeat++) name = `${dated} (${repeat})`;
  return open(change, name, { byModerator, channel, rules: DEFAULT_RULES.night, terms: DEFAULT_TERMS });
}

function open(
  change: Change,
  name: string,
  set: Pick<Tournament, 'byModerator' | 'channel' | 'rules' | 'terms'>,
): number {
  change.add({ type: 'tournament', event: change.eventNamed(name), host: change.actor, ...set });
  return change.ladder.tournaments.all.length + 1;
}

/** Moderators run a tournament. A night is also run by whoever opened it or, if they are gone, by any of its players. */
export function checkHosts(field: Field, player: number | undefined, isModerator: boolean): void {
  const { ladder, tournament } = field;
  if (isModerator) return;
  if (!isNight(tournament)) refuse(t('Only a moderator can do that. Ask one of them.'));
  const host = ladder.roster.resolve(tournament.host);
  const mayHost = isAvailable(ladder, host) ? player === host : field.find(player)?.isIn;
  if (!mayHost) refuse(t('Only whoever opened this night, or a moderator, can do that.'));
}

export const NIGHT_IS_OVER = t('That night is over. {pairings} opens another.', { pairings: slash('pairings') });

export function checkNotOver({ tournament, now }: Field): void {
  if (hasEnded(tournament, now)) refuse(isNight(tournament) ? NIGHT_IS_OVER : t('That tournament is over.'));
}

export function changeRules(change: Change, field: Field, rules: TournamentRules, terms: Terms): void {
  const { tournament } = field;
  checkNotOver(field);
  const played = tournament.rounds.length;
  const drawnBy = (each: TournamentRules): object => ({ ...each, firstTieBreak: undefined });
  if (played && hasSchedule(rules) && !isDeepStrictEqual(drawnBy(rules), drawnBy(tournament.rules))) {
    refuse(t('The draw rests on these rules. Take it back to change them.'));
  }
  if ('rounds' in rules && (rules.rounds ?? Infinity) < played) {
    refuse(t('{played, plural, one {# round is} other {# rounds are}} published already.', { played }));
  }
  if (rules.format === 'keizer' && rules.top <= rules.bottom) {
    refuse(t('The first place must be worth more than the last.'));
  }
  if (isDeepStrictEqual([rules, terms], [tournament.rules, tournament.terms])) return;
  change.add({ type: 'tournament-rules', tournament: tournament.number, rules, terms });
}

export function setDeadline(change: Change, field: Field, round: Round, deadline: number | null): void {
  checkNotOver(field);
  if (deadline !== null && deadline <= change.now) refuse(t('That time has passed. A deadline lies in the future.'));
  change.add({ type: 'tournament-deadline', tournament: field.tournament.number, round: round.number, deadline });
}

/** What `Take back` would take back: the latest round, or all of a round robin's, which were published together. */
function lastPublished({ tournament }: Field): Round[] {
  const latest = tournament.rounds.at(-1);
  return tournament.rounds.filter(({ at }) => at === latest?.at);
}

export function obstacleToTakingBack(field: Field): Text | undefined {
  const { ladder, tournament } = field;
  const boards = lastPublished(field).flatMap((round) => round.boards);
  const game = boards.map((board) => ladder.boards.gameOf(board)).find(Boolean);
  if (game) {
    return t('That round has a result, #{number}, so it stays. {void} strikes out a game.', {
      number: game.number,
      void: slash('game void'),
    });
  }
  return tournament.challenges.size ? t('There have been challenges, so the first order stays.') : undefined;
}

export function checkMayTakeBack(field: Field): void {
  checkNotOver(field);
  const obstacle = obstacleToTakingBack(field);
  if (obstacle) refuse(obstacle);
}

export function takeBack(change: Change, field: Field): void {
  checkMayTakeBack(field);
  for (const { number } of lastPublished(field).reverse()) {
    change.add({ type: 'tournament-round-undo', tournament: field.tournament.number, round: number });
  }
}

/** Neither player scores. `seen` is the number of the game that the moderator saw on that board: no other is voided. */
export function markUnplayed(change: Change, field: Field, board: Board, seen: number): void {
  const { tournament } = field;
  const game = change.ladder.boards.gameOf(board);
  if (game && game.number !== seen)
    refuse(t('That board has got a result meanwhile: #{number}.', { number: game.number }));
  if (game) voidGame(change, game);
  if (tournament.answers.get(board.number)?.answer === 'unplayed') return;
  change.add({ type: 'tournament-answer', tournament: tournament.number, board: board.number, answer: 'unplayed' });
}

export function endTournament(change: Change, field: Field): void {
  checkNotOver(field);
  change.add({ type: 'tournament-end', tournament: field.tournament.number });
}
