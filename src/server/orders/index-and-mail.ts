import type { Order } from '../../domain/orders/order.stored.ts';
import { indexOrderForShopper } from '../customers/account-orders.ts';
import { logFailure } from '../platform/log.ts';
import type { Shop } from '../shop.ts';
import { UnreadableDocument } from '../storage/format.ts';
import { markQuotePaid } from '../wholesale/paid.ts';
import { indexOrders } from './order-index.ts';
import { moveQueuedMailToOutbox } from './queued-mail.ts';

/**
 * Updates every index that lists the order, and moves its queued e-mails to the outbox. Safe to repeat. If an
 * index is unreadable, returns false instead of throwing, and the caller leaves the retry to scheduled
 * housekeeping.
 */
export async function indexAndMailOrder(shop: Shop, order: Order): Promise<boolean> {
  const [forStaff, forCustomer] = await Promise.all([
    indexForStaff(shop, order),
    indexForCustomer(shop, order),
    moveQueuedMailToOutbox(shop, order),
  ]);
  return forStaff && forCustomer;
}

/** Updates the admin's order index, which all orders share. Returns false if the index is unreadable. */
export function indexForStaff(shop: Shop, order: Order): Promise<boolean> {
  return wasIndexed(indexOrders(shop, [order]));
}

/** Updates the shopper's order list, and marks any quote as paid. Returns false if either is unreadable. */
export async function indexForCustomer(shop: Shop, order: Order): Promise<boolean> {
  const indexWrites = [
    indexOrderForShopper(shop, order),
    ...(order.quoteSerial ? [markQuotePaid(shop, order.quoteSerial, order)] : []),
  ];
  return (await Promise.all(indexWrites.map(wasIndexed))).every(Boolean);
}

async function wasIndexed(indexWrite: Promise<void>): Promise<boolean> {
  try {
    await indexWrite;
    return true;
  } catch (error) {
    if (!(error instanceof UnreadableDocument)) throw error;
    logFailure('order.list', error);
    return false;
  }
}
