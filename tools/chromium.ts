import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** Chromium flags that block every host but localhost, even if the catalogue has remote picture URLs. */
export const LOOPBACK_ONLY = [
  '--disable-quic',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
];

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Debian's build of Chromium without a user interface. Tests take a third less time with it. */
const HEADLESS_SHELL = 'chromium-headless-shell';

function installed(names: readonly string[]): string | undefined {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  return process.env.CHROMIUM_PATH || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/**
 * Finds Chromium in CHROMIUM_PATH, on PATH or in Playwright's cache, and installs it if there is none.
 * `allowHeadlessShell` allows the faster headless shell.
 */
export function findChromium({ allowHeadlessShell = false } = {}): string | undefined {
  const names = allowHeadlessShell ? [HEADLESS_SHELL, ...NAMES] : NAMES;
  if (installed(names)) return installed(names);
  const run = (command: string, ...args: string[]): void =>
    void execFileSync(command, args, { stdio: 'inherit' });
  // /etc/lsb-release marks Ubuntu, whose chromium package is only a stub for a snap.
  const isDebian = existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  const isRoot = process.getuid?.() === 0;
  if (isRoot && isDebian) {
    run('apt-get', 'update', '-qq');
    const packages = [allowHeadlessShell ? HEADLESS_SHELL : 'chromium', 'fonts-liberation'];
    run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...packages);
  } else {
    run('playwright', 'install', '--no-shell', 'chromium');
  }
  return installed(names);
}
