import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { idFor } from '../../../src/server/platform/ids.ts';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { skipPauses } from '../../support/pauses.ts';
import { retryOn503, succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';
import { playTroubled, RUNS } from './play.ts';

// The scheduler alone decides who goes next, so nobody pauses.
skipPauses();

const UNITS = 3;
const DELIVERY = 2;

const crowds = fc.record({
  /** What each does with a hold. */
  shoppers: fc.array(fc.constantFrom('pays', 'pays', 'empties the bag', 'leaves'), {
    minLength: 6,
    maxLength: 8,
  }),
  troubles: fc.array(
    fc.record({
      kind: fc.constantFrom('killed', 'killed', 'lost reply'),
      from: fc.noBias(fc.integer({ min: 60, max: 260 })),
      calls: fc.integer({ min: 1, max: 3 }),
    }),
    { maxLength: 4 },
  ),
  /** In seconds, for one call after another. */
  skews: fc.array(fc.constantFrom(0, 0, 3, -3, 25, -25), { minLength: 1, maxLength: 5 }),
});

async function play({ shoppers, troubles, skews }, scheduler) {
  const t = await openTestShop({
    products: fixtureProducts({ cap: { variants: [{ sku: 'CAP', stock: UNITS }] } }),
    env: { SMTP_URL: '' },
  });
  const crowd = shoppers.map((plan) => ({ plan, shopper: t.shopper() }));
  for (const { shopper } of crowd) await shopper.add(IDS.cap);
  t.skewOf = (call) => skews[call % skews.length] * 1000;
  const seen = { versions: [], refused: [] };

  async function visit({ plan, shopper }) {
    const { status, body: checkout } = await retryOn503(shopper.checkOut);
    if (status === 409) return seen.refused.push(idFor(shopper.cookies.get('shopper')));
    if (plan === 'empties the bag') {
      await retryOn503(() => shopper.call('DELETE', '/api/cart'));
      await retryOn503(shopper.checkOut);
    }
    if (plan !== 'pays') return;
    succeeded(await retryOn503(() => shopper.pressPay(checkout)));
    await shopper.pay(checkout);
    succeeded(await retryOn503(() => shopper.confirm(checkout)));
  }
  const deliver = () =>
    t.staff().post('/api/admin/inventory/adjustments', {
      id: 'one-delivery',
      changes: [{ sku: 'CAP', by: DELIVERY }],
    });

  await playTroubled(t, { scheduler, troubles, onStock: (stock) => seen.versions.push(stock) }, () => [
    ...crowd.map(visit),
    retryOn503(deliver).then(succeeded),
  ]);
  return { t, ...seen };
}

test('a crowd takes turns, with servers killed, replies lost and clocks apart: nothing is oversold, done twice or held in vain', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  let batches = 0;

  const property = fc.asyncProperty(crowds, fc.scheduler(), async (crowd, scheduler) => {
    const { t, versions, refused } = await play(crowd, scheduler);
    batches += versions.filter(({ queue }) => queue.lease?.round > 0).length;
    for (const { shelf, holds } of versions) expect(holds.length).toBeLessThanOrEqual(shelf.CAP ?? UNITS);

    const orders = await t.orders();
    const charges = (await t.state()).payments.filter(({ status }) => status === 'succeeded');
    expect(orders.map(({ payment, flags }) => [payment.id, flags]).sort()).toEqual(
      charges.map(({ id }) => [id, []]).sort(),
    );
    expect(await t.onHand('CAP')).toEqual({ shelf: UNITS + DELIVERY - orders.length, toShip: orders.length });

    // Their holds have minutes left to run, so none has simply lapsed.
    const [{ stock }, checkouts] = [await t.stored('stock'), await t.stored('checkouts/')];
    const holders = stock.holds.map(({ checkoutId }) => checkouts[`checkouts/${checkoutId}`]);
    expect(holders.filter(({ browserId, cancelled }) => refused.includes(browserId) || cancelled)).toEqual(
      [],
    );
    if (!crowd.troubles.some(({ kind }) => kind === 'killed')) {
      const everHeld = versions.flatMap(({ holds }) =>
        holds.map(({ checkoutId }) => checkouts[`checkouts/${checkoutId}`].browserId),
      );
      expect(everHeld.filter((browserId) => refused.includes(browserId))).toEqual([]);
    }
    expect(t.logs().filter((line) => JSON.parse(line).status === 500)).toEqual([]);
  });
  await fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns / 2 });
  expect(batches, 'enough batches to prove something').toBeGreaterThan(RUNS.numRuns / 2);
});
