import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cp, readdir, rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { reasonIn, reportFailure } from '../../snapshot/failure.ts';
import { writeSnapshot } from '../../snapshot/write.ts';
import { bundleFunctions, type Functions, loadFunctions } from './functions.ts';

export interface Build {
  startedAt: string;
  finishedAt: string | null;
  ok: boolean | null;
}

/** The pages and the functions of one build, which go live together. */
export interface Deploy {
  siteDir: string;
  functions: Functions;
}

export interface Builder {
  builds: Build[];
  /** Starts a build. As on Netlify, all the calls made during a build are served by a single next build. */
  request(): Promise<void>;
}

/**
 * Builds into `folder`, and hands each build that succeeds to `publish`. `signal` ends a build that is
 * running.
 */
export function createBuilder(
  folder: string,
  publish: (deploy: Deploy) => void,
  signal: AbortSignal,
): Builder {
  const builds: Build[] = [];
  let running: Promise<unknown> = Promise.resolve();
  let waiting: Promise<void> | null = null;
  let live = '';

  async function build(): Promise<void> {
    const record: Build = { startedAt: new Date().toISOString(), finishedAt: null, ok: null };
    builds.push(record);
    const name = randomUUID();
    try {
      // Old builds are deleted at the start of the next build, and not as soon as they are replaced, when an HTTP
      // request might still be reading their files.
      for (const old of await readdir(folder).catch(() => [])) {
        if (old !== live) await rm(join(folder, old), { recursive: true, force: true });
      }
      publish(await buildDeploy(join(folder, name), signal));
      live = name;
      record.ok = true;
    } finally {
      record.ok ??= false;
      record.finishedAt = new Date().toISOString();
    }
  }

  return {
    builds,
    request() {
      waiting ??= Promise.allSettled([running]).then(() => {
        waiting = null;
        const started = build();
        running = started;
        return started;
      });
      return waiting;
    },
  };
}

async function buildDeploy(folder: string, signal: AbortSignal): Promise<Deploy> {
  const snapshot = join(folder, 'snapshot.json');
  const { changes, patch } = await writeSnapshot('dev', snapshot);

  // Build into a unique folder inside the project, and move the result afterwards. Builds whose output is outside
  // the project all share one of Astro's temporary folders, so two shops would overwrite each other's files.
  const scratch = resolve('.astro', `site-${randomUUID()}`);
  try {
    const args = ['node_modules/astro/bin/astro.mjs', 'build', '--outDir', scratch];
    const env = { ...process.env, NODE_ENV: 'production', SHOP_SNAPSHOT: snapshot };
    await promisify(execFile)(process.execPath, args, { env, signal, maxBuffer: Infinity });
    // `rename` cannot move a folder to another disk, so fall back to copying.
    const site = join(folder, 'site');
    await rename(scratch, site).catch(() => cp(scratch, site, { recursive: true }));
  } catch (error) {
    // The report goes to the shop's own API, which cannot answer until a first build has succeeded. So it is not
    // awaited.
    if (!signal.aborted) void reportFailure(changes, reasonIn(String(Reflect.get(Object(error), 'stderr'))));
    throw error;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }

  await bundleFunctions(join(folder, 'functions'), patch);
  return loadDeploy(folder);
}

export async function loadDeploy(folder: string): Promise<Deploy> {
  return { siteDir: join(folder, 'site'), functions: await loadFunctions(join(folder, 'functions')) };
}
