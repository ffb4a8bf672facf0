import { type ChildProcess, fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Environment } from '../../src/server/platform/config.ts';
import { blobsOf } from '../../src/server/shop.ts';
import { REQUEST_TIMING } from '../../src/server/storage/storage-fetch.ts';
import { openStore, type Store } from '../../src/server/storage/store.ts';
import { atomicBlobs, blobsContext } from '../sandbox/blobs.ts';
import { withStorageFaults } from '../sandbox/faults.ts';
import { LOOPBACK, serve } from '../sandbox/loopback.ts';
import { type StandIns, startStandIns } from '../sandbox/stand-ins.ts';

export const SHOP_URL = 'http://shop.test';

/**
 * An empty shop in a temporary folder: processes that each run the API's Netlify function and share one store, and
 * fakes of Stripe and mail.
 */
export interface Rig extends StandIns, AsyncDisposable {
  /** Sends a request for SHOP_URL to one of the function processes, taking them in turn. */
  send(request: Request): Promise<Response>;
  /** The storage calls that the function processes have made so far. */
  storageCalls: { reads: number; writes: number; conflicts: number };
  /** Direct access to the store, which bypasses the injected faults and is not counted in `storageCalls`. */
  store: Store;
  /** The value of NETLIFY_BLOBS_CONTEXT that lets another process use the same storage. */
  blobsContext: string;
}

interface Options {
  processes?: number;
  env?: Environment;
}

export async function startRig({ processes = 1, env = {} }: Options = {}): Promise<Rig> {
  const dataDir = mkdtempSync(join(tmpdir(), 'shop-bench-'));
  const removeData = (): void => rmSync(dataDir, { recursive: true, force: true, maxRetries: 3 });
  process.once('exit', removeData);

  let turn = 0;
  async function send(request: Request): Promise<Response> {
    const { method, headers, url } = request;
    const origin = `http://${LOOPBACK}:${ports[turn++ % ports.length]}`;
    const body = (await request.text()) || null;
    return fetch(url.replace(SHOP_URL, origin), { method, headers, body, redirect: 'manual' });
  }
  const standIns = await startStandIns({ dataDir, shopUrl: SHOP_URL, callShop: send });

  const token = randomUUID();
  const blobs = atomicBlobs(join(dataDir, 'blobs'), token);
  const faultyBlobs = withStorageFaults(blobs, standIns.faults, Math.random);
  const storageCalls = { reads: 0, writes: 0, conflicts: 0 };
  const storage = await serve(async (request) => {
    storageCalls[request.method === 'GET' ? 'reads' : 'writes']++;
    const response = await faultyBlobs(request);
    if (response.status === 412) storageCalls.conflicts++;
    return response;
  });
  const NETLIFY_BLOBS_CONTEXT = blobsContext(`http://${LOOPBACK}:${storage.port}`, token);
  process.env.NETLIFY_BLOBS_CONTEXT = NETLIFY_BLOBS_CONTEXT;

  // No environment variable is inherited, so a developer's own keys never reach a function process.
  const functionEnv = { ...standIns.env.stripe, ...standIns.env.mail, NETLIFY_BLOBS_CONTEXT, ...env };
  const children = Array.from({ length: processes }, () =>
    fork(join(import.meta.dirname, 'function-process.ts'), { env: functionEnv, stdio: 'ignore' }),
  );
  const exits = children.map((child) => once(child, 'exit'));
  const ports = await Promise.all(children.map(portOf));

  return {
    ...standIns,
    send,
    storageCalls,
    blobsContext: NETLIFY_BLOBS_CONTEXT,
    store: openStore(blobsOf('dev', async (url, init) => blobs(new Request(url, init)), REQUEST_TIMING)),
    async [Symbol.asyncDispose]() {
      for (const child of children) child.kill();
      await Promise.all(exits);
      await Promise.all([standIns.close(), storage.close()]);
      process.off('exit', removeData);
      removeData();
    },
  };
}

function portOf(child: ChildProcess): Promise<number> {
  return new Promise((resolve, reject) => {
    child.once('message', (port) => resolve(Number(port)));
    child.once('exit', () => reject(new Error('A function process ended before it was ready.')));
  });
}
