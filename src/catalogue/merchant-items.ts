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

/** One variant as search engines see it. A page's structured data and the product feed must agree on this. */
export interface MerchantItem extends StockedVariant, Priced {
  title: string;
  /** Whether the variant can be bought now: it is released, and not sold out. */
  inStock: boolean;
  /** The URL of the product's page, with this variant selected. */
  url: string;
  /** URLs of the front and back pictures, in that order. Never the placeholder picture. */
  images: string[];
  /** The cost of shipping this one item by each rate, apart from pick-ups. */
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
