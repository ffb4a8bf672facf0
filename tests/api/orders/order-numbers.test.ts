import { expect, test } from 'vitest';
import { ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { failingWrites } from '../../support/network.ts';
import { openTestShop } from '../../support/test-shop.ts';

const buyer = (name) => ({ ...ZOE, name, email: `${name}@example.com` });
const buyersOf = async (t) => (await t.orders()).map(({ number, customer }) => `${number} ${customer.name}`);

async function shopWithTwoSales() {
  const t = await openTestShop();
  await t.shopper().buy(IDS.tee, {}, buyer('ana'));
  const stockAfterOne = (await t.blobs().get('stock')).text;
  await t.shopper().buy(IDS.tee, {}, buyer('ben'));
  await t.settled();
  return { t, stockAfterOne };
}

test.each([
  ['deleted', ({ t }) => t.loseStockUnnoticed()],
  ['replaced by an older copy', ({ t, stockAfterOne }) => t.overwrite('stock', stockAfterOne)],
])('with the stock %s after two sales, a third buyer gets an order of their own', async (_, damage) => {
  const { t, stockAfterOne } = await shopWithTwoSales();
  await damage({ t, stockAfterOne });

  const third = t.shopper();
  const receipt = await third.buy(IDS.cap, {}, buyer('cat'));
  expect(receipt).toMatchObject({ number: 'PS-100003', customer: { name: 'cat' } });
  expect(await third.get('/api/orders')).toMatchObject([{ number: 'PS-100003' }]);
  expect(await t.mailTo('cat@example.com')).toMatchObject([
    { subject: expect.stringContaining('PS-100003') },
  ]);
  const { changes } = await t.staff().get(`/api/admin/inventory/history?sku=${receipt.lines[0].sku}`);
  expect(changes).toMatchObject([{ why: 'Sold in PS-100003' }]);

  await t.shopper().buy(IDS.cap, {}, buyer('dan'));
  expect(await buyersOf(t)).toEqual(['PS-100001 ana', 'PS-100002 ben', 'PS-100003 cat', 'PS-100004 dan']);
});

test('with the stock deleted from a running shop, a third buyer is refused before paying', async () => {
  const { t } = await shopWithTwoSales();
  const third = t.shopper();
  await third.add(IDS.cap);
  await t.blobs().delete('stock');
  expect(await third.pressPay({})).toMatchObject({ status: 503, body: { code: 'damaged_data' } });
  expect((await t.state()).payments).toHaveLength(2);
});

test('buyers who pay at once after the stock was lost get one order each, however often Stripe says so', async () => {
  const { t } = await shopWithTwoSales();
  await t.loseStockUnnoticed();
  const paying = [];
  for (const name of ['cat', 'dan', 'eve']) {
    const shopper = t.shopper();
    paying.push({ name, shopper, checkout: await shopper.reachPayment(IDS.tee, {}, buyer(name)) });
  }
  await Promise.all(paying.map(({ shopper, checkout }) => shopper.pay(checkout, { webhooks: 2 })));
  t.wait(30);
  await t.runHousekeeping();
  await t.shopper().buy(IDS.cap, {}, buyer('fay'));

  for (const { name, shopper, checkout } of paying)
    expect((await shopper.confirm(checkout)).body.customer.name).toBe(name);
  const names = (await t.orders()).map(({ customer }) => customer.name);
  expect(names.sort()).toEqual(['ana', 'ben', 'cat', 'dan', 'eve', 'fay']);
});

test('a sale that was cut off before its order, and whose number a later buyer took, still gets its own', async () => {
  const t = await openTestShop();
  const first = t.shopper();
  const checkout = await first.reachPayment(IDS.tee, {}, buyer('ana'));
  await failingWrites(t, '/orders/', () => first.pay(checkout));
  await t.loseStockUnnoticed();
  await t.shopper().buy(IDS.cap, {}, buyer('ben'));

  expect((await first.confirm(checkout)).body.customer.name).toBe('ana');
  expect(await buyersOf(t)).toEqual(['PS-100001 ben', 'PS-100002 ana']);
  expect((await t.staff().get('/api/admin/orders')).rows).toHaveLength(2);
});

test("a second payment that names a sold checkout is shown to staff, and is never given that checkout's order", async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.tee);
  const [paid] = t.stripe.intents.all();
  t.stripe.intents.save({ ...paid, id: 'pi_second' });
  await t.stripe.webhooks.send('payment_intent.succeeded', { id: 'pi_second' });

  const { rows, strayPayments } = await t.staff().get('/api/admin/orders');
  expect([rows.length, strayPayments]).toMatchObject([1, [{ id: 'pi_second' }]]);
});

test('a sale that was cut off before its order is listed for staff, even though the stock that knew of it is lost', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  const checkout = await shopper.reachPayment(IDS.tee);
  await t.staff().post('/api/admin/orders', {
    id: 'an-earlier-sale',
    pay: 'in_person',
    lines: [{ sku: 'PIN', quantity: 1 }],
  });
  await failingWrites(t, '/orders/', () => shopper.pay(checkout));
  await t.loseStockUnnoticed();
  await shopper.confirm(checkout);
  expect((await t.staff().get('/api/admin/orders')).rows).toHaveLength(2);
});
