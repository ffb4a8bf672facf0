// What staff do to an order. Each returns the changed order, or refuses.
import { describeOptions, describeUnits } from '../catalogue/product.ts';
import type { Customer } from '../customers/customer.stored.ts';
import { type Act, noted } from '../history.ts';
import { canMove } from '../orders/order-status.ts';
import type { LineShare, Order, Shipment, Status } from '../orders/order.stored.ts';
import { hasRefundUnderWay, isContested } from '../orders/order.ts';
import type { OrderLine } from '../pricing/line.stored.ts';
import { notAllowed } from '../refusal.ts';
import { isSame } from '../same.ts';
import { unitsOwed } from './refunds.ts';
import { lackingAmong } from './restock.ts';
import { requireAsSeen, type Seen } from './seen.ts';

export function ship(order: Order, { was, ...shipment }: Shipment & Seen, act: Act): Order {
  const { carrier, trackingNumber } = shipment;
  if (order.shipment?.carrier === carrier && order.shipment.trackingNumber === trackingNumber) return order;
  requireMove(order, 'Shipped');
  requireAsSeen('tracking number', was, order.shipment);
  if (!order.customer) notAllowed('Add an address before shipping this order.');
  if (!order.shipment && isContested(order)) notAllowed('A disputed order must not be shipped.');
  if (hasRefundUnderWay(order)) notAllowed('A refund for this order is still under way.');
  return noted({ ...order, status: 'Shipped', shipment }, act, `Shipped with ${carrier}, ${trackingNumber}`);
}

export function deliver(order: Order, act: Act): Order {
  if (order.status === 'Delivered') return order;
  requireMove(order, 'Delivered');
  return noted({ ...order, status: 'Delivered' }, act, 'Delivered');
}

/** A new e-mail address gets a new link, since the old one went to somebody else. */
export function correctCustomer(
  order: Order,
  { was, ...customer }: Customer & Seen,
  freshToken: string,
  act: Act,
): Order {
  if (isSame(customer, order.customer)) return order;
  requireAsSeen('address', was, order.customer);
  const access = customer.email === order.customer?.email ? {} : { token: freshToken, emailCorrected: true };
  const flags = order.flags.filter((flag) => flag !== 'no_address');
  return noted({ ...order, ...access, customer, flags }, act, 'Address corrected');
}

export function changeNote(order: Order, { was, note }: { note: string } & Seen, act: Act): Order {
  if (note === order.note) return order;
  requireAsSeen('note', was, order.note);
  return { ...order, note, noteBy: act.by };
}

export function clearFlags(order: Order, act: Act): Order {
  const flags = order.flags.filter((flag) => flag === 'no_address');
  return flags.length === order.flags.length
    ? order
    : noted({ ...order, flags }, act, 'Marked as dealt with');
}

/** Only notes the wish. The lines change in `endExchange`, once the stock has moved. */
export function beginExchange(
  order: Order,
  id: string,
  share: LineShare,
  to: OrderLine,
  by: Act['by'],
): Order {
  const choices = choicesOf({ ...share, to });
  const known =
    order.exchange?.id === id
      ? { choices: choicesOf(order.exchange) }
      : order.exchanged.find((each) => each.id === id);
  if (known && (known.choices ?? choices) !== choices) {
    notAllowed('This request was already made, as another exchange, and cannot be changed.');
  }
  if (known) return order;
  if (order.exchange || hasRefundUnderWay(order)) {
    notAllowed('Another change to this order is still under way.');
  }
  if (!canMove(order.status, 'Refunded'))
    notAllowed(`A ${order.status.toLowerCase()} order has nothing to exchange.`);
  if (share.quantity > unitsOwed(order, share.line))
    notAllowed('The order does not have that many of this item.');
  if (order.lines[share.line]?.sku === to.sku) notAllowed('That is the size and color that it already has.');
  return { ...order, exchange: { ...share, id, by, to: { ...to, quantity: share.quantity } } };
}

/** Refunds name lines by position, so a line is changed in place or split to the end, and never removed. */
export function endExchange(order: Order, id: string, moved: boolean, now: number): Order {
  const from = order.lines[order.exchange?.line ?? -1];
  if (order.exchange?.id !== id || !from) return order;
  const decided = {
    ...order,
    exchange: null,
    exchanged: [...order.exchanged, { id, made: moved, choices: choicesOf(order.exchange) }],
  };
  if (!moved) return decided;
  const { line, quantity, to } = order.exchange;
  const lines =
    quantity === from.quantity
      ? order.lines.with(line, to)
      : [...order.lines.with(line, { ...from, quantity: from.quantity - quantity }), to];
  const text = `Exchanged ${describeUnits({ ...from, quantity })} for ${describeOptions(to)}`;
  const madeUp = lackingAmong(order, order.exchange);
  const missing = order.missing.map((share) =>
    share.line === line ? { line, quantity: share.quantity - madeUp } : share,
  );
  return noted({ ...decided, lines, missing }, { at: now, by: order.exchange.by }, text);
}

function choicesOf({ line, quantity, to }: LineShare & { to: OrderLine }): string {
  return JSON.stringify([line, quantity, to.sku]);
}

function requireMove({ status }: Order, to: Status): void {
  if (!canMove(status, to)) notAllowed(`An order that is ${status} cannot become ${to}.`);
}
