import { recordRefund } from '../../domain/fulfilment/refunds.ts';
import { withHistoryEntry, STRIPE } from '../../domain/history.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import type { DisputeUpdate } from '../platform/stripe.ts';
import type { Shop } from '../shop.ts';
import { amendOrder } from './amend.ts';

/**
 * Copies a payment's refunds and dispute from Stripe onto its order, including refunds made outside the shop.
 */
export async function syncOrderWithStripe(shop: Shop, { serial, payment }: Order): Promise<void> {
  const [refunds, dispute] = await Promise.all([
    shop.payments.refundsOf(payment.id),
    shop.payments.disputeOf(payment.id),
  ]);
  await amendOrder(shop, serial, (order) => {
    const refunded = refunds.reduce((current, update) => recordRefund(current, update, shop.now()), order);
    const hasDisputeChanged = dispute && isNewerDisputeState(dispute, order.dispute);
    if (!hasDisputeChanged) return refunded;
    const at = shop.now();
    return withHistoryEntry(
      { ...refunded, dispute: { ...dispute, since: at } },
      { at, by: STRIPE },
      `Dispute ${dispute.status}`,
    );
  });
}

/**
 * Whether Stripe's dispute data is newer than what the order has. Stale data from a slow request must not
 * reopen a decided dispute. A dispute that really reopens has a later deadline.
 */
function isNewerDisputeState(update: DisputeUpdate, known: Order['dispute']): boolean {
  if (!known) return true;
  if (update.status !== 'open') return update.status !== known.status;
  const inquiryBecameDispute = known.status === 'open' && known.refundable && !update.refundable;
  return inquiryBecameDispute || (update.dueBy ?? 0) > (known.dueBy ?? 0);
}
