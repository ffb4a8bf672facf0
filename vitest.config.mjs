import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,tools,tests}/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 20_000,
  },
});
