import { type Cents, parseDollars } from '../money.ts';

export interface Priced {
  price: Cents;
  salePrice: Cents | null;
}

export interface OwnPriced {
  /** Only where they are not the product's. */
  prices?: Priced | undefined;
}

export function pricesOf({ price, salePrice }: Priced, variant?: OwnPriced): Priced {
  return variant?.prices ?? { price, salePrice };
}

export function pricePaid(product: Priced, variant?: OwnPriced): Cents {
  const { price, salePrice } = pricesOf(product, variant);
  return salePrice ?? price;
}

export type PricedProduct = Priced & { variants: readonly (OwnPriced & { available: number })[] };

/** The least that can be paid for it, and whether that depends on the variant. One that is sold out is no offer. */
export function lowestPrices(product: PricedProduct): Priced & { varies: boolean } {
  const inStock = product.variants.filter(({ available }) => available > 0);
  const offers = (inStock.length > 0 ? inStock : product.variants).map((variant) =>
    pricesOf(product, variant),
  );
  const [lowest = pricesOf(product)] = offers.sort((a, b) => pricePaid(a) - pricePaid(b));
  return { ...lowest, varies: offers.some((each) => pricePaid(each) !== pricePaid(lowest)) };
}

export function isOnSale(product: Priced & { variants: readonly OwnPriced[] }): boolean {
  return product.variants.some((variant) => pricesOf(product, variant).salePrice !== null);
}

/** Of a product or a variant as the public API gives it. */
export function publicPricePaid({ price, salePrice }: { price: string; salePrice: string | null }): Cents {
  return parseDollars(salePrice ?? price) ?? 0;
}
