import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import { whyUsedUp } from '../../domain/discounts/discount.ts';
import { linesFromShelf } from '../../domain/orders/order.ts';
import { Refusal } from '../../domain/refusal.ts';
import { requireUnheld } from '../../domain/stock/holds.ts';
import { soldHoldOf } from '../../domain/stock/selling.ts';
import type { Stock } from '../../domain/stock/stock.stored.ts';
import { addHold, holdOf, liveHolds } from '../../domain/stock/stock.ts';
import type { Shop } from '../shop.ts';
import { withOpeningStock } from '../stock/storefront.ts';
import { changeStockMakingRoom } from './make-room.ts';

/** A checkout that takes nothing from the shelf gets an empty hold, by which housekeeping knows of it. */
export async function hold(shop: Shop, checkout: Checkout, client: string): Promise<void> {
  await changeStockMakingRoom(shop, (stock) => ({
    next: withHold(shop, stock, checkout, client),
    result: undefined,
  }));
}

function withHold(shop: Shop, stock: Stock, checkout: Checkout, client: string): Stock {
  const { id: checkoutId, expiresAt, discount } = checkout;
  if (holdOf(stock, checkoutId) || soldHoldOf(stock, checkoutId)) return stock;

  const wanted = withOpeningStock(shop, linesFromShelf(checkout));
  const live = liveHolds(stock, shop.now());
  requireUnheld(stock, wanted, live, shop.now());
  const usedUp = discount && whyUsedUp(discount, stock, live);
  if (usedUp) throw new Refusal('code_refused', usedUp);
  if (live.filter((each) => each.client === client).length >= shop.settings.limits.holdsPerAddress) {
    const message = 'Too many checkouts are open from your network. Please try again in a few minutes.';
    throw new Refusal('too_many_requests', message, { retryAfterSeconds: 60 });
  }
  return addHold(stock, { checkoutId, expiresAt, client }, wanted, discount);
}
