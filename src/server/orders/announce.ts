import type { Order } from '../../domain/orders/order.stored.ts';
import { listOrderForShopper } from '../customers/listing.ts';
import { post } from '../mail/outbox.ts';
import type { Shop } from '../shop.ts';
import { markQuotePaid } from '../wholesale/paid.ts';
import { listOrder } from './order-index.ts';
import { orderLetters } from './order-letters.ts';
import { orderUpdates } from './order-updates.ts';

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
