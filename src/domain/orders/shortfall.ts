// Tracks the units that an order needs but the shop does not physically have: pre-ordered goods that have yet to
// arrive, or units that a stock count found to be missing.
import { withHistoryEntry } from '../history.ts';
import { describeItems } from './item-words.ts';
import type { OrderView } from './order-view.ts';
import type { Order } from './order.stored.ts';
import { linesIn, unitsByLine, unitsOfLine, unitsToShip } from './units.ts';

export function unitsLacking(order: OrderView, line: number): number {
  return Math.min(unitsOfLine(order.missing, line), unitsToShip(order, line));
}

/** Whether the order waits for pre-ordered goods that staff have yet to receive into stock. */
export function waitsForGoods(order: OrderView): boolean {
  return order.lines.some(({ shipsOn }, line) => shipsOn && unitsLacking(order, line) > 0);
}

/**
 * Sets how many units of each line the order lacks. The order has the `short_of_stock` flag while it lacks any unit that
 * is not a pre-order.
 */
export function withShortfall(order: Order, byLine: readonly number[], at: number): Order {
  const missing = unitsByLine(order, (_, line) => byLine[line] ?? 0);
  const isShort = missing.some(({ line }) => !order.lines[line]?.shipsOn);
  const others = order.flags.filter((flag) => flag !== 'short_of_stock');
  return withHistoryEntry(
    { ...order, missing, flags: isShort ? [...others, 'short_of_stock'] : others },
    { at, by: null },
    missing.length > 0 ? `Waits for ${describeItems(linesIn(order, missing))}` : 'All its units are in stock',
  );
}
