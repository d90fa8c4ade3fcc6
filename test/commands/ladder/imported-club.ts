import { parse } from 'csv-parse/sync';
import { attachment, openClub } from '../../club.js';

export const sheet = (...rows) => attachment('games.csv', ['date,white,black,result', ...rows].join('\n'));
export const PAST = ['2026-02-03,Ann,Ben,1-0', '2026-02-03,Ann,Ben,1-0', '2026-02-17,Ben,Cy,1/2-1/2'];
export const NOTHING = 'No game in this file is new';

export async function clubWith(rows = PAST, options = {}) {
  const club = await openClub(options);
  const mod = club.moderator;
  const exported = async (what, by = mod, more = {}) =>
    (await by.say('ladder export', { what, ...more })).files[0].data;
  const table = async (what) => parse(await exported(what), { bom: true, columns: true, trim: true });
  const offer = (file, more = {}) =>
    mod.say('ladder import', { file: Buffer.isBuffer(file) ? attachment('file', file) : file, ...more });
  const done = rows.length ? await mod.press(await offer(sheet(...rows)), 'Confirm') : undefined;
  return { club, mod, exported, table, offer, done };
}
