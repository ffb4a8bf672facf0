import { isGiftCardsOnly } from '../pricing/gift-card-line.ts';
import type { Order, Status } from './order.stored.ts';
import { isOnItsWay } from './shipment.ts';
import { hasUnitsToShip } from './units.ts';

/**
 * The order with its status worked out from its shipments and units. An order never goes back to Processing,
 * not even for a replacement. Only a full refund makes it Refunded. Refunded and Cancelled are final.
 */
export function withStatus(order: Order): Order {
  return { ...order, status: statusOf(order) };
}

export function isCancelledOrRefunded({ status }: Pick<Order, 'status'>): boolean {
  return status === 'Cancelled' || status === 'Refunded';
}

function statusOf(order: Order): Status {
  const { status, shipments } = order;
  if (isCancelledOrRefunded(order) || (status === 'Processing' && hasUnitsToShip(order))) return status;
  if (shipments.length === 0 && !isGiftCardsOnly(order.lines)) return 'Cancelled';
  return shipments.some(isOnItsWay) ? 'Shipped' : 'Delivered';
}
