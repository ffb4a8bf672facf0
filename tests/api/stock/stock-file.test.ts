import { expect, test } from 'vitest';
import { CHANGES_PER_SAVE } from '../../../src/domain/stock/count-change.ts';
import { previewStockFile } from '../../../src/spreadsheets/stock/preview.ts';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { openTestShop } from '../../support/test-shop.ts';

const save = (t, changes) => t.staff().post('/api/admin/inventory/changes', { changes });

test('a downloaded stock file is safe in a spreadsheet, and changes nothing even after a sale', async () => {
  const pin = { name: '=1+1', variants: [{ sku: '00123', stock: 10 }] };
  const t = await openTestShop({ products: fixtureProducts({ pin }) });
  const file = await t.staff().get('/api/admin/inventory.csv');
  expect(file).toContain(`"'00123","'=1+1",,,"10","10"`);

  await t.shopper().buy(IDS.cap);
  const preview = previewStockFile(Buffer.from(file), await t.staff().get('/api/admin/inventory'));
  expect(preview).toMatchObject({ changes: [], leftOut: [] });
});

test('saving a file spares what was sold or held since the preview, and can be repeated', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.cap);
  await t.shopper().reachPayment(IDS.coat);
  const changes = [
    { sku: 'CAP', expected: 20, count: 25 },
    { sku: 'COAT', expected: 3, count: 0 },
    { sku: 'GONE', expected: 1, count: 2 },
    { sku: 'PIN', expected: 10, count: 12 },
  ];
  const answer = { saved: 1, refused: [{ sku: 'CAP' }, { sku: 'COAT' }, { sku: 'GONE' }] };
  expect((await save(t, changes)).body).toMatchObject(answer);
  expect((await save(t, changes)).body).toMatchObject(answer);
  expect(await Promise.all(['CAP', 'COAT', 'PIN'].map(t.count))).toMatchObject([
    { shelf: 19 },
    { shelf: 3 },
    { shelf: 12 },
  ]);
});

test('a full batch with the longest SKUs is saved in one stock write', async () => {
  const variants = Array.from({ length: CHANGES_PER_SAVE }, (_, n) => ({
    sku: String(n).padStart(50, 'X'),
    size: String(n),
    stock: 999_999,
  }));
  const t = await openTestShop({ products: fixtureProducts({ shoe: { variants } }) });
  const { body } = await save(
    t,
    variants.map(({ sku, stock }) => ({ sku, expected: stock, count: 1_000_000 })),
  );
  expect(body).toEqual({ saved: CHANGES_PER_SAVE, refused: [] });
  expect(t.calls.filter(({ method, url }) => method === 'PUT' && url.endsWith('dev/stock'))).toHaveLength(1);
});

const previewOf = async (t, file) =>
  previewStockFile(Buffer.from(file), await t.staff().get('/api/admin/inventory'));

test('a sheet that is uploaded again after sales does not bring them back', async () => {
  const t = await openTestShop();
  const file = (await t.staff().get('/api/admin/inventory.csv')).replace('"3","3"', '"5","3"');
  const { changes, doubtful } = await previewOf(t, file);
  expect([changes, doubtful]).toMatchObject([[{ sku: 'COAT', count: 5 }], []]);
  await save(t, changes);
  await t.shopper().buy(IDS.coat, { quantity: 2 });

  expect(await previewOf(t, file)).toMatchObject({ changes: [], leftOut: [{ label: 'Coat' }] });
  await save(t, changes);
  expect((await t.count('COAT')).shelf).toBe(3);
});

test('in a sheet without its stock at download, a row that has sold needs a tick, and a count with a sign is left out', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.coat);
  const preview = await previewOf(t, 'SKU,Stock\nCAP,25\nPIN,-3\nBELT,+5\nCOAT,3\n');
  expect(preview).toMatchObject({
    changes: [{ sku: 'CAP' }],
    leftOut: [
      { reason: expect.stringContaining('"-3" looks like a change') },
      { reason: expect.stringContaining('"+5"') },
    ],
    doubtful: [{ sku: 'COAT', count: 3 }],
  });
});

test('an upload that is sent again under its id is reported as saved, and undoes no sale', async () => {
  const t = await openTestShop();
  const upload = () =>
    t.staff().post('/api/admin/inventory/changes', {
      id: 'upload-one',
      changes: [{ sku: 'COAT', expected: 3, count: 5 }],
    });
  await upload();
  await t.shopper().buy(IDS.coat, { quantity: 2 });
  expect((await upload()).body).toEqual({ saved: 1, refused: [] });
  expect((await t.count('COAT')).shelf).toBe(3);
});
