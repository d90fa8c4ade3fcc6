/** Enters `[date, white, black, score, event?]` rows as one import, without the file reader. */
export function importRows(club, rows) {
  return club.store.write({ server: 'club', ladder: 1 }, { now: club.now }, (change) => {
    const players = new Map();
    const player = (name) => players.get(name) ?? players.set(name, change.newPlayer(name)).get(name);
    change.add({ type: 'import' });
    change.add({
      type: 'batch',
      at: rows.map(([date]) => Date.parse(`${date}T12:00Z`)),
      white: rows.map((row) => player(row[1])),
      black: rows.map((row) => player(row[2])),
      score: rows.map((row) => row[3]),
      neutral: rows.map(() => 0),
      event: rows.map((row) => (row[4] ? change.eventNamed(row[4]) : null)),
    });
  });
}
