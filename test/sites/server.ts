// Lichess and Chess.com on a loopback port, answering in the shapes that their APIs document.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const CHESSCOM_RESULTS = { '1-0': ['win', 'resigned'], '0-1': ['timeout', 'win'], '1/2-1/2': ['agreed', 'agreed'] };

export class StandIn {
  /** By path: a body to send as JSON, or a function that answers. */
  pages = new Map();
  requests = [];
  /** The open streams, each with its `names`. */
  streams = new Set();
  /** The accounts that are online on Lichess, in lower case. */
  online = new Set();
  /** What the sites ask clients not to do. */
  violations = [];
  /** May answer a request in the site's place, by giving true. */
  intercept = async (_request, _response) => false;
  /** How a game's start and end reach a stream. */
  deliver = (events, send) => events.forEach(send);
  #games = 0;
  #byPlayer = new Map();
  #busy = new Set();
  #server = createServer((request, response) => this.#answer(request, response));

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

  /** Gives the game's link. With the `id` of an earlier game, it takes that one's place. */
  lichess(white, black, result, fields = {}) {
    const player = (name) => ({ user: { name, id: name.toLowerCase() }, rating: 1500 });
    const game = {
      id: this.#nextId(),
      ...{ rated: true, variant: 'standard', speed: 'blitz', perf: 'blitz', source: 'friend' },
      ...{ createdAt: this.now() - 600_000, lastMoveAt: this.now() },
      status: result === '1/2-1/2' ? 'draw' : 'resign',
      winner: { '1-0': 'white', '0-1': 'black' }[result],
      players: { white: player(white), black: player(black) },
      ...fields,
    };
    this.pages.set(`/game/export/${game.id}`, game);
    const names = [white.toLowerCase(), black.toLowerCase()];
    for (const name of names) this.#byPlayer.set(name, (this.#byPlayer.get(name) ?? new Map()).set(game.id, game));
    const players = { white: { userId: names[0] }, black: { userId: names[1] } };
    const statuses = [...new Set(['started', game.status])];
    const events = statuses.map((statusName) => ({ id: game.id, createdAt: game.createdAt, statusName, players }));
    for (const stream of this.streams) {
      const send = (event) => stream.response.write(`${JSON.stringify(event)}\n`);
      if (names.every((name) => stream.names.has(name))) this.deliver(events, send);
    }
    return `https://lichess.org/${game.id}`;
  }

  /** Gives the fields that put a game into the event. */
  teamEvent(team, kind, name) {
    const id = this.#nextId();
    const startsAt = this.now();
    const event = kind === 'arena' ? { id, fullName: name, startsAt } : { id, name, startsAt: new Date(startsAt) };
    this.pages.set(`/api/team/${team}/${kind}`, (response) => response.end(`${JSON.stringify(event)}\n`));
    return { [`${kind}Tour`]: { id } };
  }

  dropStreams() {
    for (const { response } of this.streams) response.destroy();
  }

  asked(pattern) {
    return this.requests.filter(({ url }) => url.includes(pattern));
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

  #nextId() {
    return `Game${(++this.#games).toString(this.#games < 10_000 ? 10 : 36).padStart(4, '0')}`;
  }

  async #answer(request, response) {
    const { pathname: path, searchParams: query } = new URL(request.url, this.url);
    if (path === '/ping') return response.end();
    const site = path.startsWith('/pub/') ? 'chesscom' : 'lichess';
    this.requests.push(request);
    if (this.#busy.has(site)) this.violations.push(`${path} was asked for beside another request`);
    this.#busy.add(site);
    request.body = await text(request);
    const isAnswered = await this.intercept(request, response);
    this.#busy.delete(site);
    if (isAnswered) return;
    const page = this.pages.get(path) ?? this.#lichessPage(path, query, request.body);
    if (typeof page === 'function') return page(response);
    if (!page) return response.writeHead(404).end('<html>Not found</html>');
    const data = JSON.stringify(page);
    const etag = `"${createHash('sha1').update(data).digest('hex')}"`;
    request.isUnchanged = request.headers['if-none-match'] === etag;
    response.writeHead(request.isUnchanged ? 304 : 200, { etag }).end(request.isUnchanged ? undefined : data);
  }

  #lichessPage(path, query, body) {
    if (path === '/api/challenge/open') return { id: this.#nextId() };
    if (path === '/api/users') return body.split(',').flatMap((name) => this.pages.get(`/api/user/${name}`) ?? []);
    if (path === '/api/users/status') return this.#statuses(query.get('ids').split(','));
    if (path === '/api/stream/games-by-users') return (response) => this.#stream(new Set(body.split(',')), response);
    const name = /^\/api\/games\/user\/(.+)/.exec(path)?.[1];
    if (!name) return undefined;
    const opponent = query.get('vs') ?? name;
    const games = [...(this.#byPlayer.get(name)?.values() ?? [])]
      .filter((game) => game.createdAt >= Number(query.get('since')) && this.#byPlayer.get(opponent)?.has(game.id))
      .sort((a, b) => a.createdAt - b.createdAt)
      .slice(0, Number(query.get('max')));
    return (response) => response.end(games.map((game) => `${JSON.stringify(game)}\n`).join(''));
  }

  #statuses(ids) {
    if (ids.length > 100) this.violations.push('the status of over 100 accounts was asked for');
    return ids.map((id) => ({ id, name: id, online: this.online.has(id) || undefined }));
  }

  #stream(names, response) {
    if (names.size > 300 || this.streams.size >= 4) this.violations.push('over 300 names, or over 4 streams');
    const stream = { names, response };
    this.streams.add(stream);
    response.on('close', () => this.streams.delete(stream));
    response.writeHead(200).write('\n');
  }
}

export const codeIn = (answer) => /ladder-\w{8}/.exec(answer.text)?.[0];
