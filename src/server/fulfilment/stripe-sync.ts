import { recordRefund } from '../../domain/fulfilment/refunds.ts';
import { withHistoryEntry, STRIPE } from '../../domain/history.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import type { DisputeUpdate } from '../platform/stripe.ts';
import type { Shop } from '../shop.ts';
import { amendOrder } from './amend.ts';

/** Brings an order up to date with its refunds and dispute at Stripe, wherever they began. */
export async function syncOrderWithStripe(shop: Shop, { serial, payment }: Order): Promise<void> {
  const [refunds, dispute] = await Promise.all([
    shop.payments.refundsOf(payment.id),
    shop.payments.disputeOf(payment.id),
  ]);
  await amendOrder(shop, serial, (order) => {
    const refunded = refunds.reduce((current, news) => recordRefund(current, news, shop.now()), order);
    const isNews = dispute && isLater(dispute, order.dispute);
    if (!isNews) return refunded;
    const at = shop.now();
    return withHistoryEntry(
      { ...refunded, dispute: { ...dispute, since: at } },
      { at, by: STRIPE },
      `Dispute ${dispute.status}`,
    );
  });
}

/** A slow reader must not reopen a dispute that has been decided. One that really reopens has a new deadline. */
function isLater(news: DisputeUpdate, known: Order['dispute']): boolean {
  if (!known) return true;
  if (news.status !== 'open') return news.status !== known.status;
  const inquiryBecameDispute = known.status === 'open' && known.refundable && !news.refundable;
  return inquiryBecameDispute || (news.dueBy ?? 0) > (known.dueBy ?? 0);
}
