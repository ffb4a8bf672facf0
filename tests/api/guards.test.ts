import { expect, test } from 'vitest';
import { api } from '../../src/server/api/app.ts';
import { guardPublicForm } from '../../src/server/api/http/guards.ts';
import { ADMIN_PASSWORD, DECLINED_CARD, ZOE } from '../support/customer.ts';
import { IDS } from '../support/fixture-catalogue.ts';
import { openTestShop, ORIGIN } from '../support/test-shop.ts';

const MESSAGE = { name: 'Ana', email: 'ana@example.com', subject: 'Hello', message: 'A question.' };

async function repeat(times, call) {
  const statuses = [];
  for (let index = 0; index < times; index++) statuses.push((await call(index)).status);
  return statuses;
}

const PAYMENT_CALLS = [
  '/api/checkout',
  '/api/checkout/totals',
  '/api/create-payment-intent',
  '/api/checkout/confirm',
];

test.each(PAYMENT_CALLS)('%s is refused after a hundred calls from one network', async (path) => {
  const t = await openTestShop();
  const shopper = t.shopper();
  const { paymentIntentId } = await shopper.reachPayment(IDS.tee);
  const statuses = await repeat(101, () =>
    t.settled().then(() => shopper.post(path, { ...ZOE, paymentIntentId })),
  );
  expect([statuses.indexOf(429) >= 99, statuses.at(-1)]).toEqual([true, 429]);
});

test('every public write is rate limited, but for those that touch only their own bag or erase their own details, the count of visits, and the webhook', () => {
  const nameOf = ({ method, path }) => `${method} ${path}`;
  const writes = api.routes.filter(
    ({ method, path }) => !['GET', 'ALL'].includes(method) && !path.startsWith('/api/admin'),
  );
  const limited = [
    ...writes.filter(({ handler }) => handler === guardPublicForm).map(nameOf),
    ...PAYMENT_CALLS.map((path) => `POST ${path}`),
  ];
  expect([...new Set(writes.map(nameOf))].filter((name) => !limited.includes(name)).sort()).toEqual([
    'DELETE /api/account',
    'DELETE /api/bag/code',
    'DELETE /api/cart',
    'DELETE /api/cart/:id',
    'PATCH /api/cart/:id',
    'POST /api/cart',
    'POST /api/stripe/webhook',
    'POST /api/unsubscribe/:key',
    // A limit would have to note each visitor's address. What a flood can store is capped instead.
    'POST /api/visits',
  ]);
});

test('a form is refused after twenty sends from one network, for ten minutes, and for that network alone', async () => {
  const t = await openTestShop();
  const send = (address) => t.shopper({ 'X-Forwarded-For': address }).post('/api/contact', MESSAGE);
  expect(await repeat(21, (index) => send(`2001:db8:0:1::${index + 1}`))).toEqual([
    ...Array(20).fill(200),
    429,
  ]);
  expect((await send('2001:db8:0:1::ff')).headers.get('Retry-After')).toBe('600');
  expect((await send('2001:db8:0:2::1')).status).toBe(200);
  t.wait(10);
  expect((await send('2001:db8:0:1::1')).status).toBe(200);
});

test('checkout is rate limited', async () => {
  const shopper = (await openTestShop()).shopper();
  await shopper.add(IDS.cap);
  expect(await repeat(101, shopper.checkOut)).toEqual([...Array(100).fill(200), 429]);
});

test('a form with its honeypot filled stores nothing', async () => {
  const t = await openTestShop();
  expect(
    (await t.shopper().post('/api/contact', { ...MESSAGE, website: 'https://example.com' })).status,
  ).toBe(400);
  expect(await t.stored()).toEqual({});
});

test('wrong passwords lock out their own network for a while, and not the owner elsewhere', async () => {
  const t = await openTestShop();
  const guesser = t.shopper();
  const open = (password) =>
    guesser.call('GET', '/api/admin/inventory', undefined, { Authorization: `Bearer ${password}` });
  expect(await repeat(11, open)).toEqual([...Array(10).fill(401), 429]);
  expect((await open(ADMIN_PASSWORD)).status).toBe(429);
  expect((await t.staff().call('GET', '/api/admin/inventory')).status).toBe(200);
  t.wait(15);
  expect((await open(ADMIN_PASSWORD)).status).toBe(200);
});

test("a write from another site's page is refused", async () => {
  const t = await openTestShop();
  const add = async (headers) => (await t.shopper(headers).add(IDS.cap)).status;
  for (const headers of [
    { Origin: 'https://other.example' },
    { Origin: 'null' },
    { 'Sec-Fetch-Site': 'same-site' },
  ]) {
    expect(await add(headers)).toBe(403);
  }
  expect(await t.stored()).toEqual({});
  expect(await add({ Origin: ORIGIN })).toBe(200);
});

test('the limits in shop.json cap units of a product, lines in a bag and holds from one address', async () => {
  const t = await openTestShop();
  t.settings = { ...t.settings, limits: { unitsPerProduct: 3, linesPerBag: 2, holdsPerAddress: 2 } };
  const shopper = t.shopper();
  await shopper.add(IDS.hoodie, { size: 'L', quantity: 3 });
  expect((await shopper.add(IDS.hoodie, { size: 'M' })).body.message).toBe(
    'Hoodie is limited to 3 per order.',
  );
  await shopper.add(IDS.cap);
  expect((await shopper.add(IDS.tee)).body.message).toBe('A bag holds up to 2 different items.');

  const holdOne = async () => {
    const neighbour = t.shopper({ 'X-Forwarded-For': '192.0.2.7' });
    await neighbour.add(IDS.tee);
    return neighbour.checkOut();
  };
  expect(await repeat(3, holdOne)).toEqual([200, 200, 429]);
});

test('a payment is cancelled after eight declines, however often each is announced', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  const checkout = await shopper.reachPayment(IDS.coat);
  const statuses = await repeat(9, () => shopper.pay(checkout, { card: DECLINED_CARD, webhooks: 2 }));
  expect(statuses).toEqual([...Array(8).fill('requires_payment_method'), 'canceled']);
  expect(await t.count('COAT')).toEqual({ shelf: 3, held: 0 });
});

test('every answer has the security headers, errors too', async () => {
  const { headers, status } = await (await openTestShop()).shopper().call('GET', '/api/nothing');
  expect({ status, ...Object.fromEntries(headers) }).toMatchObject({
    status: 404,
    'cache-control': 'private, no-store',
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
  });
});

test('health says whether storage answers and what is unconfigured', async () => {
  const t = await openTestShop({ env: { STRIPE_SECRET_KEY: '', BUILD_HOOK_URL: '' } });
  const unconfigured = ['STRIPE_SECRET_KEY', 'BUILD_HOOK_URL'];
  expect(await t.shopper().get('/api/health')).toMatchObject({
    ok: false,
    problems: ['payments_not_set_up'],
    storage: 'ok',
    context: 'dev',
    stripe: null,
    unconfigured,
  });
  t.faults.storageFailRate = 1;
  expect(await t.shopper().call('GET', '/api/health')).toMatchObject({
    status: 503,
    body: { storage: 'down', unconfigured },
  });
});

test('a failure is one line of JSON in the log, without addresses or secrets', async () => {
  const t = await openTestShop();
  t.intercept = (request, proceed) =>
    request.url.includes('/v1/')
      ? Response.json(
          { error: { message: 'Key sk_test_abc for ana@example.com from 192.0.2.7 is bad' } },
          { status: 401 },
        )
      : proceed(request);
  const shopper = t.shopper();
  await shopper.add(IDS.cap);
  await shopper.pressPay({});
  expect(t.logs().map((line) => JSON.parse(line))).toMatchObject([
    {
      event: 'api.request',
      route: '/api/create-payment-intent',
      status: 503,
      error: expect.stringContaining('Key [removed] for [removed] from [removed]'),
    },
  ]);
});

test.each(['stock', 'edits', 'discounts'])('health fails when %s cannot be read', async (key) => {
  const t = await openTestShop();
  await t.overwrite(key, '{');
  expect(await t.shopper().call('GET', '/api/health')).toMatchObject({
    status: 503,
    body: { message: expect.stringContaining(key) },
  });
});
