// Holds the bot's ladder against the model.
import assert from 'node:assert/strict';
import { stageOf } from '../../src/ladder/competitions/challenging.js';
import { standings } from '../../src/ladder/standings.js';
import { DAY } from './people.js';
import { replay } from './ratings.js';

export function compare(ladder, model, now) {
  const numbers = compareGames(ladder, model);
  const expected = replay(model);
  const live = ladder.history.at(now);
  const ranked = new Set(standings(ladder, now).map(({ player }) => player));
  const counted = model.games.filter(({ status, at }) => status === 'counted' && at <= now);
  const playedAt = counted.map(({ at }) => at).sort((a, b) => a - b);
  for (const [person, { rating, experience, elsewhere, lastPlayedAt }] of expected) {
    const player = numbers.get(person) ?? (person.isForgotten ? undefined : ladder.roster.named(person.name)[0]);
    if (player === undefined && person.isForgotten) continue;
    const isSuspended = model.people.isSuspended(person);
    const isActive = experience > elsewhere && idleTime(playedAt, lastPlayedAt, now) < 60 * DAY;
    assert(Math.abs(live.rating(player) - rating) < 1e-9, `${person.name}'s rating`);
    assert.equal(ladder.isSuspended(player), isSuspended, `${person.name}'s suspension`);
    assert.equal(ranked.has(player), isActive && !isSuspended && !person.isForgotten, `${person.name}'s rank`);
  }

  assert.equal(ladder.challenges.all.length, model.challenges.length, 'the number of challenges');
  for (const challenge of ladder.challenges.all) {
    const stage = model.stageOf(model.challenges[challenge.number - 1], now);
    assert.equal(stageOf(ladder, challenge, now), stage, `challenge ${challenge.number}`);
  }
}

/** A gap between the club's games counts for 30 days at most, unless one of 60 is still going on. */
function idleTime(playedAt, lastPlayedAt, now) {
  if (!playedAt.includes(lastPlayedAt) || now - playedAt.at(-1) >= 60 * DAY) return Infinity;
  const times = [...playedAt.filter((at) => at >= lastPlayedAt), now];
  return times.slice(1).reduce((sum, at, index) => sum + Math.min(30 * DAY, at - times[index]), 0);
}

/** Gives the bot's number for each of the model's players. Forgotten ones have no name, so numbers must match one to one. */
function compareGames({ games, roster }, model) {
  const numbers = new Map();
  const isSame = (player, { holder }) => {
    if (!numbers.has(holder)) numbers.set(holder, player);
    return numbers.get(holder) === player;
  };
  assert.equal(games.all.length, model.games.length, 'the number of games');
  for (const game of games.all) {
    const { white, black, score, at, status } = model.games[game.number - 1];
    const hasPlayers = isSame(game.white, white) && isSame(game.black, black);
    if (hasPlayers && game.score === score && game.at === at && game.status === status) continue;
    const wanted = { white: white.holder.name, black: black.holder.name, score, at, status };
    assert.fail(`#${game.number} is ${JSON.stringify(game)}, not ${JSON.stringify(wanted)}`);
  }
  assert.equal(new Set(numbers.values()).size, numbers.size, 'two people share a number');
  for (const [person, player] of numbers) {
    assert.equal(roster.givenName(player), person.isForgotten ? `Former player ${player + 1}` : person.name);
  }
  return numbers;
}
