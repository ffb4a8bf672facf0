import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import { usesOf, whyUsedUp } from '../../domain/discounts/discount.ts';
import { linesFromShelf } from '../../domain/orders/order.ts';
import { Refusal } from '../../domain/refusal.ts';
import { requireUnheld } from '../../domain/stock/holds.ts';
import { addHold, holdOf, liveHolds, saleOf } from '../../domain/stock/stock.ts';
import type { Shop } from '../shop.ts';
import { withOpeningStock } from '../stock/storefront.ts';
import { changeStockMakingRoom } from './make-room.ts';

/** A checkout that takes nothing from the shelf gets an empty hold, by which housekeeping knows of it. */
export async function hold(shop: Shop, checkout: Checkout, client: string): Promise<void> {
  const { id: checkoutId, expiresAt, discount } = checkout;
  const wanted = withOpeningStock(shop, linesFromShelf(checkout));
  const counted = [...wanted, ...(discount ? [usesOf(discount)] : [])];
  const units = counted.map(({ sku, quantity }) => ({ sku, quantity }));

  await changeStockMakingRoom(shop, (stock) => {
    if (holdOf(stock, checkoutId) || saleOf(stock, checkoutId)) return stock;
    const live = liveHolds(stock, shop.now());
    requireUnheld(stock, wanted, live, shop.now());
    const usedUp = discount && whyUsedUp(discount, stock, live);
    if (usedUp) throw new Refusal('code_refused', usedUp);
    if (live.filter((each) => each.client === client).length >= shop.settings.limits.holdsPerAddress) {
      const message = 'Too many checkouts are open from your network. Please try again in a few minutes.';
      throw new Refusal('too_many_requests', message, { retryAfterSeconds: 60 });
    }
    return addHold(stock, { checkoutId, units, expiresAt, client }, counted);
  });
}
