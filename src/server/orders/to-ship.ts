import { tally } from '../../domain/lists.ts';
import { unitsAwaitingShipment } from '../../domain/orders/list/order-figures.ts';
import { hasOpenOrders } from '../../domain/orders/list/order-index.ts';
import { linesFromShelf } from '../../domain/orders/order.ts';
import type { Stock } from '../../domain/stock/stock.stored.ts';
import { inBatches } from '../platform/batches.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { pageOf } from '../storage/paged-index.ts';
import { readAll } from '../storage/read-all.ts';
import { readOrderPage, readSummaries } from './order-index.ts';

/**
 * The units that are sold but not yet shipped, by SKU, as of the given stock document. The order index may be
 * behind or ahead of that document, so the index pages with the latest sales are read row by row, and older
 * pages are taken from their summaries.
 */
export async function readToShip(
  shop: Shop,
  { soldHolds, lastOrderSerial }: Stock,
): Promise<Map<string, number>> {
  const summaries = await readSummaries(shop, hasOpenOrders);
  const firstRecent = pageOf(Math.min(lastOrderSerial, ...soldHolds.map(({ orderSerial }) => orderSerial)));
  // `books` holds a page's summed order figures. A page with a damaged order may have none, so it is read row
  // by row too, and its other orders still count.
  const { settled = [], recent = [] } = Object.groupBy(summaries, (summary) =>
    summary.page < firstRecent && (summary.books || !hasOpenOrders(summary)) ? 'settled' : 'recent',
  );
  const rows = (await inBatches(recent, ({ page }) => readOrderPage(shop, page)))
    .flat()
    .filter(({ serial }) => serial <= lastOrderSerial);

  const unindexedSales = soldHolds.filter(
    ({ orderSerial }) => !rows.some(({ serial }) => serial === orderSerial),
  );
  const checkouts = await readAll(
    shop.store,
    unindexedSales
      .filter(({ staffOrder }) => !staffOrder)
      .map(({ checkoutId }) => documents.checkout(checkoutId)),
  );
  const drafts = [
    ...checkouts.filter(({ entered }) => !entered?.handedOver),
    ...unindexedSales.flatMap(({ staffOrder }) =>
      staffOrder && !staffOrder.origin.handedOver ? staffOrder.draft : [],
    ),
  ];
  return tally([
    ...settled.flatMap(({ books }) => Object.entries(books?.toShip ?? {})),
    ...rows.flatMap(({ books }) => (books ? unitsAwaitingShipment(books) : [])),
    ...drafts.flatMap(linesFromShelf).map(({ sku, quantity }) => [sku, quantity] as const),
  ]);
}
