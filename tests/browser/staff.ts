import { ADMIN_PASSWORD } from '../support/customer.ts';
import { button, expect } from './fixtures.ts';

export async function openAdmin(page, tab = 'Inventory') {
  await page.goto('/admin');
  await page.getByLabel('Password').fill(ADMIN_PASSWORD);
  await button(page, 'Unlock').click();
  await page.getByRole('tab', { name: tab }).click();
  return page.getByRole('tabpanel');
}

export async function openOrder(page, number) {
  const tab = await openAdmin(page, 'Orders');
  await tab.getByLabel('Search orders').fill(number);
  await button(tab, number).click();
  return tab;
}

export async function ship(order) {
  await order.getByLabel('Tracking number').fill('9400 1000');
  await button(order, 'Mark Shipped').click();
  await expect(button(order, 'Mark Delivered')).toBeVisible();
}
