import type { Order } from '../../domain/orders/order.stored.ts';
import { listOrderForShopper } from '../customers/listing.ts';
import { dropMail, post } from '../mail/outbox.ts';
import { logFailure } from '../platform/log.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { UnreadableDocument } from '../storage/format.ts';
import { markQuotePaid } from '../wholesale/paid.ts';
import { listOrders } from './order-index.ts';
import { orderLetters } from './order-letters.ts';
import { orderUpdates } from './order-updates.ts';
import { readOrder } from './record.ts';
import { returnRequestLetters } from './return-letters.ts';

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
  // First, since posting a letter that is stored already starts sending it.
  if (order.emailCorrected) await dropMisaddressed(shop, order.serial);
  const letters = [
    ...orderLetters(shop, order),
    ...orderUpdates(shop, order),
    ...returnRequestLetters(shop, order),
  ];
  const listings = [
    listOrderForShopper(shop, order),
    ...(order.quoteSerial ? [markQuotePaid(shop, order.quoteSerial, order)] : []),
  ];
  const [listed] = await Promise.all([
    Promise.all(listings.map(wasListed)),
    ...letters.map(({ id, letter }) => post(shop, id, letter)),
  ]);
  return listed.every(Boolean);
}

/** Mail that still waits to go to an address that the order no longer has. */
async function dropMisaddressed(shop: Shop, serial: number): Promise<void> {
  const { prefix } = documents.mail;
  const keys = await shop.store.list(`${prefix}order-${serial}-`);
  // Read after the list, so that a slow call never drops mail to a newer address.
  const { customer } = await readOrder(shop, serial);
  for (const id of keys.map((key) => key.slice(prefix.length))) {
    const to = (await shop.store.read(documents.mail(id)))?.letter?.to;
    if (to !== customer?.email && !id.endsWith('-shop')) await dropMail(shop, id);
  }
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
