import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// Loading the source anew for each file takes as long as its tests, so only a file that mocks a module is isolated.
const MOCKING = ['test/cli/host/open-files.test.ts'];

// Time-outs only catch a hang: speed is measured in scripts/, never here.
const common = { testTimeout: 120_000, hookTimeout: 120_000, unstubEnvs: true };
const shared = { include: ['test/**/*.test.ts'], exclude: ['test/postgres/**', ...MOCKING], isolate: false };

export default defineConfig({
  test: {
    globalSetup: 'test/build.ts',
    // One more than the cores, since many tests wait for the disk or for a child process.
    maxWorkers: availableParallelism() + 1,
    projects: [
      { test: { name: 'shared', ...common, ...shared } },
      { test: { name: 'isolated', ...common, include: MOCKING } },
    ],
  },
});
