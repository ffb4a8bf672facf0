import { HOUR } from '../../domain/dates.ts';
import { recordRefund } from '../../domain/fulfilment/refunds.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { queuedRefunds } from '../../domain/orders/repayments.ts';
import { writeOrder } from '../orders/record.ts';
import type { Shop } from '../shop.ts';

/** Stripe may yet complete a refund that it answered with a 500, and is given this long to. */
const OVERDUE_AFTER = HOUR;

/** Has Stripe carry out the refunds that were requested, each once. */
export async function sendRefunds(shop: Shop, order: Order): Promise<Order> {
  let latest = order;
  for (const { id, amount, at } of queuedRefunds(order)) {
    // Stripe forgets an idempotency key after a day, so look before asking.
    const sent = (await shop.payments.refundsOf(order.payment.id)).find((refund) => refund.id === id);
    const news =
      sent ?? (await shop.payments.refund(order.payment.id, id, amount, shop.now() - at > OVERDUE_AFTER));
    latest = await writeOrder(shop, order.serial, (current) => recordRefund(current, news, shop.now()));
  }
  return latest;
}
