import { isDeepStrictEqual } from 'node:util';
import type { BagView } from '../../domain/bag.ts';
import type { Checkout } from '../../domain/checkout.schema.ts';
import { orderLineSchema } from '../../domain/order.schema.ts';
import { priceLines } from '../../domain/pricing.ts';
import type { Shop } from '../shop.ts';

type FrozenBag = Pick<Checkout, 'lines' | 'totals'>;

/** What a checkout opened now would charge, and for what. */
export function freeze(shop: Shop, { items }: BagView): FrozenBag {
  const lines = items.map((item) => orderLineSchema.parse(item));
  return { lines, totals: priceLines(lines, shop.settings.shipping) };
}

export function matchesBag(shop: Shop, checkout: Checkout, bag: BagView): boolean {
  return isDeepStrictEqual(termsOf(checkout), termsOf(freeze(shop, bag)));
}

/** What the shopper agrees to. A new picture or a corrected name changes none of it. */
function termsOf({ lines, totals }: FrozenBag): unknown {
  return [
    totals,
    lines.map(({ sku, quantity, unitPrice, finalSale }) => [sku, quantity, unitPrice, finalSale]),
  ];
}
