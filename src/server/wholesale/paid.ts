import { withHistoryEntry } from '../../domain/history.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { orderPath } from '../../domain/orders/order.ts';
import type { Shop } from '../shop.ts';
import { indexQuote } from './quote-index.ts';
import { writeQuote } from './quotes.ts';

/** Safe to repeat. The path is set once: when the order gets a new link, whoever has the quote's must not learn it. */
export async function markQuotePaid(shop: Shop, serial: number, order: Order): Promise<void> {
  const paid = {
    status: 'paid',
    transfer: null,
    order: { number: order.number, path: orderPath(order) },
  } as const;
  const quote = await writeQuote(shop, serial, (current) =>
    current.order?.number === order.number
      ? current
      : withHistoryEntry(
          { ...current, ...paid, revision: current.revision + 1 },
          { at: order.placedAt, by: order.placedBy },
          `Paid, as order ${order.number}`,
        ),
  );
  await indexQuote(shop, quote);
}
