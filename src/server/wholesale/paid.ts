import { withHistoryEntry } from '../../domain/history.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { orderPath } from '../../domain/orders/order.ts';
import type { Shop } from '../shop.ts';
import { indexQuote } from './quote-index.ts';
import { writeQuote } from './quotes.ts';

/**
 * Marks a quote as paid, and links it to its order. Safe to repeat. The order's path is stored only once: if the order
 * later gets a new secret link, whoever has the quote's link must not learn the order's new link.
 */
export async function markQuotePaid(shop: Shop, serial: number, order: Order): Promise<void> {
  const paid = {
    status: 'paid',
    transfer: null,
    charged: order.totals,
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
