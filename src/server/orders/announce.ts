import type { Order } from '../../domain/orders/order.stored.ts';
import { listOrderForShopper } from '../customers/listing.ts';
import { logFailure } from '../platform/log.ts';
import type { Shop } from '../shop.ts';
import { UnreadableDocument } from '../storage/format.ts';
import { markQuotePaid } from '../wholesale/paid.ts';
import { listOrders } from './order-index.ts';
import { postQueuedMail } from './queued-mail.ts';

/**
 * Lists an order as it now stands wherever it is looked for, and posts the mail that is due. Safe to repeat.
 * A list that cannot be read fails nothing: the answer is then false, and the caller leaves the rest to housekeeping.
 */
export async function announceOrder(shop: Shop, order: Order): Promise<boolean> {
  return (await Promise.all([announceToStaff(shop, order), announceToPeople(shop, order)])).every(Boolean);
}

/** The part of that which all orders write to: the admin's list. */
export function announceToStaff(shop: Shop, order: Order): Promise<boolean> {
  return wasListed(listOrders(shop, [order]));
}

/** The part that is this order's alone. */
export async function announceToPeople(shop: Shop, order: Order): Promise<boolean> {
  const listings = [
    listOrderForShopper(shop, order),
    ...(order.quoteSerial ? [markQuotePaid(shop, order.quoteSerial, order)] : []),
  ];
  const [listed] = await Promise.all([Promise.all(listings.map(wasListed)), postQueuedMail(shop, order)]);
  return listed.every(Boolean);
}

async function wasListed(listing: Promise<void>): Promise<boolean> {
  try {
    await listing;
    return true;
  } catch (error) {
    if (!(error instanceof UnreadableDocument)) throw error;
    logFailure('order.list', error);
    return false;
  }
}
