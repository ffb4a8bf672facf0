import type { Order } from '../../domain/orders/order.stored.ts';
import { Refusal } from '../../domain/refusal.ts';
import { isSameSecret } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';

/**
 * Finds the order for a link's key, which has the form "SERIAL-TOKEN". A wrong token gets the same error as a
 * missing order, so the error does not reveal which orders exist.
 */
export async function orderByLink(shop: Shop, key: string): Promise<Order> {
  const [, serial, token = ''] = /^(\d{1,15})-(.+)$/.exec(key) ?? [];
  const order = serial ? await shop.store.read(documents.order(serial)) : null;
  if (!order || !isSameSecret(token, order.token)) {
    throw new Refusal('not_found', 'This link does not open an order. Check that all of it was copied.');
  }
  return order;
}
