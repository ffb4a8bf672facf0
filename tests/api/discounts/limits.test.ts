import { expect, test } from 'vitest';
import { ZOE } from '../../support/customer.ts';
import { IDS, withSizePrices } from '../../support/fixture-catalogue.ts';
import { retryOn503, succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';

const HALF = { code: 'HALF', gives: { kind: 'percent', percent: 50 } };
const create = async (t, terms) => succeeded(await t.staff().post('/api/admin/codes', { ...HALF, ...terms }));
const edit = (t, terms) => t.staff().call('PUT', '/api/admin/codes/HALF', { ...HALF, ...terms });

async function atCheckout(t) {
  const shopper = t.shopper();
  await shopper.get('/api/discount/half');
  await shopper.add(IDS.tee);
  return { shopper, checkout: succeeded(await retryOn503(shopper.checkOut)) };
}

test('twenty racing checkouts by one customer use a once-a-customer code once', async () => {
  const t = await openTestShop();
  await create(t, { oncePerCustomer: true });
  const tabs = [];
  while (tabs.length < 20) tabs.push(await atCheckout(t));
  const disguises = ['zoe.hart@gmail.com', 'ZoeHart@Gmail.com', 'zoe.hart+again@googlemail.com'];
  const outcomes = await Promise.all(
    tabs.map(async ({ shopper, checkout }, index) => {
      const { body } = await retryOn503(() =>
        shopper.pressPay(checkout, { ...ZOE, email: disguises[index % 3] }),
      );
      if (body.totals) await shopper.pay(checkout);
      return body.code ?? 'paid';
    }),
  );
  expect(outcomes.sort()).toEqual([...Array(19).fill('code_refused'), 'paid']);
  expect(await t.orders()).toMatchObject([{ discountCode: 'HALF' }]);

  t.wait(60);
  const { shopper, checkout } = await atCheckout(t);
  expect((await shopper.pressPay(checkout, { ...ZOE, email: disguises[0] })).body.message).toContain(
    'you have used it',
  );
  expect((await shopper.pressPay(checkout)).status).toBe(200);
});

test('a checkout that lapsed, changed or went to another address does not use up its customer', async () => {
  const t = await openTestShop();
  await create(t, { oncePerCustomer: true });
  const abandoned = await atCheckout(t);
  await abandoned.shopper.pressPay(abandoned.checkout);
  t.wait(11);
  const { shopper, checkout } = await atCheckout(t);
  succeeded(await shopper.pressPay(checkout));
  expect(t.stripe.intents.get(abandoned.checkout.paymentIntentId).status).toBe('canceled');

  const fuller = await shopper.reachPayment(IDS.cap);
  await shopper.pressPay(fuller, { ...ZOE, email: 'kay@example.com' });
  await shopper.pay(fuller);
  const last = await atCheckout(t);
  expect((await last.shopper.pressPay(last.checkout)).status).toBe(200);
});

test.each([{ products: [IDS.hoodie] }, { categories: ['hoodie'] }])(
  'a code for %j comes off, and is refunded from, those alone',
  async (only) => {
    const t = await openTestShop({ products: withSizePrices() });
    await create(t, only);
    const shopper = t.shopper();
    await shopper.add(IDS.cap);
    const apply = () => shopper.call('PUT', '/api/bag/code', HALF);
    expect((await apply()).body.message).toBe('HALF is not for anything in your bag.');
    await shopper.add(IDS.hoodie, { size: 'XL' });
    await apply();
    expect((await shopper.buy(IDS.hoodie, { size: 'M' })).totals).toMatchObject({
      discount: 9700,
      total: 14_699,
    });
    for (const line of [0, 1, 2])
      await t
        .staff()
        .post('/api/admin/orders/100001/refunds', { id: `refund-${line}`, lines: [{ line, quantity: 1 }] });
    expect((await t.orders())[0].refunds.map(({ amount }) => amount)).toEqual([4999, 5200, 4500]);
  },
);

test('a free-shipping code is spent only at a rate where it saves something', async () => {
  const t = await openTestShop();
  await create(t, { gives: { kind: 'shipping', rates: ['standard', 'express'] } });
  for (const rate of ['standard', 'express']) {
    const shopper = t.shopper();
    await shopper.get('/api/discount/HALF');
    expect((await shopper.buy(IDS.belt, {}, { ...ZOE, rate })).total).toBe('50.01');
  }
  expect((await t.orders()).map(({ discountCode }) => discountCode)).toEqual([null, 'HALF']);
  expect(await t.staff().get('/api/admin/codes')).toMatchObject([{ used: 1 }]);
});

test.each([
  ['half', '/#code-added'],
  ['half?redirect=%2Fproduct%2F3%3Fsize%3DM', '/product/3?size=M#code-added'],
  ['half?redirect=https://example.com/', '/#code-added'],
  ['half?redirect=/%5Cexample.com', '/#code-added'],
  ['half?redirect=/.//example.com', '/#code-added'],
  ['other', '/#code-refused'],
])('the link /discount/%s leads to %s', async (link, page) => {
  const t = await openTestShop();
  await create(t);
  expect((await t.shopper().call('GET', `/api/discount/${link}`)).headers.get('Location')).toBe(page);
});

test('a code can be edited until it is first used, even while a checkout holds it', async () => {
  const t = await openTestShop();
  await create(t, { uses: 1 });
  const [was] = await t.staff().get('/api/admin/codes');
  const { shopper, checkout } = await atCheckout(t);
  const terms = { uses: 3, gives: { kind: 'amount', amount: 500 }, was };
  expect([(await edit(t, terms)).status, (await edit(t, terms)).status]).toEqual([200, 200]);
  expect((await edit(t, { uses: 9, was })).body.message).toContain('Someone else');
  expect((await edit(t, { categories: ['Hats'] })).body.message).toBe(
    'Categories has "Hats", which no product is in.',
  );

  expect((await shopper.pressPay(checkout, { ...ZOE, seenTotal: checkout.totals.total })).body.code).toBe(
    'total_changed',
  );
  expect((await shopper.buy(IDS.tee)).totals.discount).toBe(500);
  expect(await t.staff().get('/api/admin/codes')).toMatchObject([{ uses: 3, used: 1 }]);
  expect((await edit(t, { uses: 5 })).body.message).toContain('has been used');
});

test('refunding all that was paid for leaves a free item to ship', async () => {
  const t = await openTestShop();
  await create(t, { gives: { kind: 'percent', percent: 100 }, products: [IDS.cap] });
  const shopper = t.shopper();
  await shopper.get('/api/discount/half');
  await shopper.add(IDS.cap);
  await shopper.buy(IDS.hoodie, { size: 'L' });
  const refund = {
    id: 'refund-one',
    lines: [{ line: 1, quantity: 1 }],
    withShipping: true,
    withFee: false,
    restock: true,
  };
  expect((await t.staff().post('/api/admin/orders/100001/refunds', refund)).body.status).toBe('Processing');
  expect(await t.onHand('CAP')).toEqual({ shelf: 19, toShip: 1 });
});
