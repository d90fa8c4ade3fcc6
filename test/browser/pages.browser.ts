import axe from 'axe-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchBrowser, simulatedSite } from './club.js';

const PHONE = { viewport: { width: 320, height: 700 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1280, height: 800 } };

let browser = null;
let site = null;
beforeAll(async () => {
  browser = await launchBrowser();
  site = await simulatedSite();
});
afterAll(async () => {
  await browser?.close();
  await site?.close();
});

/** A tab that fails its test on a console error, a request to elsewhere or a cookie. */
async function openTab(base, options) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const problems = [];
  page.on('console', (message) => message.type() === 'error' && problems.push(`${page.url()}: ${message.text()}`));
  page.on('pageerror', (error) => problems.push(`${page.url()}: ${error}`));
  page.on('request', (request) => request.url().startsWith(base) || problems.push(`loads ${request.url()}`));
  onTestFinished(async () => {
    const cookies = await context.cookies();
    await context.close();
    expect([...problems, ...cookies]).toEqual([]);
  });
  return page;
}

/** One page of each kind, and every tournament's own, since their formats differ. */
function samplePages() {
  const kindOf = (name) => (/^tournament-\d+\.html/.test(name) ? name : name.replace(/\d+/g, '#'));
  const pages = site.names.filter((name) => name.endsWith('.html'));
  return [...new Map(pages.map((name) => [kindOf(name), name])).values()];
}

async function seriousFindings(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"], preload: false })');
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  return serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

const namesInTable = (page) => page.locator('table').first().locator('tbody tr:visible th').allTextContents();

describe.each([
  { way: 'live', phoneScheme: 'light', desktopScheme: 'dark' },
  { way: 'files', phoneScheme: 'dark', desktopScheme: 'light' },
])('$way', ({ way, phoneScheme, desktopScheme }) => {
  test.each([
    ['phone', { ...PHONE, colorScheme: phoneScheme }],
    ['desktop', { ...DESKTOP, colorScheme: desktopScheme }],
  ])('on a %s, no page scrolls sideways or has a serious finding', async (_, options) => {
    const page = await openTab(site[way], options);
    for (const name of samplePages()) {
      await page.goto(site[way] + name);
      expect.soft(await page.evaluate('document.documentElement.scrollWidth'), name).toBe(options.viewport.width);
      expect.soft(await seriousFindings(page), name).toEqual([]);
    }
  });

  test('the standings sort by keyboard, and a search ignores accents', async () => {
    const page = await openTab(site[way], DESKTOP);
    await page.goto(`${site[way]}index.html`);
    const byRank = await namesInTable(page);
    const sortBy = (name) => page.getByRole('button', { name }).first().press('Enter');
    await sortBy('Name');
    expect(await namesInTable(page)).toEqual(byRank.toSorted((a, b) => a.localeCompare(b, 'en')));
    await sortBy('Rating');
    expect((await namesInTable(page))[0]).toBe(byRank[0]);
    await sortBy('Rating');
    expect((await namesInTable(page))[0]).toBe(byRank.at(-1));
    await page.getByRole('searchbox').fill('tomas');
    expect(await namesInTable(page)).toEqual(['Tomás']);
  });

  test("a finger and the arrow keys read a player's chart", async () => {
    const page = await openTab(site[way], PHONE);
    await page.goto(`${site[way]}index.html`);
    await page.locator('table').first().getByRole('link', { name: 'Anna' }).tap();
    const chart = page.getByRole('img', { name: /^Rating over/ });
    await chart.tap({ position: { x: 0, y: 90 } });
    const reading = page.locator('.chart output');
    expect(await reading.textContent()).toMatch(/^\d+ \w+ \d{4} · 1500$/);
    await chart.press('ArrowRight');
    expect(await reading.textContent()).toMatch(/ · (?!1500)\d{4}$/);
  });

  test("without JavaScript, the table and a game's arithmetic still read", async () => {
    const page = await openTab(site[way], { ...DESKTOP, javaScriptEnabled: false });
    await page.goto(`${site[way]}index.html`);
    expect(await namesInTable(page)).toContain('Konstantinos');
    expect(await page.getByRole('searchbox').count()).toBe(0);
    await page.getByRole('link', { name: 'Games' }).click();
    await page.getByRole('button', { name: 'Why?' }).first().press('Enter');
    expect(await page.locator('[popover]:visible').textContent()).toMatch(/Expected score.* × .* → /);
  });
});

test('the files give any two players the odds and the record that the server does', async () => {
  const shown = [];
  for (const base of [site.live, site.files]) {
    const page = await openTab(base, DESKTOP);
    await page.goto(`${base}versus.html`);
    for (const [field, name] of Object.entries({ a: 'Hugo', b: 'Femke' })) {
      const value = await page.locator(`[name=${field}] option`, { hasText: name }).getAttribute('value');
      await page.locator(`[name=${field}]`).selectOption(value);
    }
    await page.getByRole('button', { name: 'Compare' }).click();
    await page.waitForURL(/a=/);
    await page.locator('.odds .name:visible', { hasText: 'Hugo' }).waitFor();
    shown.push(await page.locator('.scoreboard, .record, .odds b').allTextContents());
  }
  expect(shown[0].join(' ')).toMatch(/^Hugo.*Femke.*( \d+%){6}$/);
  expect(shown[1]).toEqual(shown[0]);
});

test('a tournament prints in black on white, with all its columns and nothing to press', async () => {
  const page = await openTab(site.live, { viewport: { width: 720, height: 1000 }, colorScheme: 'dark' });
  await page.goto(site.live + site.runningSwiss);
  await page.emulateMedia({ media: 'print' });
  expect(await page.evaluate('getComputedStyle(document.body).backgroundColor')).toBe('rgb(255, 255, 255)');
  expect(await page.locator('nav:visible, .buttons:visible').count()).toBe(0);
  const overflows = (tables) => tables.filter((table) => table.getBoundingClientRect().right > innerWidth).length;
  expect(await page.locator('table').evaluateAll(overflows)).toBe(0);
});

test('the projector shows a new result by itself', async () => {
  const page = await openTab(site.live, DESKTOP);
  await page.clock.install();
  await page.goto(site.live + site.runningSwiss.replace('.html', '-projector.html'));
  const boards = page.locator('.games tr');
  const board = boards.nth((await boards.locator('.result').allTextContents()).indexOf('–'));
  const [white, result, black] = await board.locator('td').allTextContents();
  expect(result).toBe('–');
  await site.moderator.say('game record', { white, black, result: '0-1' });
  await page.clock.runFor(15_000);
  await expect.poll(() => board.locator('.result').textContent(), { timeout: 30_000 }).toBe('0-1');
});
