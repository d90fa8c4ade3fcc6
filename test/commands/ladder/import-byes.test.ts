import { expect, test } from 'vitest';
import { unplayedPoints } from '../../../src/ladder/imports/unplayed.js';
import { entrant } from '../../formats/files.js';
import { clubWith } from './imported-club.js';

async function points(club) {
  const ladder = await club.ladder();
  return unplayedPoints(ladder).map(
    ({ player, event, score }) => `${ladder.events.nameOf(event)}: ${ladder.roster.nameOf(player)} ${score}`,
  );
}

test("a TRF file's byes and forfeits are kept for its table, and go with the import", async () => {
  const { club, mod, offer } = await clubWith([]);
  const trf = [
    '012 Cup\n042 2026/02/03\n',
    entrant(1, 'Ann', '2 w 1', '3 b -', '0000 - Z'),
    entrant(2, 'Ben', '1 b 0', '0000 - H', '3 w 0'),
    entrant(3, 'Cy', '0000 - U', '1 w +', '2 b 1'),
  ];
  await mod.press(await offer(Buffer.from(trf.join(''))), 'Confirm');
  await club.restart();
  expect(await points(club)).toEqual(['Cup: Ben 0.5', 'Cup: Cy 1', 'Cup: Cy 1']);
  expect((await mod.say('stats crosstable', { event: 'Cup' })).text).toMatch(
    /1 Cy .* 3\/3\n2 Ann .* 1\/1\n3 Ben .*½\/3/,
  );
  await mod.confirm('ladder unimport');
  expect(await points(club)).toEqual([]);
});

test('a sheet that has grown adds only its new ones', async () => {
  const { club, mod, offer } = await clubWith([]);
  const rows = ['date,white,black,result,event', '2026-02-03,Ann,Ben,1-0,Cup', '2026-02-03,Ben,bye,1-0,Cup'];
  const more = [
    '2026-02-10,Cy,Ann,0-1,Cup',
    '2026-02-10,Ben,Cy,-/+,Cup',
    '2026-02-10,Ann,half-point bye,,Cup',
    '2026-02-10,Ben,bye,,Cup',
  ];
  for (const all of [rows, [...rows, ...more]]) await mod.press(await offer(Buffer.from(all.join('\n'))), 'Confirm');
  expect(await points(club)).toEqual(['Cup: Ben 1', 'Cup: Cy 1', 'Cup: Ann 0.5', 'Cup: Ben 1']);
});
