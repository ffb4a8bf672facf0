import type { Bag } from '../../domain/bag/bag.stored.ts';
import { whyNotApplicable } from '../../domain/discounts/discount-words.ts';
import { whyInactive } from '../../domain/discounts/discount.ts';
import { readCode } from '../../domain/gift-cards/code.ts';
import { isGoods } from '../../domain/pricing/line.ts';
import { Refusal } from '../../domain/refusal.ts';
import { readDiscounts } from '../discounts/reading.ts';
import { findByCode } from '../gift-cards/cards.ts';
import type { Shop } from '../shop.ts';
import type { Storefront } from '../stock/storefront.ts';
import { changeBag } from './bag.ts';
import { refuseEmptyBag } from './checks.ts';
import { enterGiftCard } from './gift-cards.ts';
import { priceBag, type PricedBag } from './priced-bag.ts';

/**
 * Applies `code` to the bag: either a gift card to pay with, or a discount code, which replaces any earlier one.
 * With `mayWait`, which /discount/CODE links use, a discount code is accepted even if the bag is empty or does not
 * qualify yet.
 */
export async function applyCode(
  shop: Shop,
  browserId: string,
  code: string,
  { mayWait = false } = {},
): Promise<PricedBag & { isGiftCard?: true }> {
  const discounts = await readDiscounts(shop);
  const discount = discounts.find((each) => each.code === code);
  if (!discount) {
    const giftCode = readCode(code);
    const card = giftCode && (await findByCode(shop, giftCode));
    if (!card) throw new Refusal('code_refused', `We do not know the code ${code}.`);
    return { ...(await enterGiftCard(shop, browserId, card)), isGiftCard: true };
  }
  if (discount.automatic) {
    // `code` names an automatic offer, which applies without being entered, so it must not replace the bag's
    // discount code. A link to an active offer succeeds and leaves the bag unchanged. Anything else is refused.
    const inactive = whyInactive(discount, shop.now(), shop.settings.timeZone);
    if (mayWait && !inactive) return changeBag(shop, browserId, (bag) => bag, { discounts });
    throw new Refusal('code_refused', inactive ?? `${code} needs no code. It applies by itself.`);
  }
  const withCode = (bag: Bag, storefront: Storefront): Bag => {
    const { items, code: terms } = priceBag(shop, { ...bag, code }, storefront, discounts);
    if (items.length === 0 && !mayWait) refuseEmptyBag();
    const reason = terms?.refusal ?? (terms && !mayWait && whyNotApplicable(terms, items.filter(isGoods)));
    if (reason) throw new Refusal('code_refused', reason);
    return { ...bag, code };
  };
  return changeBag(shop, browserId, withCode, { discounts });
}

export function removeCode(shop: Shop, browserId: string): Promise<PricedBag> {
  return changeBag(shop, browserId, (bag) => (bag.code ? { ...bag, code: null } : bag));
}
