import { HOUR } from '../../domain/dates.ts';
import { recordRefund } from '../../domain/fulfilment/refunds.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { STRIPE, withHistoryEntry } from '../../domain/history.ts';
import { inMoney } from '../../domain/orders/payments.ts';
import { isAccepted, queuedRefunds } from '../../domain/orders/repayments.ts';
import { writeOrder } from '../orders/record.ts';
import type { RefundUpdate } from '../platform/payments.ts';
import type { Shop } from '../shop.ts';

/**
 * How long a queued refund waits before it counts as overdue, and so may be sent to Stripe under a second idempotency
 * key. The wait is needed because Stripe may still complete a refund that it answered with a 500.
 */
const OVERDUE_AFTER = HOUR;

/**
 * Sends the order's queued refunds to Stripe, each only once, and records the results on the order. Any part of a
 * refund that goes to gift cards is not sent to Stripe: `settleGiftCards` credits it once the refund is accepted.
 */
export async function sendRefunds(shop: Shop, order: Order): Promise<Order> {
  let latest = order;
  for (const refund of queuedRefunds(order)) {
    const { id, at } = refund;
    const amount = inMoney(refund);
    if (amount === 0) {
      const update = { id, amount, status: 'succeeded' } as const;
      latest = await writeOrder(shop, order.serial, (current) => recordRefund(current, update, shop.now()));
      continue;
    }
    // Stripe forgets an idempotency key after a day, so check whether the refund exists before creating it.
    const atStripe = await shop.payments.refundsOf(order.payment.id);
    const sent = atStripe.find((each) => each.id === id);
    if (!sent && unrecordedAmong(atStripe, latest).length > 0) {
      latest = await writeOrder(shop, order.serial, (current) =>
        withholdRefund(current, id, unrecordedAmong(atStripe, current), shop.now()),
      );
      if (!queuedRefunds(latest).some((each) => each.id === id)) continue;
    }
    const update =
      sent ?? (await shop.payments.refund(order.payment.id, id, amount, shop.now() - at > OVERDUE_AFTER));
    latest = await writeOrder(shop, order.serial, (current) => recordRefund(current, update, shop.now()));
  }
  return latest;
}

function unrecordedAmong(atStripe: readonly RefundUpdate[], { refunds }: Order): RefundUpdate[] {
  return atStripe.filter((refund) => isAccepted(refund) && !refunds.some(({ id }) => id === refund.id));
}

/**
 * Marks the queued refund `id` as failed, so that it is not sent, and records the `unrecorded` refunds (those that
 * Stripe has and the order lacks). Staff asked for `id` without knowing of them, so sending it might pay the
 * shopper twice.
 */
function withholdRefund(order: Order, id: string, unrecorded: readonly RefundUpdate[], now: number): Order {
  const asked = queuedRefunds(order).find((refund) => refund.id === id);
  if (!asked || unrecorded.length === 0) return order;
  const withheld = withHistoryEntry(
    recordRefund(order, { id, amount: asked.amount, status: 'failed' }, now),
    { at: now, by: STRIPE },
    'That refund was not sent, because Stripe has one that this order did not show',
  );
  return unrecorded.reduce((current, refund) => recordRefund(current, refund, now), withheld);
}
