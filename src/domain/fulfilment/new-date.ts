import { formatDay, type Day } from '../dates.ts';
import { withHistoryEntry, type Attribution } from '../history.ts';
import type { Order } from '../orders/order.stored.ts';
import { queueMail } from '../orders/queued-mail.ts';
import { unitsToShip } from '../orders/units.ts';
import { preOrderDay } from '../pricing/line.ts';
import { isSame } from '../same.ts';

/**
 * Sets the shipping day of the order's unshipped pre-orders of a product, and queues an e-mail to the shopper. Does
 * nothing if no line's day changes.
 */
export function withNewDate(order: Order, productId: number, day: Day, act: Attribution): Order {
  const lines = order.lines.map((item, line) =>
    item.productId === productId && item.shipsOn && unitsToShip(order, line) > 0
      ? { ...item, shipsOn: day }
      : item,
  );
  // A wholesale order keeps the day that was agreed in its quote.
  if (order.wholesale || isSame(lines, order.lines)) return order;
  const moved = { ...order, lines, shipBy: preOrderDay(lines) ?? day };
  return queueMail(withHistoryEntry(moved, act, `Pre-order moved to ${formatDay(day)}`), {
    kind: 'new_date',
  });
}
