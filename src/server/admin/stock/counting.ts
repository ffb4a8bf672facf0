// What the grid's and the spreadsheet's counts share.
import type { Variant } from '../../../domain/catalogue/product.ts';
import type { Attribution } from '../../../domain/history.ts';
import type { Basis } from '../../../domain/stock/shelf-counts.ts';
import { lastCountOf, type Cause } from '../../../domain/stock/shelf.ts';
import type { Stock } from '../../../domain/stock/stock.stored.ts';
import { onShelf } from '../../../domain/stock/stock.ts';
import { changeStockCancellingLapsedHolds } from '../../checkout/lapsed-holds.ts';
import { finishStockMoves } from '../../fulfilment/amend.ts';
import { pagesChanged } from '../../publishing/publishing.ts';
import type { Shop } from '../../shop.ts';
import { notifyWaitlist } from '../../stock/back-in-stock.ts';
import { busy, type Changed } from '../../storage/store.ts';
import { readShelves, type Shelves } from './inventory.ts';

/** One save of counts by staff. */
export interface Counting {
  /** Under the same id, the same counts are saved once. */
  id?: string | undefined;
  basis: Basis;
  act: Attribution;
}

const WHY: Record<Basis, string> = {
  forSale: 'Count of what is for sale',
  onHand: 'Count of what is on hand',
};

export function causeOfCount({ basis, act }: Counting): Cause {
  return { ...act, why: WHY[basis] };
}

/** Applies `change` to the latest stock, with what is to ship as of that very stock. */
export async function changeCounts<Result>(
  shop: Shop,
  basis: Basis,
  variants: readonly Variant[],
  change: (shelves: Shelves) => Changed<Stock, Result>,
): Promise<Result> {
  // A restock or exchange that was cut off has moved its units in the stock or in the list of orders, and not in both.
  if (basis === 'onHand') await finishStockMoves(shop);
  const read = await readShelves(shop);
  return changeStockCancellingLapsedHolds(shop, (stock) =>
    change({ stock, toShip: basis === 'onHand' ? toShipNow(read, stock, variants) : read.toShip }),
  );
}

/** Units that have left the shelf since `read` were sold, and are still on hand. So no sale gets in a count's way. */
function toShipNow(read: Shelves, stock: Stock, variants: readonly Variant[]): Map<string, number> {
  return new Map(
    variants.map((variant) => {
      const { sku } = variant;
      // A colleague's count is no sale. The next try will see it.
      if (lastCountOf(stock, sku) !== lastCountOf(read.stock, sku)) throw busy();
      const sold = onShelf(read.stock, variant) - onShelf(stock, variant);
      return [sku, Math.max(0, (read.toShip.get(sku) ?? 0) + sold)];
    }),
  );
}

/** After any save of stock by staff. */
export async function afterStockSave(shop: Shop): Promise<void> {
  await pagesChanged(shop);
  shop.defer('waitlist', notifyWaitlist(shop));
}
