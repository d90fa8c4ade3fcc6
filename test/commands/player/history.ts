import { attachment, openClub } from '../../club.js';

const ROWS = [
  ['Anna Smith', 'Ben de Vries', '1-0'],
  ['Carla', 'Anna Smith', '1/2-1/2'],
  ['Dirk Jansen', 'Carla', '0-1'],
  ['Ben de Vries', 'D. Jansen', '1-0'],
  ['Jansen', 'Anna Smith', '1-0'],
  ['Carla', 'Ben de Vries', '0-1'],
];

export function sheet(rows = ROWS) {
  const dated = rows.map((row, index) => [`2026-02-${String(1 + (index % 28)).padStart(2, '0')}`, ...row].join());
  return attachment('games.csv', ['date,white,black,result', ...dated].join('\n'));
}

/** A simulated club that has brought six games, in which Dirk's name is spelled three ways. */
export async function clubWithHistory(rename = (name) => name) {
  const club = await openClub();
  await club.moderator.confirm('ladder import', { file: sheet(ROWS.map((row) => row.map(rename))) });
  return club;
}

/** Unrounded, by name, for everyone with a rated game. */
export async function ratingsOf(club, id = 1) {
  const { roster, history } = await club.ladder(id);
  const players = new Set(history.games.flatMap(({ white, black }) => [white, black]));
  const ratings = history.at(club.now + 60_000);
  return Object.fromEntries([...players].map((player) => [roster.nameOf(player), ratings.rating(player)]));
}
