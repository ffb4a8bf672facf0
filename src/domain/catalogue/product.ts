import type { Rating } from '../reviews/review.ts';
import { fold } from '../words.ts';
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

/** A product as the catalogue has it, with its variants in wearing order. */
export interface Product extends Omit<
  CatalogueEntry,
  'images' | 'variants' | 'releaseAt' | 'saleStartsAt' | 'saleEndsAt'
> {
  /** What it was made from. */
  entry: CatalogueEntry;
  /** Its release, while that is still ahead. `asOf` sets this and the next two. */
  opensAt: number | null;
  /** The next moment at which its release or its sale changes something. */
  changesAt: number | null;
  /** When its sale is, if that is running or ahead. Sale prices are set only while it runs. */
  sale: { from: number | null; until: number | null } | null;
  pictures: Picture[];
  variants: Variant[];
}

export interface StockedVariant extends Options, OwnPriced {
  sku: string;
  available: number;
  /** Set while all that is left is in checkouts: when the first of them runs out. */
  heldUntil?: number | undefined;
}

/** A product as a shopper meets it: with what can be bought of it now. */
export interface StockedProduct extends Omit<Product, 'variants'> {
  variants: StockedVariant[];
}

export interface RatedProduct extends StockedProduct {
  rating: Rating;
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

/** Now, or when somebody's checkout runs out. */
export function mayBeHad(variant: StockedVariant | undefined): boolean {
  return Boolean(variant?.available || variant?.heldUntil);
}

export function isSoldOut(variants: readonly StockedVariant[]): boolean {
  return !variants.some(mayBeHad);
}

/** The variant with these options. An option left out means the first one in stock. */
export function chooseVariant(
  variants: readonly StockedVariant[],
  { size, color }: Partial<Options>,
): StockedVariant | undefined {
  const exact = variants.find((variant) => variant.size === size && variant.color === color);
  if (exact && size && color) return exact;
  const fitting = variants.filter(
    (variant) =>
      (!size || isSameSize(variant.size, size)) && (!color || fold(variant.color ?? '') === fold(color)),
  );
  return fitting.find(({ available }) => available > 0) ?? fitting.find(mayBeHad) ?? fitting[0];
}

/** "Black / M", or "" for a product without options. */
export function describeOptions({ size, color }: Options): string {
  return [color, size].filter(Boolean).join(' / ');
}

/** "Heavyweight Hoodie (Black / M)" */
export function describeItem(item: Options & { name: string }): string {
  const options = describeOptions(item);
  return options ? `${item.name} (${options})` : item.name;
}

/** "2 × Heavyweight Hoodie (Black / M)" */
export function describeUnits(item: Options & { name: string; quantity: number }): string {
  return `${item.quantity} × ${describeItem(item)}`;
}

/** The same for any two spellings of one variant. */
export function optionsKey({ size, color }: Options): string {
  return JSON.stringify([size && sizeKey(size), color?.toLowerCase()]);
}
