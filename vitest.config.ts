import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// Loading the source anew for each file takes as long as its tests, so only a file that mocks a module is isolated.
const MOCKING = ['test/cli/host/open-files.test.ts'];

// Time-outs only catch a hang: speed is measured in scripts/, never here.
const common = { testTimeout: 120_000, hookTimeout: 120_000, unstubEnvs: true };
const shared = {
  include: ['test/**/*.test.ts'],
  exclude: ['test/postgres/**', ...MOCKING],
  isolate: false,
  server: { deps: { external: [/\/dist\//] } },
};

// Tests import src/, and get its build. Node loads and runs that much faster than Vite's transformed modules.
const fromBuild = {
  resolve: { alias: [{ find: /^(?:\.\.\/)+src\//, replacement: `${import.meta.dirname}/dist/` }] },
};

export default defineConfig({
  test: {
    forceRerunTriggers: ['**/src/**'],
    globalSetup: 'test/build.ts',
    // The default leaves a core idle, but many tests only wait for a child process or the disk.
    maxWorkers: availableParallelism() + 1,
    projects: [
      { ...fromBuild, test: { name: 'shared', ...common, ...shared } },
      { test: { name: 'isolated', ...common, include: MOCKING } },
    ],
  },
});
