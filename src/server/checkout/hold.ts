import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import { linesFromShelf } from '../../domain/orders/order.ts';
import { Refusal } from '../../domain/refusal.ts';
import { findSale } from '../../domain/stock/selling.ts';
import { holdOf } from '../../domain/stock/stock.ts';
import type { Shop } from '../shop.ts';
import { releaseCheckouts, runStockStep } from '../stock/stock.ts';
import { withOpeningStock } from '../stock/storefront.ts';
import { busyRefusal } from '../storage/refusals.ts';
import { cancelPayments } from './cancel.ts';
import type { Purchase } from './purchase.ts';

const MAX_ROUNDS = 4;
/**
 * When many checkouts compete for stock, they are served in order of when each shopper last changed their
 * bag. That time counts as at most this long before the checkout opened, so that an old bag cannot jump the
 * queue.
 */
const MAX_HEAD_START_MS = 5000;

/**
 * Reserves the checkout's units in the stock, cancelling expired checkouts that hold units it needs. A
 * checkout that needs no stock still gets an empty hold, because scheduled housekeeping finds open checkouts
 * by their holds.
 */
export async function holdStock(
  shop: Shop,
  checkout: Checkout,
  client: string,
  { products = [], changedAt = checkout.openedAt }: Purchase,
): Promise<void> {
  const { id: checkoutId, openedAt, expiresAt, discount } = checkout;
  const asked = {
    checkoutId,
    expiresAt,
    client,
    discount,
    mostHolds: shop.settings.limits.holdsPerAddress,
    wanted: withOpeningStock(shop, linesFromShelf(checkout)).map(
      ({ sku, openingStock, name, size, color, quantity }) => ({
        sku,
        openingStock,
        name,
        size,
        color,
        quantity,
      }),
    ),
    products: products.map(({ id, name, variants }) => ({
      id,
      name,
      variants: variants.map(({ sku, openingStock }) => ({ sku, openingStock })),
    })),
  };
  const displaced = [...checkout.replaces];

  for (let round = 0; round < MAX_ROUNDS; round++) {
    const stock = await runStockStep(
      shop,
      { kind: 'hold', ...asked, at: shop.now(), displaced: [...displaced] },
      Math.max(changedAt, openedAt - MAX_HEAD_START_MS),
    ).catch(async (error: unknown) => {
      // If the hold was refused outright, release the holds of the checkouts that this one replaces. After a
      // temporary failure keep them, so that a retry can still take over their units.
      if (error instanceof Refusal && !['busy', 'unavailable'].includes(error.code))
        await releaseCheckouts(shop, checkout.replaces);
      throw error;
    });
    if (holdOf(stock, checkoutId) || findSale(stock, checkoutId)) return;
    // `heir` marks the expired holds whose units this checkout has claimed. Cancel their payments before
    // taking the units, or their shoppers could still pay for them.
    const claimed = stock.holds.filter(({ heir }) => heir === checkoutId);
    displaced.push(...(await cancelPayments(shop, claimed)));
  }
  throw busyRefusal();
}
