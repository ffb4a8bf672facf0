import type { Order } from '../../domain/orders/order.stored.ts';
import { listOrderForShopper } from '../customers/listing.ts';
import { post } from '../mail/outbox.ts';
import { logFailure } from '../platform/log.ts';
import type { Shop } from '../shop.ts';
import { UnreadableDocument } from '../storage/format.ts';
import { markQuotePaid } from '../wholesale/paid.ts';
import { listOrder } from './order-index.ts';
import { orderLetters } from './order-letters.ts';
import { orderUpdates } from './order-updates.ts';

/**
 * Lists an order as it now stands wherever it is looked for, and posts the mail that is due. Safe to repeat.
 * A list that cannot be read fails nothing: the answer is then false, and the caller leaves the rest to housekeeping.
 */
export async function announceOrder(shop: Shop, order: Order): Promise<boolean> {
  const letters = [...orderLetters(shop, order), ...orderUpdates(shop, order)];
  const listings = [
    listOrder(shop, order),
    listOrderForShopper(shop, order),
    ...(order.wholesale ? [markQuotePaid(shop, order.wholesale.quoteSerial, order)] : []),
  ];
  const [listed] = await Promise.all([
    Promise.all(listings.map(wasListed)),
    ...letters.map(({ id, letter }) => post(shop, id, letter)),
  ]);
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
