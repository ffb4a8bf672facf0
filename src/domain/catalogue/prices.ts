import { type Cents, parseDollars } from '../money.ts';

export interface Priced {
  price: Cents;
  salePrice: Cents | null;
}

export interface OwnPriced {
  /** The variant's own prices. Absent when it uses the product's. */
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

/**
 * A product's lowest price, and whether its variants differ in price. Sold-out variants are ignored, unless
 * all are sold out.
 */
export function lowestPrices(product: PricedProduct): Priced & { varies: boolean } {
  const offers = offersOf(product);
  const [lowest = pricesOf(product)] = offers.sort((a, b) => pricePaid(a) - pricePaid(b));
  return { ...lowest, varies: offers.some((each) => pricePaid(each) !== pricePaid(lowest)) };
}

/** Whether a variant is reduced. Sold-out variants are ignored, unless all are sold out. */
export function isOnSale(product: PricedProduct): boolean {
  return offersOf(product).some(({ salePrice }) => salePrice !== null);
}

function offersOf(product: PricedProduct): Priced[] {
  const inStock = product.variants.filter(({ available }) => available > 0);
  return (inStock.length > 0 ? inStock : product.variants).map((variant) => pricesOf(product, variant));
}

/** The price to pay, in cents, for a product or variant from the public API, which gives dollars as text. */
export function publicPricePaid({ price, salePrice }: { price: string; salePrice: string | null }): Cents {
  return parseDollars(salePrice ?? price) ?? 0;
}
