// Plays staff and shoppers against a model of the real shelf, from which units also go missing unnoticed.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../../src/domain/money.ts';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
import { shelfOf } from '../../support/shelves.ts';
import { succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';

const CAP = 4;
const pick = fc.nat(5);
const step = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ kind: fc.constantFrom('buy', 'buy', 'stall'), n: fc.integer({ min: 1, max: 2 }) }),
  },
  {
    weight: 4,
    arbitrary: fc.record({
      kind: fc.constantFrom('ship', 'ship', 'cancel', 'writeOffOrder', 'refundAll', 'return'),
      n: pick,
    }),
  },
  {
    weight: 5,
    arbitrary: fc.record({
      kind: fc.constantFrom('count', 'download', 'upload', 'deliver', 'lose', 'endPreOrder'),
      n: fc.integer({ min: 1, max: 3 }),
    }),
  },
);

async function play(isPreOrder, steps) {
  const coat = {
    finalSale: false,
    variants: [{ sku: 'COAT', stock: CAP }],
    ...(isPreOrder && { shipsOn: '2026-03-10' }),
  };
  const t = await openTestShop({ products: fixtureProducts({ coat }) });
  await t.runHousekeeping();
  const coats = shelfOf(t, IDS.coat, 'COAT');
  const real = {
    units: isPreOrder ? 0 : CAP,
    capLeft: CAP,
    isPreOrder,
    isKnown: true,
    losses: 0,
    sheet: null,
  };
  const [open, shipped] = [[], []];
  const owed = () => sum(open.map(({ units }) => units));
  const take = (list, n) => list.splice(n % Math.max(1, list.length), 1)[0];

  async function giveUp(n, act) {
    const order = take(open, n);
    if (order) succeeded(await act(order));
    return order?.units ?? 0;
  }
  const actions = {
    async buy(units) {
      if ((await coats.forSale()) < units) return;
      open.push({ units, ...(await placeOrder(t, IDS.coat, { quantity: units })) });
      real.capLeft -= units;
    },
    async stall(units) {
      if (real.isPreOrder || real.units < units) return;
      const sale = {
        id: `stall-sale-${t.calls.length}`,
        pay: 'in_person',
        lines: [{ sku: 'COAT', quantity: units }],
      };
      if ((await t.staff().post('/api/admin/orders', sale)).status === 200) real.units -= units;
    },
    async ship(n) {
      if (!(open[n % open.length]?.units <= real.units)) return;
      const order = take(open, n);
      succeeded(await order.post('ship', SHIPMENT));
      real.units -= order.units;
      shipped.push(order);
    },
    cancel: async (n) => (real.capLeft += await giveUp(n, ({ post }) => post('cancel', { restock: true }))),
    refundAll: async (n) =>
      (real.capLeft += await giveUp(n, async ({ post, read }) =>
        post('refunds', { id: 'all-of-it', amount: (await read()).totals.total }),
      )),
    // With no restock, the units that the order had in the building are thrown away.
    async writeOffOrder(n) {
      const lacking = Math.max(0, owed() - (await coats.onHand()));
      const units = await giveUp(n, ({ post }) => post('cancel', { restock: false }));
      real.units = Math.max(0, real.units - Math.max(0, units - lacking));
    },
    async return(n) {
      const order = take(shipped, n);
      if (!order) return;
      await order.post('returns', {
        id: 'return-one',
        reason: 'No.',
        items: [{ line: 0, quantity: order.units }],
      });
      succeeded(await order.moveReturn('received', { sellable: [order.units] }));
      real.units += order.units;
    },
    async count() {
      await coats.count(real.units);
      real.isKnown = true;
    },
    async download() {
      const file = await t.staff().get('/api/admin/inventory.csv?basis=onHand');
      real.sheet = { file: file.replace(/(?<="Coat",,,)"\d+"/, `"${real.units}"`), losses: real.losses };
    },
    async upload() {
      if (!real.sheet) return;
      const { basis, changes } = await coats.preview(real.sheet.file);
      if (changes.length === 0) return;
      succeeded(await t.staff().post('/api/admin/inventory/changes', { basis, changes }));
      real.isKnown = real.sheet.losses === real.losses;
    },
    async deliver(units) {
      await coats.deliver(units);
      real.units += units;
    },
    lose(units) {
      Object.assign(real, {
        units: Math.max(0, real.units - units),
        isKnown: false,
        losses: real.losses + 1,
      });
    },
    endPreOrder(n) {
      if (n > 1) return;
      t.wait(10 * 24 * 60);
      real.isPreOrder = false;
    },
  };

  for (const { kind, n } of [...steps, { kind: 'count' }]) {
    await actions[kind](n);
    if (real.isPreOrder) expect(await coats.forSale()).toBe(real.capLeft);
    if (!real.isKnown) continue;
    expect(await coats.onHand()).toBe(real.units);
    if (!real.isPreOrder) expect(await coats.forSale()).toBe(Math.max(0, real.units - owed()));
    let left = real.units;
    const lacking = await Promise.all(
      open.map(async ({ read }) => sum((await read()).missing.map(({ quantity }) => quantity))),
    );
    expect(lacking).toEqual(open.map(({ units }) => Math.min(units, Math.max(0, -(left -= units)))));
  }
}

test("after an honest count, only what is there or within a pre-order's cap is for sale, and the oldest orders have it", async () => {
  const { MODEL_SEED = 1, MODEL_RUNS = 14 } = process.env;
  await fc.assert(fc.asyncProperty(fc.boolean(), fc.array(step, { minLength: 14, maxLength: 20 }), play), {
    seed: Number(MODEL_SEED),
    numRuns: Number(MODEL_RUNS),
  });
});
