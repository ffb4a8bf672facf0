// What a packer may see of orders: no money, and nobody whose parcel is long gone.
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

/** Long enough to correct a tracking number, or to mark the parcel delivered. */
const SHOWN_FOR = 14 * DAY;
/** The other lines of a history tell of money. */
const ABOUT_THE_PARCEL =
  /^(Shipped|Ready to collect|Handed over|Delivered|Cancelled|Exchanged|Address corrected)/;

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
] as const;

/** An order as it is packed. */
export interface PackingOrder extends Pick<OrderView, (typeof FIELDS)[number] | 'history'> {
  shipments: ShipmentView[];
  /** What is still to ship. */
  items: Omit<OrderLine & LineUnits, 'unitPrice' | 'difference'>[];
  /** The lines that were final sale, for slips. */
  finalSale: number[];
  /** Why it should not leave yet, if it should not. */
  wait: string | null;
  waitsForReturn: boolean;
  waitsForPickUp: boolean;
  /** Paid in Stripe's test mode. */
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

export function isVisibleToPackers(order: OrderView, now: number): boolean {
  return hasUnitsToShip(order) || order.shipments.some(({ at }) => now - at < SHOWN_FOR);
}
