// Counts where the units of an order line are. Ordered = to ship + cancelled before shipping + shipped, and
// shipped = kept + in an open return + back. A `line` is a position in the order's lines.
import { isGiftCard } from '../pricing/gift-card-line.ts';
import type { OrderLine } from '../pricing/line.stored.ts';
import { unitCount } from '../pricing/pricing.ts';
import type { OrderView } from './order-view.ts';
import type { LineUnits, Return } from './order.stored.ts';

export function unitsOfLine(shares: readonly LineUnits[], line: number): number {
  return unitCount(shares.filter((share) => share.line === line));
}

/** Counts each line's units with `unitsOf`, and leaves out the lines that have none. */
export function unitsByLine(
  order: OrderView,
  unitsOf: (order: OrderView, line: number) => number,
): LineUnits[] {
  return order.lines
    .map((_, line) => ({ line, quantity: unitsOf(order, line) }))
    .filter(({ quantity }) => quantity > 0);
}

export function unitsToShip(order: OrderView, line: number): number {
  return (order.lines[line]?.quantity ?? 0) - unitsShipped(order, line) - unitsCancelled(order, line);
}

/** How many units of a line were cancelled or refunded before shipping. */
export function unitsCancelled({ givenUp }: OrderView, line: number): number {
  return unitsOfLine(
    givenUp.filter(({ hadShipped }) => !hadShipped),
    line,
  );
}

/**
 * How many units of a line have shipped. An exchange turns shipped units back into units to ship, and calling
 * the exchange off makes them count as shipped again. A gift card is e-mailed at once, and is in no shipment.
 */
export function unitsShipped({ lines, shipments, returns }: OrderView, line: number): number {
  if (isGiftCard(lines[line])) return 1;
  const moves = returns.flatMap(({ items }) =>
    items.flatMap(({ line, quantity, movedTo, undone }) => {
      if (movedTo === null) return [];
      return [{ line, quantity: -quantity }, ...(undone ? [{ line: movedTo, quantity }] : [])];
    }),
  );
  return unitsOfLine([...shipments.flatMap(({ lines }) => lines), ...moves], line);
}

/** How many units of a line were returned or refunded after shipping. */
export function unitsBack({ givenUp }: OrderView, line: number): number {
  return unitsOfLine(
    givenUp.filter(({ hadShipped }) => hadShipped),
    line,
  );
}

/** How many units of a line are in open returns, apart from those with a replacement already set aside. */
export function unitsInReturns({ returns }: OrderView, line: number): number {
  const items = returns.filter(isOpenReturn).flatMap((each) => each.items);
  return unitsOfLine(
    items.filter(({ movedTo }) => movedTo === null),
    line,
  );
}

/**
 * How many shipped units of a line the shopper has, or will get from the carrier, and could still send back.
 */
export function unitsKept(order: OrderView, line: number): number {
  if (isGiftCard(order.lines[line])) return 0;
  return unitsShipped(order, line) - unitsBack(order, line) - unitsInReturns(order, line);
}

export function isOpenReturn({ status }: Return): boolean {
  return status !== 'declined' && status !== 'received';
}

export function hasUnitsToShip(order: OrderView): boolean {
  return unitsByLine(order, unitsToShip).length > 0;
}

/** The replacement units of approved exchanges whose original units have yet to come back. */
export function advanceReplacements({ returns }: OrderView): LineUnits[] {
  const items = returns.filter(({ status }) => status === 'approved').flatMap((each) => each.items);
  return items.flatMap(({ movedTo, quantity }) => (movedTo === null ? [] : { line: movedTo, quantity }));
}

/** Whether the order has an unshipped replacement that is set aside until the shopper's return arrives. */
export function waitsForReturn(order: OrderView): boolean {
  return advanceReplacements(order).some(({ line }) => unitsToShip(order, line) > 0);
}

/**
 * The order lines that `shares` names, each with its position and with the quantity that `shares` gives it.
 */
export function linesIn({ lines }: OrderView, shares: readonly LineUnits[]): (OrderLine & LineUnits)[] {
  return lines.flatMap((item, line) => {
    const quantity = unitsOfLine(shares, line);
    return quantity > 0 ? { ...item, line, quantity } : [];
  });
}

export function waitsForPickUp(order: OrderView): boolean {
  return order.readyAt !== null && hasUnitsToShip(order);
}
