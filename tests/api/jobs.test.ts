import { expect, test } from 'vitest';
import { findPendingJobs } from '../../src/server/jobs/find-jobs.ts';
import { documents } from '../../src/server/storage/documents.ts';
import { openBackup } from '../../src/server/recovery/backups.ts';
import { finishRestore } from '../../src/server/recovery/reconcile.ts';
import { restore } from '../../src/server/recovery/restore.ts';
import { takeBackup } from '../../src/server/recovery/take-backup.ts';
import { wipe } from '../support/backups.ts';
import { readRecord, RELEASES, reopen } from '../releases/record.ts';
import { ZOE } from '../support/customer.ts';
import { IDS } from '../support/fixture-catalogue.ts';
import { failure, isStorage } from '../support/network.ts';
import { placeOrder } from '../support/placed-order.ts';
import { openTestShop } from '../support/test-shop.ts';

const DAY = 24 * 60;
const keysIn = (t, prefix) => t.shop().store.list(prefix);

/**
 * Makes the shop's one order stand for `orders` of them, all placed today. Each has a row in the summary and a fee, and
 * listings show its order, checkout, mail and jobs, a thousand keys to a page as on Netlify.
 */
async function multiplyOrders(t, orders) {
  const { store } = t.shop();
  const serials = Array.from({ length: orders }, (_, index) => 100_001 + index);
  const [summary] = Object.values(await store.read(documents.orderIndexSummary));
  const pages = [...Map.groupBy(serials, (serial) => Math.floor(serial / 250))].map(([page, { length }]) => [
    page,
    { ...summary, isSearchable: true, ordersByDay: { '2026-03-02': length } },
  ]);
  await store.update(documents.orderIndexSummary, () => Object.fromEntries(pages));
  await store.update(documents.fees('2026-03'), () =>
    Object.fromEntries(serials.map((serial) => [serial, 1])),
  );

  const ownKeys = (await keysIn(t, '')).filter((key) => /^(orders|checkouts|mail|bags|jobs)\//.test(key));
  expect(ownKeys.filter((key) => key.startsWith('jobs/'))).toHaveLength(2);
  t.intercept = async (request, proceed) => {
    const { searchParams } = new URL(request.url);
    const prefix = searchParams.get('prefix');
    const copied =
      isStorage(request) && prefix !== null ? ownKeys.filter((key) => key.startsWith(prefix)) : [];
    if (copied.length === 0) return proceed(request);
    const from = Number(searchParams.get('cursor') ?? 0);
    const end = Math.min(from + 1000, copied.length * orders);
    const blobs = Array.from({ length: end - from }, (_, index) => ({
      key: `${copied[(from + index) % copied.length]}${from + index}`,
      etag: '',
    }));
    return Response.json({ blobs, next_cursor: end < copied.length * orders ? String(end) : undefined });
  };
}

test('housekeeping with nothing due makes as many storage calls after 100,000 orders as after 100', async () => {
  async function callsAfter(orders) {
    const t = await openTestShop();
    await t.shopper().buy(IDS.tee);
    await t.runHousekeeping();
    await t.settled();
    await multiplyOrders(t, orders);
    const calls = [];
    for (const minutes of [5, DAY, 7 * DAY]) {
      t.wait(minutes);
      t.calls.length = 0;
      await t.runHousekeeping();
      calls.push(t.calls.length);
    }
    expect(t.logs()).toEqual([]);
    expect((await t.shop().store.list('orders/')).length).toBe(orders);
    return calls;
  }
  expect(await callsAfter(100_000)).toEqual(await callsAfter(100));
});

test('an unpaid checkout is deleted after 30 days, a paid one stays, and no job is left', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.tee);
  await t.shopper().reachPayment(IDS.cap);
  t.wait(29 * DAY);
  await t.runHousekeeping();
  expect(await keysIn(t, 'checkouts/')).toHaveLength(2);
  t.wait(DAY);
  await t.runHousekeeping();
  expect(Object.values(await t.stored('checkouts/'))).toMatchObject([{ sold: { orderSerial: 100_001 } }]);
  expect(await keysIn(t, 'jobs/')).toEqual([]);
});

test('jobs that fell due during a pause of months are all done by the next run', async () => {
  const t = await openTestShop();
  for (let day = 0; day < 3; day++) {
    await t.shopper().add(IDS.cap);
    await t.runHousekeeping();
    t.wait(DAY);
  }
  t.wait(200 * DAY);
  await t.runHousekeeping();
  expect([await keysIn(t, 'bags/'), await keysIn(t, 'jobs/')]).toEqual([[], []]);
});

test('a job that fails is tried by each run for an hour, then hourly, until it succeeds', async () => {
  const t = await openTestShop();
  t.faults.mailDown = true;
  await t.shopper().post('/api/contact', { ...ZOE, subject: 'Hello', message: 'A question.' });
  await t.settled();
  for (let run = 0; run < 20; run++) {
    t.wait(5);
    await t.runHousekeeping();
  }
  expect(await findPendingJobs(t.shop(), 'mail')).toContainEqual(
    expect.objectContaining({ subject: expect.not.stringMatching(/^alert/), tries: 12 }),
  );

  t.faults.mailDown = false;
  for (const minutes of [15, 60]) {
    t.wait(minutes);
    await t.runHousekeeping();
  }
  expect((await t.subjectsTo(t.settings.contact.email)).sort()).toEqual([
    'Contact form',
    'Problem',
    'Resolved',
  ]);
  expect(await keysIn(t, 'jobs/')).toEqual([]);
});

test.each(RELEASES)(
  'the work that release %s left unfinished is done, and its bookkeeping goes',
  async (release) => {
    const { t } = await reopen(release, await readRecord(release));
    const waiting = (await t.staff().get('/api/admin/mail')).map(({ subject }) => subject);
    expect(waiting).toContain('Contact form: Hello');
    await t.runHousekeeping();
    expect(t.mail.caught().map(({ subject }) => subject)).toEqual(expect.arrayContaining(waiting));
    const refunds = (await t.staff().get('/api/admin/orders/100002')).refunds;
    expect(refunds).toMatchObject([{ id: 'while-down', status: 'succeeded' }]);

    for (const minutes of [60, 31 * DAY]) {
      t.wait(minutes);
      await t.runHousekeeping();
    }
    const left = /^(outbox|order-work|bag-days|next-bag-day|checkout-sweep|bags|jobs)\b/;
    expect((await keysIn(t, '')).filter((key) => left.test(key))).toEqual([]);
    expect(Object.values(await t.stored('checkouts/')).filter(({ sold, sale }) => !sold && !sale)).toEqual(
      [],
    );
  },
);

test('a refund that Stripe has failed for hours goes with the first run after it is back', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.tee);
  const plain = t.intercept;
  t.intercept = (request, proceed) => (request.url.includes('/v1/refunds') ? failure() : proceed(request));
  await order.refund();
  for (let run = 0; run < 14; run++) await t.runHousekeeping();
  t.intercept = plain;
  await t.runHousekeeping();
  expect((await order.read()).refunds).toMatchObject([{ status: 'succeeded' }]);
});

test("a backup keeps a queued refund's job, even if housekeeping moves that job meanwhile", async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.tee);
  const [plain, blobs] = [t.intercept, t.blobs()];
  t.intercept = (request, proceed) => (request.url.includes('/v1/refunds') ? failure() : proceed(request));
  await order.refund();
  const list = (prefix) => blobs.list(prefix).finally(t.runHousekeeping);
  const { id } = await takeBackup({ ...t.shop(), blobs: { ...blobs, list } }, 'asked');
  await wipe(t);
  await restore(t.shop(), await openBackup(t.shop(), id), { goesBack: false });
  t.intercept = plain;
  await finishRestore(t.shop());
  await t.runHousekeeping();
  expect((await order.read()).refunds).toMatchObject([{ status: 'succeeded' }]);
});

test('without a mail relay, housekeeping does not list the mail that waits', async () => {
  const t = await openTestShop({ env: { SMTP_URL: '' } });
  await t.runHousekeeping();
  await t.shopper().buy(IDS.tee);
  t.calls.length = 0;
  await t.runHousekeeping();
  const listed = t.calls.flatMap(({ url }) => new URL(url).searchParams.get('prefix') ?? []);
  expect(listed).toContain('jobs/soon/order/');
  expect(listed.filter((prefix) => 'jobs/soon/mail/'.startsWith(prefix))).toEqual([]);
});
