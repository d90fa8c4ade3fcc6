// A club whose game sites are the stand-in.
import { onTestFinished } from 'vitest';
import { GameSites } from '../../src/sites/sites.js';
import { openClub } from '../club.js';
import { StandIn } from './server.js';

export { codeIn, StandIn } from './server.js';

export async function openOnlineClub({ timeoutMs = undefined, ...options } = {}) {
  const club = await openClub(options);
  const sites = await new StandIn(() => club.now).listen();
  onTestFinished(() => sites.close());
  const settings = { LICHESS_URL: sites.url, CHESSCOM_URL: `${sites.url}/`, SITE_CONTACT: 'host@example.org' };
  club.outside.sites = new GameSites(settings, () => club.now, timeoutMs);
  const [anna, ben, cleo] = club.members('Anna', 'Ben', 'Cleo');
  return { club, sites, anna, ben, cleo, mod: club.moderator };
}
