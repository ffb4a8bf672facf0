import { defineConfig } from '@playwright/test';
import { findChromium, LOOPBACK_ONLY } from './tools/chromium.ts';

export default defineConfig({
  testDir: 'tests/browser',
  // Each test starts a shop of its own, with nothing stored.
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    reducedMotion: 'reduce',
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium({ shellWillDo: true }),
      ignoreDefaultArgs: ['--disable-back-forward-cache'],
      // The headless shell has a back/forward cache only if asked.
      args: [...LOOPBACK_ONLY, '--enable-bfcache'],
    },
  },
});
