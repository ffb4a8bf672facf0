import { regionOf } from '../../customers/address.ts';
import { addDays, dayOf } from '../../dates.ts';
import { sum, type Cents } from '../../money.ts';
import { specialRateOf } from '../../pricing/delivery.ts';
import { preOrderDay } from '../../pricing/line.ts';
import { isCancelledOrRefunded } from '../order-status.ts';
import type { OrderView } from '../order-view.ts';
import { linesFromShelf } from '../order.ts';
import { isAccepted, isChargedBack, isItemised } from '../repayments.ts';
import { isOnItsWay } from '../shipment.ts';
import { isOpenReturn, linesIn, unitsByLine, unitsToShip, waitsForPickUp, waitsForReturn } from '../units.ts';
import type { OrderFigures, OrderRow, Repayment } from './order-index.stored.ts';

/** A pre-order appears in the admin's "To ship" list this many days before its promised shipping day. */
const PACKING_DAYS = 3;

/** A row of the order index whose order figures (stored as `books`) have been filled in. */
export type RowWithFigures = OrderRow & { books: OrderFigures };

export function hasFigures(row: OrderRow): row is RowWithFigures {
  return row.books !== null;
}

/** What the reports and stock counts need to know of an order, to be stored in its row of the order index. */
export function orderFiguresOf(order: OrderView, timeZone: string): OrderFigures {
  const { payment, totals, customer, erased } = order;
  const preOrder = preOrderDay(linesIn(order, unitsByLine(order, unitsToShip)));
  return {
    paymentId: payment.id,
    paidBy: payment.kind,
    fromShelf: linesFromShelf(order).length > 0,
    paid: payment.amount,
    totals,
    state: customer ? regionOf(customer.address) : (erased?.state ?? ''),
    items: order.lines.map(({ picture, finalSale, shipsOn, difference, ...item }, line) => ({
      ...item,
      toShip: unitsToShip(order, line),
    })),
    repayments: repaymentsOf(order, timeZone),
    givenUp: order.givenUp.map(({ line, quantity, at }) => ({ line, quantity, day: dayOf(at, timeZone) })),
    inTransit: !isCancelledOrRefunded(order) && order.shipments.some(isOnItsWay),
    openReturn: openReturnOf(order),
    waitsForReturn: waitsForReturn(order),
    rate: specialRateOf(order),
    waitsForPickUp: waitsForPickUp(order),
    ...(preOrder && { packFrom: addDays(preOrder, -PACKING_DAYS) }),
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

/** The order's accepted refunds and its chargeback, if any, each with the part that was tax. */
function repaymentsOf(order: OrderView, timeZone: string): Repayment[] {
  const { payment, totals, dispute } = order;
  const repayments: Repayment[] = [];
  const repaid = (part: 'amount' | 'tax'): Cents => sum(repayments.map((each) => each[part]));
  /** The tax within a repayment that names no items: its proportional share of the tax not yet repaid. */
  const taxIn = (amount: Cents): Cents =>
    Math.round(
      ((totals.tax - repaid('tax')) * amount) / Math.max(amount, payment.amount - repaid('amount'), 1),
    );

  for (const { at, amount, tax, lines, shipping } of order.refunds.filter(isAccepted)) {
    const isByItem = isItemised({ lines, shipping });
    const isTheRest = repaid('amount') + amount >= payment.amount;
    const taxPart = isByItem && !isTheRest ? Math.min(tax, totals.tax - repaid('tax')) : taxIn(amount);
    repayments.push({ kind: 'refund', day: dayOf(at, timeZone), amount, tax: taxPart, lines });
  }
  const amount = payment.amount - repaid('amount');
  if (dispute && isChargedBack(order) && amount > 0)
    repayments.push({
      kind: 'chargeback',
      day: dayOf(dispute.since, timeZone),
      amount,
      tax: taxIn(amount),
      lines: [],
    });
  return repayments;
}
