// The `club` rule, from the first game on.
const KEPT = { keep: 1, soft: 0.5, fresh: 0 };

/** By player: the rating, the games that count towards K, and how many of those were played elsewhere. */
export function replay({ resets, seeds, games }) {
  const players = new Map();
  const standing = ({ holder }) => {
    if (!players.has(holder)) players.set(holder, { rating: 1500, experience: 0, elsewhere: 0 });
    return players.get(holder);
  };

  const reset = ({ carry }) => {
    for (const each of players.values()) {
      each.rating = 1500 + (each.rating - 1500) * KEPT[carry];
      if (carry === 'fresh') Object.assign(each, { experience: 0, elsewhere: 0 });
    }
  };
  const seed = ({ person, rating, elsewhere }) => {
    const own = standing(person);
    Object.assign(own, { rating, elsewhere, experience: own.experience - own.elsewhere + elsewhere });
  };
  const move = (own, surprise, at) => {
    own.rating += surprise * (own.experience < 10 ? 80 : own.experience < 30 ? 40 : 24);
    own.experience++;
    own.lastPlayedAt = at;
  };
  const play = (game) => {
    const white = standing(game.white);
    const black = standing(game.black);
    const surprise = game.score - 1 / (1 + 10 ** ((black.rating - white.rating - 20) / 400));
    move(white, surprise, game.at);
    move(black, -surprise, game.at);
  };

  // At the same moment, a player's own seed prevails over one that came with a merge.
  const passedOn = seeds.filter(({ person }) => person.mergedInto);
  const own = seeds.filter(({ person }) => !person.mergedInto);
  const steps = [...resets, ...passedOn, ...own, ...games.filter((game) => game.status === 'counted')];
  for (const step of steps.sort((a, b) => a.at - b.at)) {
    if (step.carry) reset(step);
    else if (step.person) seed(step);
    else play(step);
  }
  return players;
}
