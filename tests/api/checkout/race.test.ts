import { expect, test } from 'vitest';
import { IDS } from '../../support/fixture-catalogue.ts';
import { retryOn503, succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';

async function tryToBuy(shopper) {
  const { status, body } = await retryOn503(shopper.checkOut);
  if (status !== 200) return `${status} ${body.code}`;
  succeeded(await retryOn503(() => shopper.pressPay(body)));
  await shopper.pay(body);
  succeeded(await retryOn503(() => shopper.confirm(body)));
  return 'ordered';
}

test.each([
  { crowd: 20, units: 1, sku: 'H-NVY-M', size: 'M', color: 'Navy', faults: {} },
  { crowd: 40, units: 5, sku: 'H-BLK-L', size: 'L', color: 'Black', faults: { storageLostReplyRate: 0.1 } },
])(
  '$crowd browsers check out at once with $units left: that many are charged, and the rest are told',
  async ({ crowd, units, sku, size, color, faults }) => {
    const t = await openTestShop({ onLocalServers: true });
    const shoppers = Array.from({ length: crowd }, () => t.shopper());
    for (const shopper of shoppers) succeeded(await shopper.add(IDS.hoodie, { size, color }));
    Object.assign(t.faults, { storageLatencyMs: 10, ...faults });

    const outcomes = await Promise.all(shoppers.map(tryToBuy));

    expect(outcomes.filter((outcome) => outcome !== 'ordered')).toEqual(
      Array(crowd - units).fill(expect.stringMatching(/^409 (in_other_bags|not_enough_stock)$/)),
    );
    expect(await t.orders()).toMatchObject(Array(units).fill({ flags: [] }));
    expect((await t.state()).payments).toMatchObject(Array(units).fill({ status: 'succeeded' }));
    expect(await t.count(sku)).toEqual({ shelf: 0, held: 0 });
  },
);
