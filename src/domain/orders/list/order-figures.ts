import { regionOf } from '../../customers/address.ts';
import { dayOf } from '../../dates.ts';
import { specialRateOf } from '../../pricing/delivery.ts';
import { isCancelledOrRefunded } from '../order-status.ts';
import type { OrderView } from '../order-view.ts';
import { linesFromShelf } from '../order.ts';
import { repaymentsOf } from '../repayments.ts';
import { isOnItsWay } from '../shipment.ts';
import { unitsLacking, waitsForGoods } from '../shortfall.ts';
import { isOpenReturn, unitsToShip, waitsForPickUp, waitsForReturn } from '../units.ts';
import type { OrderFigures, OrderRow } from './order-index.stored.ts';

/** A row of the order index whose order figures (stored as `books`) have been filled in. */
export type RowWithFigures = OrderRow & { books: OrderFigures };

export function hasFigures(row: OrderRow): row is RowWithFigures {
  return row.books !== null;
}

/** What the reports and stock counts need to know of an order, to be stored in its row of the order index. */
export function orderFiguresOf(order: OrderView, timeZone: string): OrderFigures {
  const { payment, totals, customer, erased, taxedIn } = order;
  return {
    paymentId: payment.id,
    paidBy: payment.kind,
    fromShelf: linesFromShelf(order).length > 0,
    paid: payment.amount,
    totals,
    state: taxedIn ?? (customer ? regionOf(customer.address) : (erased?.state ?? '')),
    ...(order.source && { source: order.source }),
    items: order.lines.map(({ picture, finalSale, shipsOn, difference, gift, ...item }, line) => ({
      ...item,
      toShip: unitsToShip(order, line),
      ...(unitsLacking(order, line) > 0 && { missing: unitsLacking(order, line) }),
    })),
    repayments: repaymentsOf(order).map(({ at, refundId, shipping, ...repayment }) => ({
      ...repayment,
      day: dayOf(at, timeZone),
    })),
    givenUp: order.givenUp.map(({ line, quantity, at }) => ({ line, quantity, day: dayOf(at, timeZone) })),
    inTransit: !isCancelledOrRefunded(order) && order.shipments.some(isOnItsWay),
    openReturn: openReturnOf(order),
    waitsForReturn: waitsForReturn(order),
    rate: specialRateOf(order),
    waitsForPickUp: waitsForPickUp(order),
    ...(waitsForGoods(order) && { waitsForGoods: true }),
  };
}

/** By SKU, the order's units that have been deducted from stock but have not shipped. */
export function unitsAwaitingShipment({
  fromShelf,
  items,
}: OrderFigures): (readonly [sku: string, units: number])[] {
  return items.filter(({ toShip }) => fromShelf && toShip > 0).map(({ sku, toShip }) => [sku, toShip]);
}

function openReturnOf({ returns }: OrderView): OrderFigures['openReturn'] {
  const open = returns.filter(isOpenReturn);
  if (open.length === 0) return null;
  return open.every(({ status }) => status === 'approved') ? 'approved' : 'requested';
}
