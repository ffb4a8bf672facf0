import { frontAndBack, pictureUrl } from '../domain/catalogue/picture.ts';
import { type Priced, pricePaid, pricesOf } from '../domain/catalogue/prices.ts';
import {
  describeItem,
  productPath,
  type StockedProduct,
  type StockedVariant,
} from '../domain/catalogue/product.ts';
import type { Cents } from '../domain/money.ts';
import { priceLines } from '../domain/pricing/pricing.ts';
import type { Rate } from '../domain/pricing/rates.ts';

/** One variant as search engines are told of it. The page's markup and the feed must agree. */
export interface MerchantItem extends StockedVariant, Priced {
  title: string;
  /** It can be bought now: released, and not sold out. */
  inStock: boolean;
  /** Opens the product with this variant chosen. */
  url: string;
  /** Front, then back. A placeholder does not count. */
  images: string[];
  /** For an order of this one item, by each rate that is not a pick-up. */
  shipping: { rate: Rate; cost: Cents }[];
}

export function merchantItemsOf(site: URL, product: StockedProduct, rates: readonly Rate[]): MerchantItem[] {
  return product.variants.map((variant) => {
    const lines = [{ productId: product.id, unitPrice: pricePaid(product, variant), quantity: 1 }];
    const shipping = rates
      .filter(({ pickUp }) => !pickUp)
      .map((rate) => ({ rate, cost: priceLines(lines, rate).shipping }));
    const { front, back } = frontAndBack(product.pictures, variant.color);
    return {
      ...variant,
      ...pricesOf(product, variant),
      title: describeItem({ ...variant, name: product.name }),
      inStock: variant.available > 0 && product.opensAt === null,
      url: new URL(productPath(product.id, variant), site).href,
      images: [front, back].flatMap((source) => (source ? new URL(pictureUrl(source, 1200), site).href : [])),
      shipping,
    };
  });
}
