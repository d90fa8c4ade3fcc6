// What each fact means for a ladder. Whether it was allowed was settled before it was written.

import type { Work } from '../engine/work.js';
import { isLogged, limitOf, sizeOf } from './fact-kinds.js';
import type { Detail, DetailOf, Entry, Fact, FactOf } from './facts.js';
import { foldCorrectedGame, foldFixtureFact, foldNewGame, isFixtureFact } from './fixtures/fold.js';
import { bytesOfDetail, bytesOfFact, bytesOfMerge } from './footprint.js';
import { isRated, type LadderGame, type Source } from './games/games.js';
import type { Ladder, Side } from './ladder.js';
import type { Settings } from './settings.js';

export function* foldFact(ladder: Ladder, fact: Fact, entry: Entry, reason: string | undefined): Work<void> {
  ladder.usage.add(limitOf(fact), sizeOf(fact));
  ladder.bytes += bytesOfFact(fact);
  if (isFixtureFact(fact)) return foldFixtureFact(ladder, fact, entry.at);
  const subject = subjectOf(ladder, fact);
  switch (fact.type) {
    case 'open':
      ladder.settings = fact.settings;
      ladder.firstRule = fact.rule;
      ladder.needsReplay = true;
      break;
    case 'settings':
      ladder.settings = { ...ladder.settings, ...fact.changes };
      for (const name of Object.keys(fact.changes)) ladder.setAt[name as keyof Settings] = entry.at;
      break;
    case 'rule':
      if (fact.from === 'start') [ladder.firstRule, ladder.ruleChanges] = [fact.rule, []];
      else ladder.ruleChanges.push({ type: 'rule', at: entry.at, rule: fact.rule });
      ladder.needsReplay = true;
      break;
    case 'game':
      addGame(ladder, fact, entry);
      break;
    case 'status':
      for (const number of fact.games) {
        changeGame(ladder, number, { status: fact.status, ruled: fact.ruling });
        ladder.suspensions.noteStatusOf(number);
        if (fact.status !== 'disputed') ladder.notices.dispute.delete(number);
        yield;
      }
      break;
    case 'correction':
      changeGame(ladder, fact.game, { ...corrected(fact), original: subject?.original ?? subject, ruled: true });
      foldCorrectedGame(ladder, fact);
      break;
    case 'notice':
      for (const number of fact.games) {
        if (fact.owed) ladder.notices[fact.about].add(ladder.games.get(number).number);
        else ladder.notices[fact.about].delete(number);
      }
      break;
    case 'reminder':
      ladder.reminders.set(ladder.games.get(fact.game).number, entry.at);
      break;
    case 'agreement':
      ladder.games.agreed.add(ladder.games.get(fact.game).number);
      break;
    case 'import': {
      const firstGame = ladder.games.all.length + 1;
      ladder.imports.push({ number: ladder.imports.length + 1, at: entry.at, firstGame, count: 0, undone: false });
      break;
    }
    case 'batch':
      addBatch(ladder, fact, entry);
      yield;
      break;
    case 'import-undo':
      yield* undoImport(ladder, fact.import);
      break;
    case 'reset':
      ladder.settings = ladder.seasons.close(fact, ladder.settings);
      ladder.needsReplay = true;
      break;
    case 'reset-undo':
      ladder.settings = ladder.seasons.reopen(ladder.settings, entry.at);
      ladder.needsReplay = true;
      break;
    case 'people':
      ladder.roster.size = fact.count;
      break;
    case 'seed':
      ladder.seeds.set(fact);
      ladder.needsReplay = true;
      break;
    case 'claim':
      if (fact.open) ladder.claims.set(fact.claimant, fact.player);
      else ladder.claims.delete(fact.claimant);
      break;
    case 'merge':
      yield* merge(ladder, fact.from, fact.into);
      break;
    case 'merge-undo':
      yield* unmerge(ladder, fact.from);
      break;
    case 'placing':
    case 'rename':
      break;
    case 'erasure':
      for (const player of ladder.roster.numbersOf(fact.player)) ladder.erasures.set(player, entry.at);
      break;
    case 'suspension':
      ladder.suspensions.impose(
        fact.player,
        entry.at,
        fact.voided.map((number) => ladder.games.get(number).number),
      );
      break;
    case 'reinstatement':
      ladder.suspensions.lift(fact.player);
      break;
    case 'mark':
      if (fact.value === null) ladder.marks.delete(fact.name);
      else ladder.marks.set(fact.name, fact.value);
      break;
    case 'trouble':
      if (!ladder.troubles.includes(fact.text)) ladder.troubles.push(fact.text);
      break;
    case 'told':
      ladder.troubles.splice(0, fact.count);
      break;
    default:
      fact satisfies never;
  }
  if (!isLogged(fact)) return;
  const game = fact.type === 'game' ? ladder.games.all.at(-1) : subject;
  ladder.log.push({ at: entry.at, by: entry.by, fact, game, reason });
}

export function foldDetail(ladder: Ladder, detail: Detail, at: number): void {
  ladder.bytes += bytesOfDetail(detail);
  switch (detail.type) {
    case 'person':
      ladder.roster.describe(detail.player, detail.name, detail.account, at);
      break;
    case 'handle': {
      const key = `${detail.site}:${detail.player}`;
      if (detail.handle === null) ladder.roster.handles.delete(key);
      else ladder.roster.handles.set(key, { ...detail, handle: detail.handle });
      break;
    }
    case 'barred': {
      const earlier = ladder.fingerprints.get(detail.fingerprint) ?? [];
      if (!earlier.includes(detail.player)) ladder.fingerprints.set(detail.fingerprint, [...earlier, detail.player]);
      break;
    }
    case 'link':
      ladder.links.set(detail.game, detail.link);
      indexLink(ladder.gamesByLink, detail);
      break;
    case 'event':
      ladder.events.add(detail.event, detail.name);
      break;
    case 'season':
      ladder.seasons.names.set(detail.start, detail.name);
      break;
    case 'reason':
      break;
    default:
      detail satisfies never;
  }
}

export function indexLink(gamesByLink: Ladder['gamesByLink'], { link, game }: DetailOf<'link'>): void {
  const games = gamesByLink.get(link);
  if (games) games.push(game);
  else gamesByLink.set(link, [game]);
}

function subjectOf(ladder: Ladder, fact: Fact): LadderGame | undefined {
  if (fact.type === 'correction') return ladder.games.get(fact.game);
  return fact.type === 'status' && fact.games.length === 1 ? ladder.games.find(fact.games[0] ?? 0) : undefined;
}

function addGame(ladder: Ladder, fact: FactOf<'game'>, { at, by }: Entry): void {
  const { channel } = fact;
  const isReport = channel !== undefined && by !== undefined;
  const event = fact.event === undefined ? undefined : ladder.events.resolve(fact.event);
  ladder.games.add(fact, event, isReport ? { type: 'report', at, by, channel } : { type: 'record', at, by });
  // A report typed in the terminal has an empty channel.
  if (isReport && channel) ladder.firstReport ??= { at, channel };
  foldNewGame(ladder, ladder.games.all.length);
}

function changeGame(ladder: Ladder, number: number, changes: Partial<LadderGame>): void {
  if (isRated(ladder.games.get(number))) ladder.needsReplay = true;
  ladder.games.change(number, changes);
}

/** What a correction changes about its game. */
export function corrected({ changes }: FactOf<'correction'>): Partial<LadderGame> {
  const { event, ...played } = changes;
  return event === undefined ? played : { ...played, event: event ?? undefined };
}

function addBatch(ladder: Ladder, batch: FactOf<'batch'>, entry: Entry): void {
  const current = ladder.imports.at(-1);
  if (!current) throw new Error('a batch of games belongs to no import');
  const source: Source = { type: 'import', at: entry.at, by: entry.by, import: current.number };
  for (const [row, at] of batch.at.entries()) {
    const [white, black, score] = [batch.white[row], batch.black[row], batch.score[row]];
    if (white === undefined || black === undefined || score === undefined) throw new Error('a batch is cut short');
    const neutral = batch.neutral[row] === 1;
    const game = { at, white, black, score, neutral, status: 'counted', kind: 'rated' } as const;
    const event = batch.event[row] ?? undefined;
    ladder.games.add(game, event === undefined ? undefined : ladder.events.resolve(event), source);
  }
  current.count += batch.at.length;
}

function* undoImport(ladder: Ladder, number: number): Work<void> {
  const undone = ladder.imports[number - 1];
  if (!undone) throw new Error(`import ${number} does not exist`);
  if (undone.undone) return;
  undone.undone = true;
  for (let game = undone.firstGame; game < undone.firstGame + undone.count; game++) {
    changeGame(ladder, game, { status: 'withdrawn' });
    if (game % 1024 === 0) yield;
  }
}

function* merge(ladder: Ladder, from: number, into: number): Work<void> {
  const sides = new Map<number, Side | 'both'>();
  for (const game of ladder.games.of(from).reverse()) {
    // After an earlier merge, a game that does not count can have one player on both sides.
    const side = game.white === game.black ? 'both' : game.white === from ? 'white' : 'black';
    sides.set(game.number, side);
    changeGame(ladder, game.number, side === 'both' ? { white: into, black: into } : { [side]: into });
    yield;
  }
  ladder.merges.set(from, { into, sides });
  ladder.bytes += bytesOfMerge(sides.size);
  ladder.roster.merge(from, into);
  ladder.fixtures.followMerge(from);
  ladder.needsReplay = true;
}

/** Hands back the games that the merge moved. Those played since stay where they are. */
function* unmerge(ladder: Ladder, from: number): Work<void> {
  const merged = ladder.merges.get(from);
  if (!merged) throw new Error(`player ${from} is not merged`);
  const holder = ladder.roster.resolve(merged.into);
  for (const [number, hadSide] of merged.sides) {
    const game = ladder.games.get(number);
    if (hadSide === 'both') changeGame(ladder, number, { white: from, black: from });
    // A correction may have swapped the colours since, or given the game to someone else.
    const sides = hadSide === 'both' ? [] : ([hadSide, 'white', 'black'] as const);
    const side = sides.find((each) => game[each] === holder);
    if (side) changeGame(ladder, number, { [side]: from });
    yield;
  }
  ladder.merges.delete(from);
  ladder.roster.unmerge(from);
  ladder.fixtures.followMerge(from);
  ladder.needsReplay = true;
}
