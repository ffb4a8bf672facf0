import { expect, test } from 'vitest';
import { api } from '../../src/server/api/app.ts';
import { documents } from '../../src/server/storage/documents.ts';
import { ZOE } from '../support/customer.ts';
import { IDS } from '../support/fixture-catalogue.ts';
import { openTestShop, ORIGIN } from '../support/test-shop.ts';
import { furnish, WRITE_SAMPLES } from '../support/write-samples.ts';

const ROUTES = [
  ...new Set(
    api.routes.filter(({ method }) => method !== 'ALL').map(({ method, path }) => `${method} ${path}`),
  ),
];

const NOT_OBJECTS = ['', '{', '{"a":1,}', 'null', '[]', '"text"', '7', '\u0000', '['.repeat(100_000)];
const BAD_NUMBERS = [-1, 1.005, 1e21, Number.MAX_SAFE_INTEGER];
const ODD_IDS = [
  '0',
  '-1',
  '1.5',
  '1e3',
  '01',
  '9'.repeat(400),
  '__proto__',
  'constructor',
  '..%2Fstock',
  '%00',
  '%E0%A4%A',
  'é',
];
const ODD_COOKIES = ['../stock', '__proto__', 'A'.repeat(32), 'a'.repeat(4000), '%00', '%E0%A4%A', '{"a":1}'];
const ZOD_WORDING = /Too (small|big)|Invalid (input|option|string|ISO)|expected \w+|[<>]=/;
const TEN_MB = new Blob([JSON.stringify({ padding: 'x'.repeat(10 * 1024 * 1024) })]);

/** Copies of a valid value, each with one thing wrong in it at some depth. */
function spoiled(value) {
  if (typeof value === 'number') return [...BAD_NUMBERS, 'one', true, [value], {}];
  if (typeof value === 'string') return ['x'.repeat(100_000), 7, true, [value], {}];
  if (typeof value === 'boolean') return ['yes', 7, {}];
  if (value === null) return [];
  if (Array.isArray(value)) {
    return [
      'text',
      {},
      ...value.flatMap((item, index) => spoiled(item).map((bad) => value.with(index, bad))),
    ];
  }
  const fields = Object.entries(value).flatMap(([key, field]) =>
    spoiled(field).map((bad) => ({ ...value, [key]: bad })),
  );
  return [7, [], { ...value, ['__proto__']: { polluted: true } }, ...fields];
}

function requestFor(route, { params = {}, body }) {
  const [method, pattern] = route.split(' ');
  const path = pattern.replace(/:(\w+)/g, (_, name) => params[name] ?? 1);
  return { method, path, body: body && JSON.stringify(body), headers: {} };
}

function badRequestsFor(route, sample) {
  const valid = requestFor(route, sample);
  const bodies = sample.body
    ? [...NOT_OBJECTS, ...spoiled(sample.body).map((bad) => JSON.stringify(bad))]
    : [];
  const withOddIds = [...route.matchAll(/:(\w+)/g)].flatMap(([, name]) =>
    ODD_IDS.map((id) => requestFor(route, { ...sample, params: { ...sample.params, [name]: id } })),
  );
  const announced = { 'Content-Length': String(TEN_MB.size) };
  return [
    ...bodies.map((body) => ({ ...valid, body })),
    ...withOddIds,
    ...ODD_COOKIES.map((cookie) => ({ ...valid, headers: { Cookie: `shopper=${cookie}` } })),
    ...(valid.method === 'GET'
      ? []
      : [{}, announced].map((headers) => ({ ...valid, body: TEN_MB, headers }))),
  ];
}

async function storedBarCounters(t) {
  await t.settled();
  return Object.entries(await t.stored()).filter(([key]) => !key.startsWith(documents.counters.prefix));
}

test('every route that writes has a valid request in write-samples.ts', () => {
  expect(Object.keys(WRITE_SAMPLES).sort()).toEqual(
    ROUTES.filter((route) => !route.startsWith('GET')).sort(),
  );
});

test.each(ROUTES)('%s refuses bad input in words, and changes nothing', async (route) => {
  // Without a relay, so that no route waits for the furnishings' mail.
  const t = await openTestShop({ env: { SMTP_URL: '', BUILD_HOOK_URL: `${ORIGIN}/hook` } });
  const owner = t.staff();
  const sample = (await WRITE_SAMPLES[route]?.(await furnish(owner), t)) ?? {};
  if (sample.needsMail) t.env.SMTP_URL = t.relayUrl;
  const [before, cookie] = [await storedBarCounters(t), owner.cookies.get('shopper')];

  // Each from a new address, so that no rate limit does the refusing.
  function send({ method, path, body, headers }) {
    return t.staff().call(method, path, body, { Cookie: `shopper=${cookie ?? ''}`, ...headers });
  }

  for (const request of badRequestsFor(route, sample)) {
    const { status, body, headers } = await send(request);
    // A person has followed this link, so it leads to a page that says so.
    if (route.includes('/discount/') && status === 302) {
      expect.soft(headers.get('Location')).toBe('/#code-refused');
      continue;
    }
    expect.soft({ status, body }, JSON.stringify(request).slice(0, 300)).toMatchObject({
      status: expect.toSatisfy((code) => code >= 400 && code < 500),
      body: {
        code: expect.any(String),
        message: expect.toSatisfy((text) => typeof text === 'string' && !ZOD_WORDING.test(text)),
      },
    });
  }
  expect(await storedBarCounters(t)).toEqual(before);
  expect({}).not.toHaveProperty('polluted');

  if (route in WRITE_SAMPLES && !sample.isSigned) {
    expect((await send(requestFor(route, sample))).status, 'the sample itself').toBeLessThan(300);
  }
});

test("no browser can read or change another's bag, checkout or order", async () => {
  const t = await openTestShop();
  const owner = t.shopper();
  const { order, line, paymentIntentId, paid } = await furnish(owner);
  const ownersOwn = () =>
    Promise.all([
      owner.get('/api/cart'),
      owner.get('/api/orders'),
      t
        .stored('checkouts/')
        .then((all) => Object.values(all).filter(({ browserId }) => browserId === line.sessionId)),
    ]);

  const [newcomer, neighbour, impostor] = [t.shopper(), t.shopper(), t.shopper()];
  await neighbour.reachPayment(IDS.pin, {}, { ...ZOE, email: 'neighbour@example.com' });
  // The id under which a bag is shown and stored is not its cookie.
  impostor.cookies.set('shopper', line.sessionId);
  const before = await ownersOwn();

  for (const other of [newcomer, neighbour, impostor]) {
    const attempts = [
      await other.call('PATCH', `/api/cart/${line.id}`, { quantity: 5 }),
      await other.call('DELETE', `/api/cart/${line.id}`),
      await other.confirm({ paymentIntentId }),
      await other.confirm({ paymentIntentId: paid.id }),
    ];
    expect(attempts.map(({ status }) => status)).toEqual([404, 404, 404, 404]);
    const pressed = await other.pressPay({}, { ...ZOE, name: 'Someone Else', paymentIntentId });
    expect(pressed.body.paymentIntentId).not.toBe(paymentIntentId);

    const reads = ROUTES.filter((route) => route.startsWith('GET')).map((route) =>
      other.get(requestFor(route, {}).path),
    );
    const seen = JSON.stringify(await Promise.all(reads));
    for (const secret of [ZOE.email, order.number, paymentIntentId, line.sessionId])
      expect(seen).not.toContain(secret);
    await other.call('DELETE', '/api/cart');
  }
  expect(await ownersOwn()).toEqual(before);
});
