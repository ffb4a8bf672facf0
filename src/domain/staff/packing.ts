// What a packer may see of orders: no money, and nobody whose parcel is long gone.
import { DAY } from '../dates.ts';
import { whyNotReady } from '../fulfilment/shipping.ts';
import type { LineShare, Order } from '../orders/order.stored.ts';
import { latestTracking } from '../orders/order.ts';
import type { Tracking } from '../orders/shipment.ts';
import {
  hasUnitsToShip,
  linesIn,
  sharesOf,
  unitsToShip,
  waitsForPickUp,
  waitsForReturn,
} from '../orders/units.ts';
import { isPickUp } from '../pricing/delivery.ts';
import type { OrderLine } from '../pricing/line.stored.ts';

/** Long enough to correct a tracking number, or to mark the parcel delivered. */
const SHOWN_FOR = 14 * DAY;
/** The other lines of a history tell of money. */
const ABOUT_THE_PARCEL =
  /^(Shipped|Ready to collect|Handed over|Delivered|Cancelled|Exchanged|Address corrected)/;

type Shown =
  | 'serial'
  | 'number'
  | 'placedAt'
  | 'placedBy'
  | 'shipBy'
  | 'status'
  | 'customer'
  | 'delivery'
  | 'wholesale'
  | 'shipments'
  | 'note'
  | 'noteBy'
  | 'history';

/** An order as it is packed. */
export interface PackingOrder extends Pick<Order, Shown> {
  shipment: Tracking | null;
  /** What is still to ship. */
  items: Omit<OrderLine & LineShare, 'unitPrice' | 'difference'>[];
  /** The lines that were final sale, for slips. */
  finalSale: number[];
  /** Why it should not leave yet, if it should not. */
  wait: string | null;
  waitsForReturn: boolean;
  waitsForPickUp: boolean;
  /** Paid in Stripe's test mode. */
  test: boolean;
}

export function packingOf(order: Order): PackingOrder {
  const { serial, number, placedAt, placedBy, shipBy, status, customer, wholesale, shipments, note, noteBy } =
    order;
  return {
    serial,
    number,
    placedAt,
    placedBy,
    shipBy,
    status,
    customer,
    delivery: order.delivery,
    waitsForPickUp: waitsForPickUp(order),
    wholesale,
    shipments,
    shipment: latestTracking(order),
    finalSale: order.lines.flatMap(({ finalSale }, line) => (finalSale ? line : [])),
    note,
    noteBy,
    history: order.history.filter(({ text }) => ABOUT_THE_PARCEL.test(text)),
    items: linesIn(order, sharesOf(order, unitsToShip)).map(({ unitPrice, difference, ...item }) => item),
    wait: hasUnitsToShip(order) ? whyNotReady(order, { needsAddress: !isPickUp(order) }) : null,
    waitsForReturn: waitsForReturn(order),
    test: order.payment.test,
  };
}

export function isPackersBusiness(order: Order, now: number): boolean {
  return hasUnitsToShip(order) || order.shipments.some(({ at }) => now - at < SHOWN_FOR);
}
