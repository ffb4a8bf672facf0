import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { onTestFinished, vi } from 'vitest';
import { content } from '../../src/catalogue/content-folder.ts';
import { settings } from '../../src/catalogue/settings.ts';
import { api } from '../../src/server/api/app.ts';
import { runPictureJobs } from '../../src/server/pictures/run-picture-jobs.ts';
import { mailDrops } from '../../src/server/drops/mail.ts';
import { runHousekeeping } from '../../src/server/housekeeping/housekeeping.ts';
import { findPendingJobs } from '../../src/server/jobs/find-jobs.ts';
import { backgroundPath } from '../../src/server/platform/site.ts';
import { updateHealth } from '../../src/server/storage/health-record.ts';
import { runRecoveryJobs } from '../../src/server/recovery/jobs.ts';
import { blobsOf, openShop } from '../../src/server/shop.ts';
import { atomicBlobs, blobsContext } from '../../tools/sandbox/blobs.ts';
import { controls } from '../../tools/sandbox/controls.ts';
import { trackDeferred } from '../../tools/sandbox/deferred.ts';
import { withStorageFaults } from '../../tools/sandbox/faults.ts';
import { memoryBlobs } from '../../tools/sandbox/memory-blobs.ts';
import { contextFor } from '../../tools/sandbox/site/functions.ts';
import { startStandIns } from '../../tools/sandbox/stand-ins.ts';
import { ADMIN_PASSWORD } from './customer.ts';
import { fixtureProducts } from './fixture-catalogue.ts';
import { seededRandom } from './seeded.ts';
import { newShopper } from './shopper.ts';

export const ORIGIN = 'http://shop.test';
const STAND_IN_WEB_URL = 'http://localhost/__sandbox/web';
const BLOBS = 'http://blobs.test';
// The two addresses differ, so that a read which is not strong goes nowhere.
const context = { ...JSON.parse(atob(blobsContext(BLOBS, 'token'))), edgeURL: 'http://stale.test' };
const useTestStorage = () => (process.env.NETLIFY_BLOBS_CONTEXT = btoa(JSON.stringify(context)));
useTestStorage();

/** Marks the night's backup and reconciliation as done, without doing them. */
async function skipNight(shop) {
  for (const job of await findPendingJobs(shop, 'recovery'))
    if (['nightly', 'reconcile'].includes(job.subject)) await shop.store.delete(job.key);
  await updateHealth(shop, () => ({ backupDueSince: null, reconciliationDueSince: null }));
}

export function dataIn(text) {
  const { data, packed } = JSON.parse(text);
  return packed ? JSON.parse(brotliDecompressSync(Buffer.from(packed, 'base64'))) : data;
}

/**
 * The real API and SDKs with the sandbox around them, on a clock that only the test moves. Storage is in memory and
 * Stripe is called directly, unless `onLocalServers` asks for Netlify's own Blobs server and for Stripe over HTTP.
 */
export async function openTestShop({ env = {}, seed = 1, onLocalServers = false, ...overrides } = {}) {
  // An earlier test file in this process may have pointed the SDK elsewhere.
  useTestStorage();
  const dataDir = mkdtempSync(join(tmpdir(), 'shop-'));
  const deferred = trackDeferred();
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);

  const callApi = (request) =>
    api.fetch(request, { shop: t.shop(), address: contextFor(request, deferred.add).ip });
  const standIns = await startStandIns({ dataDir, shopUrl: ORIGIN, callShop: callApi });
  const blobs = onLocalServers ? atomicBlobs(dataDir, 'token') : memoryBlobs('token');
  const storage = withStorageFaults(blobs, standIns.faults, seededRandom(seed));
  const sandbox = controls({
    standIns,
    builds: () => [],
    runHousekeeping: () => runHousekeeping(t.shop()),
    settled: deferred.settled,
  });
  const send = (request) => (request.url.includes('/__sandbox') ? sandbox.fetch(request) : callApi(request));

  function reach(request) {
    const { origin, hostname } = new URL(request.url);
    if (origin === BLOBS) return storage(request);
    if (request.url === ORIGIN + backgroundPath('recovery')) return startRecoveryFunction();
    if (request.url === ORIGIN + backgroundPath('drop-mail')) {
      deferred.add(mailDrops(t.shop()));
      return new Response(null, { status: 202 });
    }
    if (request.url === ORIGIN + backgroundPath('pictures')) {
      if (!t.isPictureFunctionDown) deferred.add(runPictureJobs(t.shop()));
      return new Response(null, { status: 202 });
    }
    if (request.url.startsWith(STAND_IN_WEB_URL)) return sandbox.fetch(request);
    if (origin === ORIGIN) return t.site(request);
    if (origin === standIns.env.stripe.STRIPE_API_URL && !onLocalServers) return standIns.callStripe(request);
    const isStripeAsked = hostname === 'api.stripe.com' && process.env.STRIPE_TEST_MODE_KEY;
    if (hostname !== '127.0.0.1' && !isStripeAsked) throw new Error(`A test may not call ${origin}`);
    return fetch(request);
  }

  function startRecoveryFunction() {
    if (!t.isRecoveryFunctionDown)
      deferred.add((t.hasRecoveryFunction ? runRecoveryJobs : skipNight)(t.shop()));
    return new Response(null, { status: 202 });
  }

  async function variantOf(sku) {
    const variants = (await t.staff().get('/api/admin/inventory')).flatMap((product) => product.variants);
    return variants.find((variant) => variant.sku === sku);
  }

  let calls = 0;
  const t = {
    ...standIns,
    products: fixtureProducts(),
    settings,
    content: { ...content, read: () => ({ ...content.read('tests/fixtures/content'), collections: {} }) },
    now: Date.parse('2026-03-02T18:00:00Z'),
    deployContext: 'dev',
    /** Whether the background function runs when it is started. Most tests have no use for backups. */
    hasRecoveryFunction: false,
    isRecoveryFunctionDown: false,
    isPictureFunctionDown: false,
    // No read is sent twice, which would make the calls depend on the machine's speed.
    storageTiming: { timeoutMs: 3000 },
    ...overrides,
    env: {
      ...standIns.env.stripe,
      ...standIns.env.mail,
      ADMIN_PASSWORD,
      URL: ORIGIN,
      STAND_IN_WEB_URL,
      ...env,
    },
    send,
    relayUrl: standIns.env.mail.SMTP_URL,
    /** Answers for the static site and its build hook. */
    site: () => new Response(null, { status: 404 }),
    /** Every call to storage and Stripe so far. */
    calls: [],
    /** Stands between the shop and each of those calls. */
    intercept: (request, proceed) => proceed(request),

    /** How far the clock of each call, by its number, is from the true time. */
    skewOf: () => 0,

    shop: (call = ++calls) =>
      openShop({
        ...t,
        now: () => t.now + t.skewOf(call),
        sleep: async (ms) => void (t.now += ms),
        waitUntil: deferred.add,
        storageTiming: t.storageTiming,
        async fetch(url, init) {
          const request = new Request(url, init);
          t.calls.push({
            method: request.method,
            url: request.url,
            isStorage: request.url.startsWith(BLOBS),
          });
          return t.intercept(request, reach, call);
        },
      }),
    blobs: () => blobsOf(t.deployContext, (url, init) => reach(new Request(url, init)), t.storageTiming),
    shopper: (headers) => newShopper(ORIGIN, send, headers),
    staff: () => newShopper(ORIGIN, send, { Authorization: `Bearer ${ADMIN_PASSWORD}` }),
    settled: deferred.drained,
    wait: (minutes) => void (t.now += minutes * 60_000),
    runHousekeeping: () => t.shopper().post('/__sandbox/housekeeping'),
    state: () => t.shopper().get('/__sandbox/state'),
    mailTo: async (address) => (
      await deferred.drained(),
      standIns.mail.caught().filter(({ to }) => to === address)
    ),
    logs: () => logged.mock.calls.map(([line]) => line),

    async count(sku) {
      const { shelf, held } = await variantOf(sku);
      return { shelf, held };
    },
    async onHand(sku) {
      const { shelf, toShip } = await variantOf(sku);
      return { shelf, toShip };
    },
    subjectsTo: async (address) => (await t.mailTo(address)).map(({ subject }) => subject.split(':')[0]),
    /** Every stored document, by key. */
    async stored(prefix = '') {
      const blobs = t.blobs();
      const found = await Promise.all(
        (await blobs.list(prefix)).map(async ({ key }) => [key, await blobs.get(key)]),
      );
      return Object.fromEntries(
        found.filter(([, blob]) => blob).map(([key, { text }]) => [key, dataIn(text)]),
      );
    },
    /** Puts any text under a key, as damage or another version of the shop would. */
    async overwrite(key, text) {
      await t.blobs().put(key, text, (await t.blobs().get(key))?.etag ?? null);
    },
    /** Deletes the stock as it might go from a shop that has only just been upgraded, and has not yet marked it. */
    async loseStockUnnoticed() {
      for (const key of ['safe/created/stock', 'stock']) await t.blobs().delete(key);
    },
    orders: async () => Object.values(await t.stored('orders/')),
    async dispose() {
      await standIns.stripe.webhooks.settled();
      await deferred.drained();
      await standIns.close();
      logged.mockRestore();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
  standIns.stripe.now = () => t.now;
  onTestFinished(t.dispose);
  return t;
}
