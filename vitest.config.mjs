import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: {
    // No test sees the owner's content/.
    alias: [{ find: /^(\.\.\/)+content\//, replacement: `${resolve('tests/fixtures/content')}/` }],
  },
  test: {
    include: ['{src,tools,tests}/**/*.test.ts'],
    // Most tests wait on storage or a child process more than they compute.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 120_000,
    hookTimeout: 20_000,
  },
});
