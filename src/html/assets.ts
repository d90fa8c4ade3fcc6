// The files that are the same for every ladder.
import { readFile } from 'node:fs/promises';
import { PATHS } from './paths.js';

/** In this order, since later rules overrule earlier ones. */
const STYLES = ['frame', 'cards', 'tables', 'games', 'charts', 'media'];

const SOURCES = {
  [PATHS.style]: STYLES.map((name) => `style/${name}.css`),
  [PATHS.script]: ['script.js'],
  [PATHS.icon]: ['icon.svg'],
};

const read = (path: string): Promise<string> => readFile(new URL(`../../assets/${path}`, import.meta.url), 'utf8');

/** By name, and without their indentation. */
export async function readAssets(): Promise<Map<string, string>> {
  const assets = new Map<string, string>();
  for (const [name, paths] of Object.entries(SOURCES)) {
    const parts = await Promise.all(paths.map(read));
    assets.set(name, parts.join('').replace(/^\s+/gm, ''));
  }
  return assets;
}
