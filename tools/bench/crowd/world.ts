import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { content } from '../../../src/catalogue/content-folder.ts';
import type { Product } from '../../../src/domain/catalogue/product.ts';
import { parseSettings } from '../../../src/domain/settings.schema.ts';
import { api } from '../../../src/server/api/app.ts';
import { mailDrops } from '../../../src/server/drops/mail.ts';
import { backgroundPath } from '../../../src/server/platform/site.ts';
import { openShop, type Shop } from '../../../src/server/shop.ts';
import { documents } from '../../../src/server/storage/documents.ts';
import { REQUEST_TIMING } from '../../../src/server/storage/storage-fetch.ts';
import shopFile from '../../../tests/fixtures/content/shop.json' with { type: 'json' };
import { blobsContext } from '../../sandbox/blobs.ts';
import { trackDeferred } from '../../sandbox/deferred.ts';
import { faultsSchema } from '../../sandbox/faults.ts';
import { memoryBlobs } from '../../sandbox/memory-blobs.ts';
import { contextFor } from '../../sandbox/site/functions.ts';
import { SANDBOX_KEYS } from '../../sandbox/stand-ins.ts';
import { openAccount } from '../../sandbox/stripe/account.ts';
import { stripeApi } from '../../sandbox/stripe/api.ts';
import { webhooksTo } from '../../sandbox/stripe/webhooks.ts';
import { STAFF_PASSWORD } from '../catalogue.ts';
import { SHOP_URL, type Rig } from '../rig.ts';
import { storageDurations, stripeRateLimits } from './slow-services.ts';

const STRIPE_MS = 200;
const MAIL_MS = 300;
const BLOBS_URL = 'http://blobs.test';

/**
 * A simulated shop: the real routes and SDKs in one process, with fakes of storage, Stripe and mail that add
 * latency but use almost no CPU.
 */
export interface World extends Pick<Rig, 'send' | 'stripe'>, Disposable {
  shop(waitUntil?: (work: Promise<unknown>) => void): Shop;
  stockWrites: number;
  storageCalls: number;
  /** If set, called with a copy of the response to each storage read. */
  onRead?: (answer: Response) => Promise<void>;
  /** The calls to the API, and how long their functions ran in all, deferred work included. */
  usage: { requests: number; runningMs: number };
  /** The time of each call to Stripe, including calls that were rejected by its rate limit. */
  stripeCalls: number[];
  mails: { to: string; subject: string; at: number }[];
  settled(): Promise<void>;
}

export function openWorld(products: readonly Product[], seed = 1): World {
  const dataDir = mkdtempSync(join(tmpdir(), 'shop-crowd-'));
  process.env.NETLIFY_BLOBS_CONTEXT = blobsContext(BLOBS_URL, 'token');
  const deferred = trackDeferred();

  async function send(request: Request): Promise<Response> {
    const start = Date.now();
    const own = trackDeferred();
    const response = await api.fetch(request, {
      shop: world.shop(own.add),
      address: contextFor(request, own.add).ip,
    });
    world.usage.requests++;
    deferred.add(own.drained().then(() => (world.usage.runningMs += Date.now() - start)));
    return response;
  }

  const stripe = openAccount(
    dataDir,
    webhooksTo(`${SHOP_URL}/api/stripe/webhook`, send, SANDBOX_KEYS.STRIPE_WEBHOOK_SECRET),
  );
  const faults = faultsSchema.parse({});
  const stripeServer = stripeApi(stripe, SANDBOX_KEYS.STRIPE_SECRET_KEY, faults);
  // Storage is in memory: Netlify's local Blobs server uses the disk, which a virtual clock cannot wait for.
  const storage = memoryBlobs('token');
  const nextStorageMs = storageDurations(seed);
  const stripeAccepts = stripeRateLimits();

  async function callStripe(request: Request): Promise<Response> {
    world.stripeCalls.push(Date.now());
    if (!stripeAccepts(request))
      return Response.json({ error: { type: 'invalid_request_error', code: 'rate_limit' } }, { status: 429 });
    return stripeServer.fetch(request);
  }

  async function reach(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
    const request = new Request(url, init);
    if (request.url === SHOP_URL + backgroundPath('drop-mail')) deferred.add(mailDrops(world.shop()));
    if (request.url.startsWith(SHOP_URL)) return Response.json({ changes: 0, builtAt: 0 });
    const isStorage = request.url.startsWith(BLOBS_URL);
    if (request.method === 'PUT' && request.url.endsWith(`/${documents.stock.key}`)) world.stockWrites++;
    if (isStorage) world.storageCalls++;
    const eachWay = (isStorage ? nextStorageMs() : STRIPE_MS) / 2;
    await sleep(eachWay);
    const response = await (isStorage ? storage : callStripe)(request);
    if (isStorage && request.method === 'GET') await world.onRead?.(response.clone());
    return sleep(eachWay, response);
  }

  const settings = parseSettings(shopFile);
  const env = {
    ...SANDBOX_KEYS,
    STRIPE_API_URL: 'http://stripe.test',
    SMTP_URL: 'smtp://localhost',
    ADMIN_PASSWORD: STAFF_PASSWORD,
    URL: SHOP_URL,
  };
  const world: World = {
    send,
    stripe,
    stockWrites: 0,
    storageCalls: 0,
    usage: { requests: 0, runningMs: 0 },
    stripeCalls: [],
    mails: [],
    settled: deferred.drained,
    shop: (waitUntil = deferred.add) => ({
      ...openShop({
        content,
        settings,
        products,
        env,
        deployContext: 'dev',
        waitUntil,
        fetch: reach,
        storageTiming: REQUEST_TIMING,
        now: () => Date.now(),
        sleep,
      }),
      async sendMail(_id, { to, subject }) {
        await sleep(MAIL_MS);
        world.mails.push({ to, subject, at: Date.now() });
      },
    }),
    [Symbol.dispose]: () => rmSync(dataDir, { recursive: true, force: true }),
  };
  return world;
}
