import type { Order } from '../../domain/order.schema.ts';
import { noted } from '../../domain/order.ts';
import { recordRefund } from '../../domain/refunds.ts';
import type { Shop } from '../shop.ts';
import { amendOrder } from './amend.ts';

/** Brings an order up to date with its refunds and dispute at Stripe, wherever they began. */
export async function catchUpWithStripe(shop: Shop, { serial, payment }: Order): Promise<void> {
  const [refunds, dispute] = await Promise.all([
    shop.payments.refundsOf(payment.id),
    shop.payments.disputeOf(payment.id),
  ]);
  await amendOrder(shop, serial, (order) => {
    const refunded = refunds.reduce((current, news) => recordRefund(current, news, shop.now()), order);
    // A slow reader must not reopen a dispute that has been decided.
    const isNews =
      dispute && dispute.status !== order.dispute?.status && !(order.dispute && dispute.status === 'open');
    return isNews ? noted({ ...refunded, dispute }, shop.now(), `Dispute ${dispute.status}`) : refunded;
  });
}
