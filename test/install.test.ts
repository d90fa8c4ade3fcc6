import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { subset } from 'semver';
import { expect, test } from 'vitest';

const read = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** They ask for Node 22.19. This suite shows that they work on 20.19 too. */
const KEYV = /\/(keyv|@keyv\/\w+|hookified)$/;

test('every Node version that `engines` admits suits every dependency', () => {
  const admitted = read('package.json').engines.node;
  const beyond20 = admitted.replace('^20.19.0 || ', '');
  const unsuited = Object.entries(read('package-lock.json').packages)
    .filter(([, { engines, optional }]) => engines?.node && !optional)
    .filter(([path, { engines }]) => !subset(KEYV.test(path) ? beyond20 : admitted, engines.node));
  expect(unsuited.map(([path]) => path)).toEqual([]);
});

test('npm installs the compiler under NODE_ENV=production too, since `npm ci` builds', () => {
  const env = { PATH: process.env.PATH, NODE_ENV: 'production' };
  const listed = execSync('npm ls --package-lock-only --parseable --no-update-notifier', { env, encoding: 'utf8' });
  expect(listed).toMatch(/node_modules.typescript$/m);
});

test('Docker is given all that the Dockerfile copies', () => {
  const allowed = readFileSync('.dockerignore', 'utf8').split('\n');
  const copies = [...readFileSync('Dockerfile', 'utf8').matchAll(/^COPY (?!--from)(.+) \S+$/gm)];
  const sources = copies.flatMap(([, paths]) => paths.split(' '));
  expect(allowed).toEqual(expect.arrayContaining(sources.map((source) => `!${source}`)));
});
