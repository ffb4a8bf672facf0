import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { AddressLines } from '../../../components/orders/AddressLines.tsx';
import { describeItem } from '../../../domain/catalogue/product.ts';
import { dayOf, formatDay } from '../../../domain/dates.ts';
import { FINAL_SALE_NOTE } from '../../../domain/pricing/line.ts';
import type { PackingOrder } from '../../../domain/staff/packing.ts';
import { useSettings } from '../parts/office.ts';
import { BuyersWishes } from './BuyersWishes.tsx';

/** Seen only on paper, where it takes the place of the whole page. It has no prices, as it may be a gift. */
export function PackingSlip({ order }: { order: PackingOrder }): ReactNode {
  const { name, contact, returns, timeZone } = useSettings();
  return createPortal(
    <article className="slip">
      <div className="row row--apart">
        <p className="title">{name}</p>
        <p>
          Packing slip · <strong>{order.number}</strong> · {formatDay(dayOf(order.placedAt, timeZone))}
        </p>
      </div>
      <address className="lead">
        {order.wholesale && <p>{order.wholesale.company}</p>}
        {order.customer && <AddressLines customer={order.customer} />}
      </address>
      <BuyersWishes wholesale={order.wholesale} />
      <table className="table">
        <thead>
          <tr>
            <th>Qty</th>
            <th>Item</th>
            <th>SKU</th>
          </tr>
        </thead>
        <tbody>
          {order.items.map((item, index) => (
            <tr key={index}>
              <td>{item.quantity}</td>
              <td>
                {describeItem(item)}
                {item.finalSale && `. ${FINAL_SALE_NOTE}`}
              </td>
              <td>{item.sku}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="small">
        Thank you. Unused items can be returned within {returns.days} days of purchase: write to{' '}
        {contact.email} or call {contact.phone}.
      </p>
    </article>,
    document.body,
  );
}
