import { expect, test } from 'vitest';
import { ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { BUSINESS, OFFER, sendQuote, TEN_SHOES } from '../../support/sent-quote.ts';
import { editProduct } from '../../support/staff-edits.ts';
import { openTestShop } from '../../support/test-shop.ts';

const request = (t, more = {}) =>
  t.shopper().post('/api/bulk-quote', { businessInfo: BUSINESS, items: TEN_SHOES, ...more });
const PATH = '/api/admin/quotes/1001';
const offer = (t, changes = {}) => t.staff().call('PUT', PATH, { ...OFFER, ...changes });

test.each([
  ['transfer', ZOE],
  ['decline', { note: 'Not now.' }],
])('after a %s, which is safe to repeat, the same request is a new quote', async (action, body) => {
  const t = await openTestShop();
  const { acceptance } = await sendQuote(t.staff());
  const close = async () =>
    (await t.staff().post(`${PATH}/${action}`, { ...body, revision: acceptance.revision })).status;
  expect([await close(), await close()]).toEqual([200, 200]);
  expect([(await request(t)).body.number, (await request(t)).body.number]).toEqual(['PS-Q1002', 'PS-Q1002']);
});

test('an offer that is sent twice is one revision and one mail', async () => {
  const t = await openTestShop();
  await request(t);
  const lines = [{ sku: 'SHOE-7', quantity: 0, unitPrice: 2999 }];
  expect([(await offer(t, { lines })).body.revision, (await offer(t, { lines })).body.revision]).toEqual([
    2, 2,
  ]);
  expect((await offer(t, { note: 'Something else' })).status).toBe(409);
  expect(await t.mailTo(BUSINESS.email)).toHaveLength(2);
});

test('a buyer is told of a new price or a withdrawn product before anything is stored', async () => {
  const t = await openTestShop();
  const seenTotal = (await request(await openTestShop())).body.totals.total;
  await editProduct(t, IDS.shoe, { price: '39.99' });
  expect((await request(t, { seenTotal })).body).toMatchObject({
    code: 'product_changed',
    message: expect.stringContaining('Prices have changed'),
  });
  await editProduct(t, IDS.shoe, { hidden: true });
  expect((await request(t)).body.message).toContain('One of these products is no longer offered.');
  expect(await t.stored('quotes/')).toEqual({});
});

test.each([
  [{ shipBy: '2026-03-01' }, 'The ship-by date has already passed.'],
  [
    {
      terms: { discountPercent: 0, shipping: 0 },
      lines: ['SHOE-7', 'SHOE-8'].map((sku) => ({ sku, quantity: 5, unitPrice: 0 })),
    },
    'The total is $0.00',
  ],
  [{ fromShelf: true }, 'Only 2 left'],
])('an offer with %j can be saved but not sent', async (changes, message) => {
  const t = await openTestShop();
  await request(t);
  expect((await offer(t, changes)).body.message).toContain(message);
  expect((await offer(t, { ...changes, send: false })).status).toBe(200);
});

test('lines can be added and brought back, and each colour stays together', async () => {
  const t = await openTestShop();
  const items = [
    ['Black', 'M'],
    ['Navy', 'M'],
    ['Black', 'L'],
  ].map(([color, size]) => ({ productId: IDS.hoodie, color, quantities: { [size]: 5 } }));
  await request(t, { items });
  const change = async (revision, sku, quantity) =>
    (await offer(t, { revision, lines: [{ sku, quantity, unitPrice: 100 }] })).body.lines.map(
      (line) => line.sku,
    );
  expect(await change(1, 'CAP', 3)).toEqual(['H-BLK-M', 'H-BLK-L', 'H-NVY-M', 'CAP']);
  expect(await change(2, 'H-BLK-M', 0)).toEqual(['H-BLK-L', 'H-NVY-M', 'CAP']);
  expect(await change(3, 'H-BLK-M', 2)).toEqual(['H-BLK-M', 'H-BLK-L', 'H-NVY-M', 'CAP']);
});
