// What staff do to an order. Each returns the changed order, or refuses.
import { describeItem, describeOptions } from '../catalogue/product.ts';
import type { Customer } from '../customers/customer.stored.ts';
import { canMove } from '../orders/order-status.ts';
import type { LineShare, Order, Shipment, Status } from '../orders/order.stored.ts';
import { hasRefundUnderWay, isDisputeOpenOrLost, noted } from '../orders/order.ts';
import type { OrderLine } from '../pricing/line.stored.ts';
import { notAllowed } from '../refusal.ts';
import { unitsOwed } from './refunds.ts';

export function ship(order: Order, shipment: Shipment, now: number): Order {
  const { carrier, trackingNumber } = shipment;
  if (order.shipment?.carrier === carrier && order.shipment.trackingNumber === trackingNumber) return order;
  requireMove(order, 'Shipped');
  if (!order.customer) notAllowed('Add an address before shipping this order.');
  if (!order.shipment && isDisputeOpenOrLost(order)) notAllowed('A disputed order must not be shipped.');
  if (hasRefundUnderWay(order)) notAllowed('A refund for this order is still under way.');
  return noted({ ...order, status: 'Shipped', shipment }, now, `Shipped with ${carrier}, ${trackingNumber}`);
}

export function deliver(order: Order, now: number): Order {
  if (order.status === 'Delivered') return order;
  requireMove(order, 'Delivered');
  return noted({ ...order, status: 'Delivered' }, now, 'Delivered');
}

/** A new e-mail address gets a new link, since the old one went to somebody else. */
export function correctCustomer(order: Order, customer: Customer, freshToken: string, now: number): Order {
  const token = customer.email === order.customer?.email ? order.token : freshToken;
  const flags = order.flags.filter((flag) => flag !== 'no_address');
  return noted({ ...order, customer, token, flags }, now, 'Address corrected');
}

export function clearFlags(order: Order, now: number): Order {
  const flags = order.flags.filter((flag) => flag === 'no_address');
  return flags.length === order.flags.length
    ? order
    : noted({ ...order, flags }, now, 'Marked as dealt with');
}

/** Only notes the wish. The lines change in `endExchange`, once the stock has moved. */
export function beginExchange(order: Order, id: string, share: LineShare, to: OrderLine): Order {
  if (order.exchange?.id === id || order.exchanged.some((each) => each.id === id)) return order;
  if (order.exchange || hasRefundUnderWay(order)) {
    notAllowed('Another change to this order is still under way.');
  }
  if (!canMove(order.status, 'Refunded'))
    notAllowed(`A ${order.status.toLowerCase()} order has nothing to exchange.`);
  if (share.quantity > unitsOwed(order, share.line))
    notAllowed('The order does not have that many of this item.');
  if (order.lines[share.line]?.sku === to.sku) notAllowed('That is the size and color that it already has.');
  return { ...order, exchange: { ...share, id, to: { ...to, quantity: share.quantity } } };
}

/** Refunds name lines by position, so a line is changed in place or split to the end, and never removed. */
export function endExchange(order: Order, id: string, moved: boolean, now: number): Order {
  const from = order.lines[order.exchange?.line ?? -1];
  if (order.exchange?.id !== id || !from) return order;
  const decided = { ...order, exchange: null, exchanged: [...order.exchanged, { id, made: moved }] };
  if (!moved) return decided;
  const { line, quantity, to } = order.exchange;
  const lines =
    quantity === from.quantity
      ? order.lines.with(line, to)
      : [...order.lines.with(line, { ...from, quantity: from.quantity - quantity }), to];
  const text = `Exchanged ${quantity} × ${describeItem(from)} for ${describeOptions(to)}`;
  return noted({ ...decided, lines }, now, text);
}

function requireMove({ status }: Order, to: Status): void {
  if (!canMove(status, to)) notAllowed(`An order that is ${status} cannot become ${to}.`);
}
