// What members and moderators do in a simulation. Each operation asks the model what should come of it.
import assert from 'node:assert/strict';
import { plays } from './model.js';
import { DAY } from './people.js';

export const MEMBERS = ['Anna', 'Ben', 'Cleo', 'Dev', 'Elif', 'Femi', 'Gus'];
const GUESTS = ['Hiroshi', 'Ingrid', 'Joaquim', 'Kwame', 'Ludmila'];
const RESULTS = { 1: '1-0', 0.5: '1/2-1/2', 0: '0-1' };
const OWN_RESULTS = { 1: 'win', 0.5: 'draw', 0: 'loss' };

const isoDay = (time) => new Date(time).toISOString().slice(0, 10);
const someMember = (sim, except = []) =>
  sim.pick(MEMBERS.map((name) => sim.model.people.named(name)).filter((person) => !except.includes(person)));
const someGuest = (sim) => sim.pick(sim.model.people.guests.filter((guest) => !guest.mergedInto));
const somePlayer = (sim) => (sim.random() < 0.3 && someGuest(sim)) || someMember(sim);
const typed = (sim, person) => (person.isMember ? sim.member(person).mention : person.name);
/** Mostly a recent one. */
const someNumber = (sim, { length }) => length - Math.floor(sim.random() ** 6 * length);

function someGame(sim) {
  const white = someMember(sim);
  return { white, black: someMember(sim, [white]), score: sim.pick([0, 0.5, 1]) };
}

/** Noon on one of the last days, as it is typed and as it is meant. */
function someDay(sim) {
  const played = isoDay(sim.now - sim.pick([1, 2, 5, 12]) * DAY);
  return { played, at: Date.parse(`${played}T12:00Z`) };
}

async function report(sim) {
  const { model, now } = sim;
  const { played, at = now } = sim.random() < 0.2 ? someDay(sim) : {};
  const game = { ...someGame(sim), at };
  const colour = sim.pick(['white', 'black']);
  const reporter = sim.member(game[colour]);
  const opponent = sim.member(colour === 'white' ? game.black : game.white).account;
  const result = OWN_RESULTS[colour === 'white' ? game.score : 1 - game.score];
  const expected = model.report(game[colour], game, now, { dated: Boolean(played) });
  const reply = await sim.say(reporter, 'report', { opponent, result, colour, played }, expected);
  if (!reply || expected !== 'asks' || sim.random() < 0.3) return;
  await sim.press(reporter, reply, 'Another game', model.report(game[colour], game, now, { another: true }));
}

/** Mostly by one of the two players, under whatever number their account has now. */
function somePresser(sim, { white, black }) {
  const { name, isMember } = sim.pick([white, black]).holder;
  return isMember && sim.random() < 0.8 ? sim.model.people.named(name) : someMember(sim);
}

function answer(sim) {
  const { games } = sim.model;
  const waiting = sim.random() < 0.6 ? games.findLastIndex(({ status }) => status === 'waiting') + 1 : 0;
  const number = waiting || someNumber(sim, games);
  const game = games[number - 1];
  const player = somePresser(sim, game);
  const verb = sim.pick(['confirm', 'confirm', 'confirm', 'dispute']);
  const input = { type: 'press', id: `${verb}:1:${number}` };
  return sim.send(sim.member(player), input, sim.model[verb](player, game, sim.now));
}

function undo(sim) {
  const player = somePresser(sim, sim.model.games.at(-1));
  return sim.say(sim.member(player), 'undo', {}, sim.model.undo(player, sim.now));
}

export function record(sim) {
  const { played, at = sim.now } = sim.random() < 0.5 ? someDay(sim) : {};
  const game = { ...someGame(sim), at };
  if (sim.random() < 0.2) game.black = someGuest(sim) ?? game.black;
  const options = { white: typed(sim, game.white), black: typed(sim, game.black), result: RESULTS[game.score], played };
  return sim.moderate('game record', options, sim.model.record(game, sim.now));
}

function rule(sim) {
  const verb = sim.pick(['void', 'restore']);
  const game = someNumber(sim, sim.model.games);
  return sim.moderate(`game ${verb}`, { game }, sim.model[verb](sim.model.games[game - 1]));
}

function correct(sim) {
  const number = someNumber(sim, sim.model.games);
  const game = sim.model.games[number - 1];
  const { score } = someGame(sim);
  const { played, at } = someDay(sim);
  const other = someMember(sim, [game.white.holder, game.black.holder]);
  const [options, changes] = sim.pick([
    [{ result: RESULTS[score] }, { score }],
    [{ played }, { at }],
    [{ swap: true }, { white: game.black, black: game.white, score: 1 - game.score }],
    [{ black: typed(sim, other) }, { black: other }],
  ]);
  return sim.moderate('game correct', { game: number, ...options }, sim.model.correct(game, changes));
}

function season(sim) {
  const carry = sim.pick(['keep', 'soft', 'fresh', undefined, undefined]);
  if (!carry) return sim.confirm('season undo', {}, sim.model.undoReset());
  return sim.confirm('season reset', { carry }, sim.model.reset(carry, sim.now));
}

/** Each row has a day of its own before the club's first, so that none can be taken for a game that is there. */
function importFile(sim) {
  const { model } = sim;
  const names = [...GUESTS, ...MEMBERS.filter((name) => model.isPlayer(model.people.named(name))).slice(0, 2)];
  const rows = Array.from({ length: sim.pick([1, 2, 4]) }, () => {
    const white = sim.pick(names);
    const black = sim.pick(names.filter((name) => name !== white));
    return { white, black, score: sim.pick([0, 0.5, 1]), at: sim.unusedDay() };
  });
  rows.sort((a, b) => a.at - b.at);
  const lines = rows.map(({ at, white, black, score }) => [isoDay(at), white, black, RESULTS[score]].join());
  const data = Buffer.from(['date,white,black,result', ...lines].join('\n'));
  const file = { name: 'games.csv', size: data.length, read: async () => data };
  return sim.confirm('ladder import', { file }, model.import(rows));
}

function unimport(sim) {
  const number = someNumber(sim, sim.model.imports);
  return number && sim.confirm('ladder unimport', { import: String(number) }, sim.model.undoImport(number));
}

function merge(sim) {
  const from = someGuest(sim);
  const into = somePlayer(sim);
  if (!from) return undefined;
  const expected = sim.model.merge(from, into);
  if (into.isMember) return sim.moderate('player link', { player: from.name, member: typed(sim, into) }, expected);
  return sim.moderate('player merge', { player: from.name, into: into.name }, expected);
}

function unmerge(sim) {
  const from = sim.pick(sim.model.people.guests.filter((guest) => guest.mergedInto));
  return from && sim.moderate('player unlink', { player: from.name }, sim.model.unmerge(from));
}

function seed(sim) {
  const person = somePlayer(sim);
  const player = typed(sim, person);
  if (sim.random() < 0.4) return sim.moderate('player seed', { player, clear: true }, sim.model.seed(person));
  const rating = sim.pick([1200, 1650, 2100]);
  const games = sim.pick([0, 12, 50]);
  return sim.moderate('player seed', { player, rating, games }, sim.model.seed(person, { rating, elsewhere: games }));
}

async function suspend(sim) {
  await sim.dropHashes();
  const { people, games: all } = sim.model;
  // Two who have met, so that their suspensions hold the same game.
  const suspended = people.all.find(({ isSuspended }) => isSuspended)?.holder;
  const met = sim.random() < 0.5 && all.findLast((game) => plays(game, suspended))?.white.holder;
  const person = met && !met.isForgotten ? met : somePlayer(sim);
  const games = sim.pick(['keep', 'void', 'void']);
  const expected = sim.model.suspend(person, games === 'void');
  return sim.moderate('player suspend', { player: typed(sim, person), games }, expected);
}

function reinstate(sim) {
  const { people } = sim.model;
  const barred = people.all.filter((each) => !each.isForgotten && !each.mergedInto && people.isBarred(each));
  const person = sim.pick(barred) ?? somePlayer(sim);
  const games = sim.pick(['restore', 'restore', 'restore', 'void']);
  const expected = sim.model.reinstate(person, games === 'restore');
  return sim.moderate('player reinstate', { player: typed(sim, person), games }, expected);
}

/** Often the same member again. An erasure that is cut short is asked for again, as its answer says. */
async function forget(sim) {
  const person = sim.random() < 0.5 ? sim.model.people.named('Gus') : somePlayer(sim);
  const asker = person.isMember ? sim.member(person) : sim.club.moderator;
  const ask = () =>
    person.isMember ? asker.say('account forget') : asker.say('player forget', { player: person.name });
  const expected = sim.model.forget(person, sim.now);
  for (const isLastTry of [false, true]) {
    sim.faults.on = !isLastTry;
    const preview = await ask();
    const done = preview.labels.includes('Confirm') && (await asker.press(preview, 'Confirm'));
    sim.lastReply = (done || preview).text;
    if (done && /\*\*(You are forgotten|They are now Former)/.test(done.text)) break;
    if (isLastTry) assert.match(sim.lastReply, /holds your name or id|Nobody here is called/);
  }
  sim.changed(expected);
}

async function challenge(sim) {
  const { model } = sim;
  const { white: challenger, black: other } = someGame(sim);
  const before = model.challenges.length;
  const options = { opponent: sim.member(other).account };
  await sim.say(sim.member(challenger), 'challenge', options, model.challenge(challenger, other, sim.now));
  if (model.challenges.length === before) return;
  sim.faults.on = false;
  const made = (await sim.club.ladder()).challenges.all.at(-1);
  if (made?.white === made?.challenger) Object.assign(model.challenges.at(-1), { white: challenger, black: other });
}

function pressChallenge(sim) {
  const { model } = sim;
  const number = someNumber(sim, model.challenges);
  const made = model.challenges[number - 1];
  if (!made) return undefined;
  const player = somePresser(sim, made);
  if (made.from !== undefined && sim.random() < 0.85) return tap(sim, player, number);
  const given = sim.pick(['accepted', 'accepted', 'accepted', 'accepted', 'declined', 'withdrawn']);
  const input = { type: 'press', id: `challenge:1:${number}:${given}` };
  return sim.send(sim.member(player), input, model.answerChallenge(player, made, given, sim.now));
}

/** Often the opponent taps the same result at once, and then the first player tries to take it back. */
async function tap(sim, player, number) {
  const { model, club } = sim;
  const made = model.challenges[number - 1];
  const send = (person, score) => {
    const input = { type: 'press', id: `played:1:${number}:${OWN_RESULTS[score]}` };
    return sim.send(sim.member(person), input, model.tap(person, made, score, sim.now));
  };
  const score = sim.pick([0, 0, 0.5, 1]);
  await send(player, score);
  if (sim.random() < 0.4) return;
  club.now += 1000;
  await send(model.people.named((player === made.white ? made.black : made.white).name), 1 - score);
  club.now += 1000;
  if (sim.random() < 0.3) await sim.say(sim.member(player), 'undo', {}, model.undo(player, sim.now));
}

const standings = (sim) => sim.moderate('standings', {});
const deliverAgain = (sim) => sim.deliverAgain();
const runJobs = (sim) => sim.club.scheduler.tick();

/** Each as often as it should come up. */
export const OPERATIONS = [
  [report, 26],
  [answer, 13],
  [undo, 4],
  [record, 4],
  [rule, 6],
  [correct, 4],
  [season, 2],
  [importFile, 2],
  [unimport, 1],
  [merge, 3],
  [unmerge, 2],
  [seed, 3],
  [suspend, 2],
  [reinstate, 3],
  [forget, 1],
  [challenge, 4],
  [pressChallenge, 12],
  [standings, 2],
  [deliverAgain, 4],
  [runJobs, 3],
].flatMap(([operation, times]) => Array(times).fill(operation));
