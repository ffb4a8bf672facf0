import type { Act } from '../history.ts';
import type { Order } from '../orders/order.stored.ts';
import { notAllowed } from '../refusal.ts';
import { squash } from '../words.ts';
import { addShipment, whyNotReady } from './shipping.ts';
import { carrierOf, isSameNumber, whyMangled } from './tracking-numbers.ts';

/** How many orders staff can select, print or mark at once. */
export const BATCH_SIZE = 100;

/** The most rows of one request to save tracking numbers. */
export const MOST_SHIPMENTS = 500;

/** A row of a label service's file. */
export interface TrackingRow {
  /** The order's. */
  number: string;
  carrier?: string | undefined;
  trackingNumber: string;
}

/** The serial in "PS-100001", "#100001" or "100,001". Null if it could be no order's number. */
export function serialIn(number: string): number | null {
  const digits = /^[a-z]{0,6}(\d{6,12})$/.exec(squash(number))?.[1];
  return digits ? Number(digits) : null;
}

/** Letters, if it has any, must be the order's own: another shop's numbers can end alike. */
export function isNumberOf({ number, serial }: Pick<Order, 'number' | 'serial'>, given: string): boolean {
  return [number, String(serial)].some((each) => squash(each) === squash(given));
}

/** For each row, why it cannot be taken whatever its order says, or null. */
export function doubtsAbout(rows: readonly TrackingRow[]): (string | null)[] {
  const bySerial = Map.groupBy(rows, ({ number }) => serialIn(number));
  return rows.map(({ number, trackingNumber }) => {
    const serial = serialIn(number);
    if (!number) return 'It names no order.';
    if (!serial) return NO_SUCH_ORDER;
    if (!squash(trackingNumber)) return 'It has no tracking number.';
    if (trackingNumber.length > 60) return 'Its tracking number is over 60 characters long.';
    const isOther = (other: TrackingRow): boolean =>
      squash(other.trackingNumber) !== '' && !isSameNumber(other.trackingNumber, trackingNumber);
    const doubt =
      'This order has several tracking numbers here. Enter each on its page, with the items in that parcel.';
    return whyMangled(trackingNumber) ?? (bySerial.get(serial)?.some(isOther) ? doubt : null);
  });
}

export const NO_SUCH_ORDER = 'There is no such order.';

export function hasShippedAs({ shipments }: Order, trackingNumber: string): boolean {
  return shipments.some((shipment) => isSameNumber(shipment.trackingNumber, trackingNumber));
}

/** All that is left of the order, in one parcel. Unlike its own page, a batch never corrects a tracking number. */
export function shipRest(order: Order, { number, carrier, trackingNumber }: TrackingRow, act: Act): Order {
  if (!isNumberOf(order, number)) notAllowed(NO_SUCH_ORDER);
  if (hasShippedAs(order, trackingNumber)) return order;
  const objection = whyNotReady(order);
  if (objection) notAllowed(objection);
  return addShipment(
    order,
    { tracking: { carrier: carrierOf(trackingNumber, carrier), trackingNumber } },
    act,
  );
}
