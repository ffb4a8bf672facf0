import type { ReactNode } from 'react';
import { Sums } from '../../../components/orders/Sums.tsx';
import { formatShortDay } from '../../../domain/dates.ts';
import type { ImportedOrder } from '../../../domain/imports/imported-order.stored.ts';
import { formatMoney } from '../../../domain/money.ts';
import { lineTotal } from '../../../domain/pricing/pricing.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import type { ImportedFilter } from '../../../server/orders/order-list.ts';
import { ShopifyImport } from '../imports/ShopifyImport.tsx';
import { useFilters } from '../navigation/use-screen.ts';
import { useAdmin } from '../parts/admin-context.ts';

/** The orders from Shopify, which can be read and not changed. */
export function ImportedOrders({
  filter,
  orders,
}: {
  filter: ImportedFilter;
  orders: readonly ImportedOrder[];
}): ReactNode {
  const isOwner = useAdmin().actor.role === 'owner';
  return (
    <>
      <p className="small muted">
        {filter === 'imported'
          ? 'These were placed at Shopify. They count for their customers, and are in no report.'
          : 'These had not shipped when their file was made. Ship them from Shopify, and import a new file to clear them.'}
      </p>
      {isOwner && <ShopifyImport kind="orders" />}
      <Rows orders={orders} />
    </>
  );
}

/** The first few imported orders that match a search of all orders. */
export function ImportedMatches({ orders }: { orders: readonly ImportedOrder[] }): ReactNode {
  const { addressWith } = useFilters();
  if (orders.length === 0) return null;
  return (
    <section className="stack">
      <div className="row row--apart">
        <h2 className="label">From Shopify</h2>
        <a className="text-button" href={addressWith({ filter: 'imported', page: '' })}>
          See all
        </a>
      </div>
      <Rows orders={orders} />
    </section>
  );
}

function Rows({ orders }: { orders: readonly ImportedOrder[] }): ReactNode {
  return (
    <ul>
      {orders.map((order) => (
        <li key={order.number}>
          <details className="imported-order" open={orders.length === 1}>
            <summary className="list-row">
              <span>
                <strong>{order.number}</strong>{' '}
                <span className="small muted">{formatShortDay(order.day)}</span>
              </span>
              <span className="figure">{formatMoney(order.total)}</span>
              <span className="list-row__who">{order.name || 'No name'}</span>
              <span className={order.isUnshipped ? 'badge tone-amber' : 'badge muted'}>{stateOf(order)}</span>
            </summary>
            <Details order={order} />
          </details>
        </li>
      ))}
    </ul>
  );
}

function stateOf({ isCancelled, isUnshipped, isPaid, total, refunded }: ImportedOrder): string {
  if (isCancelled) return 'Cancelled';
  if (!isPaid) return 'Unpaid';
  if (isUnshipped) return 'Unshipped';
  return refunded > 0 && refunded >= total ? 'Refunded' : 'Imported';
}

function Details({ order }: { order: ImportedOrder }): ReactNode {
  const { email, name, address, note, lines, discount, discountCode } = order;
  const amounts: [string, number][] = [
    [discountCode ? `Discount (${discountCode})` : 'Discount', -discount],
    ['Shipping', order.shipping],
    ['Tax', order.tax],
    ['Refunded since', order.refunded],
  ];
  return (
    <div className="halves small">
      <div className="stack text">
        <address>{[name, ...address].filter(Boolean).join('\n')}</address>
        {email && (
          <a className="link" href={`${adminPaths.customers}?${new URLSearchParams({ search: email })}`}>
            {email}
          </a>
        )}
        {note && <p className="muted">{note}</p>}
      </div>
      <Sums
        rows={[
          ...lines.map((line): [string, number] => [`${line.quantity} × ${line.name}`, lineTotal(line)]),
          ...amounts.filter(([, amount]) => amount !== 0),
        ].map(([label, amount]) => [label, formatMoney(amount)])}
        total={formatMoney(order.total)}
      />
    </div>
  );
}
