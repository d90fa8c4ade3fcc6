// What a ladder should hold, worked out from the guides alone. It shares no code with the product.
import { DAY, People, WEEK } from './people.js';

const MINUTE = 60_000;

const isOpen = (game) => game.status === 'waiting' || game.status === 'disputed';
const stands = (game) => isOpen(game) || game.status === 'counted';
export const plays = (game, player) => game.white.holder === player || game.black.holder === player;
const isPair = (game, one, other) => plays(game, one.holder) && plays(game, other.holder);
const ownScore = (game, player) => (game.white.holder === player ? game.score : 1 - game.score);
const opponent = (game, player) => (game.white.holder === player ? game.black : game.white).holder;
const answerer = (game) => (plays(game, game.reporter) ? opponent(game, game.reporter) : undefined);
const set = (thing, changes) => () => Object.assign(thing, changes);
/** A moderator's word on one game also takes it out of any suspension's hold. */
const rule = (game, changes) => set(game, { ...changes, ruled: true, heldBy: [] });

/** Each method gives what should happen as a function to call once it has, or nothing if it should be refused. */
export class Model {
  people = new People();
  games = [];
  resets = [];
  seeds = [];
  imports = [];
  challenges = [];

  get seasonStart() {
    return this.resets.at(-1)?.at ?? Number.MIN_SAFE_INTEGER;
  }

  isClosed(time) {
    return time < this.seasonStart;
  }

  /** Gives `'asks'` where the bot should ask whether it was another game. */
  report(reporter, game, now, { dated, another }) {
    if (![game.white, game.black].every((player) => this.people.mayPlayRated(player, now))) return undefined;
    if (dated && this.isClosed(game.at)) return undefined;
    const pair = this.games.filter((each) => stands(each) && isPair(each, game.white, game.black));
    const same = pair.filter((each) => each.white.holder === game.white && each.score === game.score);
    const near = (each) => Math.abs(each.at - game.at) < DAY;
    if (!another) {
      const answered = same.find(
        (each) =>
          each.status === 'waiting' &&
          each.reporter !== reporter &&
          !this.isClosed(each.at) &&
          (dated ? near(each) : now - each.entered < 3 * DAY),
      );
      if (answered) return set(answered, { status: 'counted' });
      if (same.some((each) => isOpen(each) || near(each) || now - each.entered < DAY)) return 'asks';
      if (pair.some((each) => each.status === 'waiting')) return 'asks';
    }
    const status = ownScore(game, reporter) === 0 ? 'counted' : 'waiting';
    const unanswered = this.games.filter((each) => each.status === 'waiting' && each.reporter === reporter);
    if (status === 'waiting' && unanswered.length >= 20) return undefined;
    return () => this.#add({ ...game, status, reporter, entered: now });
  }

  record(game, now) {
    return () => this.#add({ ...game, status: 'counted', entered: now });
  }

  confirm(player, game) {
    const may = player === answerer(game) && game.status === 'waiting' && this.#isUpToPlayers(game);
    return may && set(game, { status: 'counted' });
  }

  dispute(player, game, now) {
    const inTime = game.status === 'waiting' || (this.#isOwnLoss(game) && now - game.entered <= 2 * DAY);
    return player === answerer(game) && inTime && this.#isUpToPlayers(game) && set(game, { status: 'disputed' });
  }

  undo(player, now) {
    const game = this.games.findLast(
      (each) => each.reporter === player && answerer(each) && each.status !== 'withdrawn',
    );
    return game && this.#mayUndo(game, now) && set(game, { status: 'withdrawn' });
  }

  void(game) {
    return stands(game) && rule(game, { status: 'void' });
  }

  restore(game) {
    return game.status !== 'counted' && game.white.holder !== game.black.holder && rule(game, { status: 'counted' });
  }

  correct(game, changes) {
    const differing = Object.keys(changes).filter((key) => game[key] !== changes[key]);
    if (!stands(game) || !differing.length) return undefined;
    return () => {
      rule(game, { ...changes, status: 'counted' })();
      const isMoved = differing.some((key) => key !== 'score');
      const isPlaced = this.challenges.some((each) => each.games.has(game) && isPair(each, game.white, game.black));
      if (isMoved && !isPlaced) this.#fulfil(game);
    };
  }

  reset(carry, now) {
    return () => this.resets.push({ at: now, carry });
  }

  undoReset() {
    return this.resets.length > 0 && (() => this.resets.pop());
  }

  /** `rows` name their players. A row between two names of one player is left out. */
  import(rows) {
    const holderOf = (name) => this.people.all.find((each) => each.name === name && !each.isForgotten)?.holder ?? name;
    const kept = rows.filter(({ white, black }) => holderOf(white) !== holderOf(black));
    if (!kept.length) return undefined;
    return () => {
      const seat = (name) => this.people.named(name, false).holder;
      const games = kept.map((row) => ({ ...row, white: seat(row.white), black: seat(row.black) }));
      for (const game of games) Object.assign(game, { status: 'counted', heldBy: [] });
      this.games.push(...games);
      this.imports.push({ games, undone: false });
    };
  }

  undoImport(number) {
    const made = this.imports[number - 1];
    if (made.undone) return undefined;
    return () => {
      made.undone = true;
      for (const game of made.games) Object.assign(game, { status: 'withdrawn', heldBy: [] });
    };
  }

  merge(from, into) {
    const hasMet = this.games.some((game) => isPair(game, from, into) && (stands(game) || game.heldBy.length));
    return from !== into && this.isPlayer(from) && !hasMet && set(from, { mergedInto: into });
  }

  unmerge(from) {
    return set(from, { mergedInto: undefined });
  }

  isPlayer(player) {
    const hasGame = this.games.some((game) => plays(game, player) && game.status !== 'withdrawn');
    return hasGame || this.seeds.some(({ person }) => person.holder === player);
  }

  /** Without a `seed`, it clears this season's. */
  seed(player, seed) {
    const others = this.seeds.filter(({ person, at }) => person.holder !== player || this.isClosed(at));
    if (!seed) return others.length < this.seeds.length && set(this, { seeds: others });
    return set(this, { seeds: [...others, { ...seed, person: player, at: this.seasonStart }] });
  }

  suspend(player, voiding) {
    const plans = this.people.selves(player).map((self) => {
      const isHeldByOthers = ({ heldBy }) => heldBy.length > 0 && !heldBy.some(({ holder }) => holder === self);
      const isHit = (game) => game.status === 'counted' || game.status === 'waiting' || isHeldByOthers(game);
      return { self, games: voiding ? this.games.filter((game) => plays(game, self) && isHit(game)) : [] };
    });
    const news = plans.filter(({ self, games }) => games.length || !this.people.isSuspended(self));
    if (!news.length) return undefined;
    return () => {
      for (const { self, games } of news) {
        self.isSuspended = true;
        for (const game of games) {
          game.heldBy.push(self);
          game.status = { counted: 'void', waiting: 'rejected' }[game.status] ?? game.status;
        }
      }
    };
  }

  reinstate(player, restoring) {
    const lifted = this.people.selves(player).flatMap((self) => this.people.within(self));
    if (!lifted.some(({ isSuspended }) => isSuspended)) return undefined;
    return () => {
      for (const person of lifted) person.isSuspended = false;
      for (const game of this.games.filter(({ heldBy }) => heldBy.some((person) => lifted.includes(person)))) {
        game.heldBy = game.heldBy.filter((person) => !lifted.includes(person));
        const isShared = game.heldBy.length > 0;
        if (isShared && !restoring) rule(game, { status: 'void' })();
        if (isShared || !restoring) continue;
        Object.assign(game, game.status === 'void' ? { status: 'counted', ruled: true } : { status: 'waiting' });
      }
    };
  }

  forget(player, now) {
    const isRecent = (game) => plays(game, player) && game.reporter && now - game.entered < WEEK;
    const isHashed = player.isMember && (this.people.isSuspended(player) || this.games.some(isRecent));
    return () => {
      for (const person of this.people.within(player)) person.forgottenAt = now;
      player.isHashed = isHashed;
    };
  }

  /** Challenging back accepts the other's challenge. The bot chooses the colours, so they may be set the other way. */
  challenge(challenger, other, now) {
    if (this.people.isBarred(challenger) || this.people.isBarred(other)) return undefined;
    const at = (stage) =>
      this.challenges.filter((each) => plays(each, challenger) && this.stageOf(each, now) === stage);
    const open = [...at('accepted'), ...at('unanswered')].find((each) => plays(each, other));
    if (open) return this.answerChallenge(challenger, open, 'accepted', now);
    if (at('unanswered').filter((each) => each.challenger === challenger).length >= 5) return undefined;
    const made = { challenger, white: other, black: challenger, until: now + 2 * DAY, games: new Set() };
    return () => this.challenges.push(made);
  }

  answerChallenge(player, challenge, answer, now) {
    if (!plays(challenge, player)) return undefined;
    const stage = this.stageOf(challenge, now);
    if (stage === 'accepted' && answer === 'withdrawn') return set(challenge, { answer, until: now });
    if (stage !== 'unanswered') return undefined;
    if (player === challenge.challenger) return answer === 'withdrawn' && set(challenge, { answer });
    return set(challenge, answer === 'accepted' ? { answer, from: now, until: now + WEEK } : { answer: 'declined' });
  }

  /** `score` is the player's own. */
  tap(player, challenge, score, now) {
    if (!plays(challenge, player)) return undefined;
    const known = this.#gameOf(challenge);
    if (known) {
      if (ownScore(known, player) !== score || answerer(known) !== player) return undefined;
      const isAgreement = this.#isOwnLoss(known) && now - known.entered <= 10 * MINUTE;
      return isAgreement ? set(known, { isAgreed: true }) : this.confirm(player, known);
    }
    if (this.stageOf(challenge, now) !== 'accepted') return undefined;
    const { white, black } = challenge;
    const game = { white, black, score: player === white ? score : 1 - score, at: now };
    const enter = this.report(player, game, now, { another: true });
    if (!enter) return undefined;
    return () => {
      enter();
      for (const each of this.challenges) each.games.delete(this.games.at(-1));
      challenge.games.add(this.games.at(-1));
    };
  }

  stageOf(challenge, now) {
    const { answer = 'unanswered', until, white, black } = challenge;
    if (this.#gameOf(challenge)) return 'played';
    if (answer === 'declined' || answer === 'withdrawn') return answer;
    if (now >= until) return 'expired';
    return [white, black].some((each) => each.isForgotten || this.people.isSuspended(each)) ? 'impossible' : answer;
  }

  #gameOf({ games, white, black }) {
    return [...games].find((game) => stands(game) && isPair(game, white, black));
  }

  #add(game) {
    this.games.push({ ...game, heldBy: [] });
    this.#fulfil(this.games.at(-1));
  }

  /** A game that has only its day is stored as noon, and may have been played that evening. */
  #fulfil(game) {
    const covers = ({ from, until }) => (game.at >= from ? game.at < until : game.at === from - (from % DAY) + DAY / 2);
    const open = this.challenges.filter((each) => isPair(each, game.white, game.black) && !this.#gameOf(each));
    const earliestFirst = open.filter(covers).sort((a, b) => a.from - b.from);
    earliestFirst[0]?.games.add(game);
  }

  #mayUndo(game, now) {
    if (ownScore(game, game.reporter) > 0) {
      const isReportable = !this.isClosed(game.at) && now - game.at < 14 * DAY;
      return game.status === 'waiting' || (game.status === 'disputed' && isReportable);
    }
    if (now - game.entered > 10 * MINUTE) return false;
    return isOpen(game) || (this.#isOwnLoss(game) && !game.isAgreed && this.#isUpToPlayers(game));
  }

  #isUpToPlayers({ at, white, black }) {
    return !this.isClosed(at) && !this.people.isSuspended(white.holder) && !this.people.isSuspended(black.holder);
  }

  #isOwnLoss(game) {
    return game.status === 'counted' && !game.ruled && game.reporter && ownScore(game, game.reporter) === 0;
  }
}
