import { parseCatalogue, type Catalogue } from '../domain/catalogue/catalogue.schema.ts';
import { isRemote, pictureStem } from '../domain/catalogue/picture.ts';
import { productOf } from '../domain/catalogue/product-entry.ts';
import type { Product } from '../domain/catalogue/product.ts';
import type { Settings } from '../domain/settings.schema.ts';
import type { Showcase } from '../domain/showcase/showcase.ts';

/** The content hash of each file in content/images. */
type Hashes = Record<string, string>;

export function loadProducts(file: unknown, hashes: Hashes): Product[] {
  return productsOf(parseCatalogue(file), hashes);
}

export function productsOf({ products }: Catalogue, hashes: Hashes): Product[] {
  return products.map((entry) =>
    productOf(entry, (src) => stemOf(src, hashes, `content/products.json: ${entry.name}, images`)),
  );
}

export function showcaseOf(
  { announcement, hero }: Settings,
  { collections }: Catalogue,
  hashes: Hashes,
): Showcase {
  const withPictureStem = <Part extends { picture: string }>(part: Part, place: string): Part =>
    !part.picture || isRemote(part.picture)
      ? part
      : { ...part, picture: stemOf(part.picture, hashes, `${place}, picture`) };
  return {
    announcement,
    hero: withPictureStem(hero, 'content/shop.json: hero'),
    collections: collections.map((each) => withPictureStem(each, `content/products.json: ${each.title}`)),
  };
}

/** The published URL of a file in content/images, without width or extension. Throws if it is missing. */
function stemOf(src: string, hashes: Hashes, place: string): string {
  const hash = hashes[src];
  if (!hash) throw new Error(`${place}: "${src}" is not in content/images`);
  return pictureStem(src, hash);
}
