import { toDecimal } from '../money.ts';
import type { Catalogue, CatalogueFile } from './catalogue.schema.ts';
import type { CatalogueEntry } from './product.schema.ts';

export type ProductInFile = CatalogueFile['products'][number];

/** The default value of each optional product field. */
export const BLANK_FIELDS = {
  description: '',
  salePrice: null,
  saleStartsAt: null,
  saleEndsAt: null,
  releaseAt: null,
  limitPerOrder: null,
  isNew: false,
  isFeatured: false,
  finalSale: false,
  hidden: false,
} satisfies Partial<CatalogueEntry>;

/**
 * Converts a catalogue to the form of content/products.json: prices are in dollars, and a field at its
 * default is undefined, so that JSON omits it.
 */
export function toCatalogueFile({
  format,
  retiredId,
  lastAdminId,
  products,
  collections,
}: Catalogue): CatalogueFile {
  return {
    format,
    retiredId: retiredId || undefined,
    lastAdminId,
    products: products.map(toProductInFile),
    collections: collections.length > 0 ? collections.map(toCollectionInFile) : undefined,
  };
}

function toCollectionInFile({
  slug,
  title,
  description,
  picture,
  inMenu,
  hidden,
  products,
}: Catalogue['collections'][number]): NonNullable<CatalogueFile['collections']>[number] {
  return {
    slug,
    title,
    ...(description && { description }),
    ...(picture && { picture }),
    ...(inMenu && { inMenu }),
    ...(hidden && { hidden }),
    products,
  };
}

export function toProductInFile(product: CatalogueEntry): ProductInFile {
  const {
    id,
    handle,
    name,
    description,
    category,
    price,
    salePrice,
    swatches,
    images,
    variants,
    ...details
  } = product;
  const blanks = new Map<string, unknown>(Object.entries(BLANK_FIELDS));
  return {
    id,
    handle,
    name,
    description: description || undefined,
    category,
    price: toDecimal(price),
    salePrice: salePrice === null ? undefined : toDecimal(salePrice),
    ...Object.fromEntries(Object.entries(details).filter(([field, value]) => value !== blanks.get(field))),
    swatches: Object.keys(swatches).length > 0 ? swatches : undefined,
    images: images.length > 0 ? images : undefined,
    variants: variants.map((variant) => ({
      ...variant,
      size: variant.size ?? undefined,
      color: variant.color ?? undefined,
      price: variant.price && toDecimal(variant.price),
      salePrice: variant.salePrice && toDecimal(variant.salePrice),
    })),
  };
}
