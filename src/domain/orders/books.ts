import { dayOf } from '../dates.ts';
import { type Cents, sum } from '../money.ts';
import { tally } from '../tally.ts';
import type { Books, OrderRow, PageSummary, Repayment } from './order-index.stored.ts';
import type { Order } from './order.stored.ts';
import { isAccepted, isChargedBack, linesFromShelf, markedLines, unitsOfLine } from './order.ts';

export type BookedRow = OrderRow & { books: Books };

export function isBooked(row: OrderRow): row is BookedRow {
  return row.books !== null;
}

export function booksOf(order: Order, timeZone: string): Books {
  const { payment, totals, customer, erased } = order;
  return {
    paymentId: payment.id,
    paid: payment.amount,
    totals,
    state: customer?.address.state ?? erased?.state ?? '',
    items: markedLines(order).map(({ picture, finalSale, refunded, ...item }, line) => {
      const isWaiting = order.status === 'Processing' && linesFromShelf(order).length > 0;
      const released = Math.max(refunded, unitsOfLine(order.restocked, line));
      return { ...item, toShip: isWaiting ? item.quantity - released : 0 };
    }),
    repayments: repaymentsOf(order, timeZone),
  };
}

function repaymentsOf(order: Order, timeZone: string): Repayment[] {
  const { payment, totals, dispute } = order;
  const repayments: Repayment[] = [];
  const repaid = (part: 'amount' | 'tax'): Cents => sum(repayments.map((each) => each[part]));
  /** For an amount that names no items: its share of the tax that is left. */
  const taxIn = (amount: Cents): Cents =>
    Math.round(
      ((totals.tax - repaid('tax')) * amount) / Math.max(amount, payment.amount - repaid('amount'), 1),
    );

  for (const { at, amount, tax, lines, shipping } of order.refunds.filter(isAccepted)) {
    const isItemised = lines.length > 0 || shipping > 0;
    const isTheRest = repaid('amount') + amount >= payment.amount;
    const taxPart = isItemised && !isTheRest ? Math.min(tax, totals.tax - repaid('tax')) : taxIn(amount);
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

export function summariseBooks(rows: readonly BookedRow[]): NonNullable<PageSummary['books']> {
  const waiting = rows.flatMap(({ books }) => books.items).filter(({ toShip }) => toShip > 0);
  const open = rows.filter(({ status }) => status === 'Processing');
  return {
    toShip: Object.fromEntries(tally(waiting.map(({ sku, toShip }) => [sku, toShip]))),
    openByDay: Object.fromEntries(tally(open.map(({ shipBy }) => [shipBy, 1]))),
    repaymentDays: [...new Set(rows.flatMap(({ books }) => books.repayments.map(({ day }) => day)))],
  };
}
