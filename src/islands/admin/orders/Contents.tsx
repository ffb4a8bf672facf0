import type { ReactNode } from 'react';
import { Picture } from '../../../components/catalogue/Picture.tsx';
import { OrderSummary } from '../../../components/orders/OrderSummary.tsx';
import { Sums } from '../../../components/orders/Sums.tsx';
import { describeOptions } from '../../../domain/catalogue/product.ts';
import { formatMoney } from '../../../domain/money.ts';
import type { OrderView } from '../../../domain/orders/order-view.ts';
import { linesWithRefunds } from '../../../domain/orders/order.ts';
import { paymentsOf } from '../../../domain/orders/payments.ts';
import { refundedOf } from '../../../domain/orders/repayments.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import type { PackingOrder } from '../../../domain/staff/packing.ts';
import { describeSource } from '../../../domain/traffic/source.ts';
import { mailto } from '../../../domain/words.ts';
import { DeliveryNotes, Recipient } from '../fulfilment/DeliveryNotes.tsx';
import { CustomerLink } from './CustomerLink.tsx';

/**
 * An order's items and address. `whole` is the order with its prices. It is null for staff in the packer role, who
 * are not shown amounts of money.
 */
export function Contents({ order, whole }: { order: PackingOrder; whole: OrderView | null }): ReactNode {
  const { customer, wholesale } = order;
  const customerId = whole?.customerIds.at(-1);
  return (
    <section className="panel stack">
      {wholesale && (
        <p className="small">
          {wholesale.company} ·{' '}
          {whole ? (
            <a href={adminPaths.quote(wholesale.quoteSerial)}>{wholesale.quoteNumber}</a>
          ) : (
            wholesale.quoteNumber
          )}{' '}
          · {wholesale.fromShelf ? 'from the shelf' : 'made to order'}
        </p>
      )}
      {customer && (
        <address>
          <Recipient order={order} />
          <p className="small text">
            <a href={mailto(customer.email)}>{customer.email}</a>
          </p>
        </address>
      )}
      {whole && customerId && <CustomerLink id={customerId} serial={whole.serial} />}
      <DeliveryNotes order={order} />
      {whole ? <Priced order={whole} /> : <Items items={order.items} />}
    </section>
  );
}

function Priced({ order }: { order: OrderView }): ReactNode {
  return (
    <>
      <OrderSummary lines={linesWithRefunds(order)} totals={order.totals} />
      <Sums
        rows={[
          ...(order.discountCode ? [['Code or offer', order.discountCode] satisfies [string, string]] : []),
          ...paymentsOf(order).map(({ name, amount }): [string, string] => [name, formatMoney(amount)]),
          ['Refunded', formatMoney(refundedOf(order))],
        ]}
      />
      {order.source && <p className="small muted text">Came from {describeSource(order.source)}</p>}
    </>
  );
}

function Items({ items }: Pick<PackingOrder, 'items'>): ReactNode {
  return (
    <ul className="stack">
      {items.map((item, index) => (
        <li className="line" key={index}>
          <Picture source={item.picture} alt="" sizes="64px" />
          <div>
            <p className="line__name">{item.name}</p>
            <p>{describeOptions(item)}</p>
            <p className="small muted">{item.sku}</p>
          </div>
          <strong className="figure">× {item.quantity}</strong>
        </li>
      ))}
    </ul>
  );
}
