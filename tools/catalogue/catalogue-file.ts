import type { Catalogue, CatalogueEntry, CatalogueFile } from '../../src/domain/catalogue.schema.ts';
import { toDecimal } from '../../src/domain/money.ts';

type ProductInFile = CatalogueFile['products'][number];

/** The catalogue as an owner would write it: prices in dollars, and defaults undefined, which JSON omits. */
export function toCatalogueFile({ format, retiredId, products }: Catalogue): CatalogueFile {
  return { format, retiredId: retiredId || undefined, products: products.map(toProductInFile) };
}

function toProductInFile(product: CatalogueEntry): ProductInFile {
  const { id, handle, name, description, category, price, salePrice, ...rest } = product;
  const { isNew, isFeatured, finalSale, hidden, swatches, images, variants, ...details } = rest;
  return {
    id,
    handle,
    name,
    description: description || undefined,
    category,
    price: toDecimal(price),
    salePrice: salePrice === null ? undefined : toDecimal(salePrice),
    isNew: isNew || undefined,
    isFeatured: isFeatured || undefined,
    finalSale: finalSale || undefined,
    hidden: hidden || undefined,
    ...details,
    swatches: Object.keys(swatches).length > 0 ? swatches : undefined,
    images: images.length > 0 ? images : undefined,
    variants: variants.map((variant) => ({
      ...variant,
      size: variant.size ?? undefined,
      color: variant.color ?? undefined,
    })),
  };
}
