import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,tools,tests}/**/*.test.ts'],
    // Most tests wait on storage or a child process more than they compute.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 20_000,
  },
});
