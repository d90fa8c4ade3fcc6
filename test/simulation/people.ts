// Who is who in the model. A game keeps the people that it was entered for, and a merge only says who stands for them.
export const DAY = 86_400_000;
export const WEEK = 7 * DAY;

export class Person {
  mergedInto = undefined;
  forgottenAt = undefined;
  isSuspended = false;
  /** Whether the bot still knows the account of someone who is forgotten. */
  isHashed = false;

  constructor(name, isMember) {
    Object.assign(this, { name, isMember });
  }

  get holder() {
    return this.mergedInto?.holder ?? this;
  }

  get isForgotten() {
    return this.forgottenAt !== undefined;
  }
}

export class People {
  all = [];

  /** Whoever has this name now. After an erasure that is someone new. */
  named(name, isMember = true) {
    const known = this.all.find((person) => person.name === name && !person.isForgotten);
    if (known) return known;
    this.all.push(new Person(name, isMember));
    return this.all.at(-1);
  }

  /** Imported names that can still be typed. */
  get guests() {
    return this.all.filter((person) => !person.isMember && !person.isForgotten);
  }

  /** A player, with everyone who was merged into them. */
  within(player) {
    return this.all.filter((person) => person.holder === player);
  }

  isSuspended(player) {
    return this.all.some((person) => person.isSuspended && person.holder === player);
  }

  formerSelves(player) {
    return player.isMember ? this.all.filter((person) => person.isHashed && person.name === player.name) : [];
  }

  selves(player) {
    return [player, ...this.formerSelves(player)];
  }

  isBarred(player) {
    return this.selves(player).some((self) => this.isSuspended(self));
  }

  mayPlayRated(player, now) {
    const lately = this.formerSelves(player).filter(({ forgottenAt }) => now - forgottenAt < WEEK);
    return !this.isBarred(player) && lately.length < 2;
  }

  dropHashes(now) {
    for (const person of this.all) {
      if (now - person.forgottenAt >= WEEK && !this.isSuspended(person)) person.isHashed = false;
    }
  }
}
