import type { Rating } from '../reviews/review.ts';
import { normalizeText } from '../words.ts';
import type { Picture } from './picture.ts';
import type { OwnPriced } from './prices.ts';
import type { CatalogueEntry } from './product.schema.ts';
import { isSameSize, sizeKey } from './sizes.ts';

/** A size and a colour. Either is null for a product that has none. */
export interface Options {
  size: string | null;
  color: string | null;
}

export interface Variant extends Options, OwnPriced {
  sku: string;
  openingStock: number;
}

/** A product in the catalogue, with its variants sorted from the smallest size to the largest. */
export interface Product extends Omit<
  CatalogueEntry,
  'images' | 'variants' | 'releaseAt' | 'saleStartsAt' | 'saleEndsAt'
> {
  /** The entry, from content/products.json or from staff, that this product was made from. */
  entry: CatalogueEntry;
  /**
   * The release time, while it is in the future. This, `changesAt` and `sale` are null until `productAt` in
   * product-entry.ts sets them.
   */
  opensAt: number | null;
  /**
   * The next time at which the product is released, its sale starts or ends, or its pre-order ends. `withOffers`
   * in discounts/offers.ts brings this forward if an automatic offer on the product starts or ends sooner.
   */
  changesAt: number | null;
  /** The start and end of a running or future sale. Sale prices are set only while the sale runs. */
  sale: { from: number | null; until: number | null } | null;
  pictures: Picture[];
  variants: Variant[];
}

export interface StockedVariant extends Options, OwnPriced {
  sku: string;
  available: number;
  /** Set only while all the remaining units are reserved by checkouts: when the first of those reservations expires. */
  heldUntil?: number | undefined;
}

/** A product with the number of units of each variant that can be bought now. */
export interface StockedProduct extends Omit<Product, 'variants'> {
  variants: StockedVariant[];
}

export interface RatedProduct extends StockedProduct {
  rating: Rating;
  /** The description, for shoppers, of the automatic discounts that cover the product now, if any do. */
  offer?: string | undefined;
}

export function productPath(id: number, { size, color }: Partial<Options> = {}): string {
  const query = new URLSearchParams({ ...(size && { size }), ...(color && { color }) }).toString();
  return `/product/${id}${query && `?${query}`}`;
}

export function sizesOf(variants: readonly Options[]): string[] {
  return [...new Set(variants.flatMap(({ size }) => size ?? []))];
}

export function colorsOf(variants: readonly Options[]): string[] {
  return [...new Set(variants.flatMap(({ color }) => color ?? []))];
}

export function isInStock(variants: readonly StockedVariant[]): boolean {
  return variants.some(({ available }) => available > 0);
}

/** Whether a variant is available now, or may be when another shopper's checkout expires. */
export function isAvailableOrHeld(variant: StockedVariant | undefined): boolean {
  return Boolean(variant?.available || variant?.heldUntil);
}

export function isSoldOut(variants: readonly StockedVariant[]): boolean {
  return !variants.some(isAvailableOrHeld);
}

/** Finds the variant with these options. If an option is left out, the first match in stock is preferred. */
export function chooseVariant(
  variants: readonly StockedVariant[],
  { size, color }: Partial<Options>,
): StockedVariant | undefined {
  const exact = variants.find((variant) => variant.size === size && variant.color === color);
  if (exact && size && color) return exact;
  const fitting = variants.filter(
    (variant) =>
      (!size || isSameSize(variant.size, size)) &&
      (!color || normalizeText(variant.color ?? '') === normalizeText(color)),
  );
  return fitting.find(({ available }) => available > 0) ?? fitting.find(isAvailableOrHeld) ?? fitting[0];
}

/** A variant's label, such as "Black / M", or "" for a product without options. */
export function describeOptions({ size, color }: Options): string {
  return [color, size].filter(Boolean).join(' / ');
}

/** A product's name with its options, such as "Heavyweight Hoodie (Black / M)". */
export function describeItem(item: Options & { name: string }): string {
  const options = describeOptions(item);
  return options ? `${item.name} (${options})` : item.name;
}

/** An item with its quantity, such as "2 × Heavyweight Hoodie (Black / M)". */
export function describeUnits(item: Options & { name: string; quantity: number }): string {
  return `${item.quantity} × ${describeItem(item)}`;
}

/** A key for comparing variants by size and colour, which ignores case and how the size is spelled. */
export function optionsKey({ size, color }: Options): string {
  return JSON.stringify([size && sizeKey(size), color?.toLowerCase()]);
}
