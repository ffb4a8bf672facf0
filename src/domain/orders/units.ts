// Where each unit of a line is. Ordered = to ship + dropped + shipped, and shipped = kept + in a return + back.
import type { OrderLine } from '../pricing/line.stored.ts';
import { unitCount } from '../pricing/pricing.ts';
import type { OrderView } from './order-view.ts';
import type { LineUnits, Return } from './order.stored.ts';

export function unitsOfLine(shares: readonly LineUnits[], line: number): number {
  return unitCount(shares.filter((share) => share.line === line));
}

/** For each line that has any. */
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

/** Cancelled or refunded before they left. */
export function unitsCancelled({ givenUp }: OrderView, line: number): number {
  return unitsOfLine(
    givenUp.filter(({ hadShipped }) => !hadShipped),
    line,
  );
}

/** An exchange makes shipped units into ones to ship, and calling it off makes them shipped again. */
export function unitsShipped({ shipments, returns }: OrderView, line: number): number {
  const moves = returns.flatMap(({ items }) =>
    items.flatMap(({ line, quantity, movedTo, undone }) => {
      if (movedTo === null) return [];
      return [{ line, quantity: -quantity }, ...(undone ? [{ line: movedTo, quantity }] : [])];
    }),
  );
  return unitsOfLine([...shipments.flatMap(({ lines }) => lines), ...moves], line);
}

/** Returned, or refunded after they left. */
export function unitsBack({ givenUp }: OrderView, line: number): number {
  return unitsOfLine(
    givenUp.filter(({ hadShipped }) => hadShipped),
    line,
  );
}

export function unitsInReturns({ returns }: OrderView, line: number): number {
  const items = returns.filter(isOpenReturn).flatMap((each) => each.items);
  return unitsOfLine(
    items.filter(({ movedTo }) => movedTo === null),
    line,
  );
}

/** Those that the shopper has, or will have from the carrier, and could still send back. */
export function unitsKept(order: OrderView, line: number): number {
  return unitsShipped(order, line) - unitsBack(order, line) - unitsInReturns(order, line);
}

export function isOpenReturn({ status }: Return): boolean {
  return status !== 'declined' && status !== 'received';
}

export function hasUnitsToShip(order: OrderView): boolean {
  return unitsByLine(order, unitsToShip).length > 0;
}

/** The replacements for units that have yet to come back. */
export function advanceReplacements({ returns }: OrderView): LineUnits[] {
  const items = returns.filter(({ status }) => status === 'approved').flatMap((each) => each.items);
  return items.flatMap(({ movedTo, quantity }) => (movedTo === null ? [] : { line: movedTo, quantity }));
}

/** One of those is set aside. */
export function waitsForReturn(order: OrderView): boolean {
  return advanceReplacements(order).some(({ line }) => unitsToShip(order, line) > 0);
}

/** The order's lines, cut down to those shares. */
export function linesIn({ lines }: OrderView, shares: readonly LineUnits[]): (OrderLine & LineUnits)[] {
  return lines.flatMap((item, line) => {
    const quantity = unitsOfLine(shares, line);
    return quantity > 0 ? { ...item, line, quantity } : [];
  });
}

export function waitsForPickUp(order: OrderView): boolean {
  return order.readyAt !== null && hasUnitsToShip(order);
}
