import { setTimeout as sleep } from 'node:timers/promises';
import { hc } from 'hono/client';
import { loadProducts } from '../../../src/catalogue/load.ts';
import { jsonOrThrow } from '../../../src/client/api.ts';
import { MINUTE } from '../../../src/domain/dates.ts';
import { tally } from '../../../src/domain/lists.ts';
import { countsOf } from '../../../src/domain/orders/list/order-index.ts';
import type { Api } from '../../../src/server/api/app.ts';
import { readSummaries } from '../../../src/server/orders/order-index.ts';
import { idFor } from '../../../src/server/platform/ids.ts';
import { createEssentialDocuments } from '../../../src/server/recovery/essential-documents.ts';
import { readStock } from '../../../src/server/stock/stock.ts';
import { cookieFetch } from '../../sandbox/cookie-fetch.ts';
import { broken, seconds, type Result } from '../benchmark.ts';
import { STAFF_PASSWORD } from '../catalogue.ts';
import { SHOP_URL } from '../rig.ts';
import { tryToBuy, type Wait } from '../shopper.ts';
import { announcing } from './drop-mail.ts';
import { onVirtualClock } from './virtual-clock.ts';
import { openWorld, type World } from './world.ts';

const SIZES = ['S', 'M', 'L', 'XL', '2XL'];
const UNITS = 300;
const RUSH_MS = 10_000;
const OTHER = { productId: 2, sku: 'CAP' };
const CODE = 'DROP10';
const CROWDS = [
  { shoppers: 5000, firstServed: 260, checkoutMs: 4000, storageCalls: 60_000 },
  { shoppers: 20_000, firstServed: 240, checkoutMs: 6000, storageCalls: 200_000 },
] as const;
const SEED = Number(process.env.BENCH_SEED ?? 1);
const START = Date.parse('2026-03-02T18:00:00Z');

const goods = { category: 'Goods', price: '40.00' };
const variants = SIZES.map((size) => ({ sku: `DROP-${size}`, size, stock: UNITS / SIZES.length }));
const products = loadProducts(
  {
    format: 1,
    products: [
      { ...goods, id: 1, handle: 'drop', name: 'Drop', limitPerCustomer: 1, variants },
      {
        ...goods,
        id: OTHER.productId,
        handle: 'cap',
        name: 'Cap',
        variants: [{ sku: OTHER.sku, stock: 500 }],
      },
    ],
  },
  {},
);

/**
 * Simulates a product drop (a launch of limited stock) on a virtual clock, so that only the latency of
 * storage and Stripe is measured.
 */
export async function* crowd(): AsyncIterable<Result> {
  const [usual, huge] = CROWDS;
  using world = openWorld(products, SEED);
  yield* await onVirtualClock(START, async () => [await rush(world, usual), await secondChance(world)]);
  using packed = openWorld(products, SEED);
  yield await onVirtualClock(START, () => rush(packed, huge));
  using quiet = openWorld(products);
  yield await onVirtualClock(START, () => announcing(quiet, 1, OTHER.productId));
}

interface Visit {
  outcome: string;
  /** How long each call took, in milliseconds. */
  waits: Record<Wait, number[]>;
}

/**
 * Simulates shopper `n`, who chooses a size, and within 20 s either leaves or enters a code and pays. The
 * choices come from a hash of `n`, so every run is the same.
 */
async function visit(world: World, n: number, { productId = 1, leaves = 0.3 } = {}): Promise<Visit> {
  const [size = 0, leaving = 0, typing = 0] = Buffer.from(idFor(`shopper ${n}`), 'hex');
  const waits: Visit['waits'] = { checkout: [], pay: [], confirm: [] };
  const outcome = await tryToBuy(world, n, {
    item: productId === 1 ? { productId, size: SIZES[size % SIZES.length] } : { productId },
    onWait: (step, ms) => waits[step].push(ms),
    code: CODE,
    arrival: 'utm_source=instagram&utm_campaign=drop',
    goesOn: () => sleep((typing / 256) * 20_000, leaving >= leaves * 256),
  });
  return { outcome, waits };
}

function arriving<T>(count: number, overMs: number, act: (index: number) => Promise<T>): Promise<T[]> {
  return Promise.all(
    Array.from({ length: count }, (_, index) => sleep((index * overMs) / count).then(() => act(index))),
  );
}

const gotHold = ({ outcome }: Visit): boolean => ['ordered', 'left'].includes(outcome);
const outcomesOf = (visits: Visit[]): string =>
  [...tally(visits.map(({ outcome }) => [outcome, 1]))]
    .map(([outcome, count]) => `${count} ${outcome}`)
    .join(', ');

/**
 * The time, in milliseconds, within which the fraction `share` of the visits' calls of kind `call` were answered.
 */
function waitOf(visits: Visit[], call: Wait, share = 1): number {
  const times = visits.flatMap(({ waits }) => waits[call]).sort((a, b) => a - b);
  return times[Math.ceil(share * times.length) - 1] ?? 0;
}

function staffOf(world: World, n: number): ReturnType<typeof hc<Api>>['api']['admin'] {
  const headers = { Authorization: `Bearer ${STAFF_PASSWORD}` };
  return hc<Api>(SHOP_URL, { fetch: cookieFetch(world.send, `192.0.2.${n}`), headers }).api.admin;
}

async function rush(world: World, aim: (typeof CROWDS)[number]): Promise<Result> {
  await createEssentialDocuments(world.shop());
  const code = { code: CODE, gives: { kind: 'percent', percent: 10 }, oncePerCustomer: true } as const;
  await jsonOrThrow(staffOf(world, 0).codes.$post({ json: code }));
  const [visits, others, saves] = await Promise.all([
    arriving(aim.shoppers, RUSH_MS, (n) => visit(world, n)),
    arriving(20, RUSH_MS, (n) => visit(world, 30_000 + n, { productId: OTHER.productId, leaves: 0 })),
    arriving(11, RUSH_MS, (n) => saveStock(world, n)),
  ]);
  await world.settled();

  const { storageCalls, usage } = world;
  const firstServed = visits.slice(0, UNITS).filter(gotHold).length;
  const checkoutMs = waitOf(visits, 'checkout', 0.99);
  const refusedSaves = saves.filter((isSaved) => !isSaved).length;
  const orders = [...visits, ...others].filter(({ outcome }) => outcome === 'ordered').length;
  const listed = countsOf(await readSummaries(world.shop()), '').all;
  const spreadOf = (group: Visit[], call: Wait): string =>
    `99% within ${seconds(waitOf(group, call, 0.99))}, slowest ${seconds(waitOf(group, call))}`;
  return {
    title: `Crowd: ${aim.shoppers} shoppers in ${seconds(RUSH_MS)} for ${UNITS} units`,
    figures: {
      [`of the first ${UNITS} to arrive, got a hold`]: firstServed,
      'answer at checkout': spreadOf(visits, 'checkout'),
      'slowest for a buyer of another product': seconds(waitOf(others, 'checkout')),
      'answer to Pay': spreadOf([...visits, ...others], 'pay'),
      'wait after paying': spreadOf([...visits, ...others], 'confirm'),
      'storage calls': storageCalls,
      'API calls, and the time that their functions ran': `${usage.requests}, ${seconds(usage.runningMs)}`,
      'staff stock saves refused': `${refusedSaves} of ${saves.length}`,
      'stock writes tried': world.stockWrites,
      "orders in staff's list before any housekeeping": `${listed} of ${orders}`,
      outcomes: outcomesOf(visits),
    },
    faults: broken({
      [`at least ${aim.firstServed} of the first must get a hold`]: firstServed >= aim.firstServed,
      'every unit must be held once': visits.filter(gotHold).length === UNITS,
      [`99% must be answered at checkout within ${seconds(aim.checkoutMs)}`]: checkoutMs <= aim.checkoutMs,
      [`there must be at most ${aim.storageCalls} storage calls`]: storageCalls <= aim.storageCalls,
      'every buyer of another product must get it': others.every(gotHold),
      'no save may be refused': refusedSaves === 0,
    }),
  };
}

/**
 * Simulates the `n`th stock edit by staff, from its own IP address and without retrying. It sets the cap
 * product's count if `n` is even, and otherwise records a delivery. Returns whether the edit was saved.
 */
async function saveStock(world: World, n: number): Promise<boolean> {
  const admin = staffOf(world, n);
  const response = await (n % 2 === 0
    ? admin.products[':id'].inventory.$patch({
        param: { id: String(OTHER.productId) },
        json: { inventory: { 'One Size': 400 + n } },
      })
    : admin.inventory.adjustments.$post({ json: { changes: [{ sku: OTHER.sku, by: 5 }] } }));
  return response.ok;
}

/**
 * Simulates a second rush of shoppers. It comes after the stock holds of those who left checkout have expired, and
 * before the scheduled clean-up (housekeeping) has released them.
 */
async function secondChance(world: World): Promise<Result> {
  await sleep(10 * MINUTE);
  const lapsed = (await readStock(world.shop())).holds.length;
  world.stripeCalls = [];
  const visits = await arriving(1000, 2000, (n) => visit(world, 40_000 + n, { leaves: 1 }));
  await world.settled();
  const calls = world.stripeCalls;
  const peak = Math.max(
    0,
    ...calls.map((at) => calls.filter((other) => other >= at && other < at + 1000).length),
  );
  return {
    title: `Crowd: ${lapsed} holds lapse, and 1,000 shoppers try for them in 2 s`,
    figures: {
      'calls to Stripe': `${calls.length}, up to ${peak} a second`,
      'slowest answer at checkout': seconds(waitOf(visits, 'checkout')),
      outcomes: outcomesOf(visits),
    },
    faults: broken({
      'there must be under 400 calls to Stripe': calls.length < 400,
      'every lapsed unit must be held again': visits.filter(gotHold).length === lapsed,
      'nobody may be refused but for stock': visits.every(
        (each) => gotHold(each) || each.outcome.startsWith('in_other_bags'),
      ),
    }),
  };
}
