// What the pages gain from a script: sorting, search, reading a chart, a projector's refresh, and head to head in files.
// It writes text only, never markup, and has no words of its own.

const all = (selector, within = document) => [...within.querySelectorAll(selector)];

/** The cell's first figure, or NaN. */
function figureIn(cell) {
  const text = cell.dataset.order ?? cell.textContent;
  const figure = text.replace(/[−▼]/, '-').replace(',', '.').replace(/^½/, '0½').replace('½', '.5');
  return text ? Number.parseFloat(figure.replace(/^[^\d-]+/, '')) : 0;
}

function sortBy(table, heading) {
  const isName = heading.matches('.name');
  const first = isName || heading.matches('.rank') ? 'ascending' : 'descending';
  const second = first === 'ascending' ? 'descending' : 'ascending';
  const order = heading.getAttribute('aria-sort') === first ? second : first;
  for (const each of all('[aria-sort]', table)) each.removeAttribute('aria-sort');
  heading.setAttribute('aria-sort', order);

  const sign = order === 'ascending' ? 1 : -1;
  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const rows = all('tbody tr', table).map((row) => {
    const cell = row.cells[heading.cellIndex];
    return { row, text: cell.textContent, figure: figureIn(cell) };
  });
  const byName = (a, b) => sign * collator.compare(a.text, b.text);
  // A cell without a figure comes last either way.
  const byFigure = (a, b) => Number.isNaN(a.figure) - Number.isNaN(b.figure) || sign * (a.figure - b.figure);
  for (const { row } of rows.sort(isName ? byName : byFigure)) table.tBodies[0].append(row);
}

function makeSortable(table) {
  for (const heading of all('thead th:not(.picture)', table)) {
    const button = document.createElement('button');
    button.append(...heading.childNodes);
    button.addEventListener('click', () => sortBy(table, heading));
    heading.append(button);
  }
}

const withoutAccents = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function makeSearch(box) {
  const input = box.querySelector('input');
  const output = box.querySelector('output');
  const rows = all('tbody tr', box.closest('.card'));
  input.addEventListener('input', () => {
    const wanted = withoutAccents(input.value.trim());
    for (const row of rows) row.hidden = !withoutAccents(row.querySelector('th').textContent).includes(wanted);
    output.textContent = rows.every((row) => row.hidden) ? output.dataset.none : '';
  });
}

/** Shows the point nearest to a finger or the mouse. The arrow keys step through them. */
function makeReadable(chart) {
  const svg = chart.querySelector('svg');
  const points = chart.dataset.readings.split('|').map((reading) => {
    const [x, y, ...words] = reading.split(' ');
    return { x: x / 1000, y: y / 1000, words: words.join(' ') };
  });
  const output = chart.querySelector('figcaption').appendChild(document.createElement('output'));
  const cursor = svg.appendChild(document.createElementNS(svg.namespaceURI, 'circle'));
  cursor.classList.add('cursor');
  let shown = points.length;
  const show = (index) => {
    shown = Math.max(0, Math.min(points.length - 1, index));
    const { x, y, words } = points[shown];
    cursor.setAttribute('cx', `${100 * x}%`);
    cursor.setAttribute('cy', `${100 * y}%`);
    cursor.setAttribute('r', 5);
    output.textContent = words;
  };
  const follow = ({ clientX, clientY }) => {
    const { left, top, width, height } = svg.getBoundingClientRect();
    // Height only decides between points that stand one above the other.
    const distances = points.map(({ x, y }) =>
      Math.hypot(left + x * width - clientX, (top + y * height - clientY) / 100),
    );
    show(distances.indexOf(Math.min(...distances)));
  };
  svg.tabIndex = 0;
  svg.addEventListener('pointerdown', follow);
  svg.addEventListener('pointermove', follow);
  svg.addEventListener('keydown', ({ key }) => {
    if (key === 'ArrowLeft') show(shown - 1);
    if (key === 'ArrowRight') show(shown + 1);
  });
}

/** A failed request leaves the last table up. A table taller than the screen moves on by a screenful each time. */
async function refresh() {
  const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
  scrollTo({ top: isAtEnd ? 0 : scrollY + 0.85 * innerHeight });
  if (location.protocol === 'file:') return location.reload();
  const response = await fetch(location.href, { cache: 'no-cache' }).catch(() => undefined);
  if (response?.status === 404) return location.reload();
  if (!response?.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  document.documentElement.lang = page.documentElement.lang;
  document.title = page.title;
  document.querySelector('main').replaceWith(page.querySelector('main'));
}

function loadRival(number) {
  return new Promise((resolve) => {
    document.addEventListener('rival', ({ detail }) => String(detail.number) === number && resolve(detail));
    const script = document.createElement('script');
    script.src = `versus-${number}.js`;
    document.head.append(script);
  });
}

function fill(selector, texts, within = document) {
  for (const [index, element] of all(selector, within).entries()) element.textContent = texts[index];
}

function showOdds(row, [win, draw, loss]) {
  const figures = all('b', row).length === 3 ? [win, draw, loss] : [win, loss];
  fill(
    'b',
    figures.map((chance) => `${chance}%`),
    row,
  );
  row.querySelector('.win').setAttribute('width', `${win}%`);
  row.querySelector('.draw').setAttribute('width', `${win + draw}%`);
}

const showPoints = (score) => (score % 1 ? `${Math.floor(score) || ''}½` : score);

function showPair(own, other) {
  const [wins, draws, losses] = own.records[other.number] ?? [0, 0, 0];
  fill('.rival a, .odds .name', [own.name, other.name, own.name]);
  fill('.rival small', [own.rating, other.rating]);
  fill('.scoreboard > b', [`${showPoints(wins + draws / 2)}–${showPoints(losses + draws / 2)}`]);
  fill('.record dd', all('.record dd').length === 3 ? [wins, draws, losses] : [wins, losses]);
  for (const [index, link] of all('.rival a').entries()) link.href = [own, other][index].page;

  const odds = { white: own.odds[other.number], black: other.odds[own.number]?.toReversed() };
  document.querySelector('.odds').hidden = !odds.white;
  document.querySelector('[data-no-odds]').hidden = Boolean(odds.white);
  if (odds.white) for (const row of all('[data-seat]')) showOdds(row, odds[row.dataset.seat] ?? odds.white);
}

async function compareAskedPair() {
  const query = new URLSearchParams(location.search);
  const selects = all('.versus-form select');
  if (!selects.every(({ name }) => query.has(name))) return;
  for (const select of selects) select.value = query.get(select.name);
  const [own, other] = selects.map(({ value }) => value);
  const isPair = own && other && own !== other;
  const comparison = document.querySelector('[data-comparison]');
  comparison.hidden = true;
  document.querySelector('[data-one-player]').hidden = isPair;
  if (!isPair) return;
  showPair(...(await Promise.all([loadRival(own), loadRival(other)])));
  comparison.hidden = false;
}

document.body.classList.add('scripted');
all('[data-sortable]').forEach(makeSortable);
all('.search').forEach(makeSearch);
all('.chart').forEach(makeReadable);
for (const { dataset } of all('[data-refresh]')) setInterval(refresh, 1000 * dataset.refresh);
// A link to a game's arithmetic.
if (location.hash.startsWith('#why-')) document.getElementById(location.hash.slice(1))?.click();
if (document.querySelector('[data-versus]')) compareAskedPair();
