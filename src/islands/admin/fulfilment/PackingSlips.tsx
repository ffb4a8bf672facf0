import './packing-slips.css';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { ShopContact } from '../../../components/orders/ShopContact.tsx';
import { describeItem } from '../../../domain/catalogue/product.ts';
import { compareSizes } from '../../../domain/catalogue/size-order.ts';
import { dayOf, formatDay } from '../../../domain/dates.ts';
import type { LineUnits } from '../../../domain/orders/order.stored.ts';
import { returnTermsOf } from '../../../domain/orders/receipt.ts';
import type { OrderLine } from '../../../domain/pricing/line.stored.ts';
import { FINAL_SALE_NOTE } from '../../../domain/pricing/line.ts';
import { unitCount } from '../../../domain/pricing/pricing.ts';
import { BRAND_PATHS } from '../../../domain/showcase/brand.ts';
import type { PackingOrder } from '../../../domain/staff/packing.ts';
import { countOf } from '../../../domain/words.ts';
import { useScreen } from '../navigation/use-screen.ts';
import { useSettings } from '../parts/admin-context.ts';
import { DeliveryNotes, Recipient } from './DeliveryNotes.tsx';

type Packed = Pick<OrderLine, 'sku' | 'name' | 'size' | 'color' | 'quantity'> & LineUnits;

/** The contents of one packing slip, which covers one parcel of an order. */
export interface Slip {
  order: PackingOrder;
  items: readonly Packed[];
}

/**
 * Packing slips, hidden on screen and printed in place of the page. Several slips are preceded by a pick
 * list.
 */
export function PackingSlips({ slips }: { slips: readonly Slip[] }): ReactNode {
  if (!useScreen().isShowing || slips.length === 0) return null;
  return createPortal(
    <div className="paper">
      {slips.length > 1 && <PickList slips={slips} />}
      {slips.map((slip) => (
        <PackingSlip key={slip.order.serial} {...slip} />
      ))}
    </div>,
    document.body,
  );
}

function PickList({ slips }: { slips: readonly Slip[] }): ReactNode {
  const all = slips.flatMap(({ items }) => items);
  const picks = [...Map.groupBy(all, ({ sku }) => sku).values()]
    .flatMap((same) => same.slice(0, 1).map((item) => ({ ...item, quantity: unitCount(same) })))
    .sort(
      (a, b) =>
        a.name.localeCompare(b.name) ||
        (a.color ?? '').localeCompare(b.color ?? '') ||
        compareSizes(a.size, b.size),
    );
  return (
    <article className="pick-list">
      <div className="row row--apart">
        <p className="title">Pick list</p>
        <p>
          {countOf(unitCount(all), 'unit')} for {countOf(slips.length, 'order')}
        </p>
      </div>
      <ItemTable items={picks} finalSale={[]} />
    </article>
  );
}

/** A packing slip shows no prices, because the order may be a gift. */
function PackingSlip({ order, items }: Slip): ReactNode {
  const settings = useSettings();
  const { name, logo, contact, timeZone } = settings;
  const ordered = unitCount(order.items) + unitCount(order.shipments.flatMap(({ lines }) => lines));
  return (
    <article className="slip">
      <div className="row row--apart">
        {logo ? <img src={BRAND_PATHS.plate} alt={name} height={56} /> : <p className="title">{name}</p>}
        <p>
          Packing slip · <strong>{order.number}</strong> · {formatDay(dayOf(order.placedAt, timeZone))}
        </p>
      </div>
      <address className="lead">
        {order.wholesale && <p>{order.wholesale.company}</p>}
        <Recipient order={order} />
      </address>
      <DeliveryNotes order={order} />
      <ItemTable items={items} finalSale={order.finalSale} />
      <p className="small">
        {unitCount(items) < ordered && 'This order has more than one parcel. '}
        Thank you. Unused items can be returned within {returnTermsOf(order, settings).days} days of purchase:
        use the link in your confirmation e-mail, or write to <ShopContact {...contact} />.
      </p>
    </article>
  );
}

function ItemTable({ items, finalSale }: Pick<Slip, 'items'> & Pick<PackingOrder, 'finalSale'>): ReactNode {
  return (
    <table className="table">
      <thead>
        <tr>
          <th>Qty</th>
          <th>Item</th>
          <th>SKU</th>
        </tr>
      </thead>
      <tbody>
        {items.map((item, index) => (
          <tr key={index}>
            <td>{item.quantity}</td>
            <td>
              {describeItem(item)}
              {finalSale.includes(item.line) && `. ${FINAL_SALE_NOTE}`}
            </td>
            <td>{item.sku}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
