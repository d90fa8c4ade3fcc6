// Makes docs/pictures from the demo's simulated club: npm run build && npx tsx scripts/pictures.ts
import { writeFileSync } from 'node:fs';
import { launchBrowser, simulatedSite } from '../test/browser/club.js';

const FOLDER = 'docs/pictures';
const HEIGHT = 760;
const site = await simulatedSite();

const { moderator } = site;
const profile = await moderator.say('profile', { player: 'Anna' });
const crosstable = await moderator.say('stats crosstable');
const calibration = await moderator.press(await moderator.say('stats forecast'), 'Details');
for (const { picture } of [profile, crosstable, calibration]) writeFileSync(`${FOLDER}/${picture.name}`, picture.data);

const browser = await launchBrowser();

const desktop = await browser.newPage({ viewport: { width: 1080, height: HEIGHT } });
await desktop.goto(site.live);
const player = await desktop.getByRole('link', { name: 'Anna' }).first().getAttribute('href');
const phone = await browser.newPage({ viewport: { width: 375, height: HEIGHT }, colorScheme: 'dark' });
await phone.goto(site.live + player);

const images: string[] = [];
for (const page of [desktop, phone]) {
  const png = (await page.screenshot()).toString('base64');
  images.push(`<img style="border-radius: 12px; border: 1px solid #8888" src="data:image/png;base64,${png}">`);
}
const sheet = await browser.newPage({ viewport: { width: 1480, height: HEIGHT + 2 } });
await sheet.setContent(`<body style="margin: 0; display: flex; justify-content: space-between">${images.join('')}`);
await sheet.screenshot({ path: `${FOLDER}/web.png`, omitBackground: true });
await browser.close();
await site.close();
