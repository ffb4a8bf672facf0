import type { Order } from '../../domain/orders/order.stored.ts';
import { indexOrderForShopper } from '../customers/account-orders.ts';
import { indexCustomersById } from '../customers/customer-index.ts';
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
  const [forCustomer] = await Promise.all([
    indexForCustomer(shop, order),
    moveQueuedMailToOutbox(shop, order),
  ]);
  return (await indexForStaff(shop, order)) && forCustomer;
}

/**
 * Updates the admin's lists of orders and of customers, which all orders share. Call it after `indexForCustomer`. Returns
 * false if a list is unreadable.
 */
export async function indexForStaff(shop: Shop, order: Order): Promise<boolean> {
  const indexWrites = [indexOrders(shop, [order]), indexCustomersById(shop, order.customerIds)];
  return (await Promise.all(indexWrites.map(wasIndexed))).every(Boolean);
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
