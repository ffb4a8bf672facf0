import { expect, test } from 'vitest';
import { indexOrderForShopper } from '../../../src/server/customers/account-orders.ts';
import { ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { openTestShop } from '../../support/test-shop.ts';

const { address, ...profile } = ZOE;
const NOTHING = { profile: null, address: null };

async function shopWithOrder() {
  const t = await openTestShop();
  const zoe = t.shopper();
  const receipt = await zoe.buy(IDS.cap);
  await t.settled();
  const ask = (email = ZOE.email) => t.shopper().post('/api/account/find', { email });
  const keys = async (email = ZOE.email) =>
    (await t.mailTo(email)).flatMap(({ text }) => /\?find=(\S+)/.exec(text)?.[1] ?? []);
  return { t, zoe, receipt, ask, keys };
}

const open = (shopper, key) => shopper.post('/api/account/open-link', { key });

test("an order's link opens it anywhere, and a wrong one looks like no order at all", async () => {
  const { t, receipt } = await shopWithOrder();
  const key = receipt.path.split('=')[1];
  const [serial, token] = key.split('-');
  const get = (each) => t.shopper().call('GET', `/api/orders/${each}`);
  expect((await get(key)).body).toEqual(receipt);
  const missing = await get(`999999-${token}`);
  for (const wrong of [`${serial}-${'0'.repeat(32)}`, `${serial}-`, serial, 'nonsense']) {
    expect(await get(wrong)).toMatchObject({ status: 404, body: missing.body });
  }
});

test('details follow the latest order until they are saved', async () => {
  const { t, zoe } = await shopWithOrder();
  expect(await t.shopper().get('/api/account')).toEqual(NOTHING);
  expect(await zoe.get('/api/account')).toEqual({ profile, address });
  const moved = { ...address, city: 'Helena' };
  await zoe.call('PUT', '/api/account/address', { address: moved });
  await zoe.buy(IDS.cap, {}, { ...ZOE, name: 'Zoë Lane' });
  expect(await zoe.get('/api/account')).toEqual({
    profile: { ...profile, name: 'Zoë Lane' },
    address: moved,
  });
});

test('a forgotten detail is erased, and stays away until the next order', async () => {
  const { t, zoe } = await shopWithOrder();
  await zoe.call('PUT', '/api/account/profile', { ...profile, name: 'Private Name' });
  expect((await zoe.post('/api/account/forget', { detail: 'profile' })).body).toEqual({
    profile: null,
    address,
  });
  expect(JSON.stringify(await t.stored())).not.toContain('Private Name');
  t.wait(1);
  await zoe.buy(IDS.cap);
  expect(await zoe.get('/api/account')).toEqual({ profile, address });
});

test('a browser that forgot its orders does not get them back when one changes', async () => {
  const { t, zoe } = await shopWithOrder();
  await zoe.call('DELETE', '/api/account');
  expect(Object.values(await t.stored('accounts/'))).toEqual([{ orderSerials: [], mailboxes: [] }]);
  await indexOrderForShopper(t.shop(), (await t.orders())[0]);
  expect(await zoe.get('/api/orders')).toEqual([]);
  expect(await zoe.get('/api/account')).toEqual(NOTHING);
});

test('a mailed link brings the orders to one other browser, whose reviews are then verified', async () => {
  const { t, zoe, ask, keys } = await shopWithOrder();
  const second = await zoe.buy(IDS.cap, {}, { ...ZOE, email: 'Zoe@example.com' });
  await ask();
  const [key] = await keys();
  expect(JSON.stringify(await t.stored())).not.toContain(key.split('-')[1]);
  const phone = t.shopper();
  expect((await open(phone, key)).body).toEqual({ found: 2 });
  expect((await phone.get('/api/orders'))[0]).toEqual(second);
  const review = { customerName: 'Zoë', rating: 5, title: 'Good', comment: 'It fits very well.' };
  expect((await phone.post(`/api/products/${IDS.cap}/reviews`, review)).body.verified).toBe(true);
  expect((await open(t.shopper(), key)).status).toBe(404);
});

test('a link that is wrong or thirty minutes old opens nothing', async () => {
  const { t, ask, keys } = await shopWithOrder();
  await ask();
  const [key] = await keys();
  for (const wrong of ['', 'nonsense', key.split('-')[0], `${key}0`]) {
    expect((await open(t.shopper(), wrong)).status).toBe(404);
  }
  t.wait(30);
  expect((await open(t.shopper(), key)).status).toBe(404);
});

test('the answer does not wait to learn whether an address has ordered, and a stranger gets no mail', async () => {
  const { t, ask } = await shopWithOrder();
  const gate = Promise.withResolvers();
  t.intercept = async (request, proceed) => {
    if (request.url.includes('mailboxes')) await gate.promise;
    return proceed(request);
  };
  for (const email of [ZOE.email, 'stranger@example.com']) {
    expect(await ask(email)).toMatchObject({ status: 200, body: { received: true } });
  }
  gate.resolve(null);
  expect(await t.mailTo('stranger@example.com')).toEqual([]);
  expect(Object.keys(await t.stored('mailboxes/'))).toHaveLength(1);
});

test('a mailbox gets five links a day from all networks together, and old ones are dropped', async () => {
  const { t, ask, keys } = await shopWithOrder();
  for (let tries = 0; tries < 7; tries++) expect((await ask()).status).toBe(200);
  expect(await keys()).toHaveLength(5);
  t.wait(24 * 60);
  await ask();
  expect(await keys()).toHaveLength(6);
  expect(Object.values(await t.stored('mailboxes/'))[0].links).toHaveLength(1);
});

test('an order whose e-mail was corrected is found by the new address alone', async () => {
  const { t, ask, keys } = await shopWithOrder();
  await ask();
  const [earlier] = await keys();
  await t.staff().call('PUT', '/api/admin/orders/100001/customer', { ...ZOE, email: 'hart@example.com' });
  expect((await open(t.shopper(), earlier)).body).toEqual({ found: 0 });
  await ask('hart@example.com');
  expect((await open(t.shopper(), (await keys('hart@example.com'))[0])).body).toEqual({ found: 1 });
});

test('a pick-up leaves the home address in place, and a second device sees later orders too', async () => {
  const { t, zoe, ask, keys } = await shopWithOrder();
  await ask();
  const laptop = t.shopper();
  await open(laptop, (await keys())[0]);
  t.wait(1);
  await zoe.buy(IDS.cap, {}, { ...ZOE, rate: 'pickup' });
  await t.settled();
  expect(await zoe.get('/api/account')).toEqual({ profile, address });
  expect((await laptop.get('/api/orders')).map(({ number }) => number)).toEqual(['PS-100002', 'PS-100001']);
});
