import { describe, expect, onTestFinished, test } from 'vitest';
import { sum } from '../../src/domain/money.ts';
import { unitCount } from '../../src/domain/pricing/pricing.ts';
import { documentAt } from '../../src/server/storage/documents.ts';
import { scratchProject } from '../../tools/sandbox/scratch.ts';
import { runScript } from '../support/command.ts';
import { SHIPMENT } from '../support/placed-order.ts';
import { startShop } from '../support/running-shop.ts';
import { dataIn } from '../support/test-shop.ts';
import { compareWith } from './answers.ts';
import { asStoredToday } from './moved.ts';
import { ID } from './past-trade.ts';
import { fileOf, readCalls, readRecord, RELEASES, reopen } from './record.ts';

test("release 1's order that was cut off before its restock gets it once, and its shipped order can be returned", async () => {
  const record = await readRecord('1');
  const { t } = await reopen('1', record);
  const stored = JSON.parse(record.entries.find(({ key }) => key === 'orders/100004').text);
  const { refunds, lines } = stored.data;
  const cutOff = {
    ...stored.data,
    restocked: [],
    refunds: [{ ...refunds[0], id: 'cut-off', restock: 'due' }],
  };
  await t.overwrite('orders/100004', JSON.stringify({ ...stored, data: cutOff }));
  const { shelf } = await t.count(lines[0].sku);

  for (const note of ['Once', 'Twice'])
    await t.staff().call('PUT', '/api/admin/orders/100004/note', { note });
  expect((await t.count(lines[0].sku)).shelf).toBe(shelf + 1);

  const asked = { id: 'return-one', reason: 'Too big.', items: [{ line: 0, quantity: 1 }] };
  const statusOf = async (serial) =>
    (await t.staff().post(`/api/admin/orders/${serial}/returns`, asked)).status;
  // Delivered, cancelled, and refunded after shipping.
  expect([await statusOf(100_003), await statusOf(100_004), await statusOf(100_005)]).toEqual([
    200, 409, 409,
  ]);
});

test('every route takes the requests of the latest release, and answers as it did', async () => {
  const stored = await readRecord(RELEASES.at(-1));
  const { t, call } = await reopen(RELEASES.at(-1), stored);
  const { differences, translate, pair } = compareWith(JSON.stringify(stored));

  // The changelog's upgrade step: send the details to create-payment-intent, and use the payment that it answers with.
  const payments = {};
  async function callAfterUpgrade({ by, path, body, ...request }, answer) {
    const swapped = Object.entries(payments[by] ?? {}).filter(([field]) => body?.[field]);
    if (!path.endsWith('/checkout/details')) {
      const actual = await call({
        ...request,
        by,
        path,
        body: body && { ...body, ...Object.fromEntries(swapped) },
      });
      const needsBuyer = path.endsWith('/create-payment-intent') && actual.body.fields?.email;
      if (!needsBuyer) return actual;
      // Its other step: where the payment depends on the buyer, open the checkout with /api/checkout.
      for (const field of ['clientSecret', 'paymentIntentId']) Reflect.deleteProperty(answer.body, field);
      return call({ by, method: 'POST', path: '/api/checkout', body: {} });
    }
    const actual = await call({ by, method: 'POST', path: '/api/create-payment-intent', body });
    const { paymentIntentId, clientSecret } = actual.body;
    payments[by] = { paymentIntentId, clientSecret };
    pair(answer.body.paymentIntentId, paymentIntentId);
    // The placeholder id of an order that costs nothing does not look like a PaymentIntent's.
    if (!clientSecret) delete answer.body.paymentIntentId;
    return actual;
  }

  for (const { request, answer } of readCalls(RELEASES.at(-1))) {
    const actual = await callAfterUpgrade(translate(request), answer);
    expect(differences(answer, actual, `${request.method} ${request.path} `)).toEqual([]);
  }
  expect(t.logs()).toEqual([]);
});

describe.each(RELEASES)('release %s', (release) => {
  test('every document that it stored opens whole', async () => {
    const record = await readRecord(release);
    const { t } = await reopen(release, record);

    for (const { key, text } of record.entries) {
      const data = await t.shop().store.read(documentAt(key));
      expect({ data }, key).toMatchObject({ data: asStoredToday(release, key, dataIn(text)) });
    }
  });

  test('its shop trades on: what was paid becomes an order, and what was open can be paid', async () => {
    const { t } = await reopen(release, await readRecord(release));
    const open = t.stripe.intents.all().filter(({ status }) => status === 'requires_payment_method');
    expect(open).not.toEqual([]);
    for (const { client_secret } of open) await t.shopper().pay({ clientSecret: client_secret });
    await t.runHousekeeping();
    const { number } = await t.shopper().buy(ID.cap);
    expect((await t.staff().post(`/api/admin/orders/${number.slice(-6)}/ship`, SHIPMENT)).status).toBe(200);

    const strays = (await t.staff().get('/api/admin/orders')).strayPayments.map(({ id }) => id);
    const charged = t.stripe.intents
      .all()
      .filter(({ id, status }) => status === 'succeeded' && !strays.includes(id));
    const byCard = (await t.orders()).filter(({ payment }) => payment.id.startsWith('pi_'));
    expect(Object.fromEntries(byCard.map(({ payment, totals }) => [payment.id, totals.total]))).toEqual(
      Object.fromEntries(charged.map(({ id, amount }) => [id, amount])),
    );
    expect(await t.staff().get('/api/admin/mail')).toEqual([]);
    expect(t.logs()).toEqual([]);
  });

  test('its orders count in the report and in what is to ship, with no step taken first', async () => {
    const { t } = await reopen(release, await readRecord(release));
    const orders = await t.orders();
    const waiting = orders
      .filter(({ status, wholesale }) => status === 'Processing' && !wholesale)
      .flatMap(({ lines }) => lines);
    const caps = (await t.staff().get('/api/admin/inventory')).find(({ id }) => id === ID.cap).variants;

    expect(sum(caps.map(({ toShip }) => toShip))).toBe(
      unitCount(waiting.filter(({ productId }) => productId === ID.cap)),
    );
    expect(await t.staff().get('/api/admin/report?from=2026-03-01&to=2026-03-31')).toMatchObject({
      orders: orders.length,
      net: sum((await t.staff().get('/api/admin/orders')).rows.map(({ net }) => net)),
    });
  });

  test('its orders have their customers, with no step taken first', async () => {
    const { t } = await reopen(release, await readRecord(release));
    const orders = (await t.staff().get('/api/admin/orders')).rows.filter(({ email }) => email);
    const { rows, isComplete } = await t.staff().get('/api/admin/customers');

    expect(isComplete).toBe(true);
    expect(rows.map(({ email }) => email).sort()).toEqual(
      [...new Set(orders.map(({ email }) => email.toLowerCase()))].sort(),
    );
    expect(sum(rows.map(({ spent }) => spent))).toBeGreaterThan(0);
  });

  test('its content/ and its backup make a site, with the edits, photos and reviews in its pages', async () => {
    const { folder, remove } = scratchProject(fileOf(release, 'content'));
    onTestFinished(remove);
    const restored = await runScript('tools/data/restore-cli.ts', [fileOf(release, 'backup.jsonl')], {
      cwd: folder,
    });
    expect(restored.code).toBe(0);
    const shop = await startShop(folder);
    onTestFinished(() => shop.stop());

    const shopper = shop.shopper();
    const jacket = await shopper.get(`/product/${ID.jacket}`);
    expect(jacket).toContain('Coach Jacket II');
    expect(jacket).toMatch(/--ground:\s*#111110/);
    const photo = await shopper.call('GET', jacket.match(/\/pictures\/uploads\/[\w.]+webp/)[0]);
    expect(photo.headers.get('Content-Type')).toBe('image/webp');
    expect(await shopper.get(`/product/${ID.hoodie}`)).toContain('It kept me warm all winter.');
    const { lastOrderSerial } = JSON.parse((await readRecord(release)).entries.at(-1).text).data;
    // Numbers are skipped, in case the lost shop had used them.
    expect((await shopper.buy(1_000_000)).number).toBe(`PS-${lastOrderSerial + 1001}`);
  });
});
