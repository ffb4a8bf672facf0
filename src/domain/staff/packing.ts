// What staff with the packer role may see of orders: no amounts of money, and no order that shipped long ago.
import { DAY } from '../dates.ts';
import { whyNotReady } from '../fulfilment/shipping.ts';
import type { LineUnits } from '../orders/order.stored.ts';
import {
  hasUnitsToShip,
  linesIn,
  unitsByLine,
  unitsToShip,
  waitsForPickUp,
  waitsForReturn,
} from '../orders/units.ts';
import { isPickUp } from '../pricing/delivery.ts';
import type { OrderLine } from '../pricing/line.stored.ts';
import { viewShipment, type OrderView, type ShipmentView } from '../orders/order-view.ts';
import { pick } from '../pick.ts';

/**
 * How long packers still see an order after it ships: enough to correct a tracking number or mark it
 * delivered.
 */
const SHOWN_FOR = 14 * DAY;
/** Matches the history entries that packers may see. The other entries can mention money. */
const ABOUT_THE_PARCEL =
  /^(Shipped|Shipment undone|Ready to collect|Handed over|Delivered|Cancelled|Exchanged|Address corrected)/;

const FIELDS = [
  'serial',
  'number',
  'version',
  'placedAt',
  'placedBy',
  'shipBy',
  'status',
  'customer',
  'delivery',
  'wholesale',
  'note',
  'noteBy',
  'returnTerms',
] as const;

/** An order as a packer sees it. */
export interface PackingOrder extends Pick<OrderView, (typeof FIELDS)[number] | 'history'> {
  shipments: ShipmentView[];
  /** The items that have yet to ship, without their prices. */
  items: Omit<OrderLine & LineUnits, 'unitPrice' | 'difference'>[];
  /** The positions of the lines that were final sale, which packing slips point out. */
  finalSale: number[];
  /** Why the order should not be shipped yet, or null if nothing stands in the way. */
  wait: string | null;
  waitsForReturn: boolean;
  waitsForPickUp: boolean;
  /** True if the order was paid in Stripe's test mode. */
  test: boolean;
}

export function packingOf(order: OrderView): PackingOrder {
  return {
    ...pick(order, FIELDS),
    waitsForPickUp: waitsForPickUp(order),
    shipments: order.shipments.map(viewShipment),
    finalSale: order.lines.flatMap(({ finalSale }, line) => (finalSale ? line : [])),
    history: order.history.filter(({ text }) => ABOUT_THE_PARCEL.test(text)),
    items: linesIn(order, unitsByLine(order, unitsToShip)).map(({ unitPrice, difference, ...item }) => item),
    wait: hasUnitsToShip(order) ? whyNotReady(order, { needsAddress: !isPickUp(order) }) : null,
    waitsForReturn: waitsForReturn(order),
    test: order.payment.test,
  };
}

/**
 * The recipient and contents of the order's next parcel, for comparing two versions of an order to see whether the
 * parcel has changed.
 */
export function parcelOf({ customer, items }: PackingOrder): [recipient: unknown, items: unknown] {
  return [customer && [customer.name, customer.address], items.map(({ sku, quantity }) => [sku, quantity])];
}

export function isVisibleToPackers(order: OrderView, now: number): boolean {
  return hasUnitsToShip(order) || order.shipments.some(({ at }) => now - at < SHOWN_FOR);
}
