import { parseCatalogue } from '../domain/catalogue/catalogue.schema.ts';
import { pictureStem } from '../domain/catalogue/picture.ts';
import { productOf } from '../domain/catalogue/product-entry.ts';
import type { Product } from '../domain/catalogue/product.ts';

/** `hashes` has the content hash of each file in content/images. */
export function loadProducts(file: unknown, hashes: Record<string, string>): Product[] {
  return parseCatalogue(file).products.map((entry) =>
    productOf(entry, (src) => {
      const hash = hashes[src];
      if (!hash)
        throw new Error(`content/products.json: ${entry.name}, images: "${src}" is not in content/images`);
      return pictureStem(src, hash);
    }),
  );
}
