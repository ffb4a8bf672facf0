import type { ReactNode } from 'react';
import { AddressLines } from '../../../components/AddressLines.tsx';
import { OrderSummary, Sums } from '../../../components/OrderSummary.tsx';
import { describeCard } from '../../../domain/account.ts';
import { formatMoney } from '../../../domain/money.ts';
import type { Order } from '../../../domain/order.schema.ts';
import { isTransfer, refundedOf } from '../../../domain/order.ts';

export function Contents({ order }: { order: Order }): ReactNode {
  const { customer, payment, wholesale } = order;
  const paidBy = payment.card
    ? describeCard(payment.card)
    : isTransfer(payment.id)
      ? 'Bank transfer'
      : 'Paid';
  return (
    <section className="panel stack">
      {wholesale && (
        <p className="small">
          {wholesale.company} · {wholesale.quoteNumber} ·{' '}
          {wholesale.fromShelf ? 'from the shelf' : 'made to order'}
        </p>
      )}
      <OrderSummary lines={order.lines} totals={order.totals} />
      <Sums
        rows={[
          [paidBy, formatMoney(payment.amount)],
          ['Refunded', formatMoney(refundedOf(order))],
        ]}
      />
      {customer && (
        <address className="small">
          <AddressLines customer={customer} />
          <p>
            <a href={`mailto:${customer.email}`}>{customer.email}</a>
          </p>
        </address>
      )}
    </section>
  );
}
