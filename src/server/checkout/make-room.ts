import { lapsedInTheWay } from '../../domain/stock/holds.ts';
import type { Hold, Stock } from '../../domain/stock/stock.stored.ts';
import { releaseHolds } from '../../domain/stock/stock.ts';
import type { Shop } from '../shop.ts';
import { changeStock } from '../stock/stock.ts';
import { busy } from '../storage/store.ts';
import { close } from './cancel.ts';

const MAX_ROUNDS = 4;

/**
 * Applies a change that was worked out as if lapsed holds were gone. Those that it really displaces are
 * closed first, since their shoppers could otherwise still pay for units that are no longer there.
 */
export async function changeStockMakingRoom(shop: Shop, change: (stock: Stock) => Stock): Promise<Stock> {
  const closed: string[] = [];
  for (let round = 0; round < MAX_ROUNDS; round++) {
    let inTheWay: Hold[] = [];
    const stock = await changeStock(shop, (current) => {
      const next = change(releaseHolds(current, closed));
      inTheWay = lapsedInTheWay(next, shop.now());
      return inTheWay.length === 0 ? next : current;
    });
    if (inTheWay.length === 0) return stock;

    await Promise.all(
      inTheWay.map(async ({ checkoutId }) => {
        if ((await close(shop, checkoutId)) === 'closed') closed.push(checkoutId);
      }),
    );
  }
  throw busy();
}
