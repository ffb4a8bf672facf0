import { addBusinessDays, type Day } from '../../domain/dates.ts';
import { NO_SUCH_ORDER } from '../../domain/fulfilment/batch.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { orderNumberOf } from '../../domain/orders/order.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { readAll } from '../storage/read-all.ts';

export async function readOrder(shop: Shop, serial: number): Promise<Order> {
  return (await shop.store.read(documents.order(serial))) ?? noSuchOrder();
}

/**
 * Updates the stored order and raises its version, and nothing else. Most callers want `amendOrder`, which
 * also sends refunds, moves stock, updates the indexes and sends e-mail.
 */
export function writeOrder(shop: Shop, serial: number, change: (order: Order) => Order): Promise<Order> {
  return shop.store.update(documents.order(serial), (stored) => {
    const current = stored ?? noSuchOrder();
    const next = change(current);
    return next === current ? current : { ...next, version: current.version + 1 };
  });
}

function noSuchOrder(): never {
  throw new Refusal('not_found', NO_SUCH_ORDER);
}

export function orderNumber({ settings }: Shop, serial: number): string {
  return orderNumberOf(settings.orderPrefix, serial);
}

/** The day by which an order placed today should ship. */
export function defaultShipBy(shop: Shop): Day {
  return addBusinessDays(shop.today(), shop.settings.shipping.handlingDays.max);
}

/** Reads the orders with these serials, oldest first, skipping any that do not exist. */
export function readOrders(shop: Shop, serials: readonly number[]): Promise<Order[]> {
  return readAll(shop.store, [...new Set(serials)].sort((a, b) => a - b).map(documents.order));
}
