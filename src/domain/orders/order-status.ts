import type { Order, Status } from './order.stored.ts';
import { isOnItsWay } from './shipment.ts';
import { hasUnitsToShip } from './units.ts';

/**
 * The order with the status that its units call for. It never goes back to Processing, not even for a replacement.
 * Only a refund of all of it makes it Refunded, and nothing follows that or Cancelled.
 */
export function withStatus(order: Order): Order {
  return { ...order, status: statusOf(order) };
}

export function isOver({ status }: Pick<Order, 'status'>): boolean {
  return status === 'Cancelled' || status === 'Refunded';
}

function statusOf(order: Order): Status {
  const { status, shipments } = order;
  if (isOver(order) || (status === 'Processing' && hasUnitsToShip(order))) return status;
  if (shipments.length === 0) return 'Cancelled';
  return shipments.some(isOnItsWay) ? 'Shipped' : 'Delivered';
}
