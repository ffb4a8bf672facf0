import type { ReactNode } from 'react';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { formatMoney } from '../../../domain/money.ts';
import type { Order } from '../../../domain/orders/order.stored.ts';
import { isAccepted } from '../../../domain/orders/repayments.ts';

export function refundOutcome({ refunds }: Order, id: string): string {
  const made = refunds.find((each) => each.id === id);
  return made && isAccepted(made)
    ? `Refunded ${formatMoney(made.amount)}`
    : 'Not refunded: Stripe turned it down';
}

/** Says so where a refund is only recorded. */
export function ByHand({ order: { payment } }: { order: Order }): ReactNode {
  const how = payment.kind === 'transfer' ? 'by bank transfer' : 'in person';
  return (
    <Notice>
      {payment.kind !== 'card' &&
        `This was paid ${how}. The refund is only recorded here: send the money yourself.`}
    </Notice>
  );
}
