// Refuses a bag that cannot be bought.
import { requireWithinLimits, type BagItem } from '../../domain/bag/bag.ts';
import { formatMoment } from '../../domain/dates.ts';
import { isGoods } from '../../domain/pricing/line.ts';
import { Refusal } from '../../domain/refusal.ts';
import { requireUnheld } from '../../domain/stock/holds.ts';
import type { Shop } from '../shop.ts';
import { holdsAgainst, withOpeningStock } from '../stock/storefront.ts';
import { productsOf, type PricedBag } from './priced-bag.ts';

/**
 * Refuses the bag if an item that `checked` selects is not released yet or has too little stock, or if the
 * bag is over a purchase limit.
 */
export function requireBuyable(shop: Shop, bag: PricedBag, checked: (item: BagItem) => boolean): void {
  const { items, storefront, checkoutId } = bag;
  requireReleased(shop, bag, checked);
  const wanted = withOpeningStock(shop, items.filter(isGoods).filter(checked));
  requireUnheld(storefront.stock, wanted, holdsAgainst(storefront, checkoutId), storefront.now);
  requireWithinLimits(items, productsOf(bag, checked), shop.settings.limits);
}

/**
 * Checks release times and purchase limits but not stock, for a bag whose checkout already holds its units.
 */
export function requireAllowed(shop: Shop, bag: PricedBag): void {
  requireReleased(shop, bag, () => true);
  requireWithinLimits(
    bag.items,
    productsOf(bag, () => true),
    shop.settings.limits,
  );
}

function requireReleased({ settings }: Shop, bag: PricedBag, checked: (item: BagItem) => boolean): void {
  for (const { name, opensAt } of productsOf(bag, checked)) {
    if (opensAt)
      throw new Refusal('not_released', `${name} drops on ${formatMoment(opensAt, settings.timeZone)}.`);
  }
}

export function refuseEmptyBag(): never {
  throw new Refusal('empty_bag', 'Your bag is empty.');
}
