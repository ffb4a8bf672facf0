// An immediate exchange, with no return to wait for: of units that have not shipped, or of units that the
// shopper has just handed back.
import { describeOptions, describeUnits } from '../catalogue/product.ts';
import type { Day } from '../dates.ts';
import { type Attribution, withHistoryEntry } from '../history.ts';
import { isCancelledOrRefunded } from '../orders/order-status.ts';
import type { LineUnits, Order, Return } from '../orders/order.stored.ts';
import { requireSettled } from '../orders/order.ts';
import { hasUnitsToShip, unitsKept, unitsToShip } from '../orders/units.ts';
import type { OrderLine } from '../pricing/line.stored.ts';
import { notAllowed } from '../refusal.ts';
import { queueMail } from '../orders/queued-mail.ts';

/**
 * Records an exchange as pending. The order's lines change in `endExchange`, once the stock has been moved.
 */
export function beginExchange(
  order: Order,
  id: string,
  share: LineUnits,
  to: OrderLine,
  by: Attribution['by'],
): Order {
  requireSettled(order);
  if (isCancelledOrRefunded(order))
    notAllowed(`A ${order.status.toLowerCase()} order has nothing to exchange.`);
  if (share.quantity > Math.max(unitsToShip(order, share.line), unitsKept(order, share.line)))
    notAllowed('The order does not have that many of this item.');
  if (order.lines[share.line]?.sku === to.sku) notAllowed('That is the size and color that it already has.');
  return { ...order, exchange: { ...share, id, by, to: { ...to, quantity: share.quantity } } };
}

/**
 * Finishes the pending exchange. If the stock could not be `moved`, only the failure is recorded. `shipBy` is
 * the deadline for shipping a replacement of units that had already shipped.
 */
export function endExchange(order: Order, id: string, moved: boolean, now: number, shipBy: Day): Order {
  const { exchange } = order;
  const from = order.lines[exchange?.line ?? -1];
  if (exchange?.id !== id || !from) return order;
  const { line, quantity, to, by } = exchange;
  const text = `Exchanged ${describeUnits({ ...from, quantity })} for ${describeOptions(to)}`;
  const hadShipped = isExchangeOfShipped(order, exchange);
  const decided = { ...order, exchange: null, exchanged: [...order.exchanged, { id, made: moved }] };
  if (!moved) return decided;

  const { lines, movedTo } = swapUnits(order.lines, exchange, to);
  if (hadShipped) {
    const items = [{ line, quantity, from, to, movedTo, undone: false, sellable: quantity }];
    const received: Return = { id, at: now, status: 'received', by, tries: 1, reason: '', answer: '', items };
    const due = hasUnitsToShip(order) ? order.shipBy : shipBy;
    const returned = { ...decided, lines, shipBy: due, returns: [...order.returns, received] };
    return queueMail(withHistoryEntry(returned, { at: now, by }, text), {
      kind: 'return_step',
      returnId: id,
      status: 'received',
    });
  }
  return queueMail(withHistoryEntry({ ...decided, lines }, { at: now, by }, text), {
    kind: 'exchanged',
    text,
  });
}

/**
 * Replaces units of an order line with the variant `to`. A whole line is changed in place, and part of a line
 * is split off to the end, so that every line keeps its position. `movedTo` is the position of the line that
 * now has the units.
 */
export function swapUnits(
  lines: readonly OrderLine[],
  { line, quantity }: LineUnits,
  to: OrderLine,
): { lines: OrderLine[]; movedTo: number } {
  const from = lines[line];
  const swapped = { ...to, quantity };
  if (!from || from.quantity === quantity) return { lines: lines.with(line, swapped), movedTo: line };
  return {
    lines: [...lines.with(line, { ...from, quantity: from.quantity - quantity }), swapped],
    movedTo: lines.length,
  };
}

/** Whether the exchange is of shipped units, which it is when the line has too few unshipped ones. */
export function isExchangeOfShipped(order: Order, { line, quantity }: LineUnits): boolean {
  return unitsToShip(order, line) < quantity;
}
