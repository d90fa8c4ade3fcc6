// Makes the README's picture of the demo's simulated club: npx tsx scripts/web-picture.ts
import { launchBrowser, simulatedSite } from '../test/browser/club.js';

const HEIGHT = 760;
const site = await simulatedSite();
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
await sheet.screenshot({ path: 'docs/pictures/web.png', omitBackground: true });
await browser.close();
await site.close();
