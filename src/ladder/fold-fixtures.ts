// What the facts about challenges and club nights mean, and which fixture a game fulfils.
import { ANSWER_WITHIN, PLAY_WITHIN } from './challenges.js';
import type { Fact, FactOf } from './facts.js';
import { type Fixture, meantForLadder } from './fixtures.js';
import type { Ladder } from './ladder.js';
import { NIGHT_LASTS, type Night, SIGN_UP_LASTS } from './nights.js';

const TYPES = ['challenge', 'challenge-answer', 'night', 'attendance', 'round', 'night-end', 'fulfilment'] as const;
type FixtureFact = FactOf<(typeof TYPES)[number]>;

export const isFixtureFact = (fact: Fact): fact is FixtureFact => TYPES.some((type) => type === fact.type);

export function foldFixtureFact(ladder: Ladder, fact: FixtureFact, at: number): void {
  const { challenges, nights, fixtures } = ladder;
  switch (fact.type) {
    case 'challenge': {
      const { challenger, white, black } = fact;
      challenges.push({ number: challenges.length + 1, challenger, white, black, at, expires: at + ANSWER_WITHIN });
      break;
    }
    case 'challenge-answer': {
      const challenge = numbered(challenges, fact.challenge);
      challenge.answer = fact.answer;
      if (challenge.fixture) challenge.fixture.until = at;
      if (fact.answer !== 'accepted') break;
      challenge.expires = at + PLAY_WITHIN;
      challenge.fixture = fixtures.add(challenge, at, challenge.expires);
      break;
    }
    case 'night': {
      const opened = {
        number: nights.length + 1,
        event: fact.event,
        host: fact.host,
        gamesBefore: ladder.games.all.length,
      };
      nights.push({ ...opened, ends: at + SIGN_UP_LASTS, present: new Set(), rounds: [] });
      break;
    }
    case 'attendance':
      numbered(nights, fact.night).present[fact.present ? 'add' : 'delete'](fact.player);
      break;
    case 'round':
      addRound(ladder, numbered(nights, fact.night), fact, at);
      break;
    case 'night-end':
      // Its boards stay open, for the games that are still being played.
      numbered(nights, fact.night).ends = at;
      break;
    case 'fulfilment':
      fulfil(ladder, numbered(fixtures.all, fact.fixture), fact.game);
      break;
    default:
      fact satisfies never;
  }
}

/** However a game was entered, it fulfils its players' fixture, unless it was entered for another event. */
export function foldNewGame(ladder: Ladder, number: number): void {
  const { white, black, at, event } = ladder.games.get(number);
  const fixture = meantForLadder(ladder, white, black, at);
  if (!fixture) return;
  if (event === undefined) fulfil(ladder, fixture, number);
  else if (fixture.event === undefined || fixture.event === event) fixture.games.add(number);
}

/** A game that was entered for the wrong player or day finds its fixture once that is put right. */
export function foldCorrectedGame(ladder: Ladder, { game: number, changes }: FactOf<'correction'>): void {
  if (changes.white === undefined && changes.black === undefined && changes.at === undefined) return;
  const { white, black } = ladder.games.get(number);
  if (!ladder.fixtures.between(white, black).some(({ games }) => games.has(number))) foldNewGame(ladder, number);
}

function fulfil(ladder: Ladder, fixture: Fixture, number: number): void {
  for (const other of ladder.fixtures.between(fixture.white, fixture.black)) other.games.delete(number);
  fixture.games.add(number);
  if (ladder.games.get(number).event !== fixture.event) ladder.games.change(number, { event: fixture.event });
}

function addRound({ fixtures }: Ladder, night: Night, { boards, bye }: FactOf<'round'>, at: number): void {
  night.ends = at + NIGHT_LASTS;
  night.rounds.push({
    number: night.rounds.length + 1,
    boards: boards.map(([white, black]) => fixtures.add({ white, black }, at, night.ends, night.event)),
    bye,
  });
}

function numbered<T>(items: readonly T[], number: number): T {
  const item = items[number - 1];
  if (!item) throw new Error(`challenge, night or fixture ${number} does not exist`);
  return item;
}
