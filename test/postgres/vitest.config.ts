import { defineConfig } from 'vitest/config';

const postgres = process.env.POSTGRES_URL;
if (!postgres) throw new Error('These tests need POSTGRES_URL. `npm run test:postgres` starts a server and sets it.');

export default defineConfig({
  test: {
    include: ['test/postgres/*.test.ts', 'test/storage/*.test.ts'],
    exclude: ['test/storage/{sqlite,scrub,failures}.test.ts'],
    globalSetup: 'test/build.ts',
    provide: { postgres },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
