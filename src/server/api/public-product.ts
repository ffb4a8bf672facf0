import { frontAndBack, pictureUrl } from '../../domain/catalogue/picture.ts';
import type { Priced } from '../../domain/catalogue/prices.ts';
import {
  colorsOf,
  isInStock,
  sizesOf,
  type StockedProduct,
  type StockedVariant,
} from '../../domain/catalogue/product.ts';
import { toDecimal } from '../../domain/money.ts';
import { totalsBySize } from '../../domain/stock/shelf-counts.ts';

type Shared = 'id' | 'handle' | 'name' | 'description' | 'category' | 'isNew' | 'isFeatured' | 'finalSale';

interface PublicPrices {
  price: string;
  salePrice: string | null;
}

/** A product as the public API shows it: prices as decimal strings, and the inventory as JSON text. */
export interface PublicProduct
  extends
    Pick<StockedProduct, Shared | 'fabric' | 'care' | 'origin' | 'shipsOn' | 'limitPerCustomer'>,
    PublicPrices {
  /** A variant has its own price fields only if its prices differ from the product's. */
  variants: (Omit<StockedVariant, 'prices'> & Partial<PublicPrices>)[];
  imageUrl: string;
  backImageUrl: string | null;
  /** The release time in ISO format, or null unless the release is still in the future. */
  releaseAt: string | null;
  inStock: boolean;
  sizes: string[];
  colors: string[];
  inventory: string;
}

export function publicProduct(product: StockedProduct): PublicProduct {
  const { id, handle, name, description, category, isNew, isFeatured, finalSale, variants } = product;
  const colors = colorsOf(variants);
  const { front, back } = frontAndBack(product.pictures, colors[0] ?? null);
  // Build the JSON by hand: an object lists integer keys first, which would put size 8 before 7.5.
  const bySize = [...totalsBySize(variants, ({ available }) => available)].map(
    ([size, units]) => `${JSON.stringify(size)}:${units}`,
  );
  return {
    id,
    handle,
    name,
    description,
    category,
    isNew,
    isFeatured,
    finalSale,
    variants: variants.map(({ prices, ...variant }) => ({ ...variant, ...(prices && publicPrices(prices)) })),
    colors,
    fabric: product.fabric,
    shipsOn: product.shipsOn,
    limitPerCustomer: product.limitPerCustomer,
    care: product.care,
    origin: product.origin,
    ...publicPrices(product),
    imageUrl: pictureUrl(front, 1200),
    backImageUrl: back && pictureUrl(back, 1200),
    releaseAt: product.opensAt === null ? null : new Date(product.opensAt).toISOString(),
    inStock: isInStock(variants),
    sizes: sizesOf(variants),
    inventory: `{${bySize.join(',')}}`,
  };
}

function publicPrices({ price, salePrice }: Priced): PublicPrices {
  return { price: toDecimal(price), salePrice: salePrice === null ? null : toDecimal(salePrice) };
}
