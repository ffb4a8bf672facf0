import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { documents } from '../../../src/server/storage/documents.ts';
import { formatOf } from '../../../src/server/storage/format.ts';
import { ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { SHIPMENT } from '../../support/placed-order.ts';
import { openTestShop } from '../../support/test-shop.ts';

const textAt = async (t, key) => (await t.blobs().get(key)).text;

async function rewrite(t, key, change) {
  const stored = JSON.parse(await textAt(t, key));
  await t.overwrite(key, JSON.stringify({ ...stored, ...change(stored) }));
  return textAt(t, key);
}

const saveNote = (t) => t.staff().call('PUT', '/api/admin/orders/100001/note', { note: 'Rang her.' });

test('a document is upgraded on reading, step by step from its own format, and is rewritten only by a change', async () => {
  const t = await openTestShop();
  const upgrades = [(words) => [...words, 'second'], (words) => [...words, 'third']];
  const inFormat = (key, format) => ({
    key,
    schema: z.array(z.string()),
    upgrades: upgrades.slice(0, format - 1),
  });
  const { store } = t.shop();
  await store.update(inFormat('oldest', 1), () => ['written']);
  await store.update(inFormat('older', 2), () => ['written']);

  expect(await store.read(inFormat('oldest', 3))).toEqual(['written', 'second', 'third']);
  expect(await store.read(inFormat('older', 3))).toEqual(['written', 'third']);
  expect(JSON.parse(await textAt(t, 'older'))).toMatchObject({ format: 2, data: ['written'] });

  await store.update(inFormat('older', 3), (words) => [...words, 'changed']);
  expect(JSON.parse(await textAt(t, 'older'))).toMatchObject({
    format: 3,
    data: ['written', 'third', 'changed'],
  });
});

test('an order that a newer version stored is refused, with the reason, and left as it is', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.cap);
  const newer = await rewrite(t, 'orders/100001', ({ format, data }) => ({
    format: format + 1,
    data: { ...data, gift: true },
  }));

  for (const answer of [await t.staff().call('GET', '/api/admin/orders/100001'), await saveNote(t)]) {
    expect(answer).toMatchObject({
      status: 503,
      body: { code: 'newer_data', message: expect.stringContaining('newer version') },
    });
  }
  await t.runHousekeeping();
  expect(await textAt(t, 'orders/100001')).toBe(newer);
  expect(t.logs().join()).toMatch(
    /orders\/100001 has format \d+, and this version of the shop knows up to \d+/,
  );
});

test.each(Object.entries(documents))(
  'a newer %s is never written over, whatever its envelope',
  async (_, kind) => {
    const t = await openTestShop();
    const doc = { ...(kind.prefix ? kind('1') : kind), rebuild: async () => null };
    const newer = JSON.stringify({ format: formatOf(kind) + 1 });
    await t.overwrite(doc.key, newer);

    await expect(t.shop().store.update(doc, () => true)).rejects.toMatchObject({ fault: 'newer' });
    expect(await textAt(t, doc.key)).toBe(newer);
  },
);

test('a field that the code does not know is never dropped, on reading or on writing', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.cap);
  const withGift = (order) => ({ ...order, lines: order.lines.map((line) => ({ ...line, gift: true })) });
  await expect(t.shop().store.update(documents.order(100001), withGift)).rejects.toThrow('gift');

  const text = await rewrite(t, 'orders/100001', ({ data }) => ({ data: withGift(data) }));
  expect((await saveNote(t)).status).toBe(503);
  expect(await textAt(t, 'orders/100001')).toBe(text);
});

test('damaged stock is an error, and is never overwritten', async () => {
  const t = await openTestShop();
  await t.overwrite('stock', 'not stock');
  expect((await t.shopper().add(IDS.cap)).status).toBe(503);
  expect(
    (await t.staff().call('PATCH', '/api/admin/products/1/inventory', { inventory: { M: 1 } })).status,
  ).toBe(503);
  expect(await textAt(t, 'stock')).toBe('not stock');
});

test("an order that today's rules for input would refuse still opens, and can be worked on", async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.cap);
  const [shipment] = (await t.staff().post('/api/admin/orders/100001/ship', SHIPMENT)).body.shipments;
  const past = {
    shipments: [{ ...shipment, carrier: 'Pony Express', trackingNumber: '' }],
    customer: {
      ...ZOE,
      email: 'zoe@localhost',
      address: { ...ZOE.address, state: 'ON', postalCode: 'M5V 2T6' },
    },
  };
  await rewrite(t, 'orders/100001', ({ data }) => ({ data: { ...data, ...past } }));

  expect((await saveNote(t)).body).toMatchObject({ ...past, note: 'Rang her.' });
});

/** "lines.sku" and so on. */
function fieldsOf(shape, path = []) {
  if (shape.properties) expect(shape.additionalProperties, `${path.join('.')} must be strict`).toBe(false);
  const inner = [shape.items, shape.additionalProperties, ...(shape.anyOf ?? shape.oneOf ?? [])].filter(
    Boolean,
  );
  return [
    ...Object.entries(shape.properties ?? {}).flatMap(([name, field]) => [
      [...path, name].join('.'),
      ...fieldsOf(field, [...path, name]),
    ]),
    ...inner.flatMap((each) => fieldsOf(each, path)),
  ];
}

test('every kind is strict, and has just the fields that its format was released with', () => {
  const today = Object.entries(documents).map(([name, kind]) => {
    const fields = new Set(fieldsOf(z.toJSONSchema(kind.schema, { io: 'input' })));
    return [`${name} ${formatOf(kind)}:`, ...[...fields].sort()].join(' ');
  });
  const listed = readFileSync(new URL('fields.txt', import.meta.url), 'utf8').split('\n');
  expect(
    today.filter((line) => !listed.includes(line)),
    'A change of fields needs an upgrade, and then its line in fields.txt',
  ).toEqual([]);
});
