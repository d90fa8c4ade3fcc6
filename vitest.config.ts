import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Time-outs only catch a hang: speed is measured in scripts/, never here.
  test: { include: ['test/**/*.test.ts'], exclude: ['test/postgres/**'], testTimeout: 120_000, hookTimeout: 120_000 },
});
