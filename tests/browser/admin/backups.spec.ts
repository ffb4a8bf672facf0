import { entriesIn } from '../../support/backups.ts';
import { button, expect, SAMPLE, test } from '../fixtures.ts';
import { openAdmin } from '../staff.ts';

test('an owner takes a backup, downloads it, and goes back to it after a preview', async ({ page, shop }) => {
  await shop.shopper().buy(SAMPLE.cap);
  const screen = await openAdmin(page, 'backups');
  await button(screen, 'Back Up Now').dblclick();
  await expect(screen).toContainText('The backup is made.');
  const entry = screen.getByRole('listitem').filter({ hasText: 'Asked for · 1 order' });
  await expect(entry).toHaveCount(1);

  const downloading = page.waitForEvent('download');
  await button(entry, 'Download').click();
  expect((await entriesIn(await (await downloading).path())).map(({ key }) => key)).toContain(
    'orders/100001',
  );

  await shop.staff.post('/api/admin/codes', { code: 'OOPS', gives: { kind: 'percent', percent: 90 } });
  await button(entry, 'Go Back').click();
  await expect(entry).toContainText('Changed back: the discount codes.');
  await button(entry, 'Go Back Now').click();
  await expect(screen).toContainText('Went back to the backup');
  await expect(screen).toContainText('Made before a restore');
  expect(await shop.staff.get('/api/admin/codes')).toEqual([]);
});
