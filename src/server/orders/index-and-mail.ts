import type { Order } from '../../domain/orders/order.stored.ts';
import { indexOrderForShopper } from '../customers/account-orders.ts';
import { logFailure } from '../platform/log.ts';
import type { Shop } from '../shop.ts';
import { UnreadableDocument } from '../storage/format.ts';
import { markQuotePaid } from '../wholesale/paid.ts';
import { indexOrders } from './order-index.ts';
import { moveQueuedMailToOutbox } from './queued-mail.ts';

/**
 * Lists an order as it now stands wherever it is looked for, and posts the mail that is due. Safe to repeat.
 * A list that cannot be read fails nothing: the answer is then false, and the caller leaves the rest to housekeeping.
 */
export async function indexAndMailOrder(shop: Shop, order: Order): Promise<boolean> {
  return (await Promise.all([indexForStaff(shop, order), indexAndMailForCustomer(shop, order)])).every(
    Boolean,
  );
}

/** The part of that which all orders write to: the admin's list. */
export function indexForStaff(shop: Shop, order: Order): Promise<boolean> {
  return wasIndexed(indexOrders(shop, [order]));
}

/** The part that is this order's alone. */
export async function indexAndMailForCustomer(shop: Shop, order: Order): Promise<boolean> {
  const listings = [
    indexOrderForShopper(shop, order),
    ...(order.quoteSerial ? [markQuotePaid(shop, order.quoteSerial, order)] : []),
  ];
  const [listed] = await Promise.all([
    Promise.all(listings.map(wasIndexed)),
    moveQueuedMailToOutbox(shop, order),
  ]);
  return listed.every(Boolean);
}

async function wasIndexed(listing: Promise<void>): Promise<boolean> {
  try {
    await listing;
    return true;
  } catch (error) {
    if (!(error instanceof UnreadableDocument)) throw error;
    logFailure('order.list', error);
    return false;
  }
}
