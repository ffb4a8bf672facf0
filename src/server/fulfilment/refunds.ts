import { HOUR } from '../../domain/dates.ts';
import { recordRefund } from '../../domain/fulfilment/refunds.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { queuedRefunds } from '../../domain/orders/repayments.ts';
import { writeOrder } from '../orders/record.ts';
import type { Shop } from '../shop.ts';

/**
 * How long a queued refund waits before it counts as overdue, and so may be sent to Stripe under a second idempotency
 * key. The wait is needed because Stripe may still complete a refund that it answered with a 500.
 */
const OVERDUE_AFTER = HOUR;

/** Sends the order's queued refunds to Stripe, each only once, and records the results on the order. */
export async function sendRefunds(shop: Shop, order: Order): Promise<Order> {
  let latest = order;
  for (const { id, amount, at } of queuedRefunds(order)) {
    // Stripe forgets an idempotency key after a day, so check whether the refund exists before creating it.
    const sent = (await shop.payments.refundsOf(order.payment.id)).find((refund) => refund.id === id);
    const update =
      sent ?? (await shop.payments.refund(order.payment.id, id, amount, shop.now() - at > OVERDUE_AFTER));
    latest = await writeOrder(shop, order.serial, (current) => recordRefund(current, update, shop.now()));
  }
  return latest;
}
