import { whyTooSmall } from '../../domain/discounts/discount.ts';
import { subtotalOf } from '../../domain/pricing/pricing.ts';
import { Refusal } from '../../domain/refusal.ts';
import { findCode } from '../discounts/codes.ts';
import type { Shop } from '../shop.ts';
import { changeBag, emptyBag, priceBag, type PricedBag } from './bag.ts';

/** A bag has one code: a second takes the place of the first. */
export async function applyCode(shop: Shop, browserId: string, code: string): Promise<PricedBag> {
  const discount = await findCode(shop, code);
  if (!discount) throw new Refusal('code_refused', `We do not know the code ${code}.`);
  return changeBag(shop, browserId, (bag, storefront) => {
    const priced = priceBag(shop, bag, storefront, discount);
    if (priced.items.length === 0) emptyBag();
    const reason = priced.code?.refusal ?? whyTooSmall(discount, subtotalOf(priced.items));
    if (reason) throw new Refusal('code_refused', reason);
    return { ...bag, code };
  });
}

export function removeCode(shop: Shop, browserId: string): Promise<PricedBag> {
  return changeBag(shop, browserId, (bag) => (bag.code ? { ...bag, code: null } : bag));
}
