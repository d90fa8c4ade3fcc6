// Lichess and Chess.com on a loopback port, answering in the shapes that their APIs document.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { GameSites } from '../../src/sites/sites.js';
import { openClub } from '../club.js';

const CHESSCOM_RESULTS = { '1-0': ['win', 'resigned'], '0-1': ['timeout', 'win'], '1/2-1/2': ['agreed', 'agreed'] };

export class StandIn {
  /** By path: a body to send as JSON, or a function that answers. */
  pages = new Map();
  requests = [];
  #games = 0;
  #server = createServer((request, response) => {
    this.requests.push(request);
    const page = this.pages.get(request.url.split('?')[0]);
    if (typeof page === 'function') return page(response);
    response.writeHead(page ? 200 : 404).end(page ? JSON.stringify(page) : '<html>Not found</html>');
  });

  constructor(now) {
    this.now = now;
  }

  async listen() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.#server.address().port}`;
    return this;
  }

  close() {
    this.#server.closeAllConnections();
    this.#server.close();
  }

  /** Gives the game's link. */
  lichess(white, black, result, fields = {}) {
    const id = `Game${String(++this.#games).padStart(4, '0')}`;
    const player = (name) => ({ user: { name, id: name.toLowerCase() }, rating: 1500 });
    this.pages.set(`/game/export/${id}`, {
      ...{ id, rated: true, variant: 'standard', speed: 'blitz', perf: 'blitz', source: 'friend' },
      ...{ createdAt: this.now() - 600_000, lastMoveAt: this.now() },
      status: result === '1/2-1/2' ? 'draw' : 'resign',
      winner: { '1-0': 'white', '0-1': 'black' }[result],
      players: { white: player(white), black: player(black) },
      ...fields,
    });
    return `https://lichess.org/${id}`;
  }

  chesscom(white, black, result, fields = {}) {
    const [first, second] = CHESSCOM_RESULTS[result];
    const game = {
      url: `https://www.chess.com/game/live/${7000 + ++this.#games}`,
      ...{ end_time: Math.floor(this.now() / 1000), rules: 'chess', time_class: 'blitz', time_control: '180+2' },
      white: { username: white, result: first },
      black: { username: black, result: second },
      ...fields,
    };
    const month = new Date(game.end_time * 1000).toISOString().slice(0, 7).replace('-', '/');
    for (const name of [white, black]) {
      const path = `/pub/player/${name.toLowerCase()}/games/${month}`;
      this.pages.set(path, { games: [...(this.pages.get(path)?.games ?? []), game] });
    }
    return game.url;
  }

  profile(site, name, text, fields = {}) {
    const id = name.toLowerCase();
    if (site === 'lichess')
      this.pages.set(`/api/user/${id}`, { id, username: name, profile: { bio: text }, ...fields });
    else {
      const number = Number.parseInt(id.replace(/\W|_/g, '').slice(0, 8), 36);
      this.pages.set(`/pub/player/${id}`, {
        username: id,
        player_id: number,
        status: 'basic',
        location: text,
        ...fields,
      });
    }
  }

  /** Takes a member through /account link. */
  async prove(member, site, username, fields = {}) {
    this.profile(site, username, '', fields);
    const asked = await member.say('account link', { site, username });
    this.profile(site, username, `Leiden ${codeIn(asked)}`, fields);
    return member.press(asked, 'Verify');
  }
}

export const codeIn = (answer) => /ladder-\w{8}/.exec(answer.text)?.[0];

export async function openOnlineClub({ timeoutMs = undefined, ...options } = {}) {
  const club = await openClub(options);
  const sites = await new StandIn(() => club.now).listen();
  onTestFinished(() => sites.close());
  const settings = { LICHESS_URL: sites.url, CHESSCOM_URL: `${sites.url}/`, SITE_CONTACT: 'host@example.org' };
  club.outside.sites = new GameSites(settings, () => club.now, timeoutMs);
  const [anna, ben, cleo] = club.members('Anna', 'Ben', 'Cleo');
  return { club, sites, anna, ben, cleo, mod: club.moderator };
}
