import type { Logger } from 'pino';
import { DAY, HOUR, MINUTE } from '../engine/game.js';
import { randomFrom } from '../engine/random.js';
import type { Ladder } from '../ladder/ladder.js';
import type { Store } from '../storage/store.js';
import { openChat } from './chat.js';
import { findPlace, LOCAL } from './place.js';
import { simulateScore } from './simulated-games.js';

/** Each member's true strength at first, what they gain a week, and the weeks in which they come. */
const MEMBERS = [
  { name: 'Mira', strength: 1850 },
  { name: 'Konstantinos', strength: 1760 },
  { name: 'Anna', strength: 1680 },
  { name: 'Wei', strength: 1620 },
  { name: 'Femke', strength: 1560 },
  { name: 'Ben', strength: 1520 },
  { name: 'Oluwaseun', strength: 1490 },
  { name: 'Søren', strength: 1450, until: 5 },
  { name: 'Priya', strength: 1420 },
  { name: 'Jo', strength: 1330, gain: 25 },
  { name: 'Tomás', strength: 1300 },
  { name: 'Hugo', strength: 1220 },
  { name: 'Leila', strength: 1700, from: 9 },
  { name: 'Sam', strength: 1350, from: 14 },
];
const WEEKS = 16;
const NEW_SEASON_IN_WEEK = 7;
const ROUNDS = 3;
/** Each has a round after every club night from its first week on. The last round of all is left half played. */
const TOURNAMENTS = [
  { name: 'Club cup', format: 'knockout', weeks: [10, 11, 12], players: 'Mira, Anna, Wei, Femke, Leila, Jo' },
  {
    name: 'Club championship',
    format: 'swiss',
    weeks: [13, 14, 15],
    players: 'Mira, Konstantinos, Anna, Wei, Femke, Oluwaseun, Priya, Jo, Tomás, Leila',
  },
];
const WHITES_EDGE = 20;
const DRAW_RATE = 0.175;

interface Player {
  name: string;
  strength: number;
}

/** Fills the local server by typing what its members would have typed, on weekly club nights up to `now`. */
export async function simulateClub(store: Store, log: Logger, now: number): Promise<string> {
  let clock = 0;
  const screen = { print: () => {}, styled: false, folder: '', now: () => clock };
  const { session, scheduler } = openChat(store, await findPlace(store, { server: LOCAL }), { log }, screen);
  const type = async (...lines: string[]): Promise<void> => {
    for (const line of lines) if (!(await session.type(line))) throw new Error(`The simulation failed at: ${line}`);
    clock += 5 * MINUTE;
  };
  const random = randomFrom(1851);
  await type(...MEMBERS.map(({ name }) => `join ${name}`));
  for (let week = 0; week < WEEKS; week++) {
    clock = now - (WEEKS - 1 - week) * 7 * DAY - 3 * HOUR;
    if (week === NEW_SEASON_IN_WEEK) await type('/season reset keep', 'confirm');
    for (const [white, black] of pairings(week, random)) {
      await type(...report(white, black, random()));
    }
    await playTournaments(week, type, () => store.read({ server: LOCAL, ladder: 1 }));
  }
  const games = (await store.read({ server: LOCAL, ladder: 1 })).games.all.length;
  await type('as Hugo: /report Leila draw black');
  // The weekly post that has fallen due would otherwise bury the greeting.
  clock = now;
  await scheduler.tick();
  return `${MEMBERS.length} members and ${games} games over ${WEEKS} weeks`;
}

async function playTournaments(
  week: number,
  type: (...lines: string[]) => Promise<void>,
  read: () => Promise<Ladder>,
): Promise<void> {
  const tournament = TOURNAMENTS.find(({ weeks }) => weeks.includes(week));
  if (!tournament) return;
  const { name, format, weeks, players } = tournament;
  const round = weeks.indexOf(week) + 1;
  const isKnockout = format === 'knockout';
  if (round === 1) await type(`/tournament create name:${name} format:${format}`, 'Players', `choose ${players}`);
  await type(
    '/tournament show',
    'Host',
    isKnockout && round === 1 ? 'Make the draw' : `Pair round ${round}`,
    'Publish',
  );
  const { roster, tournaments } = await read();
  const boards = tournaments.all.at(-1)?.rounds.at(-1)?.boards ?? [];
  const random = randomFrom(week);
  const strengthOf = (player: number): number =>
    MEMBERS.find((each) => each.name === roster.nameOf(player))?.strength ?? 0;
  for (const { white, black } of week === WEEKS - 1 ? boards.slice(2) : boards) {
    const gap = strengthOf(white) - strengthOf(black) + WHITES_EDGE;
    const score = simulateScore(gap, isKnockout ? 0 : DRAW_RATE, random());
    const tap = (player: number, label: string): string => `as ${roster.nameOf(player)}: ${label}`;
    if (score === 0.5) await type(tap(white, 'Draw'), tap(black, 'Draw'));
    else await type(tap(score === 1 ? black : white, 'I lost'));
  }
  if (isKnockout && round === weeks.length) await type('/tournament show', 'Host', 'Finish');
}

function* pairings(week: number, random: () => number): Generator<[Player, Player]> {
  const present = MEMBERS.filter(({ from = 0, until = WEEKS }) => week >= from && week < until && random() < 0.85);
  // Anna and Ben's game of the last night is left for the visitor to report.
  const met = new Set(week === WEEKS - 1 ? ['Anna,Ben', 'Hugo,Leila'] : []);
  for (let round = 0; round < ROUNDS; round++) {
    const waiting = present
      .map(({ name, strength, gain = 0 }) => ({ name, strength: strength + gain * week, lot: random() }))
      .sort((a, b) => a.lot - b.lot);
    while (waiting.length > 1) {
      const [white, black] = waiting.splice(0, 2);
      const pair = [white?.name, black?.name].sort().join();
      if (white && black && !met.has(pair)) yield [white, black];
      met.add(pair);
    }
  }
}

function report(white: Player, black: Player, luck: number): string[] {
  const score = simulateScore(white.strength - black.strength + WHITES_EDGE, DRAW_RATE, luck);
  if (score === 0) return [`as ${white.name}: /report ${black.name} loss white`];
  if (score === 1) return [`as ${black.name}: /report ${white.name} loss black`];
  return [`as ${white.name}: /report ${black.name} draw white`, `as ${black.name}: confirm`];
}
