import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { blobsContext } from '../../sandbox/blobs.ts';
import { LOOPBACK, serve, type Handler } from '../../sandbox/loopback.ts';
import { memoryBlobs } from '../../sandbox/memory-blobs.ts';
import { broken, seconds, timed, type Result } from '../benchmark.ts';
import { copySales } from './past-sales.ts';

const ORDERS = Number(process.env.BENCH_ORDERS ?? 30_000);
const NEW_ORDERS = 100;
const STORAGE_MS = 80;
const KEYS_PER_PAGE = 1000;
/** Node's flags in the `backup` and `restore` scripts, which make it collect garbage sooner. */
const AS_THE_COMMANDS_RUN = ['--optimize-for-size'];
const MAX_NIGHT_CALLS = 2000;
const MAX_MEGABYTES = 300;

/**
 * Backs up and restores a shop with many orders. Each step runs in a child process, so that its peak memory does
 * not include the in-memory storage server, which runs in this process.
 */
export async function* backups(): AsyncIterable<Result> {
  using cleanup = new DisposableStack();
  const folder = cleanup.adopt(mkdtempSync(join(tmpdir(), 'shop-backups-')), (path) =>
    rmSync(path, { recursive: true }),
  );
  const file = join(folder, 'shop.backup');
  let storage: Handler = memoryBlobs('token');
  let calls = 0;
  const paged = withPagedListings((request) => storage(request));
  const server = await serve(async (request) => {
    calls++;
    return sleep(STORAGE_MS, await paged(request));
  });

  async function run(title: string, step: string, mayCall = Infinity): Promise<Result> {
    calls = 0;
    const env = { NETLIFY_BLOBS_CONTEXT: blobsContext(`http://${LOOPBACK}:${server.port}`, 'token') };
    const child = fork(join(import.meta.dirname, 'step-process.ts'), [step, file], {
      env,
      execArgv: AS_THE_COMMANDS_RUN,
    });
    const { value, ms } = await timed(() =>
      Promise.race([once(child, 'message'), once(child, 'exit').then(() => [null])]),
    );
    const { megabytes = Infinity, outcome = 'It failed' } = value[0] ?? {};
    return {
      title: `${title}, at ${ORDERS} orders and ${STORAGE_MS} ms storage`,
      figures: { time: seconds(ms), 'storage calls': calls, 'peak memory': `${megabytes} MB`, outcome },
      faults: broken({
        [`it must stay under ${MAX_MEGABYTES} MB`]: megabytes < MAX_MEGABYTES,
        [`it must take under ${mayCall} calls`]: calls < mayCall,
      }),
    };
  }

  try {
    const addSales = await copySales(storage);
    await addSales(ORDERS);
    const full = await run('A first backup, saved to a file', 'backup');
    yield { ...full, figures: { ...full.figures, file: `${Math.round(statSync(file).size / 1e6)} MB` } };
    await addSales(NEW_ORDERS);
    yield await run(`A night after ${NEW_ORDERS} new orders`, 'night', MAX_NIGHT_CALLS);
    yield await run('A preview of going back', 'preview');
    storage = memoryBlobs('token');
    yield await run('A restore from the file into an empty site', 'restore');
  } finally {
    await server.close();
  }
}

/** Like Netlify, answers a listing a thousand keys at a time. */
function withPagedListings(storage: Handler): Handler {
  const listings = new Map<string, unknown[]>();
  return async (request) => {
    const url = new URL(request.url);
    if (url.pathname.split('/').length > 3) return storage(request);
    const from = Number(url.searchParams.get('cursor') ?? 0);
    const listing = `${url.pathname} ${url.searchParams.get('prefix')}`;
    if (from === 0) listings.set(listing, (await (await storage(request)).json()).blobs);
    const all = listings.get(listing) ?? [];
    const next = from + KEYS_PER_PAGE;
    return Response.json({
      blobs: all.slice(from, next),
      next_cursor: next < all.length ? String(next) : undefined,
    });
  };
}
