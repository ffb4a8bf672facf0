import type { ReactNode } from 'react';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { formatMoney } from '../../../domain/money.ts';
import type { OrderView } from '../../../domain/orders/order-view.ts';
import { isAccepted } from '../../../domain/orders/repayments.ts';

/** The toast that says whether the order's refund with this id went through. */
export function refundOutcome({ refunds }: OrderView, id: string): string {
  const made = refunds.find((each) => each.id === id);
  return made && isAccepted(made)
    ? `Refunded ${formatMoney(made.amount)}`
    : 'Not refunded: Stripe turned it down';
}

/** For an order not paid by card, warns that the refund is only recorded and staff must send the money. */
export function ManualRefundNotice({ order: { payment } }: { order: OrderView }): ReactNode {
  const how = payment.kind === 'transfer' ? 'by bank transfer' : 'in person';
  return (
    <Notice>
      {payment.kind !== 'card' &&
        `This was paid ${how}. The refund is only recorded here: send the money yourself.`}
    </Notice>
  );
}
