// Which products and collections the home page's sections show.
import { coverOf } from '../catalogue/picture.ts';
import type { CollectionPage } from '../showcase/collections.ts';
import { ROW_LENGTH } from '../showcase/limits.ts';

/**
 * The featured products, oldest first, or the newest products if none is featured. `products` must be sorted
 * newest first.
 */
export function featuredRow<P extends { isFeatured: boolean }>(
  products: readonly P[],
): { title: string; products: P[] } {
  const featured = products.filter(({ isFeatured }) => isFeatured).toReversed();
  const hasFeatured = featured.length > 0 || products.length === 0;
  return {
    title: hasFeatured ? 'Featured' : 'New in',
    products: (hasFeatured ? featured : products).slice(0, ROW_LENGTH),
  };
}

export function collectionTiles<P>(
  pages: readonly CollectionPage<P>[],
  pictureOf: (product: P) => string | null,
): { slug: string; title: string; picture: string | null }[] {
  return pages.flatMap(({ slug, title, inMenu, picture, products: [first] }) =>
    (inMenu || picture) && first ? { slug, title, picture: coverOf(picture) ?? pictureOf(first) } : [],
  );
}
