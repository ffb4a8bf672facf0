import { expect, test } from 'vitest';
import { NEW_YORK, ZOE } from '../../support/customer.ts';
import { fixtureProducts, IDS, withSizePrices } from '../../support/fixture-catalogue.ts';
import { sendQuote } from '../../support/sent-quote.ts';
import { succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';

const NEW_YORKER = { ...ZOE, address: NEW_YORK };

async function taxingShop(products = withSizePrices({ price: '120.00' })) {
  const t = await openTestShop({ products });
  t.settings = { ...t.settings, salesTax: true };
  return t;
}

async function payQuote(t, offer, items?) {
  const { acceptance: quote } = await sendQuote(t.staff(), offer, items);
  const buyer = t.shopper();
  const checkout = succeeded(await buyer.post('/api/quotes/accept', quote));
  succeeded(await buyer.pressPay(checkout, { ...NEW_YORKER, quote }));
  await buyer.pay(checkout);
  return succeeded(await buyer.confirm(checkout));
}

test("each line is taxed by its own price and its category's code, and refunded with its own tax", async () => {
  const t = await taxingShop();
  const shopper = t.shopper();
  await shopper.add(IDS.hoodie, { size: 'M', quantity: 2 });
  await shopper.add(IDS.hoodie, { size: 'L' });
  // The stand-in exempts clothing under $110 an item: the two in M, and not the one in L or the cap.
  expect((await shopper.buy(IDS.cap, {}, NEW_YORKER)).totals).toMatchObject({
    tax: 960 + 400,
    total: 36_359,
  });

  for (const [line, quantity] of [
    [0, 1],
    [1, 1],
    [2, 1],
    [0, 1],
  ].values())
    succeeded(
      await t
        .staff()
        .post('/api/admin/orders/100001/refunds', { id: crypto.randomUUID(), lines: [{ line, quantity }] }),
    );
  expect((await t.orders())[0].refunds.map(({ amount }) => amount)).toEqual([9000, 12_960, 5399, 9000]);
});

test('a preview makes no payment, and the press that follows reuses its calculation', async () => {
  const t = await taxingShop();
  const shopper = t.shopper();
  await shopper.add(IDS.cap);
  const checkout = succeeded(await shopper.checkOut());
  const { totals } = succeeded(await shopper.post('/api/checkout/totals', { address: NEW_YORK }));
  expect([totals.total, t.stripe.intents.all()]).toEqual([6046, []]);
  expect(
    (await shopper.pressPay(checkout, { ...ZOE, address: { ...NEW_YORK, line2: 'Apt 4' } })).body.totals,
  ).toEqual(totals);
  const [{ id: taxId }, ...others] = t.stripe.taxCalculations.all();
  expect(others).toEqual([]);
  expect(t.stripe.intents.all()).toMatchObject([{ amount: 6046, metadata: { taxId } }]);
});

test("a preview takes a wallet's partial address", async () => {
  const shopper = (await taxingShop()).shopper();
  await shopper.add(IDS.cap);
  await shopper.checkOut();
  const totalTo = async (address) =>
    succeeded(await shopper.post('/api/checkout/totals', { address })).totals.total;
  expect(await totalTo({ city: 'New York', state: 'New York', postalCode: '10118', country: 'US' })).toBe(
    6046,
  );
  expect(await totalTo({ city: 'Toronto', state: 'ON', postalCode: 'M5V', country: 'CA' })).toBe(6698);
});

test("staff can exempt a reseller's quote", async () => {
  const t = await taxingShop();
  expect((await payQuote(t, {})).totals.tax).toBe(1799 + 128);
  expect((await payQuote(t, { taxExempt: true })).totals.tax).toBe(0);
});

test.each([40, 130])('a quote of %i lines is taxed whole', async (count) => {
  const sizes = Array.from({ length: count }, (_, index) => String(index + 1));
  const variants = sizes.map((size) => ({ sku: `SHOE-${size}`, size, stock: 0 }));
  const t = await taxingShop(fixtureProducts({ shoe: { price: '100.00', variants } }));
  const items = [{ productId: IDS.shoe, quantities: Object.fromEntries(sizes.map((size) => [size, 1])) }];
  expect((await payQuote(t, {}, items)).totals.tax).toBe(count * 600 + 128);
});
