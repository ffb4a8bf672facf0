import { execFile } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { PICTURE_CACHE } from '../../build/resize.ts';
import type { SandboxState } from '../../sandbox/dashboard.ts';
import { seconds, timed } from '../benchmark.ts';
import type { Copy, Site } from './site.ts';

const REPORT_PEAK = `data:text/javascript,process.on('exit',()=>console.log('peak',process.resourceUsage().maxRSS))`;

/**
 * Runs Node in a copy of the project, and returns its output. Only PATH is inherited, so that a developer's
 * own environment variables have no effect.
 */
export async function runNode({ folder }: Copy, ...args: string[]): Promise<string> {
  const options = { cwd: folder, env: { PATH: process.env.PATH }, maxBuffer: Infinity };
  return (await promisify(execFile)(process.execPath, args, options)).stdout;
}

/** The time and peak memory of one build. */
export async function measureBuild(copy: Copy): Promise<string> {
  const { value, ms } = await timed(() =>
    runNode(copy, '--import', REPORT_PEAK, 'node_modules/astro/bin/astro.mjs', 'build'),
  );
  const peakKiB = Math.max(...[...value.matchAll(/^peak (\d+)/gm)].map(([, peak]) => Number(peak)));
  return `${seconds(ms)}, ${Math.round((peakKiB * 1024) / 1e6)} MB`;
}

/** Rebuilds, and counts the pictures that were encoded meanwhile. */
export async function encodedByRebuild(site: Site): Promise<number> {
  const start = Date.now();
  await fetch(`${site.url}/__sandbox/build-hook`, { method: 'POST' });
  for (;;) {
    await sleep(250);
    const { builds }: SandboxState = await (await fetch(`${site.url}/__sandbox/state`)).json();
    if (builds.some(({ ok }) => ok === false)) throw new Error('The rebuild failed.');
    if (builds.length > 1 && builds.every(({ ok }) => ok)) break;
  }
  return readdirSync(PICTURE_CACHE).filter((name) => statSync(join(PICTURE_CACHE, name)).mtimeMs >= start)
    .length;
}
