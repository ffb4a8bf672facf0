// The model again, from where the other leaves off: two members of staff and a shopper work on the same paid orders.
import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sum } from '../../../src/domain/money.ts';
import { isOpenReturn, unitsOfLine } from '../../../src/domain/orders/units.ts';
import { unitCount } from '../../../src/domain/pricing/pricing.ts';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { skipPauses } from '../../support/pauses.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
import { retryOn503 } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';
import { playTroubled, RUNS } from './play.ts';
import { trouble } from './scenario.ts';

skipPauses();

const OPENING_STOCK = { M: 8, L: 2 };
const SKUS = Object.keys(OPENING_STOCK);
const ORDERED = 3;

/** Each is given an order as it was just seen, a few of its units, and an id. Any may be refused. */
const STEPS = {
  ship: ({ staff, path, lines, id }) => staff.post(`${path}/ship`, { id, lines, trackingNumber: id }),
  upload: ({ staff, order, id }) =>
    staff.post('/api/admin/shipments', { shipments: [{ number: order.number, trackingNumber: id }] }),
  cancel: ({ staff, path }) => staff.post(`${path}/cancel`, { restock: true }),
  refund: ({ staff, path, lines, id }) =>
    staff.post(`${path}/refunds`, { id, lines, withFee: true, restock: true }),
  goodwill: ({ staff, path, id }) => staff.post(`${path}/refunds`, { id, amount: 100 }),
  exchange: ({ staff, path, lines, sku, id }) => staff.post(`${path}/exchanges`, { id, ...lines[0], sku }),
  askForRefund: ({ staff, order, lines, id }) =>
    staff.post(`/api/orders/${order.serial}-${order.token}/returns`, { id, reason: '?', items: lines }),
  startExchange: ({ staff, path, lines, sku, id }) =>
    staff.post(`${path}/returns`, { id, reason: '?', items: [{ ...lines[0], sku }] }),
  advanceReturn({ staff, path, order }) {
    const { id = 'none', status, items = [] } = order.returns.find(isOpenReturn) ?? {};
    const refund = items.some(({ to }) => !to) ? { withFee: true, withShipping: false } : undefined;
    const step =
      status === 'approved'
        ? { status: 'received', sellable: items.map(({ quantity }) => quantity), refund }
        : { status: 'approved' };
    return staff.call('PATCH', `${path}/returns/${id}`, step);
  },
  decline: ({ staff, path, order }) =>
    staff.call('PATCH', `${path}/returns/${order.returns.at(-1)?.id ?? 'none'}`, { status: 'declined' }),
  sellAtStall: ({ staff, sku, id }) =>
    staff.post('/api/admin/orders', { id, pay: 'in_person', lines: [{ sku, quantity: 1 }] }),
};

const task = fc.record({
  // A return takes three steps, so it needs more than its share of turns.
  step: fc.constantFrom(
    ...Object.keys(STEPS),
    'ship',
    'askForRefund',
    'startExchange',
    ...Array(5).fill('advanceReturn'),
  ),
  line: fc.noBias(fc.nat(3)),
  quantity: fc.constantFrom(1, 1, 2),
  isPressedTwice: fc.boolean(),
});
const tasks = fc.array(fc.noBias(task), { minLength: 5, maxLength: 7 });
const scenarios = fc.record({
  shippedAtFirst: fc.constantFrom(0, 1, 2, 2, 3),
  staff: fc.tuple(tasks, tasks),
  troubles: fc.array(trouble, { maxLength: 3 }),
});

async function work(t, name, ownTasks, made) {
  const staff = t.staff();
  const path = '/api/admin/orders/100001';
  for (const [index, { step, line, quantity, isPressedTwice }] of ownTasks.entries()) {
    const { body: order } = await retryOn503(() => staff.call('GET', path));
    const lines = [{ line: line % order.lines.length, quantity }];
    const sku = SKUS.find((each) => each !== order.lines[lines[0].line].sku);
    const press = () =>
      retryOn503(() => STEPS[step]({ staff, path, order, lines, sku, id: `staff-${name}-${index}` }));
    const answers = await Promise.all(isPressedTwice ? [press(), press()] : [press()]);
    if (answers.some(({ status }) => status === 200)) made.push(step);
  }
}

async function expectNothingTwice(t, made) {
  const orders = await t.orders();
  const [order, ...atStall] = orders.toSorted((a, b) => a.serial - b.serial);
  const unitsIn = (lists, sku?) => unitCount(lists.flat().filter((each) => !sku || each.sku === sku));
  const shippedBy = (some, sku?) =>
    unitsIn(
      some.flatMap(({ shipments }) => shipments.map(({ lines }) => lines)),
      sku,
    );
  const refunds = order.refunds.filter(({ status }) => status !== 'failed');
  const receivedItems = order.returns
    .filter(({ status }) => status === 'received')
    .flatMap(({ items }) => items);
  const replaced = order.returns
    .filter(({ status }) => ['approved', 'received'].includes(status))
    .flatMap(({ items }) => items.filter(({ to }) => to));

  expect(atStall, 'one order for each sale at the stall').toHaveLength(
    made.filter((step) => step === 'sellAtStall').length,
  );
  expect(shippedBy([order]), 'shipped').toBeLessThanOrEqual(ORDERED + unitCount(replaced));
  for (const [line, { quantity }] of order.lines.entries())
    expect(
      unitsOfLine(
        refunds.flatMap(({ lines }) => lines),
        line,
      ),
      'refunded',
    ).toBeLessThanOrEqual(quantity);
  const [{ amount, refunded }] = (await t.state()).payments;
  expect(refunded, "Stripe's refunds").toBe(sum(refunds.map((refund) => refund.amount)));
  expect(refunded).toBeLessThanOrEqual(amount);

  // All that comes back here is put back on sale, so each unit is for sale, to ship, or with a shopper.
  for (const sku of SKUS) {
    const ofSku = (shares) => unitCount(shares.filter(({ line }) => order.lines[line].sku === sku));
    const direct = refunds.filter(({ id }) => id.startsWith('staff'));
    const takenBack = sum(direct.map(({ lines, unshipped }) => ofSku(lines) - ofSku(unshipped)));
    const cameBack = takenBack + unitCount(receivedItems.filter(({ from }) => from.sku === sku));
    const { shelf, toShip } = await t.onHand(sku);
    expect(shelf + toShip + shippedBy(orders, sku) - cameBack, `every ${sku}`).toBe(OPENING_STOCK[sku]);
    expect(shippedBy(orders, sku), `${sku} that came back`).toBeGreaterThanOrEqual(cameBack);
  }
  expect(await t.stored('jobs/soon/order'), 'work left undone').toEqual({});
  expect(t.logs().filter((line) => JSON.parse(line).status === 500)).toEqual([]);
}

test('however shipments, returns, cancels, staff orders and faults interleave, no unit is shipped, refunded or restocked twice', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const everMade = new Set();

  const property = fc.asyncProperty(
    scenarios,
    fc.scheduler(),
    async ({ shippedAtFirst, staff, troubles }, scheduler) => {
      const variants = SKUS.map((size) => ({ sku: size, size, stock: OPENING_STOCK[size] }));
      const t = await openTestShop({
        products: fixtureProducts({ hoodie: { variants } }),
        env: { SMTP_URL: '' },
      });
      const order = await placeOrder(t, IDS.hoodie, { size: 'M', quantity: ORDERED });
      if (shippedAtFirst)
        await order.post('ship', { ...SHIPMENT, lines: [{ line: 0, quantity: shippedAtFirst }] });
      const made = [];
      await playTroubled(t, { scheduler, troubles }, () =>
        staff.map((own, name) => work(t, name, own, made)),
      );
      await expectNothingTwice(t, made);
      for (const step of made) everMade.add(step);
    },
  );

  await fc.assert(property, { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 2) });
  expect([...everMade].sort(), 'each step was really made').toEqual(Object.keys(STEPS).sort());
});
