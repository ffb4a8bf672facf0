import { noted, type Act } from '../history.ts';
import { describeAll } from '../orders/item-words.ts';
import { isOver, withStatus } from '../orders/order-status.ts';
import type { LineShare, Order, Shipment, Status } from '../orders/order.stored.ts';
import { isUnsettled, latestTracking, UNSETTLED } from '../orders/order.ts';
import { isContested } from '../orders/repayments.ts';
import { isOnItsWay, type Tracking } from '../orders/shipment.ts';
import {
  hasUnitsToShip,
  linesIn,
  sharesOf,
  unitsOfLine,
  unitsToShip,
  waitsForPickUp,
  waitsForReturn,
} from '../orders/units.ts';
import { isPickUp } from '../pricing/delivery.ts';
import { notAllowed } from '../refusal.ts';
import { requireAsSeen, type Seen } from './seen.ts';

/** With `lines`, a shipment of those. Without, one of all that is left, or else a correction of the last one's tracking. */
export interface Shipping extends Seen {
  id?: string | undefined;
  /** Null for units that are handed over. */
  tracking: Tracking | null;
  lines?: LineShare[] | undefined;
  /** The position of a shipment whose tracking is to be corrected. */
  shipment?: number | undefined;
}

export function ship(order: Order, shipping: Shipping, act: Act): Order {
  if (isRepeat(order, shipping)) return order;
  if (isOver(order)) cannotBecome(order, 'Shipped');
  const { lines, shipment, tracking } = shipping;
  const isCorrection = shipment !== undefined || (!lines && !hasUnitsToShip(order));
  if (isCorrection && tracking)
    return correct(order, shipment ?? order.shipments.length - 1, { ...shipping, tracking }, act);
  requireAsSeen('tracking number', shipping.was, latestTracking(order));
  const objection = whyNotShip(order, { needsAddress: tracking !== null });
  if (objection) notAllowed(objection);
  return addShipment(order, shipping, act);
}

function whyNotShip(order: Order, { needsAddress = true } = {}): string | null {
  if (isOver(order)) return `This order is ${order.status.toLowerCase()}.`;
  if (!hasUnitsToShip(order)) return 'All of this order has shipped already.';
  if (isContested(order)) return 'A disputed order must not be shipped.';
  if (needsAddress && !order.customer) return 'Add an address before shipping this order.';
  if (needsAddress && isPickUp(order))
    return 'Its shopper collects it. To ship it instead, give it their address.';
  return isUnsettled(order) ? UNSETTLED : null;
}

/** As `whyNotShip`, for a batch. What needs a second look can still be shipped from its order's own page. */
export function whyNotReady(order: Order, { needsAddress = true } = {}): string | null {
  const objection = whyNotShip(order, { needsAddress });
  if (objection) return objection;
  if (order.flags.length > 0) return 'It is flagged, and an owner has to look at it first.';
  return waitsForReturn(order) ? 'Its replacement waits for the return to arrive.' : null;
}

export function addShipment(order: Order, { id, tracking, lines }: Shipping, act: Act): Order {
  const left = sharesOf(order, unitsToShip);
  const shares = lines ?? left;
  if (shares.some(({ line }) => unitsOfLine(shares, line) > unitsToShip(order, line)))
    notAllowed('That is more than is left to ship of this order.');

  const shipment: Shipment = {
    id: id ?? null,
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
  // What has shipped was found or made after all.
  const missing = order.missing.filter(({ line }) => unitsToShip(shipped, line) > 0);
  const isWhole = order.shipments.length === 0 && !hasUnitsToShip(shipped);
  const what = isWhole ? '' : ` ${describeAll(shipment.lines)}`;
  const text = tracking
    ? `Shipped${what} with ${tracking.carrier}, ${tracking.trackingNumber}`
    : `Handed over${what}`;
  const readyAt = hasUnitsToShip(shipped) ? order.readyAt : null;
  return noted(withStatus({ ...shipped, missing, readyAt }), act, text);
}

/** Its shopper is mailed, and it stays among the open orders until it is handed over. */
export function markReady(order: Order, act: Act): Order {
  if (waitsForPickUp(order)) return order;
  if (!isPickUp(order)) notAllowed('This order is not for pick-up.');
  const objection = whyNotShip(order, { needsAddress: false });
  if (objection) notAllowed(objection);
  return noted({ ...order, readyAt: act.at }, act, 'Ready to collect');
}

/** All its parcels that are on their way, or the one at that position. */
export function markDelivered(order: Order, act: Act, only?: number): Order {
  const isMeant = (_: Shipment, index: number): boolean => only === undefined || index === only;
  if (isOver(order) || !order.shipments.some(isMeant)) cannotBecome(order, 'Delivered');
  const arrived = order.shipments.filter(isMeant).filter(isOnItsWay);
  if (arrived.length === 0) return order;
  const shipments = order.shipments.map((each) =>
    arrived.includes(each) ? { ...each, deliveredAt: act.at } : each,
  );
  const what =
    shipments.length > 1 || hasUnitsToShip(order)
      ? ` ${describeAll(arrived.flatMap(({ lines }) => lines))}`
      : '';
  return noted(withStatus({ ...order, shipments }), act, `Delivered${what}`);
}

function correct(
  order: Order,
  index: number,
  { tracking, was }: Seen & { tracking: Tracking },
  act: Act,
): Order {
  const known = order.shipments[index] ?? notAllowed('This order has no such shipment.');
  if (!isOnItsWay(known))
    notAllowed('This parcel has been delivered, so its tracking can no longer be changed.');
  requireAsSeen('tracking number', was, { carrier: known.carrier, trackingNumber: known.trackingNumber });
  const shipments = order.shipments.with(index, {
    ...known,
    ...tracking,
    formerNumbers: [...known.formerNumbers, known.trackingNumber],
  });
  return noted({ ...order, shipments }, act, `Shipped with ${tracking.carrier}, ${tracking.trackingNumber}`);
}

function isRepeat(order: Order, { id, tracking, lines, shipment }: Shipping): boolean {
  const hasTracking = (known: Shipment): boolean =>
    tracking
      ? known.carrier === tracking.carrier && known.trackingNumber === tracking.trackingNumber
      : known.handedOver;
  const hasLines = (known: Shipment): boolean =>
    !lines ||
    [...lines, ...known.lines].every(
      ({ line }) => unitsOfLine(lines, line) === unitsOfLine(known.lines, line),
    );
  if (shipment !== undefined) return order.shipments.slice(shipment, shipment + 1).some(hasTracking);

  const sent = order.shipments.find((known) => id !== undefined && known.id === id);
  if (sent && !(hasTracking(sent) && hasLines(sent)))
    notAllowed('This request was already made, as another shipment, and cannot be changed.');
  if (sent) return true;
  // Nothing but an id tells one hand-over from the next.
  if (!tracking && (id !== undefined || (!lines && hasUnitsToShip(order)))) return false;
  return order.shipments.some((known) => hasTracking(known) && hasLines(known));
}

function cannotBecome({ status }: Order, to: Status): never {
  notAllowed(`An order that is ${status} cannot become ${to}.`);
}
