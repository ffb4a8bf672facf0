import type { ReactNode } from 'react';
import { Notice } from '../../../../components/feedback/Notice.tsx';
import { Check } from '../../../../components/forms/Check.tsx';
import { splitRefund } from '../../../../domain/fulfilment/refund-split.ts';
import { formatMoney, type Cents } from '../../../../domain/money.ts';
import type { OrderView } from '../../../../domain/orders/order-view.ts';
import type { LineUnits } from '../../../../domain/orders/order.stored.ts';
import { describeRefundParts } from '../../../../domain/orders/payments.ts';
import { isAccepted } from '../../../../domain/orders/repayments.ts';
import { linesIn } from '../../../../domain/orders/units.ts';
import { isGiftCard } from '../../../../domain/pricing/gift-card-line.ts';
import { useAdmin } from '../../parts/admin-context.ts';

/** The toast that says whether the order's refund with this id went through. */
export function refundOutcome({ refunds }: OrderView, id: string): string {
  const made = refunds.find((each) => each.id === id);
  return made && isAccepted(made)
    ? `Refunded ${formatMoney(made.amount)}`
    : 'Not refunded: Stripe turned it down';
}

interface DestinationProps {
  order: OrderView;
  amount: Cents;
  lines?: LineUnits[];
  asCredit: boolean;
  onCredit(asCredit: boolean): void;
}

/** Says where a refund will go, and lets an owner give it as store credit. */
export function RefundDestination({
  order,
  amount,
  lines = [],
  asCredit,
  onCredit,
}: DestinationProps): ReactNode {
  const { payment, totals, customer } = order;
  const isOwner = useAdmin().actor.role === 'owner';
  const isByHand = payment.kind === 'transfer' || payment.kind === 'in_person';
  const how = payment.kind === 'transfer' ? 'by bank transfer' : 'in person';
  return (
    <>
      {isOwner && customer && (
        <Check checked={asCredit} onChange={onCredit}>
          Give it as store credit, e-mailed to {customer.email}
        </Check>
      )}
      <Notice>
        {isByHand &&
          !asCredit &&
          `This was paid ${how}. The refund is only recorded here: send the money yourself.`}
      </Notice>
      <Notice>
        {linesIn(order, lines).some(isGiftCard) &&
          'Refunding a gift card voids what is left on it. See under Gift Cards how much has been spent.'}
      </Notice>
      {totals.giftCards && amount > 0 && !asCredit && (
        <p className="small muted">
          {describeRefundParts(order, { amount, ...splitRefund(order, amount, lines) })}
        </p>
      )}
    </>
  );
}
