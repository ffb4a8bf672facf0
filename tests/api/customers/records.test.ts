import { expect, test } from 'vitest';
import { backUp, openWatchedShop, repair, wipe } from '../../support/backups.ts';
import { ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { enterCode, issueCard } from '../../support/gift-cards.ts';
import { askToJoin } from '../../support/list.ts';
import { SHIPMENT } from '../../support/placed-order.ts';
import { succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';

const AOIFE = { ...ZOE, name: 'Aoife O’Dea-Ibáñez', email: 'aoife@example.com' };
const ORDER = '/api/admin/orders/100001';

async function listed(t, query = '') {
  await t.settled();
  return (await t.staff().get(`/api/admin/customers?${query}`)).rows;
}
const pathOf = async (t, search) => `/api/admin/customers/${(await listed(t, `search=${search}`))[0].id}`;

test('orders under one address in any letter case are one customer, who can be found, sorted and exported', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.tee);
  await t.shopper().buy(IDS.tee, {}, { ...ZOE, email: 'Zoe@Example.com' });
  t.wait(24 * 60);
  await t.shopper().buy(IDS.hoodie, {}, AOIFE);
  t.wait(24 * 60);
  await t.shopper().buy(IDS.sticker, {}, { ...ZOE, name: '=Zoe()', email: 'zoe+drop@example.com' });
  await t.staff().post(`${ORDER}/refunds`, { id: 'refund-one', amount: 98 });

  expect(await listed(t, 'sort=spent')).toMatchObject([
    { email: AOIFE.email, orders: 1, spent: 9800 },
    { email: ZOE.email, name: ZOE.name, orders: 2, spent: 5098, lastOrderOn: '2026-03-02' },
    { email: 'zoe+drop@example.com', orders: 1, spent: 799 },
  ]);
  expect((await listed(t, 'sort=orders'))[0].email).toBe(ZOE.email);
  expect((await listed(t))[0].email).toBe('zoe+drop@example.com');
  expect(await listed(t, 'search=ibanez aoife')).toMatchObject([{ name: AOIFE.name }]);
  expect(await t.staff().get('/api/admin/customers?download=true')).toContain(
    `"'=Zoe()","zoe+drop@example.com","1","7.99"`,
  );
});

test("a customer's page has their orders, returns, messages, gift cards, consent, tags and note, and nobody else's", async () => {
  const t = await openTestShop();
  const message = { name: 'Zoe', subject: 'Sizes', message: 'Does it run small?' };
  for (const email of [ZOE.email, 'zoe+other@example.com']) {
    await t.shopper().post('/api/contact', { ...message, email });
    await issueCard(t.staff(), 500, { email });
  }
  expect(await listed(t), 'people who have only written').toEqual([]);
  await t.shopper().buy(IDS.cap);
  await t.staff().post(`${ORDER}/ship`, SHIPMENT);
  await t
    .staff()
    .post(`${ORDER}/returns`, { id: 'return-one', reason: 'Too big.', items: [{ line: 0, quantity: 1 }] });
  await t.shopper().call('PUT', `/api/subscribe/${await askToJoin(t, ZOE.email)}`, {});
  const path = await pathOf(t, 'zoe');
  succeeded(await t.staff().call('PATCH', path, { tags: ['VIP', 'vip', 'Press'], note: 'Likes green.' }));

  expect(await t.staff().get(path)).toMatchObject({
    history: [
      {
        number: 'PS-100001',
        status: 'Shipped',
        returns: [{ status: 'approved', items: '1 × Cap, for a refund' }],
      },
    ],
    messages: [{ subject: 'Sizes' }],
    giftCards: [{ balance: 500 }],
    consent: { state: 'subscribed' },
    tags: ['VIP', 'Press'],
    note: 'Likes green.',
  });
  expect(await listed(t, 'search=press')).toHaveLength(1);
  const exported = await t.staff().get(`${path}?download=true`);
  expect(exported).toMatchObject({
    orders: [{ customer: ZOE }],
    messages: [message].map(({ subject }) => ({ subject })),
  });
  expect(JSON.stringify(exported)).not.toContain((await t.staff().get(ORDER)).token);
});

test('an order follows a corrected e-mail address, and the slip is nobody', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.cap, {}, { ...ZOE, email: 'zoe@exmaple.com' });
  await t.shopper().buy(IDS.cap);
  await t.staff().call('PUT', `${ORDER}/customer`, ZOE);
  expect(await listed(t)).toMatchObject([{ email: ZOE.email, orders: 2 }]);
  expect(JSON.stringify([await t.stored('mailboxes/'), await t.stored('customer-list/')])).not.toContain(
    'exmaple',
  );

  await t.staff().call('PUT', `${ORDER}/customer`, AOIFE);
  await t.staff().call('PUT', `${ORDER}/customer`, ZOE);
  expect(await listed(t)).toMatchObject([{ email: ZOE.email, orders: 2 }]);
});

test('an owner erases a customer once their orders are settled, and no restore brings them back', async () => {
  const t = await openWatchedShop();
  await t.shopper().buy(IDS.cap);
  const { code } = await issueCard(t.staff(), 500, { email: ZOE.email });
  const path = await pathOf(t, 'zoe');
  const erase = () => t.staff().call('PATCH', path, { erase: true });
  expect((await erase()).body.message).toBe('Nothing was erased. PS-100001 has not shipped.');
  await t.staff().post(`${ORDER}/ship`, SHIPMENT);
  await backUp(t);

  succeeded(await erase());
  await t.settled();
  succeeded(await erase());
  const traces = async () =>
    JSON.stringify([await t.stored(), await t.stored('safe/gift-cards/')]).match(/zoe@|Hart/g);
  expect(await traces()).toBeNull();
  await wipe(t);
  await repair(t);
  expect(await listed(t)).toEqual([]);
  expect(await traces()).toBeNull();
  expect((await enterCode(t.shopper(), code)).body.giftCards).toMatchObject([{ balance: 500 }]);
});

test('erasing an address with a "+tag" leaves the customer who has none', async () => {
  const t = await openWatchedShop();
  await t.shopper().buy(IDS.cap, {}, { ...ZOE, email: 'zoe+drop@example.com' });
  await t.shopper().buy(IDS.cap, {}, { ...AOIFE, email: ZOE.email });
  await t.staff().post(`${ORDER}/ship`, SHIPMENT);
  const other = await pathOf(t, 'aoife');

  succeeded(await t.staff().call('PATCH', await pathOf(t, 'drop'), { erase: true }));
  expect(await listed(t)).toMatchObject([{ email: ZOE.email }]);
  expect(await t.staff().get(other)).toMatchObject({ email: ZOE.email, orders: 1 });
});

test('after a restore, a customer keeps their tags and has the orders that came since the backup', async () => {
  const t = await openWatchedShop();
  await t.shopper().buy(IDS.cap);
  await t.staff().call('PATCH', await pathOf(t, 'zoe'), { tags: ['VIP'] });
  await backUp(t);
  await t.shopper().buy(IDS.cap);
  await wipe(t);
  await repair(t);
  expect(await listed(t)).toMatchObject([{ orders: 2, spent: 11_196, tags: ['VIP'] }]);
});
