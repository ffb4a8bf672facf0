import { expect, test } from 'vitest';
import { normalizeAddress } from '../../../src/domain/customers/normalize.ts';
import { ZOE } from '../../support/customer.ts';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { retryOn503 } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';

const withCap = (cap) => openTestShop({ products: fixtureProducts({ cap }) });
const ONE_EACH = { limitPerCustomer: 1, variants: [{ sku: 'CAP', stock: 30 }] };
const at = (line1, email) => ({ ...ZOE, email, address: { ...ZOE.address, line1 } });

async function atCheckout(t, options = {}, headers?) {
  const shopper = t.shopper(headers);
  await shopper.add(IDS.cap, options);
  return { shopper, answer: await retryOn503(shopper.checkOut) };
}

async function tryToPay({ shopper, answer: { body: checkout } }, customer) {
  const { body } = await retryOn503(() => shopper.pressPay(checkout, customer));
  if (body.totals) await shopper.pay(checkout);
  return body.code ?? 'paid';
}

test.each([
  ['mailbox', (n) => at(`${n} Elm St`, [`Zoe+${n}@Example.com`, 'zoe@example.com'][n % 2])],
  ['door', (n) => at(['12 North Main Street, Apt 4', '12 n. main st #4'][n % 2], `person${n}@example.com`)],
])('twenty racing checkouts with one %s get one unit, and hold no other', async (_, disguise) => {
  const t = await withCap(ONE_EACH);
  const tabs = [];
  while (tabs.length < 20) tabs.push(await atCheckout(t));
  const outcomes = await Promise.all(tabs.map((tab, n) => tryToPay(tab, disguise(n))));
  expect(outcomes.sort()).toEqual([...Array(19).fill('customer_limit'), 'paid']);
  await t.settled();
  expect(await t.count('CAP')).toEqual({ shelf: 29, held: 0 });
});

test('a cancelled order gives the limit back, and a neighbour with the same card is flagged', async () => {
  const t = await withCap(ONE_EACH);
  const buy = async (customer) => tryToPay(await atCheckout(t), customer);
  expect((await t.shopper().add(IDS.cap, { quantity: 2 })).body.message).toBe(
    'Cap is limited to 1 per customer.',
  );
  expect([await buy(ZOE), await buy(ZOE)]).toEqual(['paid', 'customer_limit']);
  await t.staff().post('/api/admin/orders/100001/cancel', { restock: true });
  expect([await buy(ZOE), await buy(at('14 Main St', 'next@example.com'))]).toEqual(['paid', 'paid']);
  expect((await t.orders()).map(({ flags }) => flags)).toEqual([[], [], ['shared_card']]);
});

test.each([1, 25, 100])(
  'one network that opens and renews checkouts of %i leaves three quarters to others',
  async (quantity) => {
    const t = await withCap({ limitPerOrder: 100, variants: [{ sku: 'CAP', stock: 300 }] });
    const held = [];
    for (let round = 0; round < 3; round++) {
      for (let tab = 0; tab < 5; tab++)
        await atCheckout(t, { quantity }, { 'X-Forwarded-For': '203.0.113.9' });
      held.push((await t.count('CAP')).held);
      t.wait(10);
    }
    expect(held).toEqual({ 1: [5, 5, 5], 25: [75, 75, 75], 100: [300, 0, 0] }[quantity]);
  },
);

test('three phones on one network can each hold one of the last three', async () => {
  const t = await withCap({ variants: [{ sku: 'CAP', stock: 4 }] });
  const statuses = [];
  while (statuses.length < 4)
    statuses.push((await atCheckout(t, {}, { 'X-Forwarded-For': '203.0.113.9' })).answer.status);
  expect(statuses).toEqual([200, 200, 200, 429]);
});

test('a short hold shows when it may return, and one of a crowd cancels its payment', async () => {
  const t = await withCap({ holdMinutes: 3, variants: [{ sku: 'CAP', stock: 2 }] });
  for (let tab = 0; tab < 2; tab++)
    expect((await t.shopper().reachPayment(IDS.cap)).holdSecondsLeft).toBe(180);
  expect(await t.shopper().get(`/api/live?ids=${IDS.cap}`)).toMatchObject([
    { heldUntil: { CAP: t.now + 180_000 } },
  ]);
  t.wait(3);
  const crowd = Array.from({ length: 10 }, () => t.shopper());
  for (const shopper of crowd) await shopper.add(IDS.cap);
  const answers = await Promise.all(crowd.map((shopper) => retryOn503(shopper.checkOut)));
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(2);
  expect(t.calls.filter(({ url }) => url.endsWith('/cancel'))).toHaveLength(2);
});

test('staff release holds, and one that was paid becomes an order', async () => {
  const t = await openTestShop();
  const [paid, idle] = [t.shopper(), t.shopper()];
  await paid.pay(await paid.reachPayment(IDS.cap), { webhooks: 0 });
  const checkout = await idle.reachPayment(IDS.cap);
  expect((await t.staff().call('DELETE', `/api/admin/products/${IDS.cap}/holds`)).body).toEqual({
    released: 1,
    left: 0,
  });
  expect(await t.count('CAP')).toEqual({ shelf: 19, held: 0 });
  expect(t.stripe.intents.get(checkout.paymentIntentId).status).toBe('canceled');
});

test('a quiet shop takes no ticket and no lease', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.cap);
  await t.settled();
  expect(t.calls.filter(({ url }) => url.includes('tickets'))).toEqual([]);
  expect(t.calls.filter(({ method, url }) => method === 'PUT' && url.endsWith('dev/stock'))).toHaveLength(3);
});

test('a pre-order promises its day at checkout and in mail, and joins To ship only with its goods', async () => {
  const t = await withCap({ shipsOn: '2026-04-20' });
  const shopper = t.shopper();
  await shopper.add(IDS.pin);
  expect((await shopper.reachPayment(IDS.cap)).countsFrom).toBe('2026-04-20');
  expect(await shopper.buy(IDS.tee)).toMatchObject({
    shipsBy: '2026-04-20',
    estimatedDelivery: '2026-04-27',
    returnBy: '2026-05-20',
  });
  expect((await t.mailTo(ZOE.email))[0].text).toMatch(
    /ready to ship by April 20, 2026.*Pre-order: ships by April 20/s,
  );

  async function waiting() {
    const { open, preorder, overdue } = (await t.staff().get('/api/admin/orders')).counts;
    return [preorder, open, overdue, (await t.staff().get('/api/admin/labels.csv')).includes('PS-100001')];
  }
  t.wait(47 * 24 * 60);
  expect(await waiting()).toEqual([1, 0, 0, false]);
  t.wait(3 * 24 * 60);
  expect(await waiting()).toEqual([1, 0, 1, false]);
  await t.staff().post('/api/admin/inventory/adjustments', { changes: [{ sku: 'CAP', by: 1 }] });
  expect(await waiting()).toEqual([0, 1, 1, true]);
  expect(await shopper.get(`/api/products/${IDS.cap}`)).not.toHaveProperty('shipsOn');
});

test('changing a bag keeps its units, and gains no time for more than a share', async () => {
  const t = await withCap({ variants: [{ sku: 'CAP', stock: 8 }] });
  const shopper = t.shopper();
  await shopper.add(IDS.cap, { quantity: 8 });
  for (let change = 0; change < 4; change++) {
    await shopper.add(IDS.pin);
    expect((await shopper.checkOut()).status).toBe(200);
    t.wait(3);
  }
  expect((await t.count('CAP')).held).toBe(0);
  await shopper.add(IDS.pin);
  expect((await shopper.checkOut()).body.message).toContain('You can check out with up to 2');
});

test('numbers that only run together are different doors', () => {
  const [a, b] = ['101 1st St', '10 11th St'].map((line1) => normalizeAddress({ ...ZOE.address, line1 }));
  expect(a).not.toBe(b);
});
