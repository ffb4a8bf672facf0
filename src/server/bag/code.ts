import type { Bag } from '../../domain/bag/bag.stored.ts';
import { whyNotApplicable } from '../../domain/discounts/discount.ts';
import { subtotalOf } from '../../domain/pricing/pricing.ts';
import { Refusal } from '../../domain/refusal.ts';
import { findCode } from '../discounts/codes.ts';
import type { Shop } from '../shop.ts';
import type { Storefront } from '../stock/storefront.ts';
import { changeBag, priceBag, refuseEmptyBag, type PricedBag } from './bag.ts';

/**
 * Puts a discount code on the bag, replacing any earlier code. With `mayWait`, which discount links use, the
 * code is accepted even if the bag is empty or does not qualify yet.
 */
export async function applyCode(
  shop: Shop,
  browserId: string,
  code: string,
  { mayWait = false } = {},
): Promise<PricedBag> {
  const discount = await findCode(shop, code);
  if (!discount) throw new Refusal('code_refused', `We do not know the code ${code}.`);
  const withCode = (bag: Bag, storefront: Storefront): Bag => {
    const { items, code: terms } = priceBag(shop, bag, storefront, discount);
    if (items.length === 0 && !mayWait) refuseEmptyBag();
    const reason = terms?.refusal ?? (terms && !mayWait && whyNotApplicable(terms, items, subtotalOf(items)));
    if (reason) throw new Refusal('code_refused', reason);
    return { ...bag, code };
  };
  return changeBag(shop, browserId, withCode, { discount });
}

export function removeCode(shop: Shop, browserId: string): Promise<PricedBag> {
  return changeBag(shop, browserId, (bag) => (bag.code ? { ...bag, code: null } : bag));
}
