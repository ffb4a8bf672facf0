import { defineConfig } from '@playwright/test';
import { findChromium, LOOPBACK_ONLY } from './tools/chromium.ts';

/** Fewer processes to pass messages between, and no optimising of scripts in pages that live for a second. */
const LESS_WORK = [
  '--disable-gpu',
  '--disable-software-rasterizer',
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
  '--js-flags=--disable-optimizing-compilers',
];

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/browser/shared-build.ts',
  // Each test starts a shop of its own, with nothing stored.
  fullyParallel: true,
  // A test often waits on a timer or on another process, which leaves a core to one more.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    reducedMotion: 'reduce',
    launchOptions: {
      executablePath: findChromium({ allowHeadlessShell: true }),
      ignoreDefaultArgs: ['--disable-back-forward-cache'],
      // The headless shell has a back/forward cache only if asked.
      args: [...LOOPBACK_ONLY, '--enable-bfcache', ...LESS_WORK],
    },
  },
});
