// The automatic offers as shoppers see them, on a product's page and in the bag.
import type { Product } from '../catalogue/product.ts';
import { toTimestamp } from '../dates.ts';
import { formatMoney } from '../money.ts';
import type { Collection } from '../showcase/collections.ts';
import type { Discount } from './discount.stored.ts';
import { coversProduct, offersAmong, whyInactive, type Coverable } from './discount.ts';
import { describeDiscount, describeRates } from './discount-words.ts';

/** The current time, and the shop's published collections and shipping rates, which a discount may refer to. */
export interface OfferContext {
  now: number;
  timeZone: string;
  collections: readonly Collection[];
  rates: readonly { id: string; name: string }[];
}

export interface RunningOffer {
  discount: Discount;
  /** Such as "T-Shirts: $10.00 off when you buy 2". */
  description: string;
}

export function runningOffers(discounts: readonly Discount[], context: OfferContext): RunningOffer[] {
  return offersAmong(discounts)
    .filter((discount) => !whyInactive(discount, context.now, context.timeZone))
    .map((discount) => ({ discount, description: describeOffer(discount, context) }));
}

/**
 * Adds to each product a description (`offer`) of the running offers that cover it. The product's `changesAt` is
 * brought forward to when one of its offers next starts or ends, so that a page knows when to fetch it again.
 */
export function withOffers<P extends Coverable & Pick<Product, 'changesAt'>>(
  products: readonly P[],
  discounts: readonly Discount[],
  context: OfferContext,
): (P & { offer?: string })[] {
  const running = runningOffers(discounts, context);
  const changes = offersAmong(discounts).flatMap((discount) =>
    [discount.startsAt, discount.endsAt]
      .flatMap((clock) => (clock ? { discount, at: toTimestamp(clock, context.timeZone) } : []))
      .filter(({ at }) => at > context.now),
  );
  return products.map((product) => {
    const isFor = ({ discount }: { discount: Discount }): boolean =>
      coversProduct(discount, product, context.collections);
    const offer = running.filter(isFor).map(({ description }) => description);
    const moments = changes.filter(isFor).map(({ at }) => at);
    return {
      ...product,
      ...(offer.length > 0 && { offer: offer.join(' · ') }),
      ...(moments.length > 0 && { changesAt: Math.min(product.changesAt ?? Infinity, ...moments) }),
    };
  });
}

function describeOffer(discount: Discount, context: OfferContext): string {
  const { gives, minimum } = discount;
  const scope = describeScope(discount, context.collections);
  return [
    scope && `${scope}:`,
    describeDiscount(discount),
    describeRates(gives, context.rates),
    minimum > 0 && `with ${formatMoney(minimum)} or more in your bag`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Names what an offer covers, or gives '' for everything. A hidden collection's title is not given away. */
function describeScope(
  { products, categories, collections = [] }: Discount,
  published: readonly Collection[],
): string {
  const shown = published.filter(({ slug, hidden }) => collections.includes(slug) && !hidden);
  const names = [...categories, ...shown.map(({ title }) => title)];
  const isAllNamed = products.length === 0 && shown.length === collections.length && names.length <= 3;
  return isAllNamed ? names.join(', ') : 'Selected items';
}
