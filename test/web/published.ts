import { onTestFinished } from 'vitest';
import { WebServer } from '../../src/web/server.js';
import { openClub } from '../club.js';

/** A club whose bot serves web pages on loopback. Nothing is published yet. */
export async function servedClub() {
  const club = await openClub();
  let web = null;
  const serve = async () => {
    web?.close();
    web = new WebServer(club.store, club.outside);
    club.outside.webUrl = `http://127.0.0.1:${await web.listen('127.0.0.1', 0)}`;
  };
  await serve();
  onTestFinished(() => web.close());
  let key = '';
  const get = (path = '', options = {}) => fetch(`${club.outside.webUrl}/${key}/${path}`, options);
  return {
    club,
    get,
    read: async (path = '') => (await get(path)).text(),
    async publish() {
      const { links } = await club.moderator.confirm('ladder publish');
      key = new URL(links[0].url).pathname.replaceAll('/', '');
      return links[0].url;
    },
    async restart() {
      await club.restart();
      await serve();
    },
  };
}
