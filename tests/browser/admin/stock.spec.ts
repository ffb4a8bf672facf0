import { readFileSync } from 'node:fs';
import { available, button, expect, SAMPLE, setStock, test } from '../fixtures.ts';
import { openAdmin } from '../staff.ts';
import { expectUsable } from '../usable.ts';

test('staff download the stock, edit it, and save what the preview shows without undoing a sale', async ({
  page,
  shop,
}) => {
  await setStock(shop, SAMPLE.tee, 'Moss', { M: 71, L: 72 });
  await page.setViewportSize({ width: 375, height: 800 });
  const tab = await openAdmin(page);
  await tab.getByText('Count in a spreadsheet').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(tab, 'Download Stock').click(),
  ]);
  const file = readFileSync(await download.path(), 'utf8');
  const upload = (text) =>
    tab
      .getByLabel('Upload Stock')
      .setInputFiles({ name: 'stock.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

  await upload('Dear shop');
  await expect(tab.getByRole('alert')).toContainText('not a stock file');
  await upload(file);
  await expect(tab).toContainText('No changes');

  await upload(`${file.replace('"71"', '81').replace('"72"', '82')}OLD-1,Old Tee,,,3,3\r\n`);
  await expect(tab.getByRole('row', { name: 'Everyday Tee (Moss / M) 71 81' })).toBeVisible();
  await expect(tab.getByRole('table', { name: 'Left out' })).toContainText('Old Tee, OLD-1 Not in this shop');
  await expectUsable(page);

  await shop.shopper().buy(SAMPLE.tee, { size: 'L', color: 'Moss' });
  await button(tab, 'Save 2 Changes').click();
  await expect(tab).toContainText('Saved 1 change.');
  await expect(tab).toContainText('Was 72 and is now 71');
  await expect(tab.getByLabel('Everyday Tee (Moss / M)')).toHaveValue('81');
  expect(await available(shop, SAMPLE.tee, 'L', 'Moss')).toBe(71);
});
