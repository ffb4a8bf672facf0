import { describe, expect, onTestFinished, test } from 'vitest';
import { sum } from '../../src/domain/money.ts';
import { unitCount } from '../../src/domain/pricing/pricing.ts';
import { documentAt } from '../../src/server/storage/documents.ts';
import { scratchProject } from '../../tools/sandbox/scratch.ts';
import { runScript } from '../support/command.ts';
import { startShop } from '../support/running-shop.ts';
import { compareWith } from './answers.ts';
import { ID } from './past-trade.ts';
import { fileOf, readRecord, RELEASES, reopen } from './record.ts';

const isCode = (sku) => sku.startsWith('code.');

/** By the start of a key: where today's format has what a release stored. In any other kind, nothing has moved. */
const MOVED = {
  1: {
    stock: ({ shelf, holds, sales, ...rest }) => ({
      ...rest,
      shelf: Object.fromEntries(Object.entries(shelf).filter(([sku]) => !isCode(sku))),
      usesLeft: { 'TEN-OFF': 2, FIVE: 999_999 },
      holds: holds.map((hold, index) => ({
        ...hold,
        units: hold.units.filter(({ sku }) => !isCode(sku)),
        code: index === 0 ? 'TEN-OFF' : null,
      })),
      soldHolds: sales,
    }),
    orders: ({ shipment, ...rest }) => ({ ...rest, shipments: shipment ? [shipment] : [] }),
    checkouts: ({ closed, sale, ...rest }) => ({ ...rest, cancelled: closed, sold: sale }),
    // The summaries are derived, and the recorded answers of GET /api/admin/quotes vouch for them.
    'quote-list': (rows) => rows.map(({ serial, fingerprint }) => ({ serial, fingerprint })),
  },
};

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

describe.each(RELEASES)('release %s', (release) => {
  test('every document that it stored opens whole', async () => {
    const record = await readRecord(release);
    const { t } = await reopen(release, record);

    for (const { key, text } of record.entries) {
      const moved = MOVED[release]?.[key.split('/')[0]] ?? ((data) => data);
      const data = await t.shop().store.read(documentAt(key));
      expect({ data }, key).toMatchObject({ data: moved(JSON.parse(text).data) });
    }
  });

  test('its shop trades on, and every route takes its requests and answers as it did', async () => {
    const { calls, ...stored } = await readRecord(release);
    const { t, call } = await reopen(release, stored);
    const { differences, translate } = compareWith(JSON.stringify(stored));

    for (const { request, answer } of calls) {
      const found = differences(answer, await call(translate(request)));
      expect(found, `${request.method} ${request.path}`).toEqual([]);
    }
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
      net: (await t.staff().get('/api/admin/orders')).sales.month.net,
    });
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
    expect((await shopper.buy(1_000_000)).number).toBe('PS-100015');
  });
});
