import { withHistoryEntry, type Attribution } from '../history.ts';
import { describeItems } from '../orders/item-words.ts';
import { isCancelledOrRefunded, withStatus } from '../orders/order-status.ts';
import type { OrderView } from '../orders/order-view.ts';
import type { LineUnits, Order, Shipment, Status } from '../orders/order.stored.ts';
import { isUnsettled, UNSETTLED } from '../orders/order.ts';
import { isContested } from '../orders/repayments.ts';
import { isOnItsWay, type Tracking } from '../orders/shipment.ts';
import { waitsForGoods } from '../orders/shortfall.ts';
import {
  hasUnitsToShip,
  linesIn,
  unitsByLine,
  unitsOfLine,
  unitsToShip,
  waitsForPickUp,
  waitsForReturn,
} from '../orders/units.ts';
import { isPickUp } from '../pricing/delivery.ts';
import { notAllowed } from '../refusal.ts';
import { isSame } from '../same.ts';
import { requireUnchanged } from '../stale-edits.ts';
import { queueMail } from '../orders/queued-mail.ts';

export interface Shipping {
  /** The carrier and tracking number, or null for units that are handed over in person. */
  tracking: Tracking | null;
  /** The units to ship. If left out, everything that has yet to ship. */
  lines?: LineUnits[] | undefined;
  /** The tracking of the order's latest shipment as staff saw it, or null if they saw none. */
  was?: unknown;
}

export function ship(order: Order, shipping: Shipping, act: Attribution): Order {
  if (isCancelledOrRefunded(order)) cannotBecome(order, 'Shipped');
  const latest = order.shipments.at(-1);
  requireUnchanged('the tracking number', {
    seen: shipping.was,
    current: latest ? trackingOf(latest) : null,
  });
  const objection = whyNotShip(order, { needsAddress: shipping.tracking !== null });
  if (objection) notAllowed(objection);
  return addShipment(order, shipping, act);
}

/**
 * Whether the order already has a shipment with this tracking and these units. If so, an API request to ship
 * them that has no idempotency key is treated as a repeat.
 */
export function hasShipmentLike(order: Order, { tracking, lines }: Shipping): boolean {
  // Every request to hand over the rest of an order looks the same, so such a request is a repeat only if
  // nothing is left to ship.
  if (!tracking && !lines && hasUnitsToShip(order)) return false;
  const hasTracking = (known: Shipment): boolean =>
    tracking ? isSame(trackingOf(known), tracking) : known.handedOver;
  const hasLines = (known: Shipment): boolean =>
    !lines ||
    [...lines, ...known.lines].every(
      ({ line }) => unitsOfLine(lines, line) === unitsOfLine(known.lines, line),
    );
  return order.shipments.some((known) => hasTracking(known) && hasLines(known));
}

function whyNotShip(order: OrderView, { needsAddress = true } = {}): string | null {
  if (isCancelledOrRefunded(order)) return `This order is ${order.status.toLowerCase()}.`;
  if (!hasUnitsToShip(order)) return 'All of this order has shipped already.';
  if (isContested(order)) return 'A disputed order must not be shipped.';
  if (needsAddress && !order.customer) return 'Add an address before shipping this order.';
  if (needsAddress && isPickUp(order))
    return 'Its shopper collects it. To ship it instead, give it their address.';
  return isUnsettled(order) ? UNSETTLED : null;
}

/**
 * Why the order cannot be shipped as part of a batch, or null if it can. Stricter than `whyNotShip`: an order
 * that is flagged or waits for a return can be shipped only from its own screen in the admin.
 */
export function whyNotReady(order: OrderView, { needsAddress = true } = {}): string | null {
  const objection = whyNotShip(order, { needsAddress });
  if (objection) return objection;
  if (order.flags.length > 0) return 'It is flagged, and an owner has to look at it first.';
  if (waitsForGoods(order)) return 'It waits for pre-ordered goods to be booked in.';
  return waitsForReturn(order) ? 'Its replacement waits for the return to arrive.' : null;
}

export function addShipment(order: Order, { tracking, lines }: Shipping, act: Attribution): Order {
  const left = unitsByLine(order, unitsToShip);
  const shares = lines ?? left;
  if (shares.some(({ line }) => unitsOfLine(shares, line) > unitsToShip(order, line)))
    notAllowed('That is more than is left to ship of this order.');

  const shipment: Shipment = {
    at: act.at,
    handedOver: !tracking,
    formerNumbers: [],
    ...(tracking ?? { carrier: '', trackingNumber: '' }),
    lines: linesIn(order, shares).map(({ line, quantity, sku, name, size, color }) => ({
      line,
      quantity,
      sku,
      name,
      size,
      color,
    })),
    deliveredAt: tracking ? null : act.at,
  };
  const shipped = { ...order, shipments: [...order.shipments, shipment] };
  // Once a line has nothing left to ship, the units that the stock lacked for it no longer count as missing.
  const missing = order.missing.filter(({ line }) => unitsToShip(shipped, line) > 0);
  const isWhole = order.shipments.length === 0 && !hasUnitsToShip(shipped);
  const what = isWhole ? '' : ` ${describeItems(shipment.lines)}`;
  const text = tracking
    ? `Shipped${what} with ${tracking.carrier}, ${tracking.trackingNumber}`
    : `Handed over${what}`;
  const readyAt = hasUnitsToShip(shipped) ? order.readyAt : null;
  const recorded = withHistoryEntry(withStatus({ ...shipped, missing, readyAt }), act, text);
  return queueMail(recorded, { kind: 'shipped', position: order.shipments.length });
}

/**
 * Marks a pick-up order as ready to collect, and e-mails the shopper. The order stays open until it is handed
 * over.
 */
export function markReady(order: Order, act: Attribution): Order {
  if (waitsForPickUp(order)) return order;
  if (!isPickUp(order)) notAllowed('This order is not for pick-up.');
  const objection = whyNotShip(order, { needsAddress: false });
  if (objection) notAllowed(objection);
  return queueMail(withHistoryEntry({ ...order, readyAt: act.at }, act, 'Ready to collect'), {
    kind: 'ready',
  });
}

/** Marks as delivered all of the order's parcels in transit, or just the shipment at position `only`. */
export function markDelivered(order: Order, act: Attribution, only?: number): Order {
  const isMeant = (_: Shipment, index: number): boolean => only === undefined || index === only;
  if (isCancelledOrRefunded(order) || !order.shipments.some(isMeant)) cannotBecome(order, 'Delivered');
  const arrived = order.shipments.filter(isMeant).filter(isOnItsWay);
  if (arrived.length === 0) return order;
  const shipments = order.shipments.map((each) =>
    arrived.includes(each) ? { ...each, deliveredAt: act.at } : each,
  );
  const what =
    shipments.length > 1 || hasUnitsToShip(order)
      ? ` ${describeItems(arrived.flatMap(({ lines }) => lines))}`
      : '';
  return withHistoryEntry(withStatus({ ...order, shipments }), act, `Delivered${what}`);
}

/**
 * Gives the shipment at `position` another tracking number, and e-mails it to the shopper. `was` is the
 * tracking that staff saw.
 */
export function correctTracking(
  order: Order,
  position: number,
  { tracking, was }: { tracking: Tracking; was?: unknown },
  act: Attribution,
): Order {
  const known = order.shipments[position] ?? notAllowed('This order has no such shipment.');
  if (isSame(trackingOf(known), tracking)) return order;
  if (isCancelledOrRefunded(order)) cannotBecome(order, 'Shipped');
  if (!isOnItsWay(known))
    notAllowed('This parcel has been delivered, so its tracking can no longer be changed.');
  requireUnchanged('the tracking number', { seen: was, current: trackingOf(known) });
  const shipments = order.shipments.with(position, {
    ...known,
    ...tracking,
    formerNumbers: [...known.formerNumbers, known.trackingNumber],
  });
  const text = `Shipped with ${tracking.carrier}, ${tracking.trackingNumber}`;
  return queueMail(withHistoryEntry({ ...order, shipments }, act, text), { kind: 'shipped', position });
}

function trackingOf({ carrier, trackingNumber }: Shipment): Tracking {
  return { carrier, trackingNumber };
}

function cannotBecome({ status }: Order, to: Status): never {
  notAllowed(`An order that is ${status} cannot become ${to}.`);
}
