import { withHistoryEntry, type Attribution } from '../history.ts';
import { describeItems } from '../orders/item-words.ts';
import { isCancelledOrRefunded, withStatus } from '../orders/order-status.ts';
import type { Order } from '../orders/order.stored.ts';
import { requireSettled } from '../orders/order.ts';
import { queueMail } from '../orders/queued-mail.ts';
import { unitsKept } from '../orders/units.ts';
import { notAllowed } from '../refusal.ts';
import { planRestock, releasedUnits } from './restock.ts';

/**
 * Removes a shipment that was recorded by mistake, so that its units are waiting to ship again, and tells the
 * shopper. `recounted` has the SKUs whose stock staff have counted since the shipment. That count treated the
 * parcel's units as unsold stock, so they must be deducted again.
 */
export function undoShipment(
  order: Order,
  position: number,
  recounted: readonly string[],
  act: Attribution,
): Order {
  const { lines } = order.shipments[position] ?? notAllowed('This order has no such shipment.');
  requireSettled(order);
  const isAsShipped = ({ line, sku, quantity }: (typeof lines)[number]): boolean =>
    order.lines[line]?.sku === sku && unitsKept(order, line) >= quantity;
  if (isCancelledOrRefunded(order) || !lines.every(isAsShipped))
    notAllowed('Some of this parcel has been returned or refunded since, so it cannot be undone.');

  const shipments = order.shipments.toSpliced(position, 1);
  const reopened = withStatus({
    ...order,
    shipments,
    status: order.status === 'Processing' || order.returns.length === 0 ? 'Processing' : order.status,
    queuedMail: order.queuedMail.flatMap((mail) => {
      if (mail.kind !== 'shipped' || mail.position < position) return mail;
      // Drop the queued e-mail about the removed shipment. The position of each later shipment falls by one.
      return mail.position === position ? [] : { ...mail, position: mail.position - 1 };
    }),
  });
  const planned = planRestock(reopened, {
    id: `unshipped.${order.version}`,
    by: act.by,
    why: `Shipment undone in ${order.number}`,
    units: releasedUnits(order, lines, false)
      .filter(({ sku }) => recounted.includes(sku))
      .map((item) => ({ ...item, quantity: -item.quantity })),
  });
  const text = describeItems(lines);
  return queueMail(withHistoryEntry(planned, act, `Shipment undone: ${text}`), { kind: 'unshipped', text });
}
