// Adds, removes and renames a product's sizes and colours. SKUs are kept wherever possible, because stock is
// counted by SKU.
import { normalizeText } from '../../words.ts';
import type { CatalogueEntry } from '../product.schema.ts';
import type { Options } from '../product.ts';
import { compareSizes } from '../size-order.ts';
import { sizeKey } from '../sizes.ts';

type Option = keyof Options;

const OTHER = { size: 'color', color: 'size' } as const;

/**
 * Adds a size or a colour. The product's first size or first colour is given to its existing variants. After
 * that, a new size gets a variant in every colour, and a new colour a variant in every size.
 */
export function addOption(
  entry: CatalogueEntry,
  option: Option,
  value: string,
  newSku: () => string,
): CatalogueEntry {
  const { variants } = entry;
  if (!value || hasOption(entry, option, value)) return entry;
  if (variants.every((variant) => variant[option] === null)) {
    return { ...entry, variants: variants.map((variant) => ({ ...variant, [option]: value })) };
  }
  const added = [...new Set(variants.map((variant) => variant[OTHER[option]]))].map((other) => ({
    sku: newSku(),
    size: null,
    color: null,
    stock: 0,
    ...inheritedFrom(
      option,
      value,
      variants.filter((variant) => variant[OTHER[option]] === other),
    ),
    [option]: value,
    [OTHER[option]]: other,
  }));
  return { ...entry, variants: [...variants, ...added] };
}

export function removeOption(entry: CatalogueEntry, option: Option, value: string): CatalogueEntry {
  const rest = entry.variants.filter((variant) => variant[option] !== value);
  const variants = rest.length > 0 ? rest : entry.variants.map((variant) => ({ ...variant, [option]: null }));
  return option === 'size' ? { ...entry, variants } : recolored({ ...entry, variants }, value, undefined);
}

/** The reason why the colour `from` cannot be renamed to `to`, or null if it can. */
export function whyNotRename(entry: CatalogueEntry, from: string, to: string): string | null {
  if (!to) return 'A color needs a name.';
  return normalizeText(to) !== normalizeText(from) && hasOption(entry, 'color', to)
    ? `There is already a color ${to}. Choose another name, or remove one of them.`
    : null;
}

export function renameColor(entry: CatalogueEntry, from: string, to: string): CatalogueEntry {
  if (to === from || whyNotRename(entry, from, to)) return entry;
  const variants = entry.variants.map((variant) =>
    variant.color === from ? { ...variant, color: to } : variant,
  );
  return recolored({ ...entry, variants }, from, to);
}

/** The variants in `after` that are new since `before`, or that have gained their first size or colour. */
export function variantsWithNewOptions(
  before: CatalogueEntry | null,
  after: CatalogueEntry,
): CatalogueEntry['variants'] {
  return after.variants.filter(({ sku, size, color }) => {
    const earlier = before?.variants.find((variant) => variant.sku === sku);
    return !earlier || (earlier.size === null && size !== null) || (earlier.color === null && color !== null);
  });
}

function hasOption({ variants }: CatalogueEntry, option: Option, value: string): boolean {
  const keyOf = option === 'size' ? sizeKey : normalizeText;
  return variants.some((variant) => variant[option] !== null && keyOf(variant[option]) === keyOf(value));
}

/**
 * Moves the photos and swatch of the colour `from` to the colour `to`. With no `to`, the swatch is dropped
 * and the photos belong to no colour.
 */
function recolored(entry: CatalogueEntry, from: string, to: string | undefined): CatalogueEntry {
  const { [from]: hex, ...others } = entry.swatches;
  const images = entry.images.map((image) => (image.color === from ? { ...image, color: to } : image));
  return { ...entry, images, swatches: to && hex ? { ...others, [to]: hex } : others };
}

type Inherited = Pick<CatalogueEntry['variants'][number], 'grams' | 'price' | 'salePrice'>;

/**
 * The weight and prices that a new variant copies from `siblings`. For a new colour, these are the variants of the
 * same size, and both weight and prices are copied. For a new size, they are the variants of the same colour, and
 * only the nearest size's weight is copied, so the product's price applies.
 */
function inheritedFrom(option: Option, value: string, siblings: CatalogueEntry['variants']): Inherited {
  const bySize = siblings.toSorted((a, b) => compareSizes(a.size, b.size));
  const nearest = bySize.find(({ size }) => compareSizes(size, value) > 0) ?? bySize.at(-1);
  const { grams, price, salePrice }: Inherited =
    (option === 'size' ? { grams: nearest?.grams } : siblings.at(-1)) ?? {};
  return { ...(grams && { grams }), ...(price && { price }), ...(salePrice && { salePrice }) };
}
