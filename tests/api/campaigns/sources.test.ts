import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { sum } from '../../../src/domain/money.ts';
import { SOURCES_A_DAY } from '../../../src/domain/traffic/counts.ts';
import { sourceOf } from '../../../src/domain/traffic/source.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { failure } from '../../support/network.ts';
import { succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';

const DROP = 'utm_source=Instagram&utm_medium=story&utm_campaign=Drop+12';
const DROP_SOURCE = { name: 'instagram', medium: 'story', campaign: 'drop 12' };

const count = (shopper, step, arrival = '') => shopper.post('/api/visits', { step, arrival });

async function reportOf(t, day = '2026-03-02') {
  await t.settled();
  return succeeded(await t.staff().call('GET', `/api/admin/report?from=${day}&to=${day}&with=sources`));
}

test.each([
  ['utm_source=IG', 'instagram'],
  ['fbclid=&referrer=l.instagram.com', 'instagram'],
  ['fbclid=', 'facebook'],
  ['ttclid=', 'tiktok'],
  ['referrer=www.google.co.uk', 'google'],
  ['referrer=www.hypebeast.com', 'hypebeast.com'],
  ['utm_source=zine&referrer=www.google.com', 'zine'],
  ['utm_source=+&utm_campaign=x', undefined],
])('a visit with %s came from %s', (arrival, name) => {
  expect(sourceOf(arrival)?.name).toBe(name);
});

test('each source has its funnel, and their revenue adds up to the total, refunds and all', async () => {
  const t = await openTestShop();
  for (const arrival of [DROP, DROP, 'referrer=www.google.com', '']) {
    const shopper = t.shopper();
    for (const step of ['visit', 'bag', 'checkout']) await count(shopper, step, arrival);
    await shopper.buy(IDS.tee, { arrival });
  }
  await count(t.shopper(), 'visit', DROP);
  const refund = {
    id: 'all-of-it',
    lines: [{ line: 0, quantity: 1 }],
    withShipping: true,
    withFee: false,
    restock: true,
  };
  succeeded(await t.staff().post('/api/admin/orders/100001/refunds', refund));

  const { sources, net } = await reportOf(t);
  expect(sources).toMatchObject({ visits: 5, bags: 4, checkouts: 4, revenue: net });
  expect(sum(sources.rows.map(({ revenue }) => revenue))).toBe(net);
  expect(sources.rows.find(({ source }) => source?.name === 'instagram')).toMatchObject({
    source: DROP_SOURCE,
    visits: 3,
    orders: 2,
    revenue: net / 3,
  });
  expect((await reportOf(t, '2026-03-03')).sources.before).toMatchObject({ visits: 5, revenue: net });

  expect((await t.staff().get('/api/admin/orders/100002')).source).toEqual(DROP_SOURCE);
  const rows = parse(await t.staff().get('/api/admin/orders.csv'), { bom: true, columns: true });
  expect(rows.map((row) => row.Campaign).sort()).toEqual(['', '', 'drop 12', 'drop 12']);
});

test('an order belongs to the last link, even if nothing was added after it, and a direct visit changes nothing', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  await shopper.add(IDS.cap, { arrival: 'referrer=www.google.com' });
  await count(shopper, 'visit', DROP);
  await count(shopper, 'visit');
  await shopper.buy(IDS.tee);
  expect((await t.orders())[0].source).toEqual(DROP_SOURCE);
});

test('an Add that is sent again after another link is still one Add', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  for (const arrival of ['', DROP]) succeeded(await shopper.add(IDS.tee, { id: 'the-same-add', arrival }));
  expect((await shopper.get('/api/bag')).items).toMatchObject([{ quantity: 1 }]);
});

test('crawlers are not counted, and a visit sets no cookie', async () => {
  const t = await openTestShop();
  await count(t.shopper({ 'User-Agent': 'Mozilla/5.0 (compatible; Googlebot/2.1)' }), 'visit');
  const phone = t.shopper({ 'User-Agent': 'Mozilla/5.0 (Linux; Android 13; CUBOT) Instagram 310.0' });
  await count(phone, 'visit');
  expect((await reportOf(t)).sources.visits).toBe(1);
  expect(phone.cookies.size).toBe(0);
});

test('made-up sources are counted as one, once a day has enough', async () => {
  const t = await openTestShop();
  for (let n = 0; n < 100; n++) await count(t.shopper(), 'visit', `utm_source=${n}${'x'.repeat(500)}`);
  await t.settled();
  await t.runHousekeeping();

  const { rows, visits } = (await reportOf(t)).sources;
  expect([rows.length, rows[0].source.name, rows[0].visits]).toEqual([
    SOURCES_A_DAY + 1,
    'other',
    visits - SOURCES_A_DAY,
  ]);
  expect(await t.stored('hits/')).toEqual({});
});

test('a visit is counted once, though housekeeping is cut off before it has tidied up', async () => {
  const t = await openTestShop();
  await count(t.shopper(), 'visit', DROP);
  await t.settled();
  t.intercept = (request, proceed) =>
    request.method === 'DELETE' && request.url.includes('hits/') ? failure() : proceed(request);
  await t.runHousekeeping();
  expect((await reportOf(t)).sources.visits).toBe(1);

  t.intercept = (request, proceed) => proceed(request);
  await t.runHousekeeping();
  expect((await reportOf(t)).sources.visits).toBe(1);
});

test("a source is text in the report's spreadsheet", async () => {
  const t = await openTestShop();
  await count(t.shopper(), 'visit', 'utm_source==1%2B1');
  await t.settled();
  const file = await t.staff().get('/api/admin/report.csv?from=2026-03-02&to=2026-03-02&of=sources');
  expect(parse(file, { bom: true })[1][0]).toBe("'=1+1");
});
