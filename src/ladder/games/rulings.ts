// What a moderator may do to any game.

import type { Score } from '../../engine/game.js';
import { code, sentences, slash, t } from '../../text/text.js';
import type { Change } from '../change.js';
import type { FactOf } from '../facts.js';
import type { Ladder } from '../ladder.js';
import { refuse } from '../refusal.js';
import { fitsResult, type Scoreline, writeScoreline } from '../scorelines/scoreline.js';
import { addScorelines } from '../scorelines/scorelines.js';
import { gamesWithLink, refuseKnownGame } from './duplicates.js';
import type { Played, Status } from './facts.js';
import { isOpen, type LadderGame, stands } from './games.js';

type Changes = FactOf<'correction'>['changes'];

export function findGame(ladder: Ladder, number: number): LadderGame {
  const last = ladder.games.all.length;
  const hint = last
    ? t('The games here run from #1 to #{last}; {games} lists them.', { last, games: slash('games') })
    : t('This ladder has no games yet.');
  return ladder.games.find(number) ?? refuse(sentences(t('There is no game #{number}.', { number }), hint));
}

/** Gives the game's number. */
export function recordGame(change: Change, played: Played, event?: number, scoreline?: Scoreline): number {
  checkPossible(change.ladder, played);
  checkScoreline(scoreline, played.score);
  const game = change.addGame({ ...played, status: 'counted', event, source: { type: 'record' } });
  if (scoreline) addScorelines(change, [[game, scoreline]]);
  return game;
}

/** Both are from White's side. */
export function checkScoreline(scoreline: Scoreline | undefined, result: Score): void {
  if (!scoreline?.length || fitsResult(scoreline, result)) return;
  refuse(
    t('The score {score} contradicts the result. Give the points in the order of the players.', {
      score: code(writeScoreline(scoreline)),
    }),
  );
}

/** Correcting a game that waits or is disputed also settles it. An empty score removes the one that it has. */
export function correctGame(change: Change, game: LadderGame, wanted: Changes, scoreline?: Scoreline): void {
  if (!stands(game))
    refuse(
      t('#{number} does not count. Bring it back with {gameRestore} first.', {
        number: game.number,
        gameRestore: slash('game restore'),
      }),
    );
  const differing = Object.entries(wanted).filter(
    ([key, value]) => value !== undefined && value !== (game[key as keyof Changes] ?? null),
  );
  const scoreBefore = writeScoreline(change.ladder.scorelines.of(game.number) ?? []);
  const isNewScore = scoreline !== undefined && writeScoreline(scoreline) !== scoreBefore;
  if (!differing.length && !isNewScore)
    refuse(
      t('#{number} already says that. Give what should change, such as {resultOption}.', {
        number: game.number,
        resultOption: code('result'),
      }),
    );
  const changes: Changes = Object.fromEntries(differing);
  checkPossible(change.ladder, { white: game.white, black: game.black, ...changes });
  checkScoreline(scoreline, changes.score ?? game.score);
  change.add({ type: 'correction', game: game.number, changes });
  if (scoreline) addScorelines(change, [[game.number, scoreline]]);
  if (isOpen(game)) addRuling(change, [game], 'counted');
}

export function voidGame(change: Change, game: LadderGame): void {
  if (!stands(game))
    refuse(
      t('#{number} already does not count. {gameRestore} would bring it back.', {
        number: game.number,
        gameRestore: slash('game restore'),
      }),
    );
  addRuling(change, [game], 'void');
}

export function restoreGame(change: Change, game: LadderGame): void {
  if (game.status === 'counted') refuse(t('#{number} already counts.', { number: game.number }));
  const { roster } = change.ladder;
  if (roster.resolve(game.white) === roster.resolve(game.black))
    refuse(t('The players of #{number} have been merged into one. Undo that first.', { number: game.number }));
  // It may have been entered again since it was taken back or struck out.
  const withLink = stands(game) ? [] : gamesWithLink(change.ladder, change.ladder.links.of(game.number));
  const again = withLink.find(stands);
  if (again) refuseKnownGame(again);
  addRuling(change, [game], 'counted');
}

/** Decides on those of the games that are still open, and gives them. */
export function settleGames(change: Change, numbers: number[], status: 'counted' | 'rejected'): LadderGame[] {
  const games = numbers.map((number) => findGame(change.ladder, number)).filter(isOpen);
  if (games.length) addRuling(change, games, status);
  return games;
}

export function giveReason(change: Change, players: number[], text: string | undefined): void {
  if (text) change.addDetail({ type: 'reason', about: [...players, change.actor], text });
}

function addRuling(change: Change, games: LadderGame[], status: Status): void {
  change.add({ type: 'status', games: games.map((game) => game.number), status, ruling: true });
  const awaited = games.filter(isOpen).map((game) => game.number);
  if (awaited.length) change.add({ type: 'notice', about: 'outcome', games: awaited, owed: true });
}

/** Looks only at what is given, so that a game from before a change of settings can still be corrected. */
function checkPossible({ settings }: Ladder, { white, black, score, neutral }: Partial<Played>): void {
  if (white === black) refuse(t('Both sides are the same player. Name two players.'));
  if (score === 0.5 && !settings.draws)
    refuse(t('This ladder has no draws. Give {win} or {loss}.', { win: code('1-0'), loss: code('0-1') }));
  if (neutral === false && !settings.sides) refuse(t('This ladder has no sides, so its games are neutral.'));
}
