import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Product } from '../../../src/domain/catalogue/product.ts';
import { parseSettings } from '../../../src/domain/settings.schema.ts';
import { api } from '../../../src/server/api/app.ts';
import { openShop, type Shop } from '../../../src/server/shop.ts';
import { documents } from '../../../src/server/storage/documents.ts';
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

const STORAGE_MS = 80;
const STRIPE_MS = 200;
const MAIL_MS = 300;
const BLOBS_URL = 'http://blobs.test';

/**
 * A simulated shop: the real routes and SDKs in one process, with fakes of storage, Stripe and mail that add
 * latency but use almost no CPU.
 */
export interface World extends Pick<Rig, 'send' | 'stripe'>, Disposable {
  shop(): Shop;
  stockWrites: number;
  /** The most calls a second that the fake Stripe accepts. */
  stripeLimit: number;
  /** When each call reached Stripe, those that it turned away included. */
  stripeCalls: number[];
  mails: { to: string; subject: string; at: number }[];
  settled(): Promise<void>;
}

export function openWorld(products: readonly Product[]): World {
  const dataDir = mkdtempSync(join(tmpdir(), 'shop-crowd-'));
  process.env.NETLIFY_BLOBS_CONTEXT = blobsContext(BLOBS_URL, 'token');
  const deferred = trackDeferred();
  const send = async (request: Request): Promise<Response> =>
    api.fetch(request, { shop: world.shop(), address: contextFor(request, deferred.add).ip });
  const stripe = openAccount(
    dataDir,
    webhooksTo(`${SHOP_URL}/api/stripe/webhook`, send, SANDBOX_KEYS.STRIPE_WEBHOOK_SECRET),
  );
  const faults = faultsSchema.parse({});
  const stripeServer = stripeApi(stripe, SANDBOX_KEYS.STRIPE_SECRET_KEY, faults);
  // Storage is in memory: Netlify's local Blobs server uses the disk, which a virtual clock cannot wait for.
  const storage = memoryBlobs('token');
  let taken: number[] = [];

  async function callStripe(request: Request): Promise<Response> {
    world.stripeCalls.push(Date.now());
    taken = taken.filter((at) => at > Date.now() - 1000);
    if (taken.length >= world.stripeLimit)
      return Response.json({ error: { type: 'invalid_request_error', code: 'rate_limit' } }, { status: 429 });
    taken.push(Date.now());
    return stripeServer.fetch(request);
  }

  async function reach(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
    const request = new Request(url, init);
    if (request.url.startsWith(SHOP_URL)) return Response.json({ changes: 0, builtAt: 0 });
    const isStorage = request.url.startsWith(BLOBS_URL);
    if (request.method === 'PUT' && request.url.endsWith(`/${documents.stock.key}`)) world.stockWrites++;
    const eachWay = (isStorage ? STORAGE_MS : STRIPE_MS) / 2;
    await sleep(eachWay);
    const response = await (isStorage ? storage : callStripe)(request);
    return sleep(eachWay, response);
  }

  const settings = parseSettings(shopFile);
  const env = {
    ...SANDBOX_KEYS,
    STRIPE_API_URL: 'http://stripe.test',
    SMTP_URL: 'smtp://mail.test',
    ADMIN_PASSWORD: STAFF_PASSWORD,
    URL: SHOP_URL,
  };
  const world: World = {
    send,
    stripe,
    stockWrites: 0,
    stripeLimit: Infinity,
    stripeCalls: [],
    mails: [],
    settled: deferred.drained,
    shop: () => ({
      ...openShop({
        settings,
        products,
        env,
        deployContext: 'dev',
        waitUntil: deferred.add,
        fetch: reach,
        now: () => Date.now(),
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
