import { defineConfig } from '@playwright/test';
import { findChromium, LOOPBACK_ONLY } from './tools/chromium.ts';

export default defineConfig({
  testDir: 'tests/browser',
  // Each worker builds and runs a shop of its own. Its files are fixed, so a test always finds the stock as the same
  // earlier tests left it, whichever worker is quicker.
  workers: 2,
  projects: [
    { name: 'first shop', testMatch: '[ab]*.spec.ts', workers: 1 },
    { name: 'second shop', testMatch: '[^ab]*.spec.ts', workers: 1 },
  ],
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    reducedMotion: 'reduce',
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      ignoreDefaultArgs: ['--disable-back-forward-cache'],
      args: LOOPBACK_ONLY,
    },
  },
});
