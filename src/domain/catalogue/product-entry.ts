// Turns a catalogue entry (a product as written in content/products.json or saved by staff) into the product
// that the shop sells.
import { toTimestamp } from '../dates.ts';
import type { Edits } from './edits.stored.ts';
import { isRemote, isUpload, uploadStem } from './picture.ts';
import { pricesOf, type OwnPriced, type Priced } from './prices.ts';
import type { CatalogueEntry } from './product.schema.ts';
import { colorsOf, type Product } from './product.ts';
import { compareSizes } from './size-order.ts';

export const NO_EDITS: Edits = { overrides: {}, created: [] };

/**
 * Converts an entry to a product. `sourceOf` gives the published path of a file in content/images; a picture
 * for which it returns undefined is left out.
 */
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

/**
 * Applies staff's edits, field by field, to the products from content/products.json, and appends the products
 * that staff created. Products that staff removed are left out.
 */
export function withEdits(products: readonly Product[], { overrides, created }: Edits): Product[] {
  let sources: Map<string, string> | undefined;
  const sourceOf = (src: string): string | undefined => (sources ??= pictureSourcesOf(products)).get(src);
  const createdIds = new Set(created.map(({ entry }) => entry.id));
  const edited = products.flatMap((product) => {
    const { entry } = product;
    // If a product that staff created is also in content/products.json, that file was downloaded from this shop's
    // admin. Skip the file's copy: the one in `created` is at least as new, and is appended below.
    if (createdIds.has(product.id)) return [];
    const override = overrides[product.id];
    // Ignore the edit if the handle differs: the file has since given this id to another product.
    if (override?.handle !== entry.handle) return product;
    if (override.removed) return [];
    const changed = Object.fromEntries(override.fields.map((field) => [field, override.entry[field]]));
    return productOf(withOpeningStockOf(entry, { ...entry, ...changed }), sourceOf);
  });
  return [...edited, ...created.flatMap(({ entry, removed }) => (removed ? [] : productOf(entry, sourceOf)))];
}

/**
 * The published path of each picture that content/products.json lists, by its `src`. The map covers all products,
 * because one can use another's picture, as when staff duplicate a product.
 */
export function pictureSourcesOf(products: readonly Product[]): Map<string, string> {
  return new Map(
    products.flatMap(({ entry, pictures }) =>
      entry.images.map(({ src }, index) => [src, pictures[index]?.source ?? ''] as const),
    ),
  );
}

/**
 * Sets each variant's opening stock to what content/products.json (`file`) has now, or 0. An edit carries no
 * opening stock: units that staff give a new variant are added straight to the live stock.
 */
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

/** A variant's price and sale price as the entry gives them, whether or not the sale is running. */
export function writtenPrices(entry: CatalogueEntry, sku: string): Priced {
  return pricesOf(entry, ownPrices(entry, entry.variants.find((variant) => variant.sku === sku) ?? {}));
}

/**
 * Whether `salePrice` is set and is below `price`. A sale price can be too high if the owner lowered the price
 * in content/products.json after staff set the sale price.
 */
export function isReduced({ price, salePrice }: Priced): boolean {
  return salePrice !== null && salePrice < price;
}

/** Whether any variant has a sale price, whether or not the sale is running. */
export function hasSalePrice(entry: CatalogueEntry): boolean {
  return entry.variants.some((variant) => isReduced(pricesOf(entry, ownPrices(entry, variant))));
}

/**
 * The product at the time `now`: whether it is on sale, released or a pre-order, and when that next changes.
 */
export function productAt(product: Product, now: number, timeZone: string): Product {
  const { entry } = product;
  const [opens = null, from = null, until = null] = [
    entry.releaseAt,
    entry.saleStartsAt,
    entry.saleEndsAt,
  ].map((clock) => (clock ? toTimestamp(clock, timeZone) : null));
  const sale = hasSalePrice(entry) && now < (until ?? Infinity) ? { from, until } : null;
  const isOn = sale !== null && now >= (from ?? 0);
  const today = (written: Priced): Priced => ({
    price: written.price,
    salePrice: isOn && isReduced(written) ? written.salePrice : null,
  });
  const ships = entry.shipsOn ? toTimestamp(`${entry.shipsOn}T00:00`, timeZone) : null;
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
