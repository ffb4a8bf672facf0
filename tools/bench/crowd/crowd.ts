import { setTimeout as sleep } from 'node:timers/promises';
import { hc } from 'hono/client';
import { loadProducts } from '../../../src/catalogue/load.ts';
import { MINUTE } from '../../../src/domain/dates.ts';
import { tally } from '../../../src/domain/lists.ts';
import { countsOf } from '../../../src/domain/orders/list/order-index.ts';
import type { Api } from '../../../src/server/api/app.ts';
import { readSummaries } from '../../../src/server/orders/order-index.ts';
import { idFor } from '../../../src/server/platform/ids.ts';
import { readStock } from '../../../src/server/stock/stock.ts';
import { cookieFetch } from '../../sandbox/cookie-fetch.ts';
import { broken, seconds, type Result } from '../benchmark.ts';
import { STAFF_PASSWORD } from '../catalogue.ts';
import { SHOP_URL } from '../rig.ts';
import { tryToBuy } from '../shopper.ts';
import { announcing } from './drop-mail.ts';
import { onVirtualClock } from './virtual-clock.ts';
import { openWorld, type World } from './world.ts';

const SIZES = ['S', 'M', 'L', 'XL', '2XL'];
const UNITS = 300;
const SHOPPERS = 5000;
const RUSH_MS = 10_000;
const OTHER = { productId: 2, sku: 'CAP' };
const MAX_WAIT_MS = 4000;
/** Stripe's usual limit, in calls a second. */
const STRIPE_LIMIT = 100;
const START = Date.parse('2026-03-02T18:00:00Z');

const goods = { category: 'Goods', price: '40.00' };
const variants = SIZES.map((size) => ({ sku: `DROP-${size}`, size, stock: UNITS / SIZES.length }));
const products = loadProducts(
  {
    format: 1,
    products: [
      { ...goods, id: 1, handle: 'drop', name: 'Drop', variants },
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
 * Simulates a product drop on a virtual clock, so that only the latency of storage and Stripe is measured.
 */
export async function* crowd(): AsyncIterable<Result> {
  using world = openWorld(products);
  yield* await onVirtualClock(START, async () => [await rush(world), await secondChance(world)]);
  using limited = Object.assign(openWorld(products), { stripeLimit: STRIPE_LIMIT });
  yield await onVirtualClock(START, () => rush(limited));
  using quiet = openWorld(products);
  yield await onVirtualClock(START, () => announcing(quiet, 1, OTHER.productId));
}

interface Visit {
  outcome: string;
  checkoutMs: number;
  afterPayingMs: number;
}

/**
 * Simulates shopper `n`, who chooses a size, and then leaves or pays within 20 s. The choices come from a
 * hash of `n`, so every run is the same.
 */
async function visit(world: World, n: number, { productId = 1, leaves = 0.3 } = {}): Promise<Visit> {
  const [size = 0, leaving = 0, typing = 0] = Buffer.from(idFor(`shopper ${n}`), 'hex');
  const times = { checkoutMs: 0, afterPayingMs: 0 };
  const outcome = await tryToBuy(world, n, {
    item: productId === 1 ? { productId, size: SIZES[size % SIZES.length] } : { productId },
    onWait: (step, ms) => (times[step === 'checkout' ? 'checkoutMs' : 'afterPayingMs'] = ms),
    goesOn: () => sleep((typing / 256) * 20_000, leaving >= leaves * 256),
  });
  return { outcome, ...times };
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

async function rush(world: World): Promise<Result> {
  const [visits, others, saves] = await Promise.all([
    arriving(SHOPPERS, RUSH_MS, (n) => visit(world, n)),
    arriving(20, RUSH_MS, (n) => visit(world, 10_000 + n, { productId: OTHER.productId, leaves: 0 })),
    arriving(11, RUSH_MS, (n) => saveStock(world, n)),
  ]);
  await world.settled();

  const slowest = (group: Visit[], wait: 'checkoutMs' | 'afterPayingMs'): number =>
    Math.max(...group.map((each) => each[wait]));
  const waits = {
    'slowest answer at checkout': slowest(visits, 'checkoutMs'),
    'slowest for a buyer of another product': slowest(others, 'checkoutMs'),
    'longest wait after paying': slowest([...visits, ...others], 'afterPayingMs'),
  };
  // Under Stripe's rate limit, creating the payments alone takes three seconds, so waits are not checked.
  const isLimited = world.stripeLimit < Infinity;
  const firstServed = visits.slice(0, UNITS).filter(gotHold).length;
  const refusedSaves = saves.filter((isSaved) => !isSaved).length;
  const orders = [...visits, ...others].filter(({ outcome }) => outcome === 'ordered').length;
  const listed = countsOf(await readSummaries(world.shop()), '').all;
  return {
    title: `Crowd: ${SHOPPERS} shoppers in ${seconds(RUSH_MS)} for ${UNITS} units${isLimited ? `, with Stripe taking ${world.stripeLimit} calls a second` : ''}`,
    figures: {
      [`of the first ${UNITS} to arrive, got a hold`]: firstServed,
      ...Object.fromEntries(Object.entries(waits).map(([label, ms]) => [label, seconds(ms)])),
      'staff stock saves refused': `${refusedSaves} of ${saves.length}`,
      'stock writes tried': world.stockWrites,
      "orders in staff's list before any housekeeping": `${listed} of ${orders}`,
      outcomes: outcomesOf(visits),
    },
    faults: broken({
      'at least 270 of the first must get a hold': firstServed >= 270,
      'every unit must be held once': visits.filter(gotHold).length === UNITS,
      'nobody may wait over 4 s': isLimited || Math.max(...Object.values(waits)) <= MAX_WAIT_MS,
      'every buyer of another product must get it': others.every(gotHold),
      'no save may be refused': refusedSaves === 0,
      'there must be under 2,000 stock writes': world.stockWrites < 2000,
    }),
  };
}

/**
 * Makes staff's stock save number `n`, from its own IP address and without retrying: a count of the cap
 * product if `n` is even, or else a delivery. True if the save succeeded.
 */
async function saveStock(world: World, n: number): Promise<boolean> {
  const { admin } = hc<Api>(SHOP_URL, {
    fetch: cookieFetch(world.send, `192.0.2.${n}`),
    headers: { Authorization: `Bearer ${STAFF_PASSWORD}` },
  }).api;
  const response = await (n % 2 === 0
    ? admin.products[':id'].inventory.$patch({
        param: { id: String(OTHER.productId) },
        json: { inventory: { 'One Size': 400 + n } },
      })
    : admin.inventory.adjustments.$post({ json: { changes: [{ sku: OTHER.sku, by: 5 }] } }));
  return response.ok;
}

/**
 * Simulates a second rush, after the holds of the shoppers who left have expired and before housekeeping
 * runs.
 */
async function secondChance(world: World): Promise<Result> {
  await sleep(10 * MINUTE);
  const lapsed = (await readStock(world.shop())).holds.length;
  Object.assign(world, { stripeCalls: [], stripeLimit: STRIPE_LIMIT });
  const visits = await arriving(1000, 2000, (n) => visit(world, 20_000 + n, { leaves: 1 }));
  await world.settled();
  const calls = world.stripeCalls;
  const peak = Math.max(
    ...calls.map((at) => calls.filter((other) => other >= at && other < at + 1000).length),
  );
  return {
    title: `Crowd: ${lapsed} holds lapse, and 1,000 shoppers try for them in 2 s`,
    figures: {
      'calls to Stripe': `${calls.length}, up to ${peak} a second`,
      'slowest answer at checkout': seconds(Math.max(...visits.map(({ checkoutMs }) => checkoutMs))),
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
