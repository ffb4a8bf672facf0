import type { StrayPayments } from '../../domain/checkout/stray-payments.stored.ts';
import { describeStrayPayment } from '../../domain/checkout/stray-payments.ts';
import { DAY } from '../../domain/dates.ts';
import { formatMoney, sum } from '../../domain/money.ts';
import { isAccepted } from '../../domain/orders/repayments.ts';
import { mailOwner } from '../mail/owner.ts';
import type { Payment } from '../platform/payments.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { readUnlessDamaged } from '../storage/read-all.ts';

/**
 * How long the admin warns of a payment that has no order. The warning must expire, because staff who send
 * the goods by hand instead of refunding have no other way to clear it.
 */
const SHOWN_FOR = 30 * DAY;

/**
 * Records a payment that has no order, and e-mails the shop about it. A call after the payment has been fully
 * refunded removes the record. Safe to repeat.
 */
export async function reportStrayPayment(shop: Shop, { id, received }: Payment): Promise<void> {
  const refunds = await shop.payments.refundsOf(id);
  const amount = received - sum(refunds.filter(isAccepted).map((refund) => refund.amount));
  await shop.store.update(documents.strayPayments, (stored) => {
    const foundAt = stored?.find((each) => each.id === id)?.foundAt ?? shop.now();
    return [
      ...(stored ?? []).filter((each) => each.id !== id),
      ...(amount > 0 ? [{ id, amount, foundAt }] : []),
    ];
  });
  if (amount <= 0) return;
  const title = `A payment of ${formatMoney(amount)} has no order`;
  await mailOwner(shop, `stray-${id}`, title, [{ paragraph: describeStrayPayment({ id, amount }) }]);
}

export async function readStrayPayments(shop: Shop): Promise<StrayPayments> {
  const stored = await readUnlessDamaged(shop.store, documents.strayPayments);
  return (stored ?? []).filter(({ foundAt }) => shop.now() - foundAt < SHOWN_FOR);
}
