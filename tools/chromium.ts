import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** Keeps the browser on this computer, whatever picture addresses a catalogue has. */
export const LOOPBACK_ONLY = [
  '--disable-quic',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
];

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function installed(): string | undefined {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return process.env.CHROMIUM_PATH || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/** The Chromium in CHROMIUM_PATH, on PATH or in Playwright's cache. One is installed if there is none. */
export function findChromium(): string | undefined {
  if (installed()) return installed();
  const run = (command: string, ...args: string[]): void =>
    void execFileSync(command, args, { stdio: 'inherit' });
  // Ubuntu's package is only a stub for a snap.
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release')) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', 'chromium');
  } else {
    run('playwright', 'install', '--no-shell', 'chromium');
  }
  return installed();
}
