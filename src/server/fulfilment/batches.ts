// Ships many orders, or marks them as delivered, in one request. Each order succeeds or fails by itself.
import {
  whyRowIsInvalid,
  isNumberOf,
  NO_SUCH_ORDER,
  serialIn,
  shipRest,
  type TrackingRow,
} from '../../domain/fulfilment/batch.ts';
import { markDelivered } from '../../domain/fulfilment/shipping.ts';
import { carrierOf } from '../../domain/fulfilment/tracking-numbers.ts';
import type { Attribution } from '../../domain/history.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { notAllowed, Refusal } from '../../domain/refusal.ts';
import { lettersAndDigits } from '../../domain/words.ts';
import { indexOrders } from '../orders/order-index.ts';
import { readOrder } from '../orders/record.ts';
import { inBatches } from '../platform/batches.ts';
import { logIfFails } from '../platform/log.ts';
import type { Shop } from '../shop.ts';
import { isDamaged } from '../storage/format.ts';
import { type Amendment, beginAmendment, finishAmendment } from './amend.ts';
import { readPrinted, requireAsPrinted } from './printed.ts';
import { numbersOnSeveralParcels, withOrderNumbers } from './tracking-rows.ts';

const CONCURRENCY = 20;

/** A batch's rows, grouped by what happened to them. Each row has its `index` in the request. */
export interface Outcomes<Asked, Row = Asked & { index: number }> {
  saved: Row[];
  /** The rows whose order was already in the requested state. */
  unchanged: Row[];
  refused: (Row & { reason: string })[];
}

/**
 * Ships each row's order with the row's tracking number. With `isPreview`, reports the outcomes but saves
 * nothing.
 */
export async function shipAll(
  shop: Shop,
  sent: readonly TrackingRow[],
  act: Attribution,
  isPreview: boolean,
): Promise<Outcomes<TrackingRow>> {
  const [printed, rows] = await Promise.all([readPrinted(shop), withOrderNumbers(shop, sent)]);
  const bySerial = Map.groupBy(rows, ({ number }) => serialIn(number));
  const shared = await numbersOnSeveralParcels(shop, rows);
  const named = rows.map((row) => ({ ...row, carrier: carrierOf(row.trackingNumber, row.carrier) }));
  return amendAll(shop, named, isPreview, (row) => {
    const problem =
      whyRowIsInvalid(row) ?? (row.number ? null : `${row.email} has no order to ship, or more than one.`);
    if (problem) notAllowed(problem);
    return (order) => {
      const shipped = shipRest(order, row, bySerial.get(order.serial) ?? [], act);
      if (shipped === order) return order;
      if (shared.has(lettersAndDigits(row.trackingNumber)))
        notAllowed("Its tracking number is also on another shopper's order.");
      requireAsPrinted(order, printed, 'Check the parcel, and ship it from its own page.');
      return shipped;
    };
  });
}

export function deliverAll(
  shop: Shop,
  numbers: readonly string[],
  act: Attribution,
): Promise<Outcomes<{ number: string }>> {
  const rows = numbers.map((number) => ({ number }));
  return amendAll(
    shop,
    rows,
    false,
    ({ number }) =>
      (order) =>
        isNumberOf(order, number) ? markDelivered(order, act) : notAllowed(NO_SUCH_ORDER),
  );
}

/**
 * Applies a change to each row's order. If `changeFor`, or the change that it returns, throws a refusal
 * about the order, only that row is refused.
 */
async function amendAll<Row extends { number: string }>(
  shop: Shop,
  rows: readonly Row[],
  isPreview: boolean,
  changeFor: (row: Row) => (order: Order) => Order,
): Promise<Outcomes<Row>> {
  const claimed = new Set<number>();
  const amendments: Amendment[] = [];
  const failures: unknown[] = [];

  async function amend(
    row: Row & { index: number },
  ): Promise<{ row: typeof row; isNew?: boolean; reason?: string }> {
    if (failures.length > 0) return { row };
    try {
      const change = changeFor(row);
      const serial = serialIn(row.number) ?? notAllowed(NO_SUCH_ORDER);
      const order = await readOrder(shop, serial);
      const isNew = change(order) !== order && !claimed.has(serial);
      if (isNew) claimed.add(serial);
      if (isNew && !isPreview) amendments.push(await beginAmendment(shop, serial, change));
      return { row, isNew };
    } catch (error) {
      if (error instanceof Refusal && ['not_allowed', 'not_found', 'order_changed'].includes(error.code))
        return { row, reason: error.message };
      if (isDamaged(error)) return { row, reason: 'This order could not be read.' };
      failures.push(error);
      return { row };
    }
  }

  const outcomes = await inBatches(
    rows.map((row, index) => ({ ...row, index })),
    amend,
    CONCURRENCY,
  );
  // Index the changed orders together, one write per index page. Separate writes would conflict with each
  // other.
  await logIfFails(
    'order.list',
    indexOrders(
      shop,
      amendments.map(({ changed }) => changed),
    ),
  );
  await inBatches(amendments, (amendment) => finishAmendment(shop, amendment), CONCURRENCY);
  // Throw only now, so that the orders that did change have been indexed and their e-mails queued.
  if (failures.length > 0) throw failures[0];
  return {
    saved: outcomes.filter(({ isNew }) => isNew).map(({ row }) => row),
    unchanged: outcomes.filter(({ isNew }) => isNew === false).map(({ row }) => row),
    refused: outcomes.flatMap(({ row, reason }) => (reason ? { ...row, reason } : [])),
  };
}
