// /game correct, void and restore: each changes one game, replays what follows and says who moved.

import { opposite, type Score } from '../../engine/game.js';
import type { Seats } from '../../engine/pairing/results.js';
import { parsePlayed } from '../../ladder/calendar.js';
import type { Change } from '../../ladder/change.js';
import { isOpen, type LadderGame } from '../../ladder/games/games.js';
import { correctGame, findGame, giveReason, restoreGame, voidGame } from '../../ladder/games/rulings.js';
import type { Ladder } from '../../ladder/ladder.js';
import { seasonName } from '../../ladder/naming.js';
import { refuse } from '../../ladder/refusal.js';
import { fitsResult, mirrored, parseScoreline, type Scoreline } from '../../ladder/scorelines/scoreline.js';
import { isChess } from '../../ladder/settings/sides.js';
import { showScoreline } from '../../pages/wording/game-line.js';
import { tidyName } from '../../text/characters.js';
import { bold, lines, sentences, type Text, t } from '../../text/text.js';
import { GAME_STATES, gameLine } from '../../views/game.js';
import { showCorrection, showReason } from '../../views/log.js';
import { showMoves } from '../../views/moves.js';
import type { Reply } from '../../views/reply.js';
import { command } from '../core/command.js';
import { EVENT, GAME, KIND, PLAYED, REASON, RESULTS, SCORELINE, SCORES } from '../core/common-options.js';
import type { Context } from '../core/context.js';
import { enrol, findPerson, type Person } from '../core/players.js';

const NONE = /^(none|off|-|)$/i;

export const correct = command({
  name: 'game correct',
  help: t("Change any game's result, score, colours, players, date or event"),
  options: {
    game: GAME,
    result: { type: 'text', help: t("The right result, White's score first"), choices: RESULTS },
    swap: { type: 'boolean', help: t('The colours were the other way round. The winner stays the winner') },
    white: { type: 'player', help: t('Who really had White') },
    black: { type: 'player', help: t('Who really had Black') },
    played: { ...PLAYED, help: t('When it was really played, such as 2026-03-14 or 2026-03-14 19:30') },
    neutral: { type: 'boolean', help: t('Whether neither side had the first move') },
    kind: KIND,
    event: { ...EVENT, help: t('The tournament or match that it really belongs to, or none') },
    reason: REASON,
    winner: { type: 'player', help: t('Who really won, in place of a result') },
    score: { ...SCORELINE, help: t("The right score, in the order of the game's line, or none") },
  },
  async run(context, options) {
    const { ladder, now } = context;
    if (options.winner && options.result) refuse(t('Give the result or the winner, not both.'));
    // A correction adds no player by a mere name.
    const find = async (text?: string): Promise<Person | undefined> => (text ? findPerson(context, text) : undefined);
    const white = await find(options.white);
    const black = await find(options.black);
    const winner = await find(options.winner);
    const at = options.played === undefined ? undefined : parsePlayed(options.played, ladder.settings.timeZone, now);
    return ruleOn(context, options, GAME_STATES.corrected, (change, game) => {
      const named = { white: white && enrol(change, white), black: black && enrol(change, black) };
      // Naming a player on the other side also says that the colours were the wrong way round.
      const swapped = options.swap || named.white === game.black || named.black === game.white;
      const base = swapped ? { white: game.black, black: game.white, score: opposite(game.score) } : game;
      const seats = { white: named.white ?? base.white, black: named.black ?? base.black };
      const result = options.result === undefined ? base.score : SCORES[options.result];
      const score = winner ? scoreIfWonBy(enrol(change, winner), seats) : result;
      const changes = {
        ...seats,
        score,
        at,
        neutral: options.neutral,
        kind: options.kind,
        event: options.event === undefined ? undefined : parseEvent(change, options.event),
      };
      const scoreline = options.score === undefined ? undefined : parseScore(change.ladder, options.score, score);
      correctGame(change, game, changes, scoreline);
    });
  },
});

export const voidCommand = command({
  name: 'game void',
  help: t('Strike a game out, as if it had never been played'),
  options: { game: GAME, reason: REASON },
  run: (context, options) => ruleOn(context, options, GAME_STATES.void, voidGame),
});

export const restore = command({
  name: 'game restore',
  help: t('Make a void or rejected game count'),
  options: { game: GAME, reason: REASON },
  run: (context, options) => ruleOn(context, options, GAME_STATES.restored, restoreGame),
});

function scoreIfWonBy(winner: number, { white, black }: Seats): Score {
  if (winner !== white && winner !== black) refuse(t('The winner has to be one of the two players.'));
  return winner === white ? 1 : 0;
}

/** Gives White's points first. Outside chess a game's line names the winner first, so that order is taken too. */
function parseScore(ladder: Ladder, text: string, result: Score): Scoreline {
  if (NONE.test(text.trim())) return [];
  const scoreline = parseScoreline(text);
  const isWinnerFirst = result === 0 && !isChess(ladder) && fitsResult(scoreline, 1);
  return isWinnerFirst ? mirrored(scoreline) : scoreline;
}

/** Null is no event. */
function parseEvent(change: Change, text: string): number | null {
  const name = tidyName(text);
  const isNone = NONE.test(name) && change.ladder.events.named(name) === undefined;
  return isNone ? null : change.eventNamed(name);
}

async function ruleOn(
  context: Context,
  { game: number, reason }: { game: number; reason: string | undefined },
  state: Text,
  decide: (change: Change, game: LadderGame) => void,
): Promise<Reply> {
  const scoreBefore = context.ladder.scorelines.of(number);
  const { result: was, before } = await context.writeWithRatings((change) => {
    const game = findGame(change.ladder, number);
    decide(change, game);
    giveReason(change, [game.white, game.black], reason);
    return game;
  });
  const { ladder } = context;
  const game = ladder.games.get(number);
  const closed = [was, game].find(({ at }) => ladder.seasons.isClosed(at));
  const text = lines(
    bold(gameLine(ladder, game, state)),
    showCorrection(ladder, was, game),
    scoreBefore &&
      !ladder.scorelines.of(number) &&
      t('Its score of {score} is gone.', { score: showScoreline(scoreBefore) }),
    isOpen(was) && game.status === 'counted' && t('It was still open, and is now settled.'),
    reason && showReason(reason),
    closed && t('This changes {season}, which is closed.', { season: seasonName(ladder.seasons.at(closed.at)) }),
    sentences(t('Every later game was replayed.'), showMoves(ladder, before, context.ratings)),
  );
  return { text };
}
