import { expect, test } from 'vitest';
import { api } from '../../../src/server/api/app.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
import { succeeded } from '../../support/shopper.ts';
import { hire, lastKeyFor, OLIVE, PAT, SAM } from '../../support/team.ts';
import { openTestShop } from '../../support/test-shop.ts';

const ADMIN_ROUTES = [
  ...new Set(
    api.routes
      .filter(({ method, path }) => path.startsWith('/api/admin') && method !== 'ALL')
      .map(({ method, path }) => `${method} ${path.replace('/api/admin', '')}`),
  ),
];
const OPEN_TO_ALL = ['POST /sign-in', 'DELETE /session'];
const GUARDED = ADMIN_ROUTES.filter((route) => !OPEN_TO_ALL.includes(route));

/** By route, the status that each gives. The ids name nothing and the bodies are empty, so nothing changes. */
async function statusesFor(caller, routes = GUARDED, headers = {}) {
  const statuses = {};
  for (const route of routes) {
    const [method, path] = route.split(' ');
    const from = { 'X-Forwarded-For': `192.0.2.${Object.keys(statuses).length}`, ...headers };
    const address = `/api/admin${path.replace(/:\w+/g, '999')}`;
    statuses[route] = (await caller.call(method, address, method === 'GET' ? undefined : {}, from)).status;
  }
  return statuses;
}

const each = (status, routes = GUARDED) => Object.fromEntries(routes.map((route) => [route, status]));
const letIn = (statuses) => Object.keys(statuses).filter((route) => ![401, 403].includes(statuses[route]));

test('each admin route lets in the roles that it is for, and no other', async () => {
  const t = await openTestShop();
  const asPacker = await statusesFor(await hire(t, PAT));

  expect(letIn(asPacker).sort()).toEqual([
    'GET /inventory',
    'GET /inventory.csv',
    'GET /inventory/history',
    'GET /labels.csv',
    'GET /orders',
    'GET /orders/:serial',
    'GET /session',
    'GET /slips',
    'GET /today',
    'PATCH /products/:id/inventory',
    'POST /inventory/adjustments',
    'POST /inventory/changes',
    'POST /orders/:serial/deliver',
    'POST /orders/:serial/ready',
    'POST /orders/:serial/ship',
    'POST /products/:id/recounts',
    'POST /shipments',
    'PUT /orders/:serial/note',
  ]);
  expect(Object.values(asPacker)).not.toContain(401);
  expect(letIn(await statusesFor(await hire(t, SAM))).sort()).toEqual([
    'GET /customers',
    'GET /customers/:id',
    'GET /messages',
    'GET /orders',
    'GET /orders/:serial',
    'GET /session',
    'GET /today',
    'PATCH /customers/:id',
    'PATCH /messages/:id',
    'PATCH /orders/:serial/returns/:id',
    'POST /orders/:serial/difference',
    'POST /orders/:serial/returns',
    'PUT /orders/:serial/customer',
    'PUT /orders/:serial/note',
  ]);
  expect(letIn(await statusesFor(await hire(t, OLIVE)))).toEqual(
    GUARDED.filter((route) => route !== 'POST /session'),
  );
  expect(letIn(await statusesFor(t.staff()))).toEqual(GUARDED);
});

test('support handles a return, but issues no credit, erases nobody and takes no list of customers', async () => {
  const t = await openTestShop();
  await (await placeOrder(t, IDS.cap)).post('ship', SHIPMENT);
  const sam = await hire(t, SAM);
  const returns = '/api/admin/orders/100001/returns';
  succeeded(
    await sam.post(returns, { id: 'return-one', reason: 'Too big.', items: [{ line: 0, quantity: 1 }] }),
  );
  const receive = (asCredit) =>
    sam.call('PATCH', `${returns}/return-one`, {
      status: 'received',
      sellable: [1],
      refund: { withFee: false, withShipping: false, asCredit },
    });
  const [{ id }] = (await sam.get('/api/admin/customers')).rows;

  const refused = [
    await receive(true),
    await sam.call('PATCH', `/api/admin/customers/${id}`, { erase: true }),
    await sam.call('GET', '/api/admin/customers?download=true'),
  ];
  expect(refused.map(({ status }) => status)).toEqual([403, 403, 403]);
  expect(succeeded(await receive(false)).refunds).toMatchObject([{ amount: 4999, by: 'Sam' }]);
});

const usingLink = (key) => async (t) => {
  const browser = t.shopper();
  expect((await browser.post('/api/admin/sign-in', { key: await key(t) })).status).toBe(401);
  return browser;
};

test.each(
  Object.entries({
    'a stranger': (t) => t.shopper(),
    'a wrong password': (t) => t.shopper({ Authorization: 'Bearer wrong' }),
    async 'an owner who was removed'(t) {
      const olive = await hire(t, OLIVE);
      await t.staff().call('DELETE', `/api/admin/staff/${olive.id}`);
      // Invited again, they start afresh.
      await t.staff().post('/api/admin/staff', OLIVE);
      return olive;
    },
    async 'a session of thirty days ago'(t) {
      const olive = await hire(t, OLIVE);
      t.wait(30 * 24 * 60 - 1);
      succeeded(await olive.call('GET', '/api/admin/session'));
      t.wait(1);
      return olive;
    },
    async 'a copy of the cookie of someone who signed out'(t) {
      const olive = await hire(t, OLIVE);
      const copy = t.shopper({ Cookie: `staff=${olive.cookies.get('staff')}` });
      await olive.call('DELETE', '/api/admin/session');
      return copy;
    },
    async 'a session under the old password'(t) {
      const browser = t.shopper();
      await browser.call(
        'POST',
        '/api/admin/session',
        {},
        { Authorization: `Bearer ${t.env.ADMIN_PASSWORD}` },
      );
      succeeded(await browser.call('GET', '/api/admin/staff'));
      t.env.ADMIN_PASSWORD = 'another';
      return browser;
    },
    'a used link': usingLink(async (t) => (await hire(t, OLIVE), lastKeyFor(t, OLIVE.email))),
    'an expired link': usingLink(async (t) => {
      await t.staff().post('/api/admin/staff', OLIVE);
      t.wait(24 * 60);
      return lastKeyFor(t, OLIVE.email);
    }),
    'the link of someone who was removed': usingLink(async (t) => {
      const { id } = (await t.staff().post('/api/admin/staff', OLIVE)).body;
      await t.staff().call('DELETE', `/api/admin/staff/${id}`);
      return lastKeyFor(t, OLIVE.email);
    }),
  }),
)('%s opens no admin route', async (_, callerIn) => {
  expect(await statusesFor(await callerIn(await openTestShop()))).toEqual(each(401));
});

test("no page of another site can write with an owner's cookie", async () => {
  const olive = await hire(await openTestShop(), OLIVE);
  const writes = ADMIN_ROUTES.filter((route) => !route.startsWith('GET'));
  for (const headers of [{ Origin: 'https://other.example' }, { 'Sec-Fetch-Site': 'same-site' }])
    expect(await statusesFor(olive, writes, headers)).toEqual(each(403, writes));
});

test('nothing that a packer is told has money in it, or the link to a page that has', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.cap, { quantity: 2 });
  await order.refund();
  const pat = await hire(t, PAT);
  const path = '/api/admin/orders/100001';

  const answers = [
    ...(await Promise.all(
      [
        'today',
        'orders',
        'orders/100001',
        'inventory',
        'inventory.csv',
        'labels.csv',
        'slips?serials=100001',
        'labels.csv',
        'slips?serials=100001',
        'inventory/history?sku=CAP',
      ].map((each) => pat.call('GET', `/api/admin/${each}`)),
    )),
    await pat.call('PUT', `${path}/note`, { note: 'Boxed.' }),
    await pat.post(`${path}/ship`, SHIPMENT),
    await pat.post(`${path}/deliver`),
  ].map(succeeded);

  expect(answers[2].items).toMatchObject([{ sku: 'CAP', quantity: 1 }]);
  const told = JSON.stringify(answers);
  expect(told).not.toMatch(/\$|\b(4999|9998)\b|price|total|amount|"net"|"sales"|pi_/i);
  expect(told).not.toContain((await order.read()).token);
});

test('a packer cannot go through past customers', async () => {
  const t = await openTestShop();
  await (await placeOrder(t, IDS.cap)).post('ship', SHIPMENT);
  t.wait(14 * 24 * 60);
  await t.shopper().buy(IDS.cap);
  await (await placeOrder(t, IDS.cap)).refund();
  const pat = await hire(t, PAT);

  for (const query of ['filter=all', 'filter=attention', 'search=zoe'])
    expect((await pat.get(`/api/admin/orders?${query}`)).rows).toMatchObject([{ number: 'PS-100002' }]);
  expect((await pat.get('/api/admin/orders?search=100001')).rows).toEqual([]);
  expect(await pat.get('/api/admin/orders?filter=imported')).not.toHaveProperty('imported');
  expect(await pat.get('/api/admin/slips?serials=100001,100003')).toEqual([]);
  for (const serial of [100001, 100003])
    expect((await pat.call('GET', `/api/admin/orders/${serial}`)).status).toBe(403);
  expect((await pat.post('/api/admin/orders/100001/deliver')).status).toBe(403);
});
