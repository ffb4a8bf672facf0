import { DAY } from '../../src/domain/dates.ts';
import { recordRefund } from '../../src/domain/fulfilment/refunds.ts';
import { addShipment } from '../../src/domain/fulfilment/shipping.ts';
import { rowOf, summaryOf } from '../../src/domain/orders/list/order-index.ts';
import type { Order } from '../../src/domain/orders/order.stored.ts';
import { NO_STOCK } from '../../src/domain/stock/stock.ts';
import { inBatches } from '../../src/server/platform/batches.ts';
import { idFor } from '../../src/server/platform/ids.ts';
import { documents } from '../../src/server/storage/documents.ts';
import { pageOf } from '../../src/server/storage/paged-index.ts';
import type { Store } from '../../src/server/storage/store.ts';

interface Past {
  orders: number;
  perMonth: number;
  until: number;
  timeZone: string;
}

const STILL_OPEN = 40;

/**
 * Fakes a long order history by copying the shop's only order. The copies go only into the order index and the
 * monthly records of payment fees, since lists and reports never read the full order documents. One in twenty was
 * refunded a month later, and the latest have yet to ship.
 */
export async function listPastOrders(
  store: Store,
  { orders, perMonth, until, timeZone }: Past,
): Promise<void> {
  const first = await store.read(documents.order(NO_STOCK.lastOrderSerial + 1));
  if (!first) throw new Error('The shop needs one order to copy.');

  const rows = Array.from({ length: orders }, (_, age) => {
    const serial = first.serial + orders - 1 - age;
    const placedAt = until - (age * 30 * DAY) / perMonth;
    const placed: Order = {
      ...first,
      serial,
      number: first.number.replace(/\d+$/, String(serial)),
      placedAt,
      customer: first.customer && { ...first.customer, ...madeUpBuyer(serial) },
    };
    const order =
      age < STILL_OPEN ? placed : addShipment(placed, { tracking: null }, { at: placedAt, by: null });
    const isRefunded = age % 20 === 0 && age > perMonth;
    const refund = { id: 'refund', amount: 500, status: 'succeeded' } as const;
    return rowOf(isRefunded ? recordRefund(order, refund, placedAt + 30 * DAY) : order, timeZone);
  });

  const pages = [...Map.groupBy(rows, ({ serial }) => pageOf(serial))];
  await inBatches(pages, ([page, ofPage]) => store.update(documents.orderIndex(page), () => ofPage));
  await store.update(documents.orderIndexSummary, () =>
    Object.fromEntries(pages.map(([page, ofPage]) => [page, summaryOf(ofPage)])),
  );
  await store.update(
    documents.stock,
    (stock) => stock && { ...stock, soldHolds: [], lastOrderSerial: first.serial + orders - 1 },
  );
  await inBatches([...Map.groupBy(rows, ({ day }) => day.slice(0, 7))], ([month, ofMonth]) =>
    store.update(documents.fees(month), () => Object.fromEntries(ofMonth.map(({ serial }) => [serial, 100]))),
  );
}

/**
 * Makes a name and e-mail address of pseudo-random letters. No two buyers then share a word, which is the hardest
 * case for compression and for search.
 */
function madeUpBuyer(serial: number): { name: string; email: string } {
  const letters = [...Buffer.from(idFor(String(serial)), 'hex')]
    .map((byte) => String.fromCharCode(97 + (byte % 26)))
    .join('');
  return { name: `${letters.slice(0, 5)} ${letters.slice(5, 12)}`, email: `${letters.slice(6)}@example.com` };
}
