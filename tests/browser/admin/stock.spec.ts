import { readFileSync } from 'node:fs';
import { SHIPMENT } from '../../support/placed-order.ts';
import { available, button, expect, SAMPLE, setStock, test, toast } from '../fixtures.ts';
import { openAdmin } from '../staff.ts';
import { expectUsable } from '../usable.ts';

test('staff download the stock, edit it, and save what the preview shows without undoing a sale', async ({
  page,
  shop,
}) => {
  await setStock(shop, SAMPLE.tee, 'Moss', { M: 71, L: 72 });
  await page.setViewportSize({ width: 375, height: 800 });
  const screen = await openAdmin(page);
  await screen.getByText('Count in a spreadsheet').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(screen, 'Download Stock').click(),
  ]);
  const file = readFileSync(await download.path(), 'utf8');
  const upload = (text) =>
    screen
      .getByLabel('Upload Stock')
      .setInputFiles({ name: 'stock.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

  await upload('Dear shop');
  await expect(screen.getByRole('alert')).toContainText('not a stock file');
  await upload(file);
  await expect(screen).toContainText('No changes');

  await upload(`${file.replace('"71"', '81').replace('"72"', '82')}OLD-1,Old Tee,,,3,3\r\n`);
  await expect(screen.getByRole('row', { name: 'Everyday Tee (Moss / M) 71 81' })).toBeVisible();
  await expect(screen.getByRole('table', { name: 'Left out' })).toContainText(
    'Old Tee, OLD-1 Not in this shop',
  );
  await expectUsable(page);

  await shop.shopper().buy(SAMPLE.tee, { size: 'L', color: 'Moss' });
  await shop.staff.post('/api/admin/orders/100001/ship', SHIPMENT);
  await shop.shopper().buy(SAMPLE.tee, { size: 'M', color: 'Moss' });
  await button(screen, 'Save 2 Changes').click();
  await expect(screen).toContainText('Saved 1 change.');
  await expect(screen).toContainText('Was 72 and is now 71');
  await expect(screen.getByLabel('Everyday Tee (Moss / M)')).toHaveValue('81');
  expect(await available(shop, SAMPLE.tee, 'L', 'Moss')).toBe(71);
  expect(await available(shop, SAMPLE.tee, 'M', 'Moss')).toBe(80);
});

test('the last one, counted while it waits to be packed, stays sold, and its product is listed as low', async ({
  page,
  shop,
}) => {
  await setStock(shop, SAMPLE.tee, 'Moss', { XL: 1 });
  await shop.shopper().buy(SAMPLE.tee, { size: 'XL', color: 'Moss' });
  const screen = await openAdmin(page, 'inventory?low=1');
  const tee = screen.getByRole('form', { name: 'Everyday Tee' });
  const box = tee.getByLabel('Moss / XL');
  await expect(tee).toContainText('In Stock');
  await expect(screen.getByRole('form', { name: 'Canvas Tote' })).toBeHidden();

  await box.fill('0');
  await button(tee, 'Save Changes').click();
  await expect(toast(page)).toContainText('Everyday Tee (Moss / XL): 1 too few for the 1 to ship.');
  await box.fill('1');
  await tee.getByLabel('Moss / L').fill('50');
  await button(tee, 'Save Changes').click();
  await expect(toast(page)).toHaveText('Inventory updated');
  expect(await available(shop, SAMPLE.tee, 'XL', 'Moss')).toBe(0);
});
