// Adds to a bag's view the discount code that the shopper typed and the shop's automatic offers, each with the
// text that explains it to the shopper.
import type { Discount } from '../discounts/discount.stored.ts';
import { termsOf, type Coverable } from '../discounts/discount.ts';
import {
  describeDiscount,
  describeProgress,
  whyNotApplicable,
  whyOutdone,
} from '../discounts/discount-words.ts';
import { runningOffers, type OfferContext } from '../discounts/offers.ts';
import { covers } from '../discounts/saving.ts';
import { isGoods } from '../pricing/line.ts';
import type { BagView } from './bag.ts';

interface Available {
  /** The products in the bag. */
  products: readonly Coverable[];
  /** The shop's discounts. Only the automatic offers among them reach the bag. */
  discounts: readonly Discount[];
  /** The code that the shopper typed, and why it cannot be used now, if it cannot. */
  typed: { discount: Discount; refusal: string | null } | null;
}

export function withDiscounts(
  view: BagView,
  { products, discounts, typed }: Available,
  context: OfferContext,
): BagView {
  const goods = view.items.filter(isGoods);
  const running = runningOffers(discounts, context).map(({ discount, description }) => ({
    terms: termsOf(discount, products, context.collections),
    description,
  }));
  const automatic = running.map(({ terms }) => terms);
  const code = typed && { ...termsOf(typed.discount, products, context.collections), refusal: typed.refusal };
  const usable = code && !code.refusal ? [...automatic, code] : automatic;

  const offers = running.map(({ terms, description }, rank) => {
    const progress = describeProgress(terms, usable, goods);
    return { ...terms, rank, note: progress && `${description}. ${progress}` };
  });
  const items = view.items.map((item) => {
    const own = offers.filter((offer) => isGoods(item) && covers(offer, item));
    return own.length > 0 ? { ...item, offers: own } : item;
  });
  if (!code) return { ...view, items };

  const description = `${code.code}: ${describeDiscount(code)}${code.only ? ', on some items' : ''}`;
  const whyUnused =
    items.length > 0 ? (whyNotApplicable(code, goods) ?? whyOutdone(code, automatic, goods)) : null;
  return { ...view, items, code: { ...code, description, whyUnused } };
}
