import { lapsedHoldsToCancel } from '../../domain/stock/holds.ts';
import type { Stock } from '../../domain/stock/stock.stored.ts';
import { releaseHolds } from '../../domain/stock/stock.ts';
import type { Shop } from '../shop.ts';
import { copyStockChanges } from '../stock/history.ts';
import { updateStockInTurn } from '../stock/queue/turn.ts';
import { busyRefusal } from '../storage/refusals.ts';
import type { Changed } from '../storage/store.ts';
import { cancelPayments } from './cancel.ts';

const MAX_ROUNDS = 4;

/**
 * Applies a stock change that treats the units in expired holds as available. If the change needs such units,
 * those holds' payments are cancelled first, since their shoppers could otherwise still pay for units that
 * are gone.
 */
export async function changeStockCancellingLapsedHolds<Result>(
  shop: Shop,
  change: (stock: Stock) => Changed<Stock, Result>,
): Promise<Result> {
  const cancelled: string[] = [];

  for (let round = 0; round < MAX_ROUNDS; round++) {
    const { result, inTheWay } = await updateStockInTurn(shop, (current) => {
      const { next, result } = change(releaseHolds(current, cancelled));
      const inTheWay = lapsedHoldsToCancel(next, shop.now());
      return { next: inTheWay.length === 0 ? next : current, result: { result, inTheWay } };
    });
    if (inTheWay.length === 0) {
      shop.defer('stock.history', copyStockChanges(shop));
      return result;
    }

    cancelled.push(...(await cancelPayments(shop, inTheWay)));
  }
  throw busyRefusal();
}
