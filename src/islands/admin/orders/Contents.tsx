import type { ReactNode } from 'react';
import { AddressLines } from '../../../components/orders/AddressLines.tsx';
import { OrderSummary, Sums } from '../../../components/orders/OrderSummary.tsx';
import { formatMoney } from '../../../domain/money.ts';
import { describeCard } from '../../../domain/orders/cards.ts';
import type { Order } from '../../../domain/orders/order.stored.ts';
import { isTransfer, markedLines, refundedOf } from '../../../domain/orders/order.ts';
import { mailto } from '../../../domain/words.ts';
import { BuyersWishes } from './BuyersWishes.tsx';

export function Contents({ order }: { order: Order }): ReactNode {
  const { customer, payment, wholesale } = order;
  return (
    <section className="panel stack">
      {wholesale && (
        <p className="small">
          {wholesale.company} · {wholesale.quoteNumber} ·{' '}
          {wholesale.fromShelf ? 'from the shelf' : 'made to order'}
        </p>
      )}
      <BuyersWishes wholesale={wholesale} />
      <OrderSummary lines={markedLines(order)} totals={order.totals} />
      <Sums
        rows={[
          [paidBy(payment), formatMoney(payment.amount)],
          ['Refunded', formatMoney(refundedOf(order))],
        ]}
      />
      {customer && (
        <address className="small">
          <AddressLines customer={customer} />
          <p>
            <a href={mailto(customer.email)}>{customer.email}</a>
          </p>
        </address>
      )}
    </section>
  );
}

function paidBy({ id, card }: Order['payment']): string {
  if (card) return describeCard(card);
  return isTransfer(id) ? 'Bank transfer' : 'Paid';
}
