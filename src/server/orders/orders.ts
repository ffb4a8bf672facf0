import type { Order } from '../../domain/order.schema.ts';
import { listOrderForShopper } from '../account/listing.ts';
import { docs } from '../docs.ts';
import { orderLetters } from '../mail/order-letters.ts';
import { orderUpdates } from '../mail/order-updates.ts';
import { post } from '../mail/outbox.ts';
import { markQuotePaid } from '../quotes/paid.ts';
import type { Shop } from '../shop.ts';
import { listOrder } from './list.ts';

const ORDERS_SHOWN = 50;

/** Lists an order as it now stands wherever it is looked for, and posts the mail that is due. Safe to repeat. */
export async function announceOrder(shop: Shop, order: Order): Promise<void> {
  const letters = [...orderLetters(shop, order), ...orderUpdates(shop, order)];
  await Promise.all([
    listOrder(shop, order),
    order.wholesale && markQuotePaid(shop, order.wholesale.quoteSerial, order),
    listOrderForShopper(shop, order),
    ...letters.map(({ id, letter }) => post(shop, id, letter)),
  ]);
}

/** Newest first. */
export async function ordersOf(shop: Shop, browserId: string): Promise<Order[]> {
  const account = await shop.store.read(docs.account(browserId));
  const serials = (account?.orderSerials ?? []).toSorted((a, b) => b - a).slice(0, ORDERS_SHOWN);
  const orders = await Promise.all(serials.map((serial) => shop.store.read(docs.order(serial))));
  return orders.filter((order) => order !== null);
}
