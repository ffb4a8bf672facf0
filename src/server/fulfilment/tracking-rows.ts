// Matches the rows of an uploaded file of parcel tracking numbers to orders, and checks them.
import { normalizeAddress } from '../../domain/customers/normalize.ts';
import { hasTrackingNumber, serialIn, type TrackingRow } from '../../domain/fulfilment/batch.ts';
import { hasUnitsToShip } from '../../domain/orders/units.ts';
import { isPickUp } from '../../domain/pricing/delivery.ts';
import { lettersAndDigits } from '../../domain/words.ts';
import { customerIdOf } from '../customers/records.ts';
import { readOrders } from '../orders/record.ts';
import { inBatches } from '../platform/batches.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { readUnlessDamaged } from '../storage/read-all.ts';

/** How many of an e-mail address's latest orders are searched for the one that a row refers to. */
const ORDERS_SEARCHED = 20;

/**
 * Fills in the order number of each row that has only an e-mail address. It picks that customer's order that
 * already has the row's tracking number, or else their only order that is waiting to ship. If there is no such
 * order, the row's `number` stays empty.
 */
export function withOrderNumbers(shop: Shop, rows: readonly TrackingRow[]): Promise<TrackingRow[]> {
  async function withNumber(row: TrackingRow): Promise<TrackingRow> {
    const { number, email, trackingNumber } = row;
    if (number || !email) return row;
    const record = await readUnlessDamaged(shop.store, documents.customer(customerIdOf(email)));
    const orders = (await readOrders(shop, record?.orderSerials.slice(-ORDERS_SEARCHED) ?? [])).filter(
      ({ customer }) => customer?.email.toLowerCase() === email.toLowerCase(),
    );
    const [only, another] = orders.filter((order) => hasUnitsToShip(order) && !isPickUp(order));
    const order =
      orders.find((each) => hasTrackingNumber(each, trackingNumber)) ?? (another ? undefined : only);
    return { ...row, number: order?.number ?? '' };
  }
  return inBatches(rows, withNumber, 40);
}

/** The tracking numbers, as letters and digits, that the rows give to orders for different addresses or people. */
export async function numbersOnSeveralParcels(
  shop: Shop,
  rows: readonly TrackingRow[],
): Promise<Set<string>> {
  const byNumber = Map.groupBy(rows, ({ trackingNumber }) => lettersAndDigits(trackingNumber));
  const repeated = [...byNumber].filter(([, same]) => same.length > 1);
  const shared = await inBatches(repeated, async ([trackingNumber, same]) => {
    const orders = await readOrders(
      shop,
      same.flatMap(({ number }) => serialIn(number) ?? []),
    );
    const recipients = orders.map(
      ({ customer }) => customer && `${customer.email.toLowerCase()} ${normalizeAddress(customer.address)}`,
    );
    return new Set(recipients).size > 1 ? [trackingNumber] : [];
  });
  return new Set(shared.flat());
}
