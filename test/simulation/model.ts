// What a ladder should hold, worked out from the members' guide alone. It shares no code with the product.
const MINUTE = 60_000;
const DAY = 1440 * MINUTE;
const KEPT = { keep: 1, soft: 0.5, fresh: 0 };

const isOpen = (game) => game.status === 'waiting' || game.status === 'disputed';
const stands = (game) => isOpen(game) || game.status === 'counted';
const ownScore = (game, name) => (game.white === name ? game.score : 1 - game.score);
const answerer = (game) =>
  game.reporter === game.white ? game.black : game.reporter === game.black ? game.white : undefined;

/** Each method gives what should happen as a function to call once it has, or nothing if it should be refused. */
export class Model {
  games = [];
  resets = [];

  isClosed(time) {
    return this.resets.some((reset) => time < reset.at);
  }

  /** Gives `'asks'` where the bot should ask whether it was another game. */
  report(reporter, game, now, { dated, another }) {
    if (dated && this.isClosed(game.at)) return undefined;
    const pair = this.games.filter(
      (each) => stands(each) && [each.white, each.black].every((name) => name === game.white || name === game.black),
    );
    const same = pair.filter((each) => each.white === game.white && each.score === game.score);
    const near = (each) => Math.abs(each.at - game.at) < DAY;
    if (!another) {
      const answered = same.find(
        (each) =>
          each.status === 'waiting' &&
          each.reporter !== reporter &&
          !this.isClosed(each.at) &&
          (dated ? near(each) : now - each.entered < 3 * DAY),
      );
      if (answered) return this.#set(answered, { status: 'counted' });
      if (same.some((each) => isOpen(each) || near(each) || now - each.entered < DAY)) return 'asks';
      if (pair.some((each) => each.status === 'waiting')) return 'asks';
    }
    const status = ownScore(game, reporter) === 0 ? 'counted' : 'waiting';
    const unanswered = this.games.filter((each) => each.status === 'waiting' && each.reporter === reporter);
    if (status === 'waiting' && unanswered.length >= 20) return undefined;
    return () => this.games.push({ ...game, status, reporter, entered: now });
  }

  record(game, now) {
    return () => this.games.push({ ...game, status: 'counted', entered: now });
  }

  confirm(name, game) {
    const may = name === answerer(game) && game.status === 'waiting' && !this.isClosed(game.at);
    return may && this.#set(game, { status: 'counted' });
  }

  dispute(name, game, now) {
    const inTime = game.status === 'waiting' || (this.#isOwnLoss(game) && now - game.entered <= 2 * DAY);
    return name === answerer(game) && inTime && !this.isClosed(game.at) && this.#set(game, { status: 'disputed' });
  }

  undo(name, now) {
    const game = this.games.findLast((each) => each.reporter === name && answerer(each) && each.status !== 'withdrawn');
    if (!game) return undefined;
    const isInTime = ownScore(game, name) > 0 || now - game.entered <= 10 * MINUTE;
    const may = isInTime && (isOpen(game) || (this.#isOwnLoss(game) && !this.isClosed(game.at)));
    return may && this.#set(game, { status: 'withdrawn' });
  }

  void(game) {
    return stands(game) && this.#set(game, { status: 'void', ruled: true });
  }

  restore(game) {
    return game.status !== 'counted' && this.#set(game, { status: 'counted', ruled: true });
  }

  correct(game, changes) {
    const differs = Object.entries(changes).some(([key, value]) => game[key] !== value);
    return stands(game) && differs && this.#set(game, { ...changes, status: 'counted', ruled: true });
  }

  reset(carry, now) {
    return () => this.resets.push({ at: now, carry });
  }

  undoReset() {
    return this.resets.length > 0 && (() => this.resets.pop());
  }

  /** The `club` rule, from the first game on. */
  ratings() {
    const players = new Map();
    const player = (name) => players.get(name) ?? players.set(name, { rating: 1500, experience: 0 }).get(name);
    const steps = [...this.resets, ...this.games.filter((game) => game.status === 'counted')];
    for (const step of steps.sort((a, b) => a.at - b.at)) {
      if (step.carry) {
        for (const each of players.values()) {
          each.rating = 1500 + (each.rating - 1500) * KEPT[step.carry];
          if (step.carry === 'fresh') each.experience = 0;
        }
        continue;
      }
      const [white, black] = [player(step.white), player(step.black)];
      const surprise = step.score - 1 / (1 + 10 ** ((black.rating - white.rating - 20) / 400));
      for (const [each, sign] of [
        [white, 1],
        [black, -1],
      ]) {
        each.rating += sign * surprise * (each.experience < 10 ? 80 : each.experience < 30 ? 40 : 24);
        each.experience++;
      }
    }
    return players;
  }

  #isOwnLoss(game) {
    return game.status === 'counted' && !game.ruled && game.reporter && ownScore(game, game.reporter) === 0;
  }

  #set(game, changes) {
    return () => Object.assign(game, changes);
  }
}
