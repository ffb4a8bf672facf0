import { button, expect } from './fixtures.ts';

/** Presses the stand-in's wallet button within `scope`, and returns its sheet once that is ready. */
export async function openSheet(page, scope = page.getByRole('main')) {
  await button(scope, 'Test wallet').click();
  const sheet = page.getByRole('dialog', { name: 'Test wallet' });
  await expect(sheet.getByLabel('Ship to')).toBeEnabled();
  return sheet;
}

export async function shipTo(sheet, city) {
  const addresses = sheet.getByLabel('Ship to');
  await addresses.selectOption(await addresses.getByRole('option', { name: city }).textContent());
  await expect(addresses).toBeEnabled();
}

export async function approve(sheet) {
  await button(sheet, 'Approve').click();
  await expect(sheet.page().getByRole('heading', { name: 'Order confirmed' })).toBeVisible();
}
