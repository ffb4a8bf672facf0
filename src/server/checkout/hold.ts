import type { Product } from '../../domain/catalogue/product.ts';
import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import { linesFromShelf } from '../../domain/orders/order.ts';
import { soldHoldOf } from '../../domain/stock/selling.ts';
import { holdOf } from '../../domain/stock/stock.ts';
import type { Shop } from '../shop.ts';
import { stepStock } from '../stock/stock.ts';
import { withOpeningStock } from '../stock/storefront.ts';
import { busy } from '../storage/store.ts';
import { cancelPayments } from './cancel.ts';

const MAX_ROUNDS = 4;

/** A checkout that takes nothing from the shelf gets an empty hold, by which housekeeping knows of it. */
export async function holdStock(
  shop: Shop,
  checkout: Checkout,
  client: string,
  products: readonly Product[],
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
  const displaced: string[] = [];

  for (let round = 0; round < MAX_ROUNDS; round++) {
    const stock = await stepStock(
      shop,
      { kind: 'hold', ...asked, at: shop.now(), displaced: [...displaced] },
      openedAt,
    );
    if (holdOf(stock, checkoutId) || soldHoldOf(stock, checkoutId)) return;
    // Their shoppers could otherwise still pay for the units.
    const claimed = stock.holds.filter(({ heir }) => heir === checkoutId);
    displaced.push(...(await cancelPayments(shop, claimed)));
  }
  throw busy();
}
