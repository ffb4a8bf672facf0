import { recordRefund } from '../../domain/fulfilment/refunds.ts';
import { withHistoryEntry, STRIPE } from '../../domain/history.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import type { Dispute } from '../platform/payments.ts';
import type { Shop } from '../shop.ts';
import { amendOrder } from './amend.ts';
import { raiseDispute } from './disputes.ts';

/**
 * Copies a payment's refunds and dispute from Stripe onto its order, including refunds made outside the shop. With
 * `isQuiet`, the shopper is not e-mailed about them.
 */
export async function syncOrderWithStripe(
  shop: Shop,
  found: Order,
  { isQuiet = false } = {},
): Promise<Order> {
  const [refunds, dispute] = await Promise.all([
    shop.payments.refundsOf(found.payment.id),
    shop.payments.disputeOf(found.payment.id),
  ]);

  function synced(order: Order): Order {
    const at = shop.now();
    const recorded = refunds.reduce((current, update) => recordRefund(current, update, at), order);
    const refunded = isQuiet && recorded !== order ? { ...recorded, queuedMail: order.queuedMail } : recorded;
    if (!dispute) return refunded;
    const { withdrawals = [] } = dispute.update;
    if (order.dispute && !isNewerDisputeState(dispute.update, order.dispute)) {
      const hasMoneyMoved = withdrawals.length > (order.dispute.withdrawals?.length ?? 0);
      return hasMoneyMoved ? { ...refunded, dispute: { ...order.dispute, withdrawals } } : refunded;
    }
    return withHistoryEntry(
      { ...refunded, dispute: { ...dispute.update, since: at } },
      { at, by: STRIPE },
      `Dispute ${dispute.update.status}`,
    );
  }

  const order = await amendOrder(shop, found.serial, synced);
  if (dispute?.update.status === 'open') await raiseDispute(shop, order, dispute);
  return order;
}

/**
 * Whether Stripe's dispute data is newer than what the order has. Stale data from a slow request must not
 * reopen a decided dispute. A dispute that really reopens has a later deadline.
 */
function isNewerDisputeState(update: Dispute['update'], known: Dispute['update']): boolean {
  if (update.status !== 'open') return update.status !== known.status;
  const inquiryBecameDispute = known.status === 'open' && known.refundable && !update.refundable;
  return inquiryBecameDispute || (update.dueBy ?? 0) > (known.dueBy ?? 0);
}
