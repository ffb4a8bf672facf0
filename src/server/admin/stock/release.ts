import { heldIn } from '../../../domain/stock/stock.ts';
import { noSuchProduct, readProducts } from '../../catalogue/products.ts';
import { cancelPayment } from '../../checkout/cancel.ts';
import { runTasks } from '../../platform/tasks.ts';
import type { Shop } from '../../shop.ts';
import { readStock, releaseCheckouts } from '../../stock/stock.ts';

const TIME_LIMIT_MS = 12_000;

/**
 * Cancels the checkouts that hold any units of a product, stopping at the time limit so that the request does
 * not time out. Returns how many were released, and how many still hold units.
 */
export async function releaseProductHolds(
  shop: Shop,
  productId: number,
): Promise<{ released: number; left: number }> {
  const [products, { holds }] = await Promise.all([readProducts(shop), readStock(shop)]);
  const { variants } = products.find(({ id }) => id === productId) ?? noSuchProduct();
  const holding = holds.filter((hold) => variants.some(({ sku }) => heldIn([hold], sku) > 0));
  const outcomes = new Map<string, string>();
  const tasks = holding.map(
    ({ checkoutId }) =>
      async () =>
        outcomes.set(checkoutId, await cancelPayment(shop, checkoutId)),
  );
  await runTasks('holds.release', tasks, AbortSignal.timeout(TIME_LIMIT_MS));
  const idsWithOutcome = (outcome: string): string[] =>
    [...outcomes.keys()].filter((id) => outcomes.get(id) === outcome);
  const released = idsWithOutcome('cancelled');
  await releaseCheckouts(shop, released);
  return {
    released: released.length,
    left: holding.length - released.length - idsWithOutcome('paid').length,
  };
}
