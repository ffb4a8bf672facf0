import { expect, test } from 'vitest';
import { isPaymentOnly } from '../../../src/domain/pricing/line.ts';
import { settleRefunds } from '../../../tools/sandbox/stripe/refunds.ts';
import { ZOE } from '../../support/customer.ts';
import { IDS, withSizePrices } from '../../support/fixture-catalogue.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
import { BUSINESS } from '../../support/sent-quote.ts';
import { succeeded } from '../../support/shopper.ts';
import { editProduct } from '../../support/staff-edits.ts';
import { openTestShop } from '../../support/test-shop.ts';

const exchange = (order, sku, quantity = 1, line = 0) =>
  order.post('exchanges', { id: crypto.randomUUID(), line, quantity, sku });

async function pricesPaid(t) {
  const shopper = t.shopper();
  for (const size of ['M', 'L', 'XL']) await shopper.add(IDS.hoodie, { size });
  return (await shopper.get('/api/bag')).items.map(({ unitPrice }) => unitPrice);
}

test("a size's own prices reach the bag, the API, the live facts, the feed and a quote", async () => {
  const t = await openTestShop({
    products: withSizePrices({ images: [{ src: 'https://example.com/a.jpg' }] }),
  });
  const shopper = t.shopper();
  expect(await pricesPaid(t)).toEqual([9000, 9800, 10_400]);
  expect(
    (await shopper.get('/api/products/1')).variants.map(({ price, salePrice }) => [price, salePrice].join()),
  ).toEqual(['90.00,', ',', '110.00,104.00']);
  expect((await shopper.get('/api/live?ids=1'))[0].prices['H-BLK-XL']).toEqual({
    price: 11_000,
    salePrice: 10_400,
  });
  expect(await shopper.get('/api/feed.xml')).toMatch(
    /H-BLK-XL.*<g:price>110.00 USD<\/g:price><g:sale_price>104.00 USD/,
  );
  const items = [{ productId: IDS.hoodie, quantities: { M: 5, XL: 5 } }];
  expect(
    (await shopper.post('/api/bulk-quote', { businessInfo: BUSINESS, items })).body.totals.subtotal,
  ).toBe(97_000);
});

test("a size's sale keeps the product's times, and the product's sale price is not for a size with its own price", async () => {
  const t = await openTestShop({
    products: withSizePrices({
      salePrice: '70.00',
      saleStartsAt: '2026-03-03T00:00',
      saleEndsAt: '2026-03-04T00:00',
    }),
  });
  for (const prices of [
    [9000, 9800, 11_000],
    [9000, 7000, 10_400],
    [9000, 9800, 11_000],
  ]) {
    expect(await pricesPaid(t)).toEqual(prices);
    t.wait(24 * 60);
  }
});

test('staff can set one, but not a sale price above it', async () => {
  const t = await openTestShop();
  const save = (own) =>
    editProduct(t, IDS.cap, { variants: [{ sku: 'CAP', size: 'XL', stock: 20, ...own }] });
  expect((await save({ price: '40.00', salePrice: '45.00' })).body.fields).toEqual({
    'product.variants[0].salePrice': 'must be above 0 and below the price',
  });
  expect((await save({ price: '40.00' })).body.history.at(-1).text).toContain(
    'price of XL from none to $40.00',
  );
  expect((await t.shopper().buy(IDS.cap)).total).toBe('45.99');
});

test('the difference for a cheaper size is refunded once, and a later refund of it is that much less', async () => {
  const t = await openTestShop({ products: withSizePrices() });
  const order = await placeOrder(t, IDS.hoodie, { size: 'L', quantity: 3 });
  await exchange(order, 'H-BLK-M', 2);
  expect((await order.post('difference', { line: 0 })).status).toBe(409);
  await Promise.all([1, 2].map(() => order.post('difference', { line: 1 })));
  for (const [index, line] of [1, 0, 1].entries())
    await order.refund({ id: `refund-${index}`, lines: [{ line, quantity: 1 }] });
  expect((await order.read()).refunds.map(({ amount }) => amount)).toEqual([1600, 9000, 9800, 9000]);
});

test('the difference for a dearer size is asked for by one link, whose order takes no stock and ships nothing', async () => {
  const t = await openTestShop({ products: withSizePrices() });
  const order = await placeOrder(t, IDS.hoodie, { size: 'L' });
  await order.post('ship', SHIPMENT);
  await order.askForReturn([{ line: 0, quantity: 1, sku: 'H-BLK-XL' }]);
  expect((await order.read()).history.at(-1).text).toContain('for Black / XL, which costs $6.00 more');
  await order.moveReturn('approved');
  expect((await order.post('difference', { line: 0 })).status).toBe(409);
  await order.moveReturn('received', { sellable: [1] });
  await Promise.all([1, 2].map(() => order.post('difference', { line: 0 })));

  const links = (await t.mailTo(ZOE.email)).flatMap(({ text }) => text.match(/quote\?key=(\S+)/)?.[1] ?? []);
  expect(links).toHaveLength(1);
  const quote = { key: links[0], revision: 1 };
  const checkout = succeeded(await order.shopper.post('/api/quotes/accept', quote));
  await order.shopper.pressPay(checkout, { ...ZOE, quote });
  await order.shopper.pay(checkout);
  expect((await t.orders())[1]).toMatchObject({ status: 'Delivered', flags: [], payment: { amount: 600 } });
  expect((await t.stored('stock')).stock.shelf).toEqual({ 'H-BLK-L': 5, 'H-BLK-XL': 4 });
  expect((await t.subjectsTo(ZOE.email)).at(-1)).toContain('is confirmed');
  expect(isPaymentOnly(await order.receipt())).toBe(true);
  const { items, paid } = await t.staff().get('/api/admin/report?from=2026-03-01&to=2026-03-31');
  expect([items.filter(({ sold }) => sold > 0).map(({ sku }) => sku), paid]).toEqual([['H-BLK-XL'], 10_400]);
});

test('a difference that was only asked for is never refunded, and its link dies with the exchange', async () => {
  const t = await openTestShop({ products: withSizePrices() });
  const order = await placeOrder(t, IDS.hoodie, { size: 'L' });
  await exchange(order, 'H-BLK-XL');
  await order.post('difference', { line: 0 });
  await exchange(order, 'H-BLK-L');
  await order.post('difference', { line: 0 });
  expect((await order.read()).refunds).toEqual([]);

  const [key] = (await t.mailTo(ZOE.email)).flatMap(({ text }) => text.match(/quote\?key=(\S+)/)?.[1] ?? []);
  const { body } = await order.shopper.post('/api/quotes/accept', { key, revision: 1 });
  expect(body.message).toContain('there is nothing to pay');
});

test.each([
  ['began', {}, { salePrice: '70.00' }],
  ['ended', { salePrice: '70.00' }, {}],
])('a sale of one size that %s since is no difference', async (_, then, now) => {
  const t = await openTestShop({ products: withSizePrices(then) });
  const order = await placeOrder(t, IDS.hoodie, { size: 'L' });
  t.products = withSizePrices(now);
  await exchange(order, 'H-BLK-M');
  expect((await order.post('difference', { line: 0 })).body.message).toContain('no difference');
});

test('a difference whose refund fails is owed again', async () => {
  const t = await openTestShop({ products: withSizePrices() });
  const order = await placeOrder(t, IDS.hoodie, { size: 'L', quantity: 2 }, '4000000000005126');
  await exchange(order, 'H-BLK-M', 2);
  await order.post('difference', { line: 0 });
  await settleRefunds(t.stripe);
  await t.stripe.webhooks.settled();
  expect(await order.read()).toMatchObject({
    refunds: [{ status: 'failed' }],
    lines: [{ difference: { settled: 0 } }],
  });
});
