// From a product as it is written, in the file or by staff, to the product that is sold.
import { momentOf } from '../dates.ts';
import type { Edits } from './edits.stored.ts';
import { isRemote, isUpload, uploadStem } from './picture.ts';
import { pricesOf, type OwnPriced, type Priced } from './prices.ts';
import type { CatalogueEntry } from './product.schema.ts';
import { colorsOf, type Product } from './product.ts';
import { compareSizes } from './sizes.ts';

export const NO_EDITS: Edits = { overrides: {}, created: [] };

/** `sourceOf` gives the stem of a picture in content/images. One that it does not know is left out. */
export function productOf(entry: CatalogueEntry, sourceOf: (src: string) => string | undefined): Product {
  const { images, variants, releaseAt, saleStartsAt, saleEndsAt, ...fields } = entry;
  const colors = colorsOf(variants);
  const colorRank = (color: string | null): number => colors.indexOf(color ?? '');
  const addressOf = (src: string): string | undefined => (isRemote(src) ? src : sourceOf(src));
  return {
    ...fields,
    entry,
    opensAt: null,
    changesAt: null,
    sale: null,
    pictures: images.flatMap(({ src, color = null, view = null }) => {
      const source = isUpload(src) ? uploadStem(src) : addressOf(src);
      return source ? { source, color, view } : [];
    }),
    variants: variants
      .map(({ sku, size, color, stock, ...own }) => ({
        sku,
        size,
        color,
        openingStock: stock,
        ...ownPrices(entry, own),
      }))
      .sort((a, b) => compareSizes(a.size, b.size) || colorRank(a.color) - colorRank(b.color)),
  };
}

/** The file's products with staff's edits laid over them field by field, and then those that staff made. */
export function withEdits(products: readonly Product[], { overrides, created }: Edits): Product[] {
  const edited = products.map((product) => {
    const { entry, pictures } = product;
    const override = overrides[product.id];
    // An id that the file has given to another product since takes nothing over.
    if (override?.handle !== entry.handle) return product;
    const sourceOf = (src: string): string | undefined =>
      pictures[entry.images.findIndex((image) => image.src === src)]?.source;
    const changed = Object.fromEntries(override.fields.map((field) => [field, override.entry[field]]));
    return productOf(withOpeningStockOf(entry, { ...entry, ...changed }), sourceOf);
  });
  return [...edited, ...created.map(({ entry }) => productOf(entry, () => undefined))];
}

/** Only the file has opening stock, as it stands today. What staff give a new variant goes straight onto the shelf. */
export function withOpeningStockOf(file: CatalogueEntry | null, entry: CatalogueEntry): CatalogueEntry {
  const stockOf = (sku: string): number => file?.variants.find((variant) => variant.sku === sku)?.stock ?? 0;
  return {
    ...entry,
    variants: entry.variants.map((variant) => ({ ...variant, stock: stockOf(variant.sku) })),
  };
}

type WrittenPrices = Pick<CatalogueEntry['variants'][number], 'price' | 'salePrice'>;

function ownPrices(entry: CatalogueEntry, { price, salePrice }: WrittenPrices): OwnPriced {
  if (price === undefined && salePrice === undefined) return {};
  return { prices: { price: price ?? entry.price, salePrice: salePrice ?? null } };
}

/** A variant's prices as they are written, whether or not the sale is on. */
export function writtenPrices(entry: CatalogueEntry, sku: string): Priced {
  return pricesOf(entry, ownPrices(entry, entry.variants.find((variant) => variant.sku === sku) ?? {}));
}

/** A price lowered in the file may have overtaken a sale price that staff set. */
export function isReduced({ price, salePrice }: Priced): boolean {
  return salePrice !== null && salePrice < price;
}

/** A product at one moment: on sale or not, released or not, and when either will next change. */
export function asOf(product: Product, now: number, timeZone: string): Product {
  const { entry } = product;
  const [opens = null, from = null, until = null] = [
    entry.releaseAt,
    entry.saleStartsAt,
    entry.saleEndsAt,
  ].map((clock) => (clock ? momentOf(clock, timeZone) : null));
  const hasSale = entry.variants.some((variant) => isReduced(pricesOf(entry, ownPrices(entry, variant))));
  const sale = hasSale && now < (until ?? Infinity) ? { from, until } : null;
  const isOn = sale !== null && now >= (from ?? 0);
  const today = (written: Priced): Priced => ({
    price: written.price,
    salePrice: isOn && isReduced(written) ? written.salePrice : null,
  });
  const ships = entry.shipsOn ? momentOf(`${entry.shipsOn}T00:00`, timeZone) : null;
  const ahead = [opens, ships, sale?.from, sale?.until].flatMap((moment) =>
    moment && moment > now ? moment : [],
  );
  return {
    ...product,
    ...today(entry),
    sale,
    shipsOn: ships !== null && ships > now ? entry.shipsOn : undefined,
    variants: product.variants.map((variant) =>
      variant.prices ? { ...variant, prices: today(writtenPrices(entry, variant.sku)) } : variant,
    ),
    opensAt: opens !== null && opens > now ? opens : null,
    changesAt: ahead.length > 0 ? Math.min(...ahead) : null,
  };
}
