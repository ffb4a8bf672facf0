import type { Order } from '../../domain/order.schema.ts';
import { listOrderForShopper } from '../account/listing.ts';
import { orderLetters } from '../mail/order-letters.ts';
import { orderUpdates } from '../mail/order-updates.ts';
import { post } from '../mail/outbox.ts';
import { markQuotePaid } from '../quotes/paid.ts';
import type { Shop } from '../shop.ts';
import { listOrder } from './list.ts';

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
