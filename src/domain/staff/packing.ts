// What a packer may see of orders: no money, and nobody whose parcel is long gone.
import { DAY } from '../dates.ts';
import { unitsOwed } from '../fulfilment/refunds.ts';
import type { Order } from '../orders/order.stored.ts';
import { hasRefundUnderWay, isContested } from '../orders/order.ts';
import type { OrderLine } from '../pricing/line.stored.ts';

/** Long enough to correct a tracking number, or to mark the parcel delivered. */
const SHOWN_FOR = 14 * DAY;
/** The other lines of a history tell of money. */
const ABOUT_THE_PARCEL = /^(Shipped|Delivered|Exchanged|Address corrected)/;

type Shown =
  | 'serial'
  | 'number'
  | 'placedAt'
  | 'placedBy'
  | 'shipBy'
  | 'status'
  | 'customer'
  | 'wholesale'
  | 'shipment'
  | 'note'
  | 'noteBy'
  | 'history';

/** An order as it is packed. */
export interface PackingOrder extends Pick<Order, Shown> {
  /** What goes in the parcel. */
  items: Omit<OrderLine, 'unitPrice'>[];
  /** Why it should not leave yet, if it should not. */
  wait: string | null;
}

export function packingOf(order: Order): PackingOrder {
  const { serial, number, placedAt, placedBy, shipBy, status, customer, wholesale, shipment, note, noteBy } =
    order;
  return {
    serial,
    number,
    placedAt,
    placedBy,
    shipBy,
    status,
    customer,
    wholesale,
    shipment,
    note,
    noteBy,
    history: order.history.filter(({ text }) => ABOUT_THE_PARCEL.test(text)),
    items: order.lines
      .map(({ unitPrice, ...item }, line) => ({ ...item, quantity: unitsOwed(order, line) }))
      .filter(({ quantity }) => quantity > 0),
    wait: whyWait(order),
  };
}

export function isPackersBusiness({ status, placedAt, history }: Order, now: number): boolean {
  const handled = history.findLast(({ text }) => text.startsWith('Shipped'))?.at ?? placedAt;
  return status === 'Processing' || now - handled < SHOWN_FOR;
}

function whyWait(order: Order): string | null {
  if (order.status !== 'Processing') return null;
  if (order.flags.length > 0 || isContested(order) || hasRefundUnderWay(order) || order.exchange)
    return 'An owner has to look at this order before it is packed.';
  return order.payment.test ? 'This is a test order. Nobody has paid for it.' : null;
}
