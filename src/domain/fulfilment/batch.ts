import type { Attribution } from '../history.ts';
import type { Order } from '../orders/order.stored.ts';
import { notAllowed } from '../refusal.ts';
import { lettersAndDigits } from '../words.ts';
import { addShipment, whyNotReady } from './shipping.ts';
import { carrierOf, isSameNumber, MAX_TRACKING_LENGTH, whyMangled } from './tracking-numbers.ts';

/** How many orders staff can select, print or update in one batch. */
export const BATCH_SIZE = 100;

/** The most rows in one request to save tracking numbers. */
export const MAX_SHIPMENTS = 500;

/** A row of the tracking file that a shipping-label service exports. */
export interface TrackingRow {
  /** The order's number, such as PS-100001. Empty if the order is to be found by `email`. */
  number: string;
  email?: string | undefined;
  carrier?: string | undefined;
  trackingNumber: string;
}

/** The order serial in "PS-100001", "#100001" or "100,001". Null if the text cannot be an order number. */
export function serialIn(number: string): number | null {
  const digits = /^[a-z]{0,6}(\d{6,12})$/.exec(lettersAndDigits(number))?.[1];
  return digits ? Number(digits) : null;
}

/**
 * Whether `given` is this order's number or its bare serial. If `given` has a prefix such as "PS", it must be
 * the order's own prefix, since another shop's numbers can end in the same digits.
 */
export function isNumberOf({ number, serial }: Pick<Order, 'number' | 'serial'>, given: string): boolean {
  return [number, String(serial)].some((each) => lettersAndDigits(each) === lettersAndDigits(given));
}

/** Why a tracking row is invalid in itself, before its order is looked up. Null if the row is well formed. */
export function whyRowIsInvalid({ number, email, trackingNumber }: TrackingRow): string | null {
  if (!number && !email) return 'It names no order.';
  if (number && !serialIn(number)) return NO_SUCH_ORDER;
  if (!trackingNumber) return 'It has no tracking number.';
  if (trackingNumber.length > MAX_TRACKING_LENGTH)
    return `Its tracking number is over ${MAX_TRACKING_LENGTH} characters long.`;
  // Catches text such as "Pending", or the "#DIV/0!" of a spreadsheet formula that failed.
  if (!/[1-9]/.test(trackingNumber)) return `"${trackingNumber}" is not a tracking number.`;
  return whyMangled(trackingNumber);
}

export const NO_SUCH_ORDER = 'There is no such order.';

/** Whether a shipment of the order has this tracking number, or had it before a correction. */
export function hasTrackingNumber({ shipments }: Order, given: string): boolean {
  const numbers = shipments.flatMap(({ trackingNumber, formerNumbers }) => [
    trackingNumber,
    ...formerNumbers,
  ]);
  return numbers.some((number) => isSameNumber(number, given));
}

/**
 * Ships all that is left of the order in one parcel, with the row's tracking number. Refuses if `allRows`
 * gives the order several new tracking numbers.
 */
export function shipRest(
  order: Order,
  { number, carrier, trackingNumber }: TrackingRow,
  allRows: readonly TrackingRow[],
  act: Attribution,
): Order {
  if (!isNumberOf(order, number)) notAllowed(NO_SUCH_ORDER);
  if (hasTrackingNumber(order, trackingNumber)) return order;
  const objection = whyNotReady(order);
  if (objection) notAllowed(objection);
  const isAnotherNewNumber = (row: TrackingRow): boolean =>
    isNumberOf(order, row.number) &&
    !whyRowIsInvalid(row) &&
    !isSameNumber(row.trackingNumber, trackingNumber) &&
    !hasTrackingNumber(order, row.trackingNumber);
  if (allRows.some(isAnotherNewNumber))
    notAllowed(
      'This order has several new tracking numbers here. Enter each on its page, with the items in that parcel.',
    );
  return addShipment(
    order,
    { tracking: { carrier: carrierOf(trackingNumber, carrier), trackingNumber } },
    act,
  );
}
