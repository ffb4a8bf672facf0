import { parseCatalogue, type Catalogue } from '../domain/catalogue/catalogue.schema.ts';
import { pictureStem } from '../domain/catalogue/picture.ts';
import { productOf } from '../domain/catalogue/product-entry.ts';
import type { Product } from '../domain/catalogue/product.ts';
import type { Hashes } from '../domain/content/pictures.ts';

export function loadProducts(file: unknown, hashes: Hashes): Product[] {
  return productsOf(parseCatalogue(file), hashes);
}

export function productsOf({ products }: Catalogue, hashes: Hashes): Product[] {
  return products.map((entry) =>
    productOf(entry, (src) => stemOf(src, hashes, `content/products.json: ${entry.name}, images`)),
  );
}

/** The published URL of a file in content/images, without width or extension. Throws if it is missing. */
function stemOf(src: string, hashes: Hashes, place: string): string {
  const hash = hashes[src];
  if (!hash) throw new Error(`${place}: "${src}" is not in content/images`);
  return pictureStem(src, hash);
}
