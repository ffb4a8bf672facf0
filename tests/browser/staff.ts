import { ADMIN_PASSWORD } from '../support/customer.ts';
import { button, expect } from './fixtures.ts';

export const link = (scope, name) => scope.getByRole('link', { name });

/** Whichever of the admin's screens is showing. */
export const screenOf = (page) => page.locator('.screen:not([hidden])');

/** On a phone, the menu is in a drawer. */
export async function openMenu(page) {
  await expect(screenOf(page)).toBeVisible();
  const isClosed = await page.getByRole('navigation', { name: 'Admin' }).isHidden();
  if (isClosed) await button(page, 'Menu').click();
}

export async function goTo(page, section) {
  await openMenu(page);
  await link(page.getByRole('navigation', { name: 'Admin' }), section).click();
}

export async function openAdmin(page, path = '') {
  await page.goto(path ? `/admin/${path}` : '/admin');
  await page.getByLabel('Password').fill(ADMIN_PASSWORD);
  await button(page, 'Unlock').click();
  await expect(screenOf(page)).toBeVisible();
  return screenOf(page);
}

export function openOrder(page, number) {
  return openAdmin(page, `orders/${number.slice(-6)}`);
}

/** After a save. The bar says "Up to date" until it has heard of that, so it is first seen to change. */
export async function publish(page) {
  const bar = page.locator('.publish');
  await expect(bar).toContainText(/Changes waiting|Building/);
  await button(bar, 'Publish Now').click();
  await expect(bar).toContainText('Up to date', { timeout: 90_000 });
}

export async function ship(order) {
  await order.getByLabel('Tracking number').fill('9400 1000');
  await button(order, 'Mark Shipped').click();
  await expect(button(order, 'Mark Delivered')).toBeVisible();
}
