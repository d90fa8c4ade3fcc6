import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { Journal } from '../../../src/storage/journal.js';
import { attachment } from '../../club.js';
import { pgn } from '../../formats/files.js';
import { openOnlineClub } from '../../sites/stand-in.js';

const onLichess = (id, tags = {}) =>
  pgn({ Site: `https://lichess.org/OldGame${id}`, White: 'Storm', Black: 'Rook', ...tags });
const onChesscom = (tags = {}) =>
  pgn({ Site: 'Chess.com', Date: '2026.01.20', White: 'Storm', Black: 'Pawn', ...tags });

async function openWith(...files) {
  const online = await openOnlineClub();
  const bring = (data, more = {}) => online.mod.confirm('ladder import', { file: attachment('file', data), ...more });
  for (const data of files) await bring(data);
  const pairings = async (id = 1) => {
    const { games, roster } = await online.club.ladder(id);
    return games.all.map(({ white, black }) => `${roster.givenName(white)}-${roster.givenName(black)}`);
  };
  return { ...online, bring, pairings };
}

describe('proving an account', () => {
  test("takes over that username's games on every ladder, which a moderator can undo", async () => {
    const { club, sites, anna, mod, bring, pairings } = await openWith(
      onLichess(1) + onLichess(2, { White: 'Rook', Black: 'storm' }),
    );
    await mod.say('ladder create', { name: 'Blitz' });
    await bring(onLichess(3), { ladder: 'Blitz' });
    const proved = await sites.prove(anna, 'lichess', 'STORM');
    expect(proved.text).toMatch(/2 imported games on .* are now yours.*1 imported game on Blitz is now yours/s);
    await club.restart();
    expect([await pairings(), await pairings(2)]).toEqual([['Anna-Rook', 'Rook-Anna'], ['Anna-Rook']]);
    await mod.say('player unlink', { player: 'Storm' });
    expect(await pairings()).toEqual(['Storm-Rook', 'Rook-Storm']);
  });

  test("leaves a namesake on the other site alone, and one in the club's sheet, links or not", async () => {
    const sheet = 'date,white,black,result,link\n2026-01-27,Storm,Cy,1-0,https://lichess.org/OldGame9';
    const { sites, anna, ben, mod, pairings } = await openWith(onLichess(1) + onChesscom(), sheet);
    await sites.prove(anna, 'lichess', 'Storm');
    expect(await pairings()).toEqual(['Anna-Rook', 'Storm-Pawn', 'Storm-Cy']);
    await sites.prove(ben, 'chesscom', 'Storm');
    expect(await pairings()).toEqual(['Anna-Rook', 'Ben-Pawn', 'Storm-Cy']);
    for (const data of [onLichess(1) + onChesscom(), sheet]) {
      expect((await mod.say('ladder import', { file: attachment('file', data) })).text).toContain(
        'No game in this file is new',
      );
    }
  });

  test('goes by the links of what the first release imported', async () => {
    const { club, sites, anna, pairings } = await openWith('date,white,black,result\n2026-01-06,Storm,Rook,1-0');
    const batch = { type: 'batch', at: [club.now], white: [1], black: [0], score: [1], neutral: [0], event: [null] };
    const details = [{ type: 'link', game: 2, link: 'https://lichess.org/OldGame1' }];
    await new Journal(club.store.database, { server: 'club', ladder: 1 }).append(1, [
      { format: 1, at: club.now + 5, facts: [{ type: 'import' }, batch], details },
    ]);
    await club.restart();
    await sites.prove(anna, 'lichess', 'Storm');
    expect(await pairings()).toEqual(['Storm-Rook', 'Rook-Anna']);
  });

  test("shows in the member's export with its ratings and scores, all of which forgetting and moving the ladder respect", async () => {
    const { club, sites, anna, mod } = await openWith(
      onLichess(1, { White: 'Rook', Black: 'Storm', BlackElo: '1875', Score: '3-1' }),
    );
    await sites.prove(anna, 'lichess', 'Storm');
    const own = String((await anna.say('account export')).files[0].data);
    for (const part of ['"score":"1-3"', '"siteRating":1875', '"provedAt"']) expect(own).toContain(part);
    const everything = async () => (await mod.say('ladder export', { what: 'everything' })).files[0].data;
    const other = club.member('Other', { moderator: true, server: 'other' });
    const rebuilt = await other.confirm('ladder import', { file: attachment('all.gz', await everything()) });
    expect(rebuilt.text).toContain('is rebuilt');
    await anna.confirm('account forget');
    expect(String(gunzipSync(await everything()))).not.toMatch(/Storm|\[1875\]/);
  });

  test('gives later imports to the member only if they are from that site', async () => {
    const { sites, anna, bring, pairings } = await openWith(onLichess(1));
    await sites.prove(anna, 'lichess', 'Storm');
    await bring(onLichess(2) + onChesscom());
    expect(await pairings()).toEqual(['Anna-Rook', 'Anna-Rook', 'Storm-Pawn']);
  });

  test('takes nothing from a member, or by a name that a moderator gave later', async () => {
    const { sites, anna, ben, cleo, mod, pairings } = await openWith(onLichess(1));
    await mod.say('player link', { player: 'Storm', member: ben.mention });
    await mod.say('player rename', { player: 'Rook', name: 'Castle' });
    await sites.prove(anna, 'lichess', 'Storm');
    await sites.prove(cleo, 'lichess', 'Castle');
    expect(await pairings()).toEqual(['Ben-Castle']);
  });
});
