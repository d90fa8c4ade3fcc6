// What a tap on a result button comes to.
import { type Score, scoreOf } from '../engine/game.js';
import type { Change } from './change.js';
import { type Fixture, gameOf, seated, sitsAt } from './fixtures.js';
import type { Ladder } from './ladder.js';
import { refuse } from './refusal.js';
import { reportGame } from './reporting.js';
import type { Member } from './roster.js';
import { answererOf, confirmGame } from './waiting.js';

export interface Tap {
  /** The last two write nothing: the fixture has its game, which says the same or something else. */
  type: 'entered' | 'confirmed' | 'agrees' | 'differs';
  game: number;
}

/** `score` is the member's own. A fixture gives one game, whoever taps and however often. */
export function tapResult(change: Change, member: Member, fixture: Fixture, score: Score, channel: string): Tap {
  const { ladder, actor, now } = change;
  if (!sitsAt(ladder, fixture, actor)) refuse('Only its two players can give the result of this game.');
  const known = gameOf(ladder, fixture);
  if (known) {
    if (scoreOf(known, actor) !== score) return { type: 'differs', game: known.number };
    if (known.status !== 'waiting' || answererOf(ladder, known) !== actor)
      return { type: 'agrees', game: known.number };
    confirmGame(change, known);
    return { type: 'confirmed', game: known.number };
  }
  if (now >= fixture.until)
    refuse('These buttons have expired. If you played, use `/report`, with `played` for the day.');
  const { white, black } = seated(ladder, fixture);
  const opponent = memberBehind(ladder, actor === white ? black : white);
  const colour = actor === white ? 'white' : 'black';
  // The fixture is open, so this is none of the games that the two already have.
  const report = {
    opponent,
    score,
    colour: ladder.settings.sides ? colour : undefined,
    channel,
    another: true,
  } as const;
  const { game } = reportGame(change, member, report);
  change.add({ type: 'fulfilment', fixture: fixture.number, game });
  return { type: 'entered', game };
}

function memberBehind({ roster }: Ladder, player: number): Member {
  const id = roster.accountOf(player);
  if (!id)
    refuse('Your opponent has no account here to confirm with. Ask a moderator to enter it with `/game record`.');
  return { id, name: roster.givenName(player) };
}
